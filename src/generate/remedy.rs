//! The changes to a recipe that might mend a failure, and their names.

use super::recipe::{Kind, Recipe, Style, Symmetry};
use crate::model::{Diagnostic, Remedy};

impl Remedy {
    /// What a button for it says.
    pub fn label(self) -> String {
        match self {
            Self::Resize(rows, cols) => return format!("Use a size of {rows}x{cols}"),
            Self::ChooseSize => "Let the size be chosen",
            Self::Pad => "Pad the hidden answer with other letters",
            Self::TopUp => "Add words to fill the grid",
            Self::Disconnect => "Let the words stand apart",
            Self::DropAnswer => "Do without the hidden answer",
            Self::Partners => "Add dictionary words to join them",
            Self::DropSymmetry => "Do without symmetry",
            Self::FreeForm => "Make it free-form",
            Self::AllowMissing => "Leave out what does not fit",
            Self::SupplyWords => "Supply the words",
            Self::MakePuzzle => "Make a puzzle from it",
        }
        .into()
    }

    /// How to ask for it on the command line.
    fn option(self) -> String {
        match self {
            Self::Resize(rows, cols) => return format!("--size {rows}x{cols}"),
            Self::ChooseSize => "no --size",
            Self::Pad => "--pad",
            Self::TopUp => "--top-up",
            Self::Disconnect => "no --connected",
            Self::DropAnswer => "no --message",
            Self::Partners => "--partners",
            Self::DropSymmetry => "--symmetry none",
            Self::FreeForm => "--style freeform, and no --size",
            Self::AllowMissing => "--allow-missing",
            Self::SupplyWords | Self::MakePuzzle => "",
        }
        .into()
    }
}

impl Recipe {
    pub(crate) fn with_remedy(&self, remedy: Remedy) -> Self {
        let mut recipe = self.clone();
        match (remedy, &mut recipe.kind) {
            (Remedy::Resize(rows, cols), _) => recipe.size = Some((rows, cols)),
            (Remedy::ChooseSize, _) => recipe.size = None,
            (Remedy::AllowMissing, _) => recipe.allow_missing = true,
            (Remedy::Pad, Kind::Search(options)) => options.pad = true,
            (Remedy::TopUp, Kind::Search(options)) => options.top_up = true,
            (Remedy::Disconnect, Kind::Search(options)) => options.connected = false,
            (Remedy::DropAnswer, Kind::Search(options)) => {
                options.message = None;
                options.theme_message = false;
            }
            (Remedy::Partners, Kind::Crossword(options)) => options.partners = true,
            (Remedy::DropSymmetry, Kind::Crossword(options)) => options.symmetry = Some(Symmetry::None),
            (Remedy::FreeForm, Kind::Crossword(options)) => {
                options.style = Style::Freeform;
                recipe.size = None;
            }
            _ => {}
        }
        recipe
    }
}

/// The remedies worth trying, those that give up least first.
pub fn candidates(recipe: &Recipe, problem: &Diagnostic) -> Vec<Remedy> {
    let is_sized = recipe.size.is_some();
    let names_words = !problem.words.is_empty() && !recipe.allow_missing;
    let offers = match &recipe.kind {
        Kind::Search(options) => {
            let has_answer = options.message.is_some() || options.theme_message;
            vec![
                (has_answer && !options.pad, Remedy::Pad),
                (has_answer && !options.top_up, Remedy::TopUp),
                (is_sized, Remedy::ChooseSize),
                (names_words, Remedy::AllowMissing),
                (options.connected, Remedy::Disconnect),
                (has_answer, Remedy::DropAnswer),
            ]
        }
        Kind::Crossword(options) if options.is_dense() => vec![
            (is_sized && options.pattern.is_none(), Remedy::ChooseSize),
            (!recipe.words().is_empty() && options.pattern.is_none(), Remedy::FreeForm),
            (names_words, Remedy::AllowMissing),
        ],
        Kind::Crossword(options) => vec![
            (is_sized, Remedy::ChooseSize),
            (!options.partners, Remedy::Partners),
            (options.outline() != Symmetry::None, Remedy::DropSymmetry),
            (names_words, Remedy::AllowMissing),
        ],
    };
    offers.into_iter().filter(|(applies, _)| *applies).map(|(_, remedy)| remedy).collect()
}

/// The problem with the remedies that work.
pub fn offer(problem: Diagnostic, remedies: Vec<Remedy>) -> Diagnostic {
    if remedies.is_empty() {
        return problem;
    }
    let choices: Vec<String> = remedies
        .iter()
        .map(|remedy| format!("{} ({})", remedy.label().to_lowercase(), remedy.option()))
        .collect();
    let hint = format!("To make it work, {}.", choices.join(", or "));
    Diagnostic { remedies: remedies.into(), ..problem.with_hint(hint) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use crate::generate::{
        CrosswordOptions, Difficulty, Kind, Recipe, SearchOptions, Source, Style, Symmetry,
    };
    use crate::lexicon::Theme;

    fn kinds() -> impl Strategy<Value = Kind> {
        let search = (0..4_usize, prop::option::of("[a-h]{3,12}"), any::<bool>()).prop_map(
            |(level, message, connected)| {
                Kind::Search(SearchOptions {
                    difficulty: Difficulty::ALL[level],
                    message,
                    connected,
                    ..SearchOptions::default()
                })
            },
        );
        let crossword = |style, symmetry| {
            Just(Kind::Crossword(CrosswordOptions { style, symmetry, ..CrosswordOptions::default() }))
        };
        prop_oneof![
            4 => search,
            1 => crossword(Style::Freeform, None),
            1 => crossword(Style::Freeform, Some(Symmetry::Rotational)),
            1 => crossword(Style::American, None),
        ]
    }

    proptest! {
        #![proptest_config(Config { cases: 20, rng_seed: RngSeed::Fixed(14), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

        #[test]
        fn every_remedy_that_is_offered_works(kind in kinds(), theme in 0..100_usize, count in 3..12_usize, side in 5..9_usize, seed: u64) {
            let words = Theme::all()[theme].words()[..count].to_vec();
            let recipe = Recipe { size: Some((side, side)), seed, ..Recipe::new(Source::Words(words), kind) };
            let Err(problem) = recipe.make() else { return Ok(()) };
            for &remedy in &problem.remedies {
                prop_assert_eq!(recipe.with_remedy(remedy).make().err(), None, "{:?} after {}", remedy, problem);
            }
            prop_assert!(!problem.remedies.is_empty() || !problem.to_string().contains("To make it work"));
        }
    }
}
