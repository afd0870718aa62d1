//! Reads Crossword Compiler's XML.

use std::collections::{BTreeSet, HashMap};

use roxmltree::Node;

use super::entries::{self, Clue};
use super::xml::{self, all, attribute};
use super::{Opened, markup};
use crate::model::limits::{self, MAX_SIDE};
use crate::model::text::listed;
use crate::model::{Axis, Cell, Crossword, Diagnostic, Grid, Mark, Metadata, Pos, Progress, Square};

/// Ranges let a few bytes name many cells, so all the entries together are bounded.
const MAX_ENTRY_CELLS: usize = 4 * MAX_SIDE * MAX_SIDE;

pub fn read(text: &str) -> Result<Opened, Diagnostic> {
    let text = mend_entities(text);
    let document = xml::parse(&text)?;
    let root = document.root();
    for (element, feature) in
        [("acrostic", "acrostic play"), ("coded", "coded play"), ("sudoku", "sudoku"), ("kakuro", "kakuro")]
    {
        if all(root, element).next().is_some() {
            return Err(entries::needs(feature));
        }
    }
    let grid = all(root, "grid")
        .next()
        .ok_or_else(|| Diagnostic::error("This XML file holds no crossword grid."))?;
    let (mut progress, mut warnings) = (Progress::default(), Vec::new());
    let mut cells = read_cells(grid, &mut progress, &mut warnings)?;
    let entries = entries::resolve(&mut cells, read_clues(root)?, &mut warnings)?;
    let field = |names: &[&'static str]| {
        let found = names.iter().flat_map(|name| all(root, name));
        let mut about =
            found.filter(|node| node.parent().is_some_and(|parent| parent.tag_name().name() != "clues"));
        about.find_map(|node| Some(content(node)).filter(|text| !text.is_empty())).unwrap_or_default()
    };
    let notes = [field(&["description"]), field(&["instructions"])].join("\n");
    let metadata = Metadata::new(&field(&["title"]), &field(&["creator"]), &field(&["copyright"]), &notes);
    Ok(entries::opened(Crossword::new(metadata, cells, entries)?, progress, warnings))
}

/// Real files use HTML's entities, which XML does not know, and bare ampersands.
fn mend_entities(text: &str) -> String {
    let mut parts = text.split('&');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |mended, part| {
        let known = ["amp;", "lt;", "gt;", "quot;", "apos;", "#"].iter().any(|name| part.starts_with(name));
        mended + if known { "&" } else { "&amp;" } + part
    })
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
    warnings: &mut Vec<Diagnostic>,
) -> Result<Grid<Cell>, Diagnostic> {
    let number = |node, name| {
        let value = attribute(node, name).and_then(|value| value.trim().parse::<usize>().ok());
        value.ok_or_else(|| located(node, &format!("This element has no whole number for {name}.")))
    };
    let (rows, cols) = (number(grid, "height")?, number(grid, "width")?);
    limits::check_size(rows, cols)?;
    let mut cells = Grid::from_fn(rows, cols, |_| Cell::Void);
    let (mut bars, mut unshown) = (Vec::new(), BTreeSet::new());
    for node in all(grid, "cell") {
        let pos = Pos::new(number(node, "y")?.wrapping_sub(1), number(node, "x")?.wrapping_sub(1));
        if !cells.contains(pos) {
            return Err(located(node, "This cell is outside the grid."));
        }
        let text = |name| attribute(node, name).unwrap_or_default();
        let (solution, state) =
            (entries::cell_text(text("solution")), entries::cell_text(text("solve-state")));
        let is_given = text("type") == "clue" || text("hint") == "true";
        cells[pos] = match text("type") {
            "void" => Cell::Void,
            "block" => Cell::Block,
            "clue" if solution.is_empty() && state.is_empty() => {
                return Err(entries::needs("clues inside the grid"));
            }
            _ => Cell::Open(Square {
                given: if !is_given {
                    String::new()
                } else if solution.is_empty() {
                    state.clone()
                } else {
                    solution.clone()
                },
                solution,
                number: crate::model::text::printable(text("number")),
                circled: !text("background-shape").is_empty(),
                shade: entries::shade(text("background-color")),
                bar_above: text("top-bar") == "true",
                bar_left: text("left-bar") == "true",
            }),
        };
        progress.marks.insert(pos, Mark { pencil: text("solve-status") == "pencil", ..Mark::ink(state) });
        bars.extend((text("bottom-bar") == "true").then_some((Pos::new(pos.row + 1, pos.col), Axis::Down)));
        bars.extend((text("right-bar") == "true").then_some((Pos::new(pos.row, pos.col + 1), Axis::Across)));
        unshown.extend(all(node, "background-picture").next().map(|_| "pictures"));
        unshown.extend(attribute(node, "top-right-number").map(|_| "corner marks"));
        unshown.extend(
            entries::shade(text("background-color"))
                .filter(|_| text("type") == "block" && !text("background-color").ends_with("000000"))
                .map(|_| "coloured blocks"),
        );
    }
    entries::add_bars(&mut cells, bars);
    warnings.extend(entries::not_shown(listed(unshown)));
    Ok(cells)
}

fn read_clues(root: Node<'_, '_>) -> Result<Vec<Clue>, Diagnostic> {
    let words: HashMap<&str, Node<'_, '_>> =
        all(root, "word").filter_map(|word| Some((attribute(word, "id")?, word))).collect();
    let (mut clues, mut total) = (Vec::new(), 0);
    for (nth, list) in all(root, "clues").enumerate() {
        let heading = all(list, "title").next().map(content).unwrap_or_default().to_lowercase();
        let named = Axis::BOTH.into_iter().find(|axis| heading.contains(&axis.key().to_lowercase()));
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
            let axis = named.or(entries::axis_of(&cells)).unwrap_or(Axis::BOTH[nth.min(1)]);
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
