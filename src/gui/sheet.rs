//! A page or picture on screen. It is drawn as for a PNG, off the UI thread, so that it has its real fonts.

use std::sync::Arc;

use egui::{Color32, ColorImage, Rect, TextureHandle, TextureOptions, Ui, Vec2, emath::GuiRounding, vec2};

use super::task::Task;
use crate::export::png;
use crate::scene::Scene;
use crate::scene::fonts::Fonts;

#[derive(Default)]
pub struct Sheet {
    /// The scene that was last asked for, and its pixels per point.
    wanted: Option<(Arc<Scene>, f32)>,
    task: Option<Task<ColorImage>>,
    /// It stays until the next is ready.
    texture: Option<TextureHandle>,
}

impl Sheet {
    pub fn is_drawing(&self) -> bool {
        self.task.is_some()
    }

    /// As large as fits.
    pub fn show(&mut self, ui: &Ui, space: Rect, scene: &Arc<Scene>, font: Option<&str>) {
        let pixels_per_point = ui.pixels_per_point();
        let longest_side = ui.input(|input| input.max_texture_side) as f32 - 1.0;
        let room = (space.size() * pixels_per_point).min(Vec2::splat(longest_side));
        let scale = (room.max(Vec2::splat(8.0)) / vec2(scene.width, scene.height)).min_elem();
        let is_asked_for = self
            .wanted
            .as_ref()
            .is_some_and(|(last, last_scale)| Arc::ptr_eq(last, scene) && *last_scale == scale);
        if !is_asked_for {
            self.wanted = Some((scene.clone(), scale));
            let (scene, font) = (scene.clone(), font.map(str::to_owned));
            let draw = move |_: &_| Ok(image(&png::render(&scene, scale, &Fonts::named(font.as_deref())?)?));
            self.task = Some(Task::spawn(ui.ctx(), draw));
        }
        if let Some(drawn) = Task::finish(&mut self.task) {
            self.texture =
                drawn.ok().map(|image| ui.ctx().load_texture("sheet", image, TextureOptions::LINEAR));
        }
        let Some(texture) = &self.texture else { return };
        let size = texture.resolution_vec2() * (space.size() / texture.resolution_vec2()).min_elem();
        let page = Rect::from_center_size(space.center(), size).round_to_pixels(pixels_per_point);
        let shadow =
            egui::Shadow { offset: [0, 2], blur: 10, spread: 0, color: Color32::from_black_alpha(45) };
        ui.painter().add(shadow.as_shape(page, 0.0));
        egui::Image::new(texture).paint_at(ui, page);
    }
}

pub fn image(picture: &image::RgbaImage) -> ColorImage {
    ColorImage::from_rgba_unmultiplied([picture.width() as usize, picture.height() as usize], picture)
}
