//! Reads Crossword Compiler's XML.

use std::collections::HashMap;

use roxmltree::Node;

use super::entries::{self, Clue};
use super::unused::Unused;
use super::xml::{self, all, attribute};
use super::{Opened, markup};
use crate::model::limits::{self, MAX_SIDE};
use crate::model::text::{is_among, printable};
use crate::model::{Axis, Cell, Crossword, Diagnostic, Grid, Mark, Metadata, Pos, Progress, Square};

/// Ranges let a few bytes name many cells, so all the entries together are bounded.
const MAX_ENTRY_CELLS: usize = 4 * MAX_SIDE * MAX_SIDE;

/// Each takes about 80 bytes once parsed, however short it is.
const MAX_TAGS_AND_ATTRIBUTES: usize = 8 * MAX_SIDE * MAX_SIDE;

const BLACK: [u8; 3] = [0; 3];

/// The elements that stand in place of `crossword`, and what each needs.
const OTHER_KINDS: [(&str, &str); 5] = [
    ("acrostic", "acrostic play"),
    ("word-search", "word-search play from a .jpz"),
    ("coded", "coded play"),
    ("sudoku", "sudoku"),
    ("kakuro", "kakuro"),
];

/// A flash card may start with a tag too.
pub fn is_jpz(text: &str) -> bool {
    text.starts_with("<?xml")
        || text.starts_with("<crossword")
        || text.starts_with('<') && text.contains("rectangular-puzzle")
}

pub fn read(text: &str) -> Result<Opened, Diagnostic> {
    if text.bytes().filter(|byte| b"<=".contains(byte)).count() > MAX_TAGS_AND_ATTRIBUTES {
        return Err(Diagnostic::error("The XML holds more than any puzzle does."));
    }
    let text = mend_entities(text);
    let document = xml::parse(&text)?;
    let root = document.root();
    for (element, feature) in OTHER_KINDS {
        if all(root, element).next().is_some() {
            return Err(entries::needs(feature));
        }
    }
    let grid = all(root, "grid")
        .next()
        .ok_or_else(|| Diagnostic::error("This XML file holds no crossword grid."))?;
    let (mut progress, mut warnings, mut unused) = (Progress::default(), Vec::new(), Unused::default());
    let mut cells = read_cells(grid, &mut progress, &mut unused)?;
    let (clues, mut metadata) = (read_clues(root, &mut warnings)?, read_metadata(root));
    let entries = if all(root, "fakeclues").any(|flag| content(flag) != "false") {
        entries::set_apart(&mut cells, &clues, &mut metadata, &mut warnings)?
    } else {
        entries::resolve(&mut cells, clues, &mut warnings)?
    };
    name_the_rest(root, &mut unused);
    warnings.extend(unused.warning());
    Ok(entries::opened(Crossword::new(metadata, cells, entries)?, progress, warnings))
}

fn read_metadata(root: Node<'_, '_>) -> Metadata {
    let field = |name| {
        let mut about = all(root, name)
            .filter(|node| node.parent().is_some_and(|parent| parent.tag_name().name() != "clues"));
        about.find_map(|node| Some(content(node)).filter(|text| !text.is_empty())).unwrap_or_default()
    };
    let mut notes = vec![field("description"), field("instructions")];
    notes.dedup();
    let mut metadata =
        Metadata::new(&field("title"), &field("creator"), &field("copyright"), &notes.join("\n"));
    for node in all(root, "metadata").flat_map(|about| about.children()).chain(all(root, "completion")) {
        let (name, text) = (node.tag_name().name(), content(node));
        if node.is_element()
            && !text.is_empty()
            && !is_among(name, "title creator copyright description fakeclues")
        {
            metadata.details.insert(name.to_owned(), text);
        }
    }
    metadata
}

