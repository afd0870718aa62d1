//! The lines at the top in which a file says how it is laid out: Anki's "#key:value", and Excel's "sep=".

use super::reading::Separator;
use crate::format::tidy::Line;

/// What Anki keeps about a note, beside its fields.
const BOOKKEEPING: [&str; 4] = ["guid column", "notetype column", "deck column", "tags column"];
/// Settings for Anki's own import.
const IGNORED: [&str; 5] = ["tags", "deck", "notetype", "if matches", "match scope"];

#[derive(Clone, Debug, Default)]
pub struct Directives {
    pub separator: Option<Separator>,
    /// The file says that its angle brackets and ampersands are text.
    pub is_plain_text: bool,
    /// Each row is one flash card.
    pub is_deck: bool,
    /// Columns that hold neither words nor clues.
    pub bookkeeping: Vec<usize>,
}

impl Directives {
    /// Takes the directives out of a file's comments.
    pub fn take(comments: &mut Vec<Line>) -> Self {
        let mut directives = Self::default();
        comments.retain(|comment| directives.read(comment.text.trim_matches([' ', '"'])).is_none());
        directives
    }

    /// `None` for an ordinary comment.
    fn read(&mut self, comment: &str) -> Option<()> {
        if let Some(separator) = comment.strip_prefix("sep=") {
            self.separator = separator.chars().next().unwrap_or('\t').to_string().parse().ok();
            return Some(());
        }
        let (key, value) = comment.strip_prefix('#')?.split_once(':')?;
        match key.to_lowercase().as_str() {
            "separator" => self.separator = value.trim().parse().ok().or(Some(Separator::text("\t"))),
            "html" => self.is_plain_text = value.trim().eq_ignore_ascii_case("false"),
            "columns" => {}
            key if BOOKKEEPING.contains(&key) => {
                self.bookkeeping.push(value.trim().parse::<usize>().ok()?.checked_sub(1)?)
            }
            key if IGNORED.contains(&key) => {}
            _ => return None,
        }
        self.is_deck = true;
        Some(())
    }
}
