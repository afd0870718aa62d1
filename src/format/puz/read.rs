//! Reads a .puz file.

use std::collections::HashMap;

use encoding_rs::WINDOWS_1252;

use super::{
    Body, CIRCLED, DIAGRAMLESS, HEADER_LENGTH, NO_SOLUTION, PENCIL, PLAIN_TEXT, RESERVED_AT, REVEALED,
    SCRAMBLED, SIZE_AT, VERSION_AT, WRONG, checksum,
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

    /// The extra sections by name, and whether all of them are whole.
    fn sections(mut self) -> (HashMap<&'a [u8], &'a [u8]>, bool) {
        let (mut sections, mut sound) = (HashMap::new(), true);
        while let Some(head) =
            self.0.split_off(..8).filter(|head| head[..4].iter().all(u8::is_ascii_uppercase))
        {
            let Some(data) = self.0.split_off(..word(head, 4).into()) else { return (sections, false) };
            sound &= checksum(data, 0) == word(head, 6);
            sections.insert(&head[..4], data);
            self.0.split_off_first();
        }
        (sections, sound)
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
    let has_markup = text.contains("</") || has_entity || text.split(' ').any(breaks_line);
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
    let mut strings =
        (0..usize::from(clue_count) + 3).map(|_| reader.string()).collect::<Result<Vec<_>, _>>()?;
    // Old files end without notes.
    strings.push(reader.string().unwrap_or(reader.0));
    let (sections, sound) = reader.sections();
    let section = |name: &str| sections.get(name.as_bytes()).copied().unwrap_or_default();

    let mut warnings = Vec::new();
    let body = Body {
        version: &header[VERSION_AT..][..3],
        size: &header[SIZE_AT..],
        solution,
        state,
        strings: &strings,
    };
    if !sound || body.signature() != header[..VERSION_AT] {
        warnings.push(Diagnostic::warning("The file's checksums do not match, so it may be damaged."));
    }
    if kind == DIAGRAMLESS {
        warnings.push(entries::diagramless());
    }
    let mut unused = Unused::default();
    for name in
        sections.keys().map(|name| text(name)).filter(|name| !is_among(name, "GRBS RTBL LTIM GEXT RUSR"))
    {
        unused.field("its section", &name);
    }
    warnings.extend(unused.warning());

    let rebus_table = text(section("RTBL"));
    let rebuses: HashMap<u8, &str> = rebus_table
        .split(';')
        .filter_map(|item| {
            item.split_once(':')
                .and_then(|(key, value)| Some((key.trim().parse::<u8>().ok()?.checked_add(1)?, value)))
        })
        .collect();
    let mut typed_rebuses = section("RUSR").split(|&byte| byte == 0);
    let mut progress = Progress::default();
    // Contest puzzles come with an X for every letter, and often without the flag.
    let is_plain_x = |at: usize| solution[at] == b'X' && section("GRBS").get(at).is_none_or(|&key| key == 0);
    let is_crossed_out =
        solution.iter().all(|byte| b"X.:".contains(byte)) && (0..solution.len()).any(is_plain_x);
    let readable = lock & (NO_SOLUTION | SCRAMBLED) == 0 && !is_crossed_out;
    let mut cells = Grid::from_fn(rows, cols, |pos: Pos| {
        let at = pos.row * cols + pos.col;
        let flags = section("GEXT").get(at).copied().unwrap_or(0);
        let typed = typed_rebuses.next().filter(|typed| !typed.is_empty()).unwrap_or(&state[at..=at]);
        if matches!(solution[at], b'.' | b':') {
            return Cell::Block;
        }
        if typed != b"-" && typed != b"." && typed != b"\0" {
            let (pencil, wrong, revealed) = (flags & PENCIL != 0, flags & WRONG != 0, flags & REVEALED != 0);
            progress
                .marks
                .insert(pos, Mark { text: entries::cell_text(&text(typed)), pencil, wrong, revealed });
        }
        let rebus = section("GRBS").get(at).and_then(|key| rebuses.get(key));
        let answer = rebus.map_or_else(|| text(&solution[at..=at]), |&rebus| rebus.to_owned());
        let solution = if readable { entries::cell_text(&answer) } else { String::new() };
        Cell::Open(Square { solution, circled: flags & CIRCLED != 0, ..Square::default() })
    });
    let seconds = text(section("LTIM")).split(',').next().and_then(|seconds| seconds.parse::<u32>().ok());
    progress.millis = u64::from(seconds.unwrap_or(0)) * 1000;

    let mut entries = numbering::number(&mut cells);
    if entries.len() != usize::from(clue_count) {
        return Err(Diagnostic::error(format!(
            "The file has {clue_count} clues, but its grid has {} entries.",
            entries.len()
        )));
    }
    let clue_text = if header[RESERVED_AT..].starts_with(PLAIN_TEXT) { text } else { marked_up };
    for (entry, clue) in entries.iter_mut().zip(&strings[3..]) {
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