/// The elements and attributes that nothing here reads. An applet's buttons and a grid's pixel sizes are no
/// part of the puzzle.
fn name_the_rest(root: Node<'_, '_>, unused: &mut Unused) {
    for node in all(root, "rectangular-puzzle")
        .chain(all(root, "crossword"))
        .chain(all(root, "grid"))
        .chain(all(root, "cell"))
        .flat_map(|parent| parent.children())
    {
        match node.tag_name().name() {
            "" | "metadata" | "instructions" | "crossword" | "grid" | "grid-look" | "cell" | "word"
            | "clues" => {}
            "background-picture" => unused.feature("pictures"),
            name => unused.field("its", name),
        }
    }
    for node in all(root, "clue").flat_map(|clue| clue.descendants()) {
        unused.element(node.tag_name().name());
        unused.markup(node.text().unwrap_or_default());
    }
    let cell = "x y type solution number hint solve-state solve-status background-shape background-color top-bar left-bar bottom-bar right-bar";
    for (element, used) in
        [("cell", cell), ("word", "id x y solution"), ("clue", "word number format is-link")]
    {
        for attribute in all(root, element).flat_map(|node| node.attributes()) {
            if !is_among(attribute.name(), used) && !["", "false"].contains(&attribute.value()) {
                unused.field(&format!("a {element}'s"), attribute.name());
            }
        }
    }
}

/// Real files use HTML's entities, which XML does not know, and bare ampersands. In CDATA both are legal.
fn mend_entities(text: &str) -> String {
    const KNOWN: [&str; 6] = ["amp;", "lt;", "gt;", "quot;", "apos;", "#"];
    let mut mended = String::new();
    for (nth, part) in text.split("<![CDATA[").enumerate() {
        let (literal, rest) =
            part.split_at(if nth == 0 { 0 } else { part.find("]]>").unwrap_or(part.len()) });
        if nth > 0 {
            mended += "<![CDATA[";
            mended += literal;
        }
        let mut pieces = rest.split('&');
        mended += pieces.next().unwrap_or_default();
        for piece in pieces {
            mended += if KNOWN.iter().any(|name| piece.starts_with(name)) { "&" } else { "&amp;" };
            mended += piece;
        }
    }
    mended
}

/// An element's text, without markup whether that is written as elements or escaped.
fn content(node: Node<'_, '_>) -> String {
    markup::without_marks(&content_with_italics(node))
}

fn content_with_italics(node: Node<'_, '_>) -> String {
    fn html(node: Node<'_, '_>) -> String {
        match node.tag_name().name() {
            name @ ("i" | "em" | "sub" | "sup" | "br" | "p") => {
                format!("<{name}>{}</{name}>", node.children().map(html).collect::<String>())
            }
            _ if node.is_text() => node.text().unwrap_or_default().to_owned(),
            _ => node.children().map(html).collect(),
        }
    }
    let lines = markup::with_italics(&html(node));
    lines
        .lines()
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect::<Vec<_>>()
        .join("\n")
}

fn located(node: Node<'_, '_>, message: &str) -> Diagnostic {
    Diagnostic::error(message).at(node.document().text_pos_at(node.range().start).row as usize)
}

fn read_cells(
    grid: Node<'_, '_>,
    progress: &mut Progress,
    unused: &mut Unused,
) -> Result<Grid<Cell>, Diagnostic> {
    let number = |node, name| {
        let value = attribute(node, name).and_then(|value| value.trim().parse::<usize>().ok());
        value.ok_or_else(|| located(node, &format!("This element has no whole number for {name}.")))
    };
    let (rows, cols) = (number(grid, "height")?, number(grid, "width")?);
    limits::check_size(rows, cols)?;
    let mut cells = Grid::from_fn(rows, cols, |_| Cell::Void);
    let mut bars = Vec::new();
    for node in all(grid, "cell") {
        let pos = Pos::new(number(node, "y")?.wrapping_sub(1), number(node, "x")?.wrapping_sub(1));
        if !cells.contains(pos) {
            return Err(located(node, "This cell is outside the grid."));
        }
        let text = |name| attribute(node, name).unwrap_or_default();
        cells[pos] = read_cell(node, unused)?;
        let status = text("solve-status");
        let typed = Mark::ink(entries::cell_text(text("solve-state")));
        progress
            .marks
            .insert(pos, Mark { pencil: status == "pencil", revealed: status == "revealed", ..typed });
        if text("bottom-bar") == "true" {
            bars.push((Pos::new(pos.row + 1, pos.col), Axis::Down));
        }
        if text("right-bar") == "true" {
            bars.push((Pos::new(pos.row, pos.col + 1), Axis::Across));
        }
    }
    entries::add_bars(&mut cells, bars);
    Ok(cells)
}

