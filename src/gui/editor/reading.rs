//! How a list was read: its table, with a control for each guess.

use egui::{Align2, Rect, Role, Sense, Stroke, Ui, WidgetInfo, vec2};
use encoding_rs::Encoding;

use crate::format::Import;
use crate::format::list::{Clues, Guess, Overrides, Reading, Separator, Words};
use crate::gui::request::{List, Request};
use crate::gui::task::Task;
use crate::gui::theme::{Look, bold, regular};
use crate::gui::{bidi, paint, widgets};
use crate::model::text::{capitalised, counted, printable};

const ROW_HEIGHT: f32 = 26.0;
const ROLE_WIDTH: f32 = 62.0;
const NARROWEST_COLUMN: f32 = 110.0;
const MOST_COLUMNS: usize = 40;
/// The most rows that are offered as a title or as notes.
const MOST_SKIPPED_ROWS: usize = 20;
const SEPARATORS: [&str; 8] = ["\t", ",", ";", ":", " - ", "=", "|", " "];
const ENCODINGS: &str = "utf-8 utf-16le utf-16be windows-1252 macintosh windows-1250 windows-1251 koi8-r windows-1253 \
    windows-1254 windows-1255 windows-1256 windows-1257 windows-1258 windows-874 shift_jis euc-kr gbk big5";

pub struct ReadingDialog {
    list: List,
    told: Overrides,
    own_separator: String,
    /// What the list is being read again with.
    rereading: Option<(Overrides, Task<List>)>,
    /// Whether another reading of it is in the document already.
    replaces_last: bool,
}

impl ReadingDialog {
    pub fn new(list: List, replaces_last: bool) -> Self {
        Self { told: list.told.clone(), list, own_separator: String::new(), rereading: None, replaces_last }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &egui::Context, look: Look<'_>, requests: &mut Vec<Request>) -> bool {
        if let Some((told, task)) = &self.rereading
            && let Some(result) = task.result()
        {
            self.list = result.unwrap_or_else(|crash| List {
                bytes: self.list.bytes.clone(),
                told: told.clone(),
                import: Err(crash),
            });
            self.rereading = None;
        }
        let shown = widgets::modal(ctx, look, "reading", 900.0, |ui| {
            if let Some(mut pane) = widgets::two_panes(ui, look, "How the list is read", |ui| self.form(ui)) {
                self.result(&mut pane, look);
            }
            self.buttons(ui, look, requests)
        });
        let last_asked = self.rereading.as_ref().map_or(&self.list.told, |(told, _)| told);
        if self.told != *last_asked {
            let (bytes, told) = (self.list.bytes.clone(), self.told.clone());
            self.rereading = Some((told.clone(), Task::spawn(ctx, |_| Ok(List::read(bytes, told)))));
        }
        shown.inner && !shown.should_close()
    }

    fn form(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 4.0;
        let told = &mut self.told;
        let import = self.list.import.as_ref().ok();
        let reading = import.and_then(|import| import.reading.as_ref());
        if let Some((guess, import)) = reading.and_then(|reading| reading.sheet.as_ref()).zip(import) {
            control(ui, "Sheet", Some(guess), &mut told.sheet, import.sheets.iter().cloned(), |name| {
                printable(name)
            });
        }
        // A list that cannot be read at all may only need one of these.
        if reading.is_none_or(|reading| reading.separator.is_some()) {
            let known = [Separator::None, Separator::ClueMark, Separator::Gap, Separator::LineBreak]
                .into_iter()
                .chain(SEPARATORS.map(Separator::text));
            let guess = reading.and_then(|reading| reading.separator.as_ref());
            control(ui, "Separator", guess, &mut told.separator, known, |separator| {
                capitalised(&separator.to_string())
            });
            let own =
                widgets::other_field(ui, "Another separator", &mut self.own_separator, "Or type another");
            if own.changed() {
                told.separator = self.own_separator.parse().ok();
            }
        }
        if let Some((reading, import)) = reading.zip(import) {
            layout_controls(ui, reading, import, told);
        }
        if reading.is_none_or(|reading| reading.encoding.is_some()) {
            let known =
                ENCODINGS.split_whitespace().filter_map(|label| Encoding::for_label(label.as_bytes()));
            let guess = reading.and_then(|reading| reading.encoding.as_ref());
            control(ui, "Encoding", guess, &mut told.encoding, known, |encoding| encoding.name().into());
        }
    }

    fn result(&self, ui: &mut Ui, look: Look<'_>) {
        match &self.list.import {
            Err(problem) => widgets::problems(ui, look, std::slice::from_ref(problem)),
            Ok(import) => {
                if !import.list.warnings.is_empty() {
                    widgets::problems(ui, look, &import.list.warnings);
                }
                if let Some(reading) = &import.reading {
                    table(ui, look, import, reading);
                }
            }
        }
    }

    /// Returns whether the dialog stays open.
    fn buttons(&self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) -> bool {
        let count = self.list.import.as_ref().map_or(0, |import| import.list.words.len());
        let is_ready = count > 0 && self.rereading.is_none();
        let pressed = widgets::main_or_cancel(ui, look, &format!("Use {}", counted(count, "word")), is_ready);
        if pressed == Some(widgets::Pressed::Main) {
            let list = Box::new(self.list.clone());
            requests.push(if self.replaces_last {
                Request::ReplaceList(list)
            } else {
                Request::AddList(list)
            });
        }
        pressed.is_none()
    }
}

