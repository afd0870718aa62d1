//! The window's size: inside the screen, and as it was left.

use egui::{Vec2, ViewportCommand, vec2};
use winit::dpi::{LogicalSize, PhysicalPosition};

use super::Window;
use crate::store::Geometry;

/// What is kept free of a screen for a title bar and a task bar, whose sizes winit does not tell.
const FURNITURE: Vec2 = vec2(40.0, 110.0);
/// A size counts once it has held so long. Maximising reports its size before it reports itself.
const STEADY_SECONDS: f64 = 0.5;
/// So that the frame that looks again comes after that time, not just before it.
const SPARE_SECONDS: f32 = 0.05;

/// In the system's points.
pub fn size_of(native: &winit::window::Window) -> Vec2 {
    let size = native.inner_size().to_logical(native.scale_factor());
    vec2(size.width, size.height)
}

impl Window {
    /// Before it is first shown.
    pub(in crate::gui) fn take_place(&self, native: &winit::window::Window, ctx: &egui::Context) {
        let Geometry { width, height, is_maximised } = self.settings.window;
        let mut size = vec2(width.into(), height.into());
        let monitor = native.current_monitor().or(native.primary_monitor());
        if let Some(monitor) = monitor.filter(|monitor| monitor.size().width > 0) {
            let scale = monitor.scale_factor() as f32;
            let corner = monitor.position();
            let screen = vec2(monitor.size().width as f32, monitor.size().height as f32) / scale;
            size = size.min(screen - FURNITURE);
            let inset = (screen - size - vec2(0.0, FURNITURE.y / 2.0)) / 2.0 * scale;
            native.set_outer_position(PhysicalPosition::new(
                corner.x + inset.x as i32,
                corner.y + inset.y as i32,
            ));
        }
        _ = native.request_inner_size(LogicalSize::new(size.x, size.y));
        if is_maximised {
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
    }

    pub(super) fn follow_size(&mut self, size: Vec2, ctx: &egui::Context) {
        let (now, viewport) = ctx.input(|input| (input.time, input.viewport().clone()));
        if viewport.fullscreen == Some(true) || viewport.minimized == Some(true) || size.min_elem() < 1.0 {
            return;
        }
        let geometry = if viewport.maximized == Some(true) {
            Geometry { is_maximised: true, ..self.settings.window }
        } else {
            Geometry { width: size.x as u16, height: size.y as u16, is_maximised: false }
        };
        let since = match self.new_geometry {
            Some((last, since)) if last == geometry => since,
            _ => now,
        };
        if now - since >= STEADY_SECONDS {
            self.settings.window = geometry;
        }
        self.new_geometry = (geometry != self.settings.window).then_some((geometry, since));
        if self.new_geometry.is_some() {
            ctx.request_repaint_after_secs((since + STEADY_SECONDS - now) as f32 + SPARE_SECONDS);
        }
    }
}
