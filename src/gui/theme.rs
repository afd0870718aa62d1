//! The look of egui's own widgets, made from the same palette as the grid.

use std::sync::Arc;

use chrono::NaiveDate;
use egui::{
    Color32, CornerRadius, FontData, FontFamily, FontId, Stroke, TextStyle, Theme, ThemePreference, Vec2,
    vec2,
};

use crate::scene::{Colour, Palette, typefaces};
use crate::store::{Appearance, Settings};

/// How long any motion lasts, in seconds.
const MOTION: f64 = 0.22;
/// Of words and clues in lists.
pub const LIST_SIZE: f32 = 15.5;
/// Marks what is solved, under white, in every palette.
pub const DONE: Color32 = Color32::from_rgb(0x2e, 0x7d, 0x32);
pub const TEXT_SIZES: std::ops::RangeInclusive<u16> = 80..=200;

/// Large print scales everything by this.
const LARGE_PRINT: f32 = 1.4;
/// Every screen has a layout for this much room, so nothing is scaled up further than leaves it.
const LEAST_ROOM: Vec2 = vec2(400.0, 300.0);
/// Below this width side panels fold away, and below this height the bars shrink.
const ROOMY: Vec2 = vec2(640.0, 480.0);

/// What every view needs to draw itself.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub palette: &'static Palette,
    pub settings: &'a Settings,
    pub today: NaiveDate,
    pub is_narrow: bool,
    pub is_short: bool,
}

impl<'a> Look<'a> {
    pub fn new(ctx: &egui::Context, settings: &'a Settings, today: NaiveDate) -> Self {
        let palette = palette(ctx.theme(), settings);
        let room = ctx.content_rect().size();
        Self { palette, settings, today, is_narrow: room.x < ROOMY.x, is_short: room.y < ROOMY.y }
    }

    /// There is no menu bar then, and each screen has a Menu button.
    pub fn is_compact(self) -> bool {
        self.is_narrow || self.is_short
    }

    /// Of the strip along the top of a screen.
    pub fn bar_height(self) -> f32 {
        if self.is_compact() { 40.0 } else { 56.0 }
    }

    /// Between a screen's edge and its contents.
    pub fn margin(self) -> i8 {
        if self.is_compact() { 8 } else { 16 }
    }

    /// How far a motion that began at `since` has got, from 0 to 1. Asks for frames until it is over.
    pub fn motion(self, ctx: &egui::Context, since: f64) -> f32 {
        let share = if self.settings.reduced_motion {
            1.0
        } else {
            ((ctx.input(|input| input.time) - since) / MOTION).min(1.0)
        };
        if share < 1.0 {
            ctx.request_repaint();
        }
        share as f32
    }
}

fn palette(theme: Theme, settings: &Settings) -> &'static Palette {
    match (theme, settings.high_contrast) {
        (Theme::Light, false) => &Palette::LIGHT,
        (Theme::Light, true) => &Palette::LIGHT_CONTRAST,
        (Theme::Dark, false) => &Palette::DARK,
        (Theme::Dark, true) => &Palette::DARK_CONTRAST,
    }
}

impl From<Colour> for Color32 {
    fn from(Colour { rgb: [red, green, blue], alpha }: Colour) -> Self {
        Self::from_rgba_unmultiplied(red, green, blue, alpha)
    }
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    static FAMILY: std::sync::LazyLock<FontFamily> =
        std::sync::LazyLock::new(|| FontFamily::Name("bold".into()));
    FontId::new(size, FAMILY.clone())
}

pub fn install_fonts(ctx: &egui::Context) {
    let mut definitions = egui::FontDefinitions::default();
    let fallbacks = definitions.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (name, bytes, family) in [
        ("Inter", typefaces::REGULAR, regular(1.0).family),
        ("Inter SemiBold", typefaces::BOLD, bold(1.0).family),
    ] {
        definitions.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        definitions.families.insert(family, [vec![name.into()], fallbacks.clone()].concat());
    }
    ctx.set_fonts(definitions);
}

/// How much everything is scaled, in a window of this size.
pub fn zoom(settings: &Settings, window: Option<Vec2>) -> f32 {
    let text = f32::from(settings.text_size.clamp(*TEXT_SIZES.start(), *TEXT_SIZES.end())) / 100.0;
    let wanted = if settings.large_print { text * LARGE_PRINT } else { text };
    // In tenths, or resizing the window would draw every letter anew at each step.
    let most = window.map_or(wanted, |size| ((size / LEAST_ROOM).min_elem() * 10.0).floor() / 10.0);
    wanted.min(most.max(1.0))
}