fn layout_controls(ui: &mut Ui, reading: &Reading, import: &Import, told: &mut Overrides) {
    let columns = 0..import.table.width().min(MOST_COLUMNS);
    let rows = 0..=import.table.rows.len().min(MOST_SKIPPED_ROWS);
    let count = |&rows: &usize| if rows == 0 { "None".to_owned() } else { counted(rows, "row") };
    let words = columns.clone().map(Words::Column).chain([Words::EveryCell]);
    control(ui, "Words", Some(&reading.words), &mut told.words, words, |words| {
        capitalised(&words.to_string())
    });
    let clues = [Clues::None].into_iter().chain(columns.map(Clues::Column));
    control(ui, "Clues", Some(&reading.clues), &mut told.clues, clues, |clues| {
        capitalised(&clues.to_string())
    });
    control(ui, "Title above", Some(&reading.title_rows), &mut told.title_rows, rows.clone(), count);
    let header = |&has_header: &bool| if has_header { "Names the columns" } else { "None" }.to_owned();
    control(ui, "Header", Some(&reading.header), &mut told.header, [false, true], header);
    control(ui, "Notes below", Some(&reading.note_rows), &mut told.note_rows, rows, count);
}

/// One guess with its reason. Choosing anything else overrules it.
fn control<T: Clone + PartialEq>(
    ui: &mut Ui,
    name: &str,
    guess: Option<&Guess<T>>,
    told: &mut Option<T>,
    choices: impl IntoIterator<Item = T>,
    in_words: impl Fn(&T) -> String,
) {
    let now = told.clone().or(guess.map(|guess| guess.value.clone()));
    let mut choices: Vec<Option<T>> = choices.into_iter().map(Some).collect();
    if !choices.contains(&now) {
        choices.insert(0, now.clone());
    }
    let mut shown = now.clone();
    let named = choices
        .into_iter()
        .map(|choice| (choice.clone(), choice.as_ref().map_or("Not found".into(), &in_words)));
    widgets::caption(ui, name);
    widgets::dropdown(ui, name, &mut shown, named);
    if let Some(guess) = guess {
        widgets::note(ui, capitalised(&guess.reason) + ".");
    }
    if shown != now {
        *told = shown;
    }
}

/// The cells as they were cut, with what each row and column is taken for.
fn table(ui: &mut Ui, look: Look<'_>, import: &Import, reading: &Reading) {
    let columns = import.table.width().clamp(1, MOST_COLUMNS);
    let column_width = ((ui.available_width() - ROLE_WIDTH - 14.0) / columns as f32).max(NARROWEST_COLUMN);
    let view = TableView { look, import, reading, columns, column_width };
    ui.painter().rect_filled(ui.available_rect_before_wrap(), 8.0, look.palette.card);
    ui.spacing_mut().item_spacing.y = 0.0;
    let count = import.table.rows.len() + 1;
    egui::ScrollArea::both().auto_shrink(false).show_rows(ui, ROW_HEIGHT, count, |ui, shown| {
        for index in shown {
            view.row(ui, index.checked_sub(1));
        }
    });
}

struct TableView<'a> {
    look: Look<'a>,
    import: &'a Import,
    reading: &'a Reading,
    columns: usize,
    column_width: f32,
}

impl TableView<'_> {
    /// `None` is the row that says what the columns are taken for.
    fn row(&self, ui: &mut Ui, row: Option<usize>) {
        let Self { look, import, reading, columns, column_width: width } = *self;
        let palette = look.palette;
        let rows = &import.table.rows;
        let size = vec2(ROLE_WIDTH + width * columns as f32, ROW_HEIGHT);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        let painter = ui.painter();
        painter.hline(rect.x_range(), rect.bottom(), Stroke::new(1.0, palette.rule));
        let role = row.and_then(|row| reading.role_of_row(row, rows.len()));
        let role_name = role.unwrap_or_default();
        let start = rect.left_center() + vec2(8.0, 0.0);
        painter.text(start, Align2::LEFT_CENTER, role_name, bold(12.0), palette.accent.into());
        let mut spoken = role_name.to_owned();
        for column in 0..columns {
            let corner = rect.min + vec2(ROLE_WIDTH + width * column as f32, 0.0);
            let cell = Rect::from_min_size(corner, vec2(width, ROW_HEIGHT));
            let used_as = reading.role_of_column(column).filter(|_| role.is_none());
            let (text, font) = match row {
                Some(row) => (printable(rows[row].cell(column)), regular(13.5)),
                None => (format!("{} · {}", column + 1, used_as.unwrap_or("Unused")), bold(12.5)),
            };
            if role.is_none() && reading.has_words_in(column) {
                painter.rect_filled(cell, 0.0, palette.accent.faded(0.1));
            }
            let galley = bidi::line(painter, &text, font, width - 14.0);
            let ink = if used_as.is_some() { palette.ink } else { palette.soft_ink };
            paint::text_from(painter, cell.left_center() + vec2(7.0, 0.0), galley, ink);
            spoken = format!("{spoken} {text}");
        }
        response.widget_info(|| WidgetInfo::labeled(Role::Row, true, spoken.trim()));
    }
}
