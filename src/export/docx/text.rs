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

pub struct Setter<'a> {
    pub game: &'a Game,
    pub options: &'a PrintOptions,
    /// Between the margins.
    pub width: usize,
    pub starts_page: bool,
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
        let (puzzle, mut lines) = (self.game.puzzle(), Vec::new());
        let soft = |text: &str| Run::new().add_text(text).color(SOFT_INK);
        if let Some(level) = puzzle.briefing().level.filter(|_| !self.game.is_solved()) {
            lines.push(
                Paragraph::new()
                    .align(AlignmentType::Right)
                    .add_run(soft(level.mark()).size(half_points(8.0))),
            );
        }
        if has_name_lines {
            let rule = |end| Tab::new().val(TabValueType::Left).leader(TabLeaderType::Underscore).pos(end);
            let line = self.paragraph().add_tab(rule(self.width * 6 / 10)).add_tab(rule(self.width - 20));
            let (name, date) =
                (format!("{} ", puzzle.phrases().name), format!("  {} ", puzzle.phrases().date));
            let spacing = LineSpacing::new().after(self.ems(1.0) as u32);
            lines.push(
                line.add_run(soft(&name).add_tab()).add_run(soft(&date).add_tab()).line_spacing(spacing),
            );
        }
        lines.push(self.paragraph().style(TITLE_STYLE).add_run(Run::new().add_text(title)));
        lines.extend(preamble.iter().map(|line| self.paragraph().add_run(soft(line))));
        lines.push(self.spacer());
        lines[0] = lines[0].clone().page_break_before(self.starts_page);
        lines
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

    /// The columns of a table of clues. Each belongs to one section, whose heading is over the first of them.
    fn clue_columns<'s>(&self, sections: &'s [Section]) -> Vec<(Option<&'s Section>, &'s [ListItem])> {
        let fitting = (self.width / self.ems(12.0)).max(1);
        let wanted = if sections.len() == 1 || self.size() < 10.0 { 2 } else { 1 };
        let each = (fitting / sections.len().max(1)).clamp(1, wanted);
        let columns = |section: &'s Section| {
            let parts = section.items.chunks(section.items.len().div_ceil(each));
            parts.enumerate().map(move |(nth, items)| ((nth == 0).then_some(section), items))
        };
        sections.iter().flat_map(columns).collect()
    }

    /// About how many lines the clues take.
    pub fn clue_lines(&self, sections: &[Section]) -> usize {
        let columns = self.clue_columns(sections);
        let letters = (self.width / columns.len().max(1) / self.ems(LETTER_WIDTH)).saturating_sub(4).max(1);
        let lines =
            |items: &[ListItem]| items.iter().map(|item| item.text.width().div_ceil(letters)).sum::<usize>();
        columns.iter().map(|(_, items)| lines(items) + 1).max().unwrap_or(0)
    }

    pub fn clues(&self, sections: &[Section]) -> Table {
        let columns = self.clue_columns(sections);
        let (width, indent) = (self.width / columns.len(), self.ems(1.7) as i32);
        let clue = |item: &ListItem| {
            let line = self.paragraph().keep_lines(true).indent(
                Some(indent),
                Some(SpecialIndentType::Hanging(indent)),
                None,
                None,
            );
            let runs = italics::runs(&item.text, &item.italics).into_iter();
            let runs = runs
                .map(|(text, is_italic)| if is_italic { self.run(text).italic() } else { self.run(text) });
            runs.fold(line.add_run(self.run(&item.number).bold().add_tab()), Paragraph::add_run)
        };
        let has_headings = !sections[0].heading.is_empty();
        let cell = |&(section, items): &(Option<&Section>, &[ListItem])| {
            let blank = || self.paragraph().size(half_points(self.size()));
            let heading = has_headings
                .then(|| section.and_then(|section| self.section_heading(section)).unwrap_or_else(blank));
            let lines = heading.into_iter().chain(items.iter().map(clue));
            lines.fold(TableCell::new().width(width, WidthType::Dxa), TableCell::add_paragraph)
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
        let mut sections = lists::main_list(self.game, self.options);
        let Some(search) = self.game.puzzle().as_search() else { return Vec::new() };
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
