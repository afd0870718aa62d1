//! Beside the setter's grid: the current slot with its candidates or every clue, and the tools.

use egui::{Align2, Button, Margin, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use super::Setter;
use crate::document::{SKETCH_SIDES, SketchEdit};
use crate::generate::{Kind, Style};
use crate::gui::command::Command;
use crate::gui::editor::Editor;
use crate::gui::editor::choices::{symmetry, vocabulary};
use crate::gui::editor::typing::Field;
use crate::gui::request::Request;
use crate::gui::theme::{Look, bold, regular};
use crate::gui::{bidi, paint, widgets};
use crate::model::text::counted;
use crate::model::{Diagnostic, Letter, Pos, Sketch};

const ROW_HEIGHT: f32 = 26.0;
const MOST_REMARKS: usize = 8;
const MOST_LETTERS_IN_ROW: usize = 15;

/// A line of a list, with a note at its end. Returns whether it was clicked.
fn row(ui: &mut Ui, look: Look<'_>, text: &str, note: &str, is_current: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    response
        .widget_info(|| WidgetInfo::selected(Role::ListItem, true, is_current, format!("{text}: {note}")));
    if is_current || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, 6.0, look.palette.accent.faded(if is_current { 0.16 } else { 0.08 }));
    }
    let end = ui.painter().text(
        rect.right_center() - vec2(10.0, 0.0),
        Align2::RIGHT_CENTER,
        note,
        regular(12.5),
        look.palette.soft_ink.into(),
    );
    let galley = bidi::line(ui.painter(), text, regular(14.5), end.left() - rect.left() - 14.0);
    paint::text_from(ui.painter(), rect.left_center() + vec2(7.0, 0.0), galley, look.palette.ink);
    response.clicked()
}

fn spelled(sketch: &Sketch, cells: &[Pos]) -> String {
    cells
        .iter()
        .map(|&pos| Some(sketch.text_at(pos)).filter(|text| !text.is_empty()).unwrap_or("·"))
        .collect()
}

impl Setter {
    fn review(&self, ui: &mut Ui, sketch: &Sketch) {
        let blocks = sketch.cells.positions().filter(|&pos| !sketch.is_open(pos)).count();
        let noun = if self.entries.len() == 1 { "entry" } else { "entries" };
        widgets::caption(ui, &format!("{} {noun} · {}", self.entries.len(), counted(blocks, "block")));
        for remark in self.remarks.iter().take(MOST_REMARKS) {
            ui.horizontal_top(|ui| {
                ui.label(RichText::new("•").size(13.0).weak());
                ui.add(egui::Label::new(RichText::new(remark).size(13.0)).wrap());
            });
        }
        if self.remarks.is_empty() {
            widgets::note(ui, "No rule is broken.");
        } else if self.remarks.len() > MOST_REMARKS {
            widgets::note(ui, format!("And {} more.", self.remarks.len() - MOST_REMARKS));
        }
    }

    /// What stands under the grid: the first problem, or else a word of advice.
    fn foot_text(&self, look: Look<'_>, problems: &[Diagnostic]) -> RichText {
        let advice = if self.outlook.tight.is_empty() {
            "Type letters, a full stop for a block, or * for a circle. Drag to select."
        } else {
            "Few letters can still go in the amber cells."
        };
        let problem = match problems {
            [] if look.is_short => return RichText::new(""),
            [] => return RichText::new(advice).weak(),
            [only] => widgets::in_words(only),
            [first, others @ ..] => format!("{} And {} more.", widgets::in_words(first), others.len()),
        };
        RichText::new(problem).color(look.palette.error)
    }

