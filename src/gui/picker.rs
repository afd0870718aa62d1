//! The system's file dialogs, awaited off the UI thread.

use std::path::PathBuf;

use rfd::{AsyncFileDialog, FileHandle};

use super::request::{Dialog, Purpose, Request};
use super::task::Task;
use crate::export::Format;

/// Nobody cancels this fast: it is how rfd answers where the system has no file dialog.
const NO_DIALOG_SECONDS: f64 = 0.3;

pub fn pick(
    ctx: &egui::Context,
    frame: &eframe::Frame,
    purpose: Purpose,
    folder: Option<PathBuf>,
) -> Task<Request> {
    let mut dialog = AsyncFileDialog::new().set_parent(frame).set_title(purpose.title());
    let folder = folder.filter(|folder| folder.is_dir());
    if let Some(folder) = &folder {
        dialog = dialog.set_directory(folder);
    }
    if let Purpose::Output(delivery) = &purpose {
        dialog = dialog.set_file_name(delivery.file_name());
        let is_crossword = delivery.games.iter().any(|game| game.puzzle().as_crossword().is_some());
        let other =
            if is_crossword { ("Across Lite", Format::Puz) } else { ("Classic text", Format::Classic) };
        let own = (delivery.export.format.suffix(), delivery.export.format);
        for (name, format) in [own].into_iter().chain((own.1 == Format::Ipuz).then_some(other)) {
            dialog = dialog.add_filter(name, &[format.suffix()]);
        }
    }
    // The future is made here because macOS needs the main thread for that.
    let chosen: std::pin::Pin<Box<dyn Future<Output = Vec<FileHandle>> + Send>> = match purpose {
        Purpose::Output(_) => boxed(dialog.save_file()),
        Purpose::ListsFolder => boxed(dialog.pick_folder()),
        Purpose::BookPuzzles => {
            let picked = dialog.pick_files();
            Box::pin(async { picked.await.unwrap_or_default() })
        }
        _ => boxed(dialog.pick_file()),
    };
    Task::spawn(ctx, move |_| {
        let asked = std::time::Instant::now();
        let paths: Vec<PathBuf> =
            pollster::block_on(chosen).iter().map(|file| file.path().to_owned()).collect();
        let unavailable = paths.is_empty() && asked.elapsed().as_secs_f64() < NO_DIALOG_SECONDS;
        Ok(if unavailable {
            Request::Show(Dialog::path(purpose, folder))
        } else {
            Request::Use(purpose, paths)
        })
    })
}

fn boxed(
    one: impl Future<Output = Option<FileHandle>> + Send + 'static,
) -> std::pin::Pin<Box<dyn Future<Output = Vec<FileHandle>> + Send>> {
    Box::pin(async { one.await.into_iter().collect() })
}
