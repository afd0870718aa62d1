//! The system's file dialogs, awaited off the UI thread.

use std::path::PathBuf;

use rfd::{AsyncFileDialog, FileHandle};

use super::request::{Purpose, Request};
use super::task::Task;

/// Nobody cancels this fast: it is how rfd answers where the system has no file dialog.
const NO_DIALOG_SECONDS: f64 = 0.3;

type Choice = std::pin::Pin<Box<dyn Future<Output = Vec<FileHandle>> + Send>>;

pub fn pick(
    ctx: &egui::Context,
    frame: &eframe::Frame,
    purpose: Purpose,
    folder: Option<PathBuf>,
) -> Task<Request> {
    let mut dialog = AsyncFileDialog::new().set_parent(frame).set_title(purpose.title());
    if let Some(folder) = folder.filter(|folder| folder.is_dir()) {
        dialog = dialog.set_directory(folder);
    }
    if let Purpose::Output(delivery) = &purpose {
        // rfd never says which filter was picked, so the format has been chosen already.
        let suffix = delivery.export.format.suffix();
        dialog = dialog.set_file_name(delivery.file_name()).add_filter(format!(".{suffix} files"), &[suffix]);
    }
    // The future is made here because macOS needs the main thread for that.
    let chosen: Choice = match purpose {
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
        let was_instant = asked.elapsed().as_secs_f64() < NO_DIALOG_SECONDS;
        Ok(if paths.is_empty() {
            Request::NothingPicked { purpose, was_instant }
        } else {
            Request::Use(purpose, paths)
        })
    })
}

fn boxed(one: impl Future<Output = Option<FileHandle>> + Send + 'static) -> Choice {
    Box::pin(async { one.await.into_iter().collect() })
}