pub fn apply(ctx: &egui::Context, settings: &Settings) {
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.fallback_theme = Theme::Light;
    });
    ctx.set_theme(match settings.appearance {
        Appearance::System => ThemePreference::System,
        Appearance::Light => ThemePreference::Light,
        Appearance::Dark => ThemePreference::Dark,
    });
    for theme in [Theme::Light, Theme::Dark] {
        ctx.style_mut_of(theme, |style| restyle(style, palette(theme, settings), settings));
    }
}

fn restyle(style: &mut egui::Style, palette: &Palette, settings: &Settings) {
    let sizes = [
        (TextStyle::Body, regular(14.0)),
        (TextStyle::Button, regular(14.0)),
        (TextStyle::Small, regular(12.5)),
        (TextStyle::Heading, bold(21.0)),
    ];
    style.text_styles.extend(sizes);
    style.animation_time = if settings.reduced_motion { 0.0 } else { 0.1 };
    style.scroll_animation = egui::style::ScrollAnimation::duration(style.animation_time * 2.0);
    style.interaction.selectable_labels = false;
    set_spacing(&mut style.spacing);
    set_colours(&mut style.visuals, palette);
}

fn set_spacing(spacing: &mut egui::style::Spacing) {
    spacing.item_spacing = vec2(8.0, 8.0);
    spacing.button_padding = vec2(12.0, 6.0);
    spacing.interact_size.y = 28.0;
    spacing.icon_width = 17.0;
    spacing.icon_width_inner = 10.0;
    spacing.icon_spacing = 8.0;
    spacing.combo_height = 320.0;
    spacing.scroll = egui::style::ScrollStyle {
        foreground_color: true,
        dormant_handle_opacity: 0.3,
        active_handle_opacity: 0.4,
        interact_handle_opacity: 0.6,
        dormant_background_opacity: 0.0,
        active_background_opacity: 0.0,
        floating_width: 4.0,
        ..egui::style::ScrollStyle::thin()
    };
}

fn set_colours(visuals: &mut egui::Visuals, palette: &Palette) {
    let rule = Stroke::new(1.0, palette.rule);
    let accent = Color32::from(palette.accent);
    visuals.panel_fill = palette.panel.into();
    visuals.window_fill = palette.panel.into();
    visuals.extreme_bg_color = palette.card.into();
    visuals.window_stroke = rule;
    visuals.hyperlink_color = accent;
    visuals.weak_text_color = Some(palette.soft_ink.into());
    visuals.window_corner_radius = CornerRadius::same(14);
    visuals.menu_corner_radius = CornerRadius::same(9);
    visuals.error_fg_color = palette.error.into();
    visuals.warn_fg_color = palette.error.into();
    visuals.popup_shadow =
        egui::Shadow { offset: [0, 6], blur: 20, spread: 0, color: Color32::from_black_alpha(40) };
    visuals.selection.bg_fill = palette.accent.faded(0.22).into();
    visuals.selection.stroke = Stroke::new(1.5, palette.ink);
    visuals.text_cursor.stroke = Stroke::new(2.0, accent);
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    let hover = Color32::from(palette.card).lerp_to_gamma(accent, 0.12);
    let resting_edge = Color32::from(palette.rule).lerp_to_gamma(palette.ink.into(), 0.1);
    let widgets = &mut visuals.widgets;
    for (widget, fill, stroke) in [
        (&mut widgets.noninteractive, palette.panel.into(), rule),
        (&mut widgets.inactive, palette.card.into(), Stroke::new(1.0, resting_edge)),
        (&mut widgets.hovered, hover, Stroke::new(1.0, accent)),
        (&mut widgets.active, hover, Stroke::new(2.0, accent)),
        (&mut widgets.open, hover, rule),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = stroke;
        widget.fg_stroke = Stroke::new(1.5, palette.ink);
        widget.corner_radius = CornerRadius::same(6);
        widget.expansion = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use super::{Settings, vec2, zoom};

    #[test]
    fn large_print_scales_everything_as_far_as_the_window_has_room() {
        let large = Settings { large_print: true, ..Settings::default() };
        let largest = Settings { text_size: 200, ..large.clone() };
        assert_eq!(zoom(&large, Some(vec2(800.0, 600.0))), 1.4);
        assert_eq!(zoom(&largest, Some(vec2(800.0, 600.0))), 2.0);
        assert_eq!(zoom(&largest, Some(vec2(1920.0, 1080.0))), 2.8);
    }
}
