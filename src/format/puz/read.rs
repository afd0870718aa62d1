//! Reads a .puz file.

use std::collections::HashMap;

use encoding_rs::WINDOWS_1252;

use super::{
    Body, CIRCLED, DIAGRAMLESS, HEADER_LENGTH, NO_SOLUTION, PENCIL, PLAIN_TEXT, RESERVED_AT, REVEALED,
    SCRAMBLED, SIZE_AT, STRINGS_BEFORE_CLUES, VERSION_AT, WRONG, checksum,
};
use crate::format::unused::Unused;
use crate::format::{Opened, entries, markup};
use crate::model::text::is_among;
use crate::model::{
    Cell, Crossword, Diagnostic, Grid, Mark, Metadata, Pos, Progress, Solution, Square, limits, numbering,
};

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize, part: &str) -> Result<&'a [u8], Diagnostic> {
        self.0.split_off(..length).ok_or_else(|| {
            Diagnostic::error(format!("The .puz file is cut short in its {part}."))
                .with_hint("Download it again.")
        })
    }

    fn string(&mut self) -> Result<&'a [u8], Diagnostic> {
        let length = self.0.iter().position(|&byte| byte == 0).unwrap_or(self.0.len());
        Ok(&self.take(length + 1, "clues")?[..length])
    }

    fn sections(mut self) -> Sections<'a> {
        let mut sections = Sections { by_name: HashMap::new(), are_whole: true };
        // Each starts with four capitals, its length and its checksum.
        while let Some(head) = self.0.split_off(..8)
            && head[..4].iter().all(u8::is_ascii_uppercase)
        {
            let Some(data) = self.0.split_off(..word(head, 4).into()) else {
                sections.are_whole = false;
                break;
            };
            sections.are_whole &= checksum(data, 0) == word(head, 6);
            sections.by_name.insert(&head[..4], data);
            self.0.split_off_first();
        }
        sections
    }
}

/// What follows the notes.
struct Sections<'a> {
    by_name: HashMap<&'a [u8], &'a [u8]>,
    are_whole: bool,
}

impl Sections<'_> {
    /// Empty if the file has none of this name.
    fn get(&self, name: &str) -> &[u8] {
        self.by_name.get(name.as_bytes()).copied().unwrap_or_default()
    }

    /// A cell's byte in a section that has one for each.
    fn byte(&self, name: &str, at: usize) -> u8 {
        self.get(name).get(at).copied().unwrap_or(0)
    }

    /// The answers by their bytes in GRBS, which are one more than their keys in a table such as " 0:STAR;".
    fn rebuses(&self) -> HashMap<u8, String> {
        let rebus = |item: &str| {
            let (key, answer) = item.split_once(':')?;
            Some((key.trim().parse::<u8>().ok()?.checked_add(1)?, answer.to_owned()))
        };
        text(self.get("RTBL")).split(';').filter_map(rebus).collect()
    }

    fn millis(&self) -> u64 {
        let clock = text(self.get("LTIM"));
        let seconds = clock.split(',').next().and_then(|seconds| seconds.parse::<u32>().ok());
        u64::from(seconds.unwrap_or(0)) * 1000
    }

    fn unused(&self) -> Unused {
        let mut unused = Unused::default();
        for name in self.by_name.keys().map(|name| text(name)) {
            if !is_among(&name, "GRBS RTBL LTIM GEXT RUSR") {
                unused.field("its section", &name);
            }
        }
        unused
    }
}

fn word(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

/// Version 1 is Windows-1252 by custom, but some writers put UTF-8 in it, and that is seldom valid by chance.
fn text(bytes: &[u8]) -> String {
    std::str::from_utf8(bytes)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned(), str::to_owned)
}

/// The format has no markup, but some publishers write it all the same.
fn marked_up(bytes: &[u8]) -> String {
    let text = text(bytes);
    // Set apart like a word, the tag is more likely what the clue is about.
    let breaks_line =
        |word: &str| word.contains("<br") && word.trim_matches(['"', '(', ')', ',', '.', '?']) != "<br>";
    let has_entity = text.contains('&') && text.contains(';');
    let has_picture = markup::tags_with_attributes(&text).next().is_some();
    let has_markup = text.contains("</") || has_entity || has_picture || text.split(' ').any(breaks_line);
    if has_markup { markup::with_italics(&text) } else { text }
}

