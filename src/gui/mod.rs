//! The window. Views read state and return [`request::Request`]s; only [`Window`] acts on them.

mod bidi;
mod book;
mod command;
mod dialogs;
mod editor;
mod export;
mod font_menu;
mod help;
mod home;
mod icons;
mod opening;
mod paint;
mod picker;
mod play;
mod request;
mod sheet;
mod task;
mod theme;
mod theme_menu;
mod widgets;
mod window;
mod writing;

use std::io::IsTerminal;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;

pub use window::Window;

use crate::model::Diagnostic;
use crate::store::{self, Geometry, crash_log};

pub fn run(file: Option<PathBuf>) -> Result<(), Diagnostic> {
    let cannot = |why: &str| {
        Diagnostic::error(format!("The window cannot be opened: {why}."))
            .with_hint("Use `wordloom play` to play in the terminal.")
    };
    let is_unset = |name| std::env::var_os(name).is_none_or(|value| value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().all(is_unset)
    {
        return Err(cannot("there is no display"));
    }
    let viewport = egui::ViewportBuilder::default()
        .with_title("Wordloom")
        .with_app_id("wordloom")
        .with_inner_size([Geometry::default().width, Geometry::default().height].map(f32::from))
        .with_min_inner_size([640.0, 480.0])
        .with_icon(
            eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png")).unwrap_or_default(),
        );
    let options = eframe::NativeOptions { viewport, ..eframe::NativeOptions::default() };
    let create: eframe::AppCreator<'_> = Box::new(|setup| {
        let window = Window::new(&setup.egui_ctx, store::default_folder(), file);
        if let Some(native) = setup.winit_window() {
            window.take_place(native, &setup.egui_ctx);
        }
        Ok(Box::new(window))
    });
    match catch_unwind(AssertUnwindSafe(|| eframe::run_native("Wordloom", options, create))) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_))) => {
            Err(cannot("no display answers"))
        }
        Ok(Err(_)) => {
            let problem =
                cannot("OpenGL 2 is not available, as happens in some virtual machines and remote desktops");
            tell_without_terminal(&problem.to_string());
            Err(problem)
        }
        Err(panic) => {
            tell_without_terminal(&crash_log::notice());
            resume_unwind(panic)
        }
    }
}

/// Someone who double-clicked the program has nowhere else to read why it is gone.
fn tell_without_terminal(message: &str) {
    if !std::io::stderr().is_terminal()
        && (cfg!(not(target_os = "linux")) || std::env::var_os("XDG_CURRENT_DESKTOP").is_some())
    {
        rfd::MessageDialog::new()
            .set_title("Wordloom")
            .set_level(rfd::MessageLevel::Error)
            .set_description(message)
            .show();
    }
}
