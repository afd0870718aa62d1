//! Reads .xd. Sections have headings or else stand in order, and are then told apart by their lines, since
//! editors and mail add and drop blank ones.

use std::borrow::Cow;
use std::collections::HashMap;

use super::{BLOCK, DATE, UNKNOWN, VOID, redated, spans};
use crate::format::entries::{self, Clue};
use crate::format::unused::Unused;
use crate::format::{Opened, ipuz};
use crate::model::text::{printable, quoted};
use crate::model::{Axis, Cell, Crossword, Details, Diagnostic, Grid, Metadata, Progress, Square};

type Lines<'a> = Vec<(usize, &'a str)>;

/// A line such as "A12. Clue ~ ANSWER".
struct ClueLine<'a> {
    group: char,
    number: &'a str,
    text: &'a str,
    answer: Option<&'a str>,
}

impl<'a> ClueLine<'a> {
    /// Its group and number, and the rest.
    fn start(line: &'a str) -> Option<(char, &'a str, &'a str)> {
        let group = line.chars().next().filter(char::is_ascii_uppercase)?;
        let (number, rest) = line[1..].split_at(line[1..].find(|c: char| !c.is_ascii_digit())?);
        (!number.is_empty()).then_some((group, number, rest))
    }

    fn of(line: &'a str) -> Option<Self> {
        let (group, number, rest) = Self::start(line)?;
        let rest =
            rest.strip_prefix('.').filter(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace))?;
        let parts = rest.strip_suffix(" ~").map(|text| (text, "")).or(rest.rsplit_once(" ~ "));
        let (text, answer) = parts.map_or((rest, None), |(text, answer)| (text, Some(answer.trim())));
        Some(Self { group, number, text: text.trim(), answer })
    }

    /// The key of a line such as "A12 ^Hint: text".
    fn remark(line: &'a str) -> Option<&'a str> {
        Self::start(line)?.2.trim_start_matches('.').strip_prefix(" ^")?.split(':').next()
    }

    fn axis(&self) -> Option<Axis> {
        Axis::BOTH.into_iter().find(|axis| axis.key().starts_with(self.group))
    }
}

pub fn is_clue(line: &str) -> bool {
    ClueLine::of(line).is_some() || ClueLine::remark(line).is_some()
}

fn heading(line: &str) -> Option<String> {
    line.strip_prefix("## ").map(|name| name.trim().to_lowercase())
}

/// Text copied from a web page has no-break spaces.
fn with_plain_spaces(text: &str) -> Cow<'_, str> {
    if text.contains('\u{a0}') { text.replace('\u{a0}', " ").into() } else { text.into() }
}

pub fn is_xd(text: &str) -> bool {
    let text = with_plain_spaces(text);
    let lines = || text.split(['\n', '\r']).map(str::trim);
    let clues = || lines().filter_map(ClueLine::of).filter(|clue| clue.axis().is_some());
    clues().any(|clue| clue.answer.is_some())
        || clues().next().is_some() && lines().any(|line| heading(line).is_some_and(|name| name == "grid"))
}

#[derive(Default)]
struct Sections<'a> {
    headers: Lines<'a>,
    grid: Lines<'a>,
    clues: Lines<'a>,
    notes: Lines<'a>,
}

impl<'a> Sections<'a> {
    fn of(text: &'a str, unused: &mut Unused) -> Result<Self, Diagnostic> {
        let lines = entries::numbered_lines(text)?;
        // Headings that come only after the clues are in the notes.
        let is_headed = lines.iter().any(|(_, line)| heading(line).is_some_and(|name| name == "grid"))
            && lines.iter().take_while(|(_, line)| !is_clue(line)).any(|(_, line)| heading(line).is_some());
        let mut sections = if is_headed { Self::by_headings(lines, unused) } else { Self::in_order(lines) };
        for lines in [&mut sections.headers, &mut sections.grid, &mut sections.clues] {
            lines.retain(|(_, line)| !line.is_empty());
        }
        Ok(sections)
    }