pub fn read(bytes: &[u8]) -> Result<Opened, Diagnostic> {
    let mut reader = Reader(bytes);
    let header = reader.take(HEADER_LENGTH, "header")?;
    let (cols, rows) = (usize::from(header[SIZE_AT]), usize::from(header[SIZE_AT + 1]));
    let (clue_count, kind, lock) =
        (word(header, SIZE_AT + 2), word(header, SIZE_AT + 4), word(header, SIZE_AT + 6));
    limits::check_size(rows, cols)?;
    let (solution, state) = (reader.take(rows * cols, "grid")?, reader.take(rows * cols, "grid")?);
    let mut strings = (0..STRINGS_BEFORE_CLUES + usize::from(clue_count))
        .map(|_| reader.string())
        .collect::<Result<Vec<_>, _>>()?;
    // Old files end without notes.
    strings.push(reader.string().unwrap_or(reader.0));
    let sections = reader.sections();

    let mut warnings = Vec::new();
    let body = Body {
        version: &header[VERSION_AT..][..3],
        size: &header[SIZE_AT..],
        solution,
        state,
        strings: &strings,
    };
    if !sections.are_whole || body.signature() != header[..VERSION_AT] {
        warnings.push(Diagnostic::warning("The file's checksums do not match, so it may be damaged."));
    }
    if kind == DIAGRAMLESS {
        warnings.push(entries::diagramless());
    }
    let mut unused = sections.unused();
    for clue in strings.iter().skip(STRINGS_BEFORE_CLUES).take(clue_count.into()) {
        unused.markup(&text(clue));
    }
    warnings.extend(unused.warning());

    let is_readable = lock & (NO_SOLUTION | SCRAMBLED) == 0 && !is_crossed_out(solution, &sections);
    let rebuses = sections.rebuses();
    let mut typed_rebuses = sections.get("RUSR").split(|&byte| byte == 0);
    let mut progress = Progress { millis: sections.millis(), ..Progress::default() };
    let mut cells = Grid::from_fn(rows, cols, |pos: Pos| {
        let at = pos.row * cols + pos.col;
        let flags = sections.byte("GEXT", at);
        let typed = typed_rebuses.next().filter(|typed| !typed.is_empty()).unwrap_or(&state[at..=at]);
        if matches!(solution[at], b'.' | b':') {
            return Cell::Block;
        }
        if !matches!(typed, b"-" | b"." | b"\0") {
            progress.marks.insert(pos, mark(typed, flags));
        }
        let rebus = rebuses.get(&sections.byte("GRBS", at)).cloned();
        let answer = rebus.unwrap_or_else(|| text(&solution[at..=at]));
        let solution = if is_readable { entries::cell_text(&answer) } else { String::new() };
        Cell::Open(Square { solution, circled: flags & CIRCLED != 0, ..Square::default() })
    });

    let mut entries = numbering::number(&mut cells);
    if entries.len() != usize::from(clue_count) {
        return Err(Diagnostic::error(format!(
            "The file has {clue_count} clues, but its grid has {} entries.",
            entries.len()
        )));
    }
    let clue_text = if header[RESERVED_AT..].starts_with(PLAIN_TEXT) { text } else { marked_up };
    for (entry, clue) in entries.iter_mut().zip(&strings[STRINGS_BEFORE_CLUES..]) {
        entry.clue = clue_text(clue);
    }
    let prose = |bytes| markup::without_marks(&clue_text(bytes));
    let metadata = Metadata::new(
        &prose(strings[0]),
        &prose(strings[1]),
        &prose(strings[2]),
        &prose(strings[strings.len() - 1]),
    );
    let mut crossword = Crossword::new(metadata, cells, entries)?;
    if lock & SCRAMBLED != 0 {
        crossword.solution = Solution::Scrambled;
    }
    Ok(entries::opened(crossword, progress, warnings))
}

/// Contest puzzles come with an X for every letter, and often without the flag for no solution.
fn is_crossed_out(solution: &[u8], sections: &Sections<'_>) -> bool {
    let is_plain_x = |at: usize| solution[at] == b'X' && sections.byte("GRBS", at) == 0;
    solution.iter().all(|byte| b"X.:".contains(byte)) && (0..solution.len()).any(is_plain_x)
}

fn mark(typed: &[u8], flags: u8) -> Mark {
    Mark {
        text: entries::cell_text(&text(typed)),
        pencil: flags & PENCIL != 0,
        wrong: flags & WRONG != 0,
        revealed: flags & REVEALED != 0,
    }
}
