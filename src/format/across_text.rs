//! Reads Across Lite's text format, versions 1 and 2.

use std::collections::{BTreeMap, HashMap};

use super::unused::Unused;
use super::{Opened, entries};
use crate::model::text::{counted, is_among, quoted};
use crate::model::{Axis, Cell, Crossword, Diagnostic, Entry, Grid, Metadata, Progress, Square, numbering};

const MARK: &str = "<ACROSS PUZZLE";
const KNOWN_SECTIONS: &str = "TITLE AUTHOR COPYRIGHT SIZE GRID REBUS ACROSS DOWN NOTEPAD";

pub fn is_across_text(text: &str) -> bool {
    text.trim_start().get(..MARK.len()).is_some_and(|start| start.eq_ignore_ascii_case(MARK))
}

#[derive(Default)]
struct Section<'a> {
    /// Of its tag.
    line: Option<usize>,
    lines: Vec<(usize, &'a str)>,
}

impl<'a> Section<'a> {
    fn text(&self) -> String {
        self.lines.iter().map(|(_, text)| *text).collect::<Vec<_>>().join("\n")
    }

    fn filled_lines(&self) -> Vec<(usize, &'a str)> {
        self.lines.iter().copied().filter(|(_, text)| !text.is_empty()).collect()
    }
}

fn sections<'a>(text: &'a str, unused: &mut Unused) -> Result<BTreeMap<String, Section<'a>>, Diagnostic> {
    let mut sections: BTreeMap<String, Section<'a>> = BTreeMap::new();
    let mut current = String::new();
    for (line, text) in entries::numbered_lines(text)? {
        let tag = text.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
        // A clue or a note may be in angle brackets too.
        let holds_prose = is_among(&current, "TITLE ACROSS DOWN NOTEPAD");
        let is_tag = |tag: &&str| {
            is_among(&tag.to_uppercase(), KNOWN_SECTIONS)
                || !holds_prose && tag.bytes().all(|byte| byte.is_ascii_uppercase())
        };
        if let Some(tag) = tag.filter(is_tag) {
            current = tag.to_uppercase();
            if !is_among(&current, KNOWN_SECTIONS) {
                unused.field("its section", tag);
            } else if sections
                .insert(current.clone(), Section { line: Some(line), lines: Vec::new() })
                .is_some()
            {
                return Err(Diagnostic::error(format!("This is a second {text} section."))
                    .at(line)
                    .with_hint("Keep each puzzle in a file of its own."));
            }
        } else if let Some(section) = sections.get_mut(&current) {
            section.lines.push((line, text));
        }
    }
    Ok(sections)
}

pub fn read(text: &str) -> Result<Opened, Diagnostic> {
    let (mut unused, mut warnings) = (Unused::default(), Vec::new());
    let (sections, absent) = (sections(text, &mut unused)?, Section::default());
    let section = |name: &str| sections.get(name).unwrap_or(&absent);
    if let Some(name) = ["GRID", "ACROSS", "DOWN"].into_iter().find(|name| section(name).line.is_none()) {
        return Err(Diagnostic::error(format!(
            "The Across Lite text has no <{name}> section, and may be cut short."
        )));
    }
    let letters = entries::typed_grid(&section("GRID").filled_lines())?;
    warnings.extend(wrong_size(section("SIZE"), &letters));
    if letters.values().contains(&':') {
        warnings.push(entries::diagramless());
    }
    let mut cells = cells(&letters, section("REBUS"), &mut unused)?;
    let mut entries = numbering::number(&mut cells);
    for axis in Axis::BOTH {
        give_clues(&mut entries, axis, section(&axis.key().to_uppercase()))?;
    }
    let [title, author, copyright, notes] =
        ["TITLE", "AUTHOR", "COPYRIGHT", "NOTEPAD"].map(|name| section(name).text());
    let crossword = Crossword::new(Metadata::new(&title, &author, &copyright, &notes), cells, entries)?;
    warnings.extend(unused.warning());
    Ok(entries::opened(crossword, Progress::default(), warnings))
}

fn wrong_size(size: &Section<'_>, letters: &Grid<char>) -> Option<Diagnostic> {
    let &(line, stated) = size.filled_lines().first()?;
    let sides: Vec<usize> =
        stated.split(|c: char| !c.is_ascii_digit()).filter_map(|side| side.parse().ok()).collect();
    let message = format!(
        "The size is given as {}, but the grid is {} wide and {} high.",
        quoted(stated),
        letters.cols(),
        letters.rows()
    );
    (sides != [letters.cols(), letters.rows()]).then(|| Diagnostic::warning(message).at(line))
}

/// A rebus line is flags such as "MARK;", which circles the small letters, or "1:STAR:S".
fn cells(letters: &Grid<char>, rebus: &Section<'_>, unused: &mut Unused) -> Result<Grid<Cell>, Diagnostic> {
    let (mut answers, mut has_circles) = (HashMap::new(), false);
    for (line, text) in rebus.filled_lines() {
        let mut parts = text.split(':').map(str::trim);
        match (parts.next().unwrap_or_default().parse::<char>(), parts.next()) {
            // The format names a symbol by its code in the Webdings font, and gives letters for it as well.
            (Ok(marker), Some(answer)) if answer.starts_with('[') && answer.ends_with(']') => {
                unused.feature("symbols in cells (their letters count)");
                answers.insert(marker, parts.next().unwrap_or(answer));
            }
            (Ok(marker), Some(answer)) if !answer.is_empty() => _ = answers.insert(marker, answer),
            (_, None) => {
                for flag in text.split(';').map(str::trim).filter(|flag| !flag.is_empty()) {
                    if flag.eq_ignore_ascii_case("MARK") {
                        has_circles = true;
                    } else {
                        unused.field("its flag", flag);
                    }
                }
            }
            _ => return Err(Diagnostic::error("This rebus is not of the form 1:STAR:S.").at(line)),
        }
    }
    Ok(letters.map(|&letter| match letter {
        '.' | ':' => Cell::Block,
        _ => Cell::Open(Square {
            solution: entries::cell_text(answers.get(&letter).copied().unwrap_or(&letter.to_string())),
            circled: has_circles && letter.is_lowercase(),
            ..Square::default()
        }),
    }))
}

/// Clues have no numbers, so one too few or too many would put all the later ones astray.
fn give_clues(entries: &mut [Entry], axis: Axis, section: &Section<'_>) -> Result<(), Diagnostic> {
    let slots: Vec<&mut Entry> = entries.iter_mut().filter(|entry| entry.axis == axis).collect();
    let clues = section.filled_lines();
    if clues.len() != slots.len() {
        let message =
            format!("This section has {}, but the grid needs {}.", counted(clues.len(), "clue"), slots.len());
        return Err(Diagnostic::error(message).at(section.line).with_hint("Put each clue on one line."));
    }
    for (slot, (_, clue)) in slots.into_iter().zip(clues) {
        clue.clone_into(&mut slot.clue);
    }
    Ok(())
}