    fn clue_rows(&mut self, ui: &mut Ui, look: Look<'_>, sketch: &Sketch) {
        let mut order: Vec<usize> = (0..self.entries.len()).collect();
        order.sort_by_key(|&index| self.entries[index].axis);
        list_area().id_salt("clues").show_rows(ui, ROW_HEIGHT, order.len(), |ui, shown| {
            for &index in &order[shown] {
                let entry = &self.entries[index];
                let text = format!("{}{}  {}", entry.number, &entry.axis.name()[..1], entry.clue);
                let answer = spelled(sketch, &entry.cells[..entry.cells.len().min(MOST_LETTERS_IN_ROW)]);
                if row(ui, look, &text, &answer, self.slot() == Some(index)) {
                    self.go_to(index);
                }
            }
        });
    }

    fn candidate_rows(&mut self, ui: &mut Ui, look: Look<'_>, slot: usize, requests: &mut Vec<Request>) {
        // Those of the last slot may stand for a moment, and must not be written into this one.
        let is_fresh = !self.is_looking();
        let candidates = &self.outlook.candidates;
        if candidates.is_empty() && is_fresh {
            ui.add_space(8.0);
            widgets::note(ui, "Nothing else in the dictionary fits here with its crossings.");
        }
        list_area().id_salt(slot).show_rows(ui, ROW_HEIGHT, candidates.len(), |ui, shown| {
            for candidate in &candidates[shown] {
                if row(ui, look, &candidate.entry, &candidate.score.to_string(), false) && is_fresh {
                    let letters = candidate.letters.iter().map(Letter::to_string);
                    let writing = self.entries[slot].cells.iter().copied().zip(letters).collect();
                    requests.push(Request::Sketch(SketchEdit::Write(writing)));
                    self.wants_focus = true;
                }
            }
        });
    }
}

fn list_area() -> egui::ScrollArea {
    egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0)
}

impl Editor {
    pub(in crate::gui::editor) fn slot_pane(
        &mut self,
        ui: &mut Ui,
        look: Look<'_>,
        sketch: &Sketch,
        requests: &mut Vec<Request>,
    ) {
        ui.spacing_mut().item_spacing.y = 5.0;
        let slot = self.setter.slot();
        if let Some((index, entry)) = slot.map(|slot| (slot, self.setter.entries[slot].clone())) {
            let answer = Letter::join(&sketch.answer(&entry));
            ui.add(
                egui::Label::new(
                    RichText::new(format!("{}  {}", entry.name(), spelled(sketch, &entry.cells)))
                        .font(bold(16.0)),
                )
                .truncate(),
            );
            ui.add_enabled_ui(!answer.is_empty(), |ui| {
                widgets::button_row(ui, |ui| {
                    let ban = ui.button("Ban").on_hover_text("Takes this word out, and never uses it again");
                    if ban.clicked() {
                        requests.push(Request::Sketch(SketchEdit::Ban(entry.clone())));
                    }
                    let field = self.typing.field(ui, Field::Clue(index), (&answer, &entry.clue), |edit| {
                        edit.hint_text("Its clue")
                            .margin(Margin::symmetric(8, 6))
                            .desired_width(f32::INFINITY)
                    });
                    widgets::name(&field, "Clue");
                });
            });
        }
        widgets::segments(
            ui,
            look,
            &mut self.setter.lists_clues,
            &[(false, "What fits"), (true, "All clues")],
        );
        ui.spacing_mut().item_spacing.y = 0.0;
        if self.setter.lists_clues {
            self.setter.clue_rows(ui, look, sketch);
        } else if let Some(slot) = slot {
            self.setter.candidate_rows(ui, look, slot, requests);
        }
    }

    pub(in crate::gui::editor) fn sketch_pane(
        &mut self,
        ui: &mut Ui,
        look: Look<'_>,
        sketch: &Sketch,
        unsaved: Option<Diagnostic>,
        requests: &mut Vec<Request>,
    ) {
        let dead = self
            .setter
            .outlook
            .dead
            .iter()
            .map(|(_, name)| Diagnostic::error(format!("Nothing fits {name} with its crossings.")));
        let known = self.refusal.iter().chain(&unsaved).chain(&self.setter.problem);
        let problems: Vec<Diagnostic> = known.cloned().chain(dead).chain(self.warnings.clone()).collect();
        // Of a fixed height, so that the grid holds still while problems come and go.
        let foot = widgets::bare(egui::Panel::bottom("sketch foot"));
        foot.exact_size(if look.is_short { 20.0 } else { 44.0 }).show(ui, |ui| {
            let label = egui::Label::new(self.setter.foot_text(look, &problems).size(13.0));
            let label = if look.is_short { label.truncate() } else { label.wrap() };
            widgets::announce(&ui.put(ui.available_rect_before_wrap(), label));
        });
        let edits = self.setter.grid(ui, look, sketch, &self.document.recipe().spelling());
        requests.extend(edits.into_iter().map(Request::Sketch));
    }