fn read_cell(node: Node<'_, '_>, unused: &mut Unused) -> Result<Cell, Diagnostic> {
    let text = |name| attribute(node, name).unwrap_or_default();
    let solution = entries::cell_text(text("solution"));
    let shade = entries::shade(text("background-color"));
    if !["", "circle"].contains(&text("background-shape")) {
        unused.feature("shapes other than circles");
    }
    let letters =
        if solution.is_empty() { entries::cell_text(text("solve-state")) } else { solution.clone() };
    match text("type") {
        "void" => Ok(Cell::Void),
        "block" => {
            if shade.is_some_and(|colour| colour != BLACK) || !text("solution").is_empty() {
                unused.feature("letters and colours on blocks");
            }
            Ok(Cell::Block)
        }
        "clue" if letters.is_empty() => Err(entries::needs("clues inside the grid")),
        kind => Ok(Cell::Open(Square {
            solution,
            given: if kind == "clue" || text("hint") == "true" { letters } else { String::new() },
            number: printable(text("number")),
            circled: !text("background-shape").is_empty(),
            shade,
            bar_above: text("top-bar") == "true",
            bar_left: text("left-bar") == "true",
        })),
    }
}

fn read_clues(root: Node<'_, '_>, warnings: &mut Vec<Diagnostic>) -> Result<Vec<Clue>, Diagnostic> {
    let words: HashMap<&str, Node<'_, '_>> =
        all(root, "word").filter_map(|word| Some((attribute(word, "id")?, word))).collect();
    let (mut clues, mut total) = (Vec::new(), 0);
    for (nth, list) in all(root, "clues").enumerate() {
        let heading = all(list, "title").next().map(content).unwrap_or_default();
        let named =
            Axis::BOTH.into_iter().find(|axis| heading.to_lowercase().contains(&axis.key().to_lowercase()));
        let by_place = if nth == 0 { Axis::Across } else { Axis::Down };
        warnings.extend(entries::other_heading(&heading));
        for node in all(list, "clue") {
            let text = |name| attribute(node, name).unwrap_or_default().trim().to_owned();
            let word = attribute(node, "word")
                .and_then(|id| words.get(id))
                .filter(|_| attribute(node, "is-link").is_none());
            let cells: Vec<Pos> = word
                .iter()
                .flat_map(|word| word.descendants())
                .flat_map(covered)
                .take(MAX_ENTRY_CELLS)
                .collect();
            total += cells.len() + word.map_or(0, |word| word.descendants().count());
            if total > MAX_ENTRY_CELLS {
                return Err(located(node, "The entries cover more cells than any grid has."));
            }
            let axis = named.or(entries::axis_of(&cells)).unwrap_or(by_place);
            clues.push(Clue {
                axis,
                number: text("number"),
                text: content_with_italics(node),
                enumeration: text("format"),
                cells,
                ..Clue::default()
            });
        }
    }
    Ok(clues)
}

/// The cells of an element with `x` and `y`, each a number or a range such as "3-7".
fn covered(node: Node<'_, '_>) -> impl Iterator<Item = Pos> {
    let range = |name| {
        let value = attribute(node, name)?;
        let (first, last) = value.split_once('-').unwrap_or((value, value));
        let index = |text: &str| text.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&n| n < MAX_SIDE);
        let (first, last) = (index(first)?, index(last)?);
        Some(if first <= last { (first..=last).collect::<Vec<_>>() } else { (last..=first).rev().collect() })
    };
    let (cols, rows) = range("x").zip(range("y")).unwrap_or_default();
    rows.into_iter().flat_map(move |row| cols.clone().into_iter().map(move |col| Pos::new(row, col)))
}
