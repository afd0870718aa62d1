//! Lists one under another, each below its title.

use super::titled_rows::is_title_name;
use super::{Layout, TitledList, grids, labelled_answer, text_list};
use crate::format::list::{Guess, Overrides, labelled_title};
use crate::format::tidy::Line;
use crate::model::Diagnostic;
use crate::model::text::{counted, quoted};

/// What a spreadsheet puts between cells, and after a title to fill its row.
const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// Whether a line calls itself a title: "# Pond", "[Pond]", "Pond:" or "Title: Pond".
fn is_marked_title(line: &Line) -> bool {
    let text = line.text.trim_matches([' ', '"', ',', '\t']);
    let is_wrapped = |open, close| text.starts_with(open) && text.ends_with(close);
    text.starts_with('#')
        || text.ends_with(':')
        || is_wrapped("[", "]")
        || is_wrapped("**", "**")
        || labelled_title(text).is_some()
}

/// The rest of "Theme: Pond".
fn themed_title(text: &str) -> Option<&str> {
    let (label, title) = text.split_once(':')?;
    Some(title.trim()).filter(|title| is_title_name(label) && !title.is_empty())
}

/// "Puzzle 1".
fn is_numbered(line: &Line) -> bool {
    let text = line.text.trim_matches(['#', '*', ':', ' ']);
    let name = text.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ' || c == '#');
    name.len() < text.len() && is_title_name(name)
}

/// "Pond: newt, frog, toad" is a title and its words.
fn whole_list(line: &Line) -> Option<(&str, &str)> {
    line.text
        .split_once(": ")
        .filter(|(title, words)| !title.contains([',', '\t']) && words.matches([',', ';']).count() >= 2)
}

/// Each block's lines, its title first. Marked titles part them, or else blank lines do.
fn blocks(lines: &[Line]) -> Vec<&[Line]> {
    let marked = lines.iter().filter(|line| is_marked_title(line)).count();
    if marked > 1 && marked >= lines.iter().filter(|line| line.after_gap).count() / 2 {
        return lines.chunk_by(|_, next| !is_marked_title(next)).collect();
    }
    let parts: Vec<&[Line]> = lines.chunk_by(|_, next| !next.after_gap).collect();
    // Some leave a blank line under each title too.
    let titles_stand_alone =
        parts.iter().filter(|part| part.len() == 1).count() * 2 >= parts.len() && parts.len() > 3;
    let mut blocks = Vec::new();
    let mut rest = lines;
    for group in parts.chunks(if titles_stand_alone { 2 } else { 1 }) {
        let (block, later) = rest.split_at(group.iter().map(|part| part.len()).sum());
        blocks.push(block);
        rest = later;
    }
    blocks
}

pub fn guess(lines: &[Line]) -> Option<Guess<Layout>> {
    if lines.len() > 1 && lines.iter().all(|line| whole_list(line).is_some()) {
        return Some(Guess::new(Layout::Blocks, "each line has a title, a colon and words"));
    }
    let is_one_cell = |line: &Line| !line.text.trim_matches(DELIMITERS).contains(DELIMITERS);
    let has_title =
        |block: &[Line]| block.len() > 1 && (is_marked_title(&block[0]) || is_one_cell(&block[0]));
    let all = blocks(lines);
    let titled = all.iter().filter(|block| has_title(block)).count();
    // One block in four may be something else, such as a note.
    if titled < 2 || titled * 4 < all.len() * 3 {
        return None;
    }
    let reason = format!("{} start with a line that could be a title", counted(titled, "block"));
    Some(Guess::new(Layout::Blocks, reason))
}

/// Whether there are several long blocks, under lines that are plainly titles.
pub fn are_plain(lines: &[Line]) -> bool {
    /// Fewer or shorter blocks may be the groups of one list.
    const FEWEST_BLOCKS: usize = 3;
    const FEWEST_WORDS: usize = 7;
    /// So many blocks are not one list, whatever their first lines look like.
    const MANY_BLOCKS: usize = 10;
    let blocks = blocks(lines);
    let is_long = |block: &&[Line]| {
        block[1..].iter().map(|line| line.text.split(',').count()).sum::<usize>() >= FEWEST_WORDS
    };
    let titles = blocks.iter().map(|block| block[0].text.as_str());
    let words = blocks.iter().flat_map(|block| &block[1..]).map(|line| line.text.as_str());
    blocks.len() >= FEWEST_BLOCKS
        && blocks.iter().all(is_long)
        && (blocks.len() >= MANY_BLOCKS
            || blocks.iter().all(|block| is_marked_title(&block[0]) || block[1].after_gap)
            || grids::stand_out(titles, words) > grids::PLAIN_DIFFERENCE)
}

pub fn lists(lines: &[Line], told: &Overrides, warnings: &mut Vec<Diagnostic>) -> Vec<TitledList> {
    if let Some(whole) = lines.iter().map(whole_list).collect::<Option<Vec<_>>>() {
        let list = |(line, (title, words)): (&Line, (&str, &str))| {
            text_list(title, vec![Line { text: words.into(), ..line.clone() }], told, None)
        };
        return lines.iter().zip(whole).map(list).collect();
    }
    let mut lists = Vec::new();
    for block in blocks(lines) {
        // "Puzzle 1" gives way to a "Theme: Pond" under it.
        let block = match block {
            [number, theme, _, ..] if is_numbered(number) && themed_title(&theme.text).is_some() => {
                &block[1..]
            }
            _ => block,
        };
        let first = &block[0];
        let title = first.text.trim_matches([',', ';', '\t', '"']);
        let answer = block[1..].iter().find_map(|line| labelled_answer(&line.text)).map(str::to_owned);
        let is_content = |line: &&Line| labelled_answer(&line.text).is_none() && !line.text.starts_with("# ");
        let words: Vec<Line> = block[1..]
            .iter()
            .filter(is_content)
            .map(|line| Line { after_gap: false, ..line.clone() })
            .collect();
        if words.is_empty() {
            warnings.push(
                Diagnostic::warning(format!("{} is left out, as it has no words under it.", quoted(title)))
                    .at(first.number),
            );
        } else {
            lists.push(text_list(
                labelled_title(title).or(themed_title(title)).unwrap_or(title),
                words,
                told,
                answer,
            ));
        }
    }
    lists
}