    pub(in crate::gui::editor) fn tools_pane(
        &mut self,
        ui: &mut Ui,
        look: Look<'_>,
        sketch: &Sketch,
        requests: &mut Vec<Request>,
    ) {
        egui::ScrollArea::vertical().id_salt("tools").auto_shrink(false).show(ui, |ui| {
            ui.set_width(ui.available_width() - 4.0);
            ui.spacing_mut().item_spacing.y = 6.0;
            self.tools(ui, look, sketch, requests);
            self.sketch_choices(ui, look, sketch, requests);
            // Last, so that no control moves as remarks come and go.
            ui.separator();
            self.setter.review(ui, sketch);
        });
    }

    fn tools(&mut self, ui: &mut Ui, look: Look<'_>, sketch: &Sketch, requests: &mut Vec<Request>) {
        let setter = &mut self.setter;
        let name = match setter.anchor {
            Some(_) => "Fill the selection",
            None if sketch.is_full() => "Try another fill",
            None => "Fill the rest",
        };
        if ui.vertical_centered_justified(|ui| widgets::primary(ui, look, name)).inner.clicked() {
            requests.push(Request::Command(Command::FillGrid));
        }
        let slot =
            setter.slot().filter(|_| setter.anchor.is_none()).map(|slot| setter.entries[slot].cells.clone());
        let cells = slot.unwrap_or_else(|| setter.selection());
        let is_pinned = cells.iter().any(|pos| sketch.pinned.contains(pos))
            && cells.iter().all(|&pos| sketch.text_at(pos).is_empty() || sketch.pinned.contains(&pos));
        let tools = [
            ("Block", SketchEdit::Block(setter.pos)),
            ("Circle", SketchEdit::Circle(setter.selection())),
            (if is_pinned { "Unpin" } else { "Pin" }, SketchEdit::Pin(cells)),
        ];
        ui.columns(tools.len(), |columns| {
            for (ui, (name, edit)) in columns.iter_mut().zip(tools) {
                if ui.vertical_centered_justified(|ui| ui.add(Button::new(name))).inner.clicked() {
                    requests.push(Request::Sketch(edit));
                    setter.wants_focus = true;
                }
            }
        });
    }

    fn sketch_choices(&self, ui: &mut Ui, look: Look<'_>, sketch: &Sketch, requests: &mut Vec<Request>) {
        let recipe = self.document.recipe();
        let Some(mut options) = recipe.crossword().cloned() else { return };
        widgets::caption(ui, "Style");
        widgets::segments(
            ui,
            look,
            &mut options.style,
            &[Style::American, Style::British].map(|style| (style, style.name())),
        );
        symmetry(ui, look, &mut options);
        let (mut rows, mut cols) = (sketch.cells.rows(), sketch.cells.cols());
        widgets::number(ui, "Rows", &mut rows, SKETCH_SIDES);
        widgets::number(ui, "Columns", &mut cols, SKETCH_SIDES);
        if (rows, cols) != (sketch.cells.rows(), sketch.cells.cols()) {
            requests.push(Request::Sketch(SketchEdit::Resize(rows, cols)));
        }
        vocabulary(ui, recipe, &mut options, requests);
        if Some(&options) != recipe.crossword() {
            requests.push(Request::choose(|recipe| recipe.kind = Kind::Crossword(options)));
        }
    }
}
