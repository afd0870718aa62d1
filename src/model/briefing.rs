//! What a solver is told beside the grid. It is stored with the puzzle.

use serde::{Deserialize, Serialize};

/// What a word search's list gives of a word that is still to find.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Given {
    #[default]
    Words,
    Clues,
    Lengths,
    #[serde(rename = "none")]
    Nothing,
}

impl Given {
    pub const ALL: [Self; 4] = [Self::Words, Self::Clues, Self::Lengths, Self::Nothing];

    pub fn name(self) -> &'static str {
        match self {
            Self::Words => "The words",
            Self::Clues => "Their clues",
            Self::Lengths => "Their lengths",
            Self::Nothing => "Nothing",
        }
    }
}

/// Which of three sheets of the same words a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Standard,
    Expert,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Standard, Self::Expert];

    /// A mark that tells the teacher which sheet it is, and means nothing to a pupil.
    pub fn mark(self) -> &'static str {
        match self {
            Self::Easy => "•",
            Self::Standard => "••",
            Self::Expert => "•••",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Briefing {
    pub given: Given,
    /// The maker's own line, in place of ours; or empty.
    pub instructions: String,
    pub level: Option<Level>,
}