    fn by_headings(lines: Lines<'a>, unused: &mut Unused) -> Self {
        let (mut sections, mut current, mut in_comment) = (Self::default(), "metadata".to_owned(), false);
        for (number, line) in lines {
            if in_comment || line.starts_with("<!--") {
                in_comment = !line.ends_with("-->");
                unused.feature("its comments");
            } else if let Some(name) = heading(line) {
                current = name;
            } else {
                match current.as_str() {
                    "metadata" | "meta" => sections.headers.push((number, line)),
                    "grid" => sections.grid.push((number, line)),
                    "clues" => sections.clues.push((number, line)),
                    "notes" => sections.notes.push((number, line)),
                    _ if line.is_empty() => {}
                    other => unused.field("its section", other),
                }
            }
        }
        sections
    }

    fn in_order(lines: Lines<'a>) -> Self {
        let mut sections = Self::default();
        for (number, line) in lines {
            // A row has no spaces, and a colon in it would be a rebus.
            let is_header = line.contains(": ")
                || line.split_once(':').is_some_and(|(key, _)| {
                    key.starts_with(char::is_uppercase) && key.ends_with(char::is_lowercase)
                });
            let section = if !sections.notes.is_empty() {
                &mut sections.notes
            } else if line.is_empty() {
                continue;
            } else if is_clue(line) {
                &mut sections.clues
            } else if !sections.clues.is_empty() {
                &mut sections.notes
            } else if is_header && sections.grid.is_empty() {
                &mut sections.headers
            } else {
                &mut sections.grid
            };
            section.push((number, line));
        }
        sections
    }
}

pub fn read(text: &str) -> Result<Opened, Diagnostic> {
    let (mut unused, mut warnings) = (Unused::default(), Vec::new());
    let text = with_plain_spaces(text);
    let sections = Sections::of(&text, &mut unused)?;
    if sections.grid.is_empty() {
        return Err(Diagnostic::error("These are the clues of an .xd crossword, but its grid is missing."));
    }
    let mut headers = headers(&sections.headers)?;
    let mut take = |key: &str| headers.remove(key).unwrap_or_default();
    let letters = entries::typed_grid(&sections.grid)?;
    let mut cells = cells(&letters, &rebuses(&take("rebus"), &mut unused)?, &take("special"));
    let (lines, splitter) = (clue_lines(&sections.clues, &mut unused)?, take("splitcharacter"));
    let mut clue = |line: &ClueLine<'_>| {
        Some(Clue {
            axis: line.axis()?,
            number: line.number.to_owned(),
            text: spans::with_italics(line.text, &mut unused),
            ..Clue::default()
        })
    };
    let clues = lines.iter().filter_map(|(_, line)| clue(line)).collect();
    let entries = entries::resolve(&mut cells, clues, &mut warnings)?;
    warnings.extend(clues_among_notes(&sections.notes));
    let notes: Vec<&str> = sections.notes.iter().map(|(_, line)| *line).collect();
    let notes = [take("notes"), notes.join("\n")].join("\n");
    let metadata = Metadata::new(&take("title"), &take("author"), &take("copyright"), &notes);
    let crossword = Crossword::new(Metadata { details: headers, ..metadata }, cells, entries)?;
    warnings.extend(disagreement(&crossword, &lines, &splitter));
    warnings.extend(unused.warning());
    Ok(entries::opened(crossword, Progress::default(), warnings))
}

/// A clue that runs on to a second line starts the notes, and the later clues with it.
fn clues_among_notes(notes: &Lines<'_>) -> Option<Diagnostic> {
    let ((start, _), later) = notes.split_first()?;
    let is_clue = |line: &str| ClueLine::of(line).is_some_and(|clue| clue.answer.is_some());
    let (number, _) = later.iter().find(|(_, line)| is_clue(line))?;
    let message = format!("The clues break off here, and those from line {number} on are only notes.");
    Some(Diagnostic::warning(message).at(*start).with_hint("Put each clue on one line."))
}

