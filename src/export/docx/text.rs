//! Everything on a sheet but its grid.

use docx_rs::{
    AlignmentType, LineSpacing, Paragraph, Run, SpecialIndentType, Tab, TabLeaderType, TabValueType, Table,
    TableCell, TableLayoutType, TableRow, WidthType,
};
use unicode_width::UnicodeWidthStr;

use super::{TITLE_STYLE, TWIPS_PER_POINT, half_points};
use crate::game::Game;
use crate::model::{Letter, italics};
use crate::scene::PrintOptions;
use crate::scene::lists::{self, ListItem, Section};

const SOFT_INK: &str = "484848";
/// Word sets the text, so widths can only be guessed: a letter is about so many ems.
const LETTER_WIDTH: f32 = 0.56;
const MOST_WORD_COLUMNS: usize = 5;
/// More clues than this are set smaller, and in twice the columns.
const MANY_CLUES: usize = 44;
/// In ems.
const NARROWEST_CLUE_COLUMN: f32 = 12.0;
/// What a clue's number and its indent take from each line, in letters.
const NUMBER_LETTERS: usize = 4;

pub struct Setter<'a> {
    pub game: &'a Game,
    pub options: &'a PrintOptions,
    /// Between the margins.
    pub width: usize,
    pub starts_page: bool,
}

/// One column of a table of clues, all of one section.
struct ClueColumn<'a> {
    /// The section that starts in it, whose heading is over it.
    opens: Option<&'a Section>,
    items: &'a [ListItem],
}

fn soft(text: &str) -> Run {
    Run::new().add_text(text).color(SOFT_INK)
}

