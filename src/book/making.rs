//! A book's puzzles from lists, and letting their difficulty rise.

use super::Part;
use crate::document::{Document, Edit};
use crate::format::lists::Lists;
use crate::generate::batch::MAX_COUNT;
use crate::generate::{Difficulty, Kind, Recipe, Source};
use crate::model::text::quoted;
use crate::model::{BookPhrases, Control, Diagnostic, Language};
use crate::scene::book::Insert;

/// A puzzle that could not be laid out is among the parts too, with its problem.
pub struct Made {
    pub parts: Vec<Part>,
    pub warnings: Vec<Diagnostic>,
}

impl Made {
    /// A puzzle from each list that can be read, under the same rules.
    pub fn of_lists(
        lists: &Lists,
        rules: &Recipe,
        rises: bool,
        control: &Control,
    ) -> Result<Self, Diagnostic> {
        if lists.lists.len() > MAX_COUNT {
            return Err(Diagnostic::error(format!(
                "There are {} lists, and a book takes at most {MAX_COUNT}.",
                lists.lists.len()
            )));
        }
        let mut parts = Vec::new();
        for (nth, titled) in (0..).zip(&lists.lists) {
            let Ok(list) = &titled.list else { continue };
            let mut recipe = Recipe {
                source: Source::Words(list.words.clone()),
                title: Some(titled.title.clone()),
                seed: rules.seed.wrapping_add(nth),
                language: rules.language.clone().or(list.language.clone().filter(Language::is_determined)),
                ..rules.clone()
            };
            if let (Kind::Search(options), Some(answer)) = (&mut recipe.kind, &titled.hidden_answer) {
                options.message = Some(answer.clone());
                // Few lists add up exactly, and the page says when an answer is padded.
                options.pad |= !options.top_up;
            }
            parts.push(Part::Puzzle(Document::unlaid(recipe)));
        }
        if rises { rising(parts, control) } else { Self::laid_out(parts, control) }
    }

    /// Makes every layout that is owed. One failure does not stop the rest, so that all are known at once.
    fn laid_out(mut parts: Vec<Part>, control: &Control) -> Result<Self, Diagnostic> {
        let count = parts.len();
        let mut warnings = Vec::new();
        for (nth, part) in parts.iter_mut().enumerate() {
            control.report_batch(nth, count);
            let title = quoted(&part.title());
            if let Part::Puzzle(document) = part {
                document.lay_out_or_note(control);
                warnings.extend(document.warnings().into_iter().map(|warning| warning.in_file(&title)));
                // A book has its own undo, so its puzzles keep no history.
                *document = document.snapshot();
            }
            control.check()?;
        }
        Ok(Self { parts, warnings })
    }
}

/// Takes the word searches from beginner to expert in four equal steps. A book without sections gets one for each step.
pub fn rising(parts: Vec<Part>, control: &Control) -> Result<Made, Diagnostic> {
    let is_search =
        |part: &Part| part.document().is_some_and(|document| document.recipe().search().is_some());
    let count = parts.iter().filter(|part| is_search(part)).count();
    let has_sections = parts.iter().any(|part| matches!(part, Part::Insert(Insert { is_section: true, .. })));
    // A section is worth its opener only with two puzzles or more.
    let adds_sections = !has_sections && count >= 2 * Difficulty::ALL.len();
    let mut risen = Vec::new();
    let mut seen = 0;
    let mut last_step = None;
    for mut part in parts {
        if is_search(&part)
            && let Part::Puzzle(document) = &mut part
        {
            let step = Difficulty::at(seen, count);
            if adds_sections && last_step != Some(step) {
                let title = level_title(step, document.recipe().language.as_ref()).to_owned();
                risen.push(Part::Insert(Insert { is_section: true, title, text: String::new() }));
            }
            if document.recipe().search().is_some_and(|options| options.difficulty != step) {
                document.change(Edit::Difficulty(step))?;
            }
            last_step = Some(step);
            seen += 1;
        }
        risen.push(part);
    }
    Made::laid_out(risen, control)
}

fn level_title(level: Difficulty, language: Option<&Language>) -> &'static str {
    let [beginner, easy, standard, expert] = BookPhrases::of(language).levels;
    match level {
        Difficulty::Beginner => beginner,
        Difficulty::Easy => easy,
        Difficulty::Standard => standard,
        Difficulty::Expert => expert,
    }
}