fn headers(lines: &Lines<'_>) -> Result<Details, Diagnostic> {
    let mut headers = Details::new();
    for &(number, line) in lines {
        let line = printable(line);
        let (key, text) = line
            .split_once(':')
            .ok_or_else(|| Diagnostic::error("This line is not of the form \"Title: text\".").at(number))?;
        let key = key.trim().to_lowercase();
        let text =
            if key == "date" { redated(text.trim(), DATE, ipuz::DATE) } else { text.trim().to_owned() };
        if !text.is_empty() {
            headers.entry(key).and_modify(|earlier| *earlier += &format!(" {text}")).or_insert(text);
        }
    }
    Ok(headers)
}

/// The answers by their keys, from a header such as "1=STAR 2=MOON".
fn rebuses<'a>(header: &'a str, unused: &mut Unused) -> Result<HashMap<char, &'a str>, Diagnostic> {
    let mut answers = HashMap::new();
    for rebus in header.split_whitespace() {
        let mut rest = rebus.trim_end_matches(',').chars();
        let (Some(key), Some('=')) = (rest.next(), rest.next()) else {
            return Err(Diagnostic::error(format!("The rebus {} is not of the form 1=STAR.", quoted(rebus))));
        };
        if answers.insert(key, rest.as_str()).is_some_and(|earlier| earlier != rest.as_str()) {
            unused.feature("alternative letters for a cell (only the last counts)");
        }
    }
    Ok(answers)
}

fn cells(letters: &Grid<char>, rebuses: &HashMap<char, &str>, special: &str) -> Grid<Cell> {
    // Some programs draw blocks as full stops. Some people type the whole grid in small letters.
    let has_capitals = letters.values().iter().any(|letter| letter.is_uppercase());
    let dots_are_blocks =
        !letters.values().contains(&BLOCK) && letters.values().iter().any(|letter| letter.is_alphanumeric());
    let is_shaded = special.eq_ignore_ascii_case("shaded");
    letters.map(|&letter| {
        let rebus = rebuses.get(&letter).copied();
        let is_special = letter.is_lowercase() && (!special.is_empty() || has_capitals && rebus.is_none());
        match letter {
            BLOCK => Cell::Block,
            VOID => Cell::Void,
            UNKNOWN if dots_are_blocks => Cell::Block,
            UNKNOWN => Cell::Open(Square::default()),
            _ => Cell::Open(Square {
                solution: entries::cell_text(rebus.unwrap_or(&letter.to_string())),
                circled: is_special && !is_shaded,
                shade: (is_special && is_shaded).then_some(entries::PLAIN_SHADE),
                ..Square::default()
            }),
        }
    })
}

fn clue_lines<'a>(lines: &Lines<'a>, unused: &mut Unused) -> Result<Vec<(usize, ClueLine<'a>)>, Diagnostic> {
    let mut clues = Vec::new();
    for &(number, line) in lines {
        match (ClueLine::remark(line), ClueLine::of(line)) {
            (Some(key), _) => unused.field("a clue's", key),
            (_, Some(clue)) if clue.axis().is_none() => {
                unused.field("its clue group", &clue.group.to_string())
            }
            (_, Some(clue)) => clues.push((number, clue)),
            _ => {
                return Err(
                    Diagnostic::error("This line is not of the form \"A1. Clue ~ ANSWER\".").at(number)
                );
            }
        }
    }
    Ok(clues)
}

/// The first answer after a clue that is not the one in the grid.
fn disagreement(
    crossword: &Crossword,
    lines: &[(usize, ClueLine<'_>)],
    splitter: &str,
) -> Option<Diagnostic> {
    let bare =
        |text: &str| text.to_uppercase().replace(|c: char| !c.is_alphanumeric() || splitter.contains(c), "");
    let answers: HashMap<_, _> =
        crossword.entries().iter().map(|entry| ((entry.axis, entry.number.as_str()), entry)).collect();
    lines.iter().find_map(|(number, line)| {
        let stated = line.answer.filter(|answer| !bare(answer).is_empty())?;
        let own = crossword.answer(answers.get(&(line.axis()?, line.number))?)?;
        let message = format!(
            "The answer here is {}, but the grid has {}, which counts.",
            quoted(stated),
            quoted(&own)
        );
        (bare(stated) != bare(&own)).then(|| Diagnostic::warning(message).at(*number))
    })
}