impl Setter<'_> {
    fn size(&self) -> f32 {
        let clues = self.game.puzzle().as_crossword().map_or(0, |crossword| crossword.entries().len());
        self.options.type_size(if clues > MANY_CLUES { 9.0 } else { 11.0 })
    }

    fn ems(&self, ems: f32) -> usize {
        (self.size() * ems * TWIPS_PER_POINT) as usize
    }

    pub fn line_height(&self) -> usize {
        self.ems(1.45)
    }

    fn paragraph(&self) -> Paragraph {
        let mut paragraph = Paragraph::new().line_spacing(LineSpacing::new().after(self.ems(0.2) as u32));
        if self.game.puzzle().metadata().is_right_to_left() {
            paragraph.property = paragraph.property.bidi(true);
        }
        paragraph
    }

    fn run(&self, text: &str) -> Run {
        Run::new().add_text(text).size(half_points(self.size()))
    }

    pub fn spacer(&self) -> Paragraph {
        Paragraph::new().size(half_points(8.0))
    }

    pub fn heading(&self, title: &str, preamble: &[String], has_name_lines: bool) -> Vec<Paragraph> {
        let mut lines = Vec::new();
        if let Some(level) = self.game.puzzle().briefing().level.filter(|_| !self.game.is_solved()) {
            let mark = soft(level.mark()).size(half_points(8.0));
            lines.push(Paragraph::new().align(AlignmentType::Right).add_run(mark));
        }
        if has_name_lines {
            lines.push(self.name_lines());
        }
        lines.push(self.paragraph().style(TITLE_STYLE).add_run(Run::new().add_text(title)));
        lines.extend(preamble.iter().map(|line| self.paragraph().add_run(soft(line))));
        lines.push(self.spacer());
        lines[0] = lines[0].clone().page_break_before(self.starts_page);
        lines
    }

    /// The name's rule takes six tenths of the width, and the date's stops a point short of the margin.
    fn name_lines(&self) -> Paragraph {
        let phrases = self.game.puzzle().phrases();
        let rule = |end| Tab::new().val(TabValueType::Left).leader(TabLeaderType::Underscore).pos(end);
        self.paragraph()
            .add_tab(rule(self.width * 6 / 10))
            .add_tab(rule(self.width - TWIPS_PER_POINT as usize))
            .add_run(soft(&format!("{} ", phrases.name)).add_tab())
            .add_run(soft(&format!("  {} ", phrases.date)).add_tab())
            .line_spacing(LineSpacing::new().after(self.ems(1.0) as u32))
    }

    fn section_heading(&self, section: &Section) -> Option<Paragraph> {
        (!section.heading.is_empty())
            .then(|| self.paragraph().keep_next(true).add_run(self.run(section.heading).bold()))
    }

    /// Short items in columns, as lines with tabs in them.
    pub fn words(&self, section: &Section) -> Vec<Paragraph> {
        let widest = section.items.iter().map(|item| item.text.width()).max().unwrap_or(0);
        let columns =
            (self.width / self.ems(widest as f32 * LETTER_WIDTH * 1.25 + 1.0)).clamp(1, MOST_WORD_COLUMNS);
        let rows = section.items.len().div_ceil(columns);
        let line = |row: usize| {
            let mut line = self.paragraph();
            for (column, item) in section.items.iter().skip(row).step_by(rows).enumerate() {
                if column > 0 {
                    let stop = Tab::new().val(TabValueType::Left).pos(self.width * column / columns);
                    line = line.add_tab(stop).add_run(Run::new().add_tab());
                }
                let word = self.run(&item.text);
                line = line.add_run(if item.struck.is_some() { word.strike() } else { word });
            }
            line
        };
        self.section_heading(section).into_iter().chain((0..rows).map(line)).collect()
    }

    fn clue_columns<'s>(&self, sections: &'s [Section]) -> Vec<ClueColumn<'s>> {
        let fitting = (self.width / self.ems(NARROWEST_CLUE_COLUMN)).max(1);
        let wanted = if sections.len() == 1 || self.size() < 10.0 { 2 } else { 1 };
        let each = (fitting / sections.len().max(1)).clamp(1, wanted);
        let columns = |section: &'s Section| {
            let parts = section.items.chunks(section.items.len().div_ceil(each));
            parts
                .enumerate()
                .map(move |(nth, items)| ClueColumn { opens: (nth == 0).then_some(section), items })
        };
        sections.iter().flat_map(columns).collect()
    }

    /// About how many lines the clues take.
    pub fn clue_lines(&self, sections: &[Section]) -> usize {
        let columns = self.clue_columns(sections);
        let letters = (self.width / columns.len().max(1) / self.ems(LETTER_WIDTH))
            .saturating_sub(NUMBER_LETTERS)
            .max(1);
        let lines =
            |items: &[ListItem]| items.iter().map(|item| item.text.width().div_ceil(letters)).sum::<usize>();
        columns.iter().map(|column| lines(column.items) + 1).max().unwrap_or(0)
    }

    /// Its number hangs to the left of its text.
    fn clue(&self, item: &ListItem) -> Paragraph {
        let indent = self.ems(1.7) as i32;
        let mut line = self
            .paragraph()
            .keep_lines(true)
            .indent(Some(indent), Some(SpecialIndentType::Hanging(indent)), None, None)
            .add_run(self.run(&item.number).bold().add_tab());
        for (text, is_italic) in italics::runs(&item.text, &item.italics) {
            line = line.add_run(if is_italic { self.run(text).italic() } else { self.run(text) });
        }
        line
    }

    pub fn clues(&self, sections: &[Section]) -> Table {
        let columns = self.clue_columns(sections);
        let width = self.width / columns.len();
        let has_headings = !sections[0].heading.is_empty();
        let cell = |column: &ClueColumn<'_>| {
            let mut cell = TableCell::new().width(width, WidthType::Dxa);
            if has_headings {
                let blank = || self.paragraph().size(half_points(self.size()));
                let heading = column.opens.and_then(|section| self.section_heading(section));
                cell = cell.add_paragraph(heading.unwrap_or_else(blank));
            }
            column.items.iter().map(|item| self.clue(item)).fold(cell, TableCell::add_paragraph)
        };
        let mut cells: Vec<TableCell> = columns.iter().map(cell).collect();
        if self.game.puzzle().metadata().is_right_to_left() {
            cells.reverse();
        }
        Table::without_borders(vec![TableRow::new(cells)])
            .set_grid(vec![width; columns.len()])
            .width(width * columns.len(), WidthType::Dxa)
            .layout(TableLayoutType::Fixed)
    }

    /// A word search's key as a list, since shading alone does not tell one word from the next.
    pub fn places(&self) -> Vec<Section> {
        let Some(search) = self.game.puzzle().as_search() else { return Vec::new() };
        let mut sections = lists::main_list(self.game, self.options);
        for (nth, item) in sections.iter_mut().flat_map(|section| &mut section.items).enumerate() {
            item.number = (nth + 1).to_string();
            if let Some(span) = search.key(item.index) {
                item.text += &format!(" ({}\u{2060}–\u{2060}{})", span.start(), span.end());
            }
        }
        sections
    }

    /// A blank for each letter of the hidden answer.
    pub fn blanks(&self) -> Vec<Paragraph> {
        let Some(search) = self.game.puzzle().as_search().filter(|search| search.hidden_answer().is_some())
        else {
            return Vec::new();
        };
        let blank =
            |letter: &Letter| if self.game.is_solved() { letter.to_string() } else { "__".to_owned() };
        let word = |word: &Vec<Letter>| word.iter().map(blank).collect::<Vec<_>>().join("\u{a0}");
        let blanks = search.closing_words().iter().map(word).collect::<Vec<_>>().join("      ");
        let centred = || {
            self.paragraph()
                .align(AlignmentType::Center)
                .line_spacing(LineSpacing::new().before(self.ems(0.9) as u32))
        };
        vec![
            centred().keep_next(true).add_run(self.run(lists::answer_label(search)).color(SOFT_INK)),
            centred().add_run(self.run(&blanks).size(half_points(self.options.type_size(14.0)))),
        ]
    }
}
