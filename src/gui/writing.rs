//! Files, printed pages and the clipboard's picture. All of it runs off the UI thread.

use std::path::{Path, PathBuf};

use super::request::{Delivery, Dialog, Request};
use crate::export::{Files, Format, png};
use crate::model::{Control, Diagnostic};
use crate::scene;
use crate::store::{batch, files};

/// Some launchers return only when the viewer closes, so silence for this long counts as success.
const LAUNCH_PATIENCE: std::time::Duration = std::time::Duration::from_secs(2);

/// A known suffix picks the format. The user has agreed to replace `chosen`, but not a file whose name has
/// gained a suffix or a number.
pub fn write(mut delivery: Delivery, chosen: PathBuf, control: &Control) -> Result<Request, Diagnostic> {
    let mut path = chosen.clone();
    match Format::of_path(&path).filter(|&named| !delivery.export.is_cover || named == Format::Pdf) {
        Some(named) => delivery.export.format = named,
        None => _ = path.add_extension(delivery.export.format.suffix()),
    }
    let made = delivery.export.run(&delivery.games, control)?;
    control.check()?;
    let mut in_the_way = files::numbered(&path, made.contents.len());
    in_the_way.retain(|path| *path != chosen && path.exists());
    if in_the_way.is_empty() {
        overwrite(made, &path, control)
    } else {
        Ok(Request::Show(Dialog::replace(&in_the_way, Request::Overwrite(made, path))))
    }
}

pub fn overwrite(made: Files, path: &Path, control: &Control) -> Result<Request, Diagnostic> {
    let paths = files::numbered(path, made.contents.len());
    batch::write(&paths, &made.contents, || control.is_cancelled())?;
    let name = |path: &PathBuf| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let names: Vec<String> =
        paths.first().into_iter().chain(paths.iter().skip(1).next_back()).map(name).collect();
    Ok(Request::Written { message: format!("Saved {}.", names.join(" to ")), warnings: made.warnings })
}

pub fn print(delivery: &Delivery, folder: &Path, control: &Control) -> Result<Request, Diagnostic> {
    let made = delivery.export.run(&delivery.games, control)?;
    let path = folder.join(delivery.file_name()).with_extension(Format::Pdf.suffix());
    batch::write(std::slice::from_ref(&path), &made.contents, || control.is_cancelled())?;
    let (sender, launched) = std::sync::mpsc::channel();
    let viewed = path.clone();
    std::thread::spawn(move || sender.send(open::that(viewed)));
    if let Ok(Err(_)) = launched.recv_timeout(LAUNCH_PATIENCE) {
        return Err(Diagnostic::error("No PDF viewer could be started.")
            .with_hint(format!("The pages are in {}.", path.display())));
    }
    let message = "The pages are open in your PDF viewer, ready to print.".into();
    Ok(Request::Written { message, warnings: made.warnings })
}

pub fn picture(Delivery { games, export }: &Delivery) -> Result<Request, Diagnostic> {
    let fonts = export.fonts()?;
    let picture = png::full_size(&scene::picture(&games[0], &export.options, &fonts), &fonts)?;
    Ok(Request::Copied(super::sheet::image(&picture)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::export::Export;
    use crate::game::Game;

    #[test]
    fn a_numbered_file_is_not_overwritten_unasked() {
        let folder = tempfile::tempdir().unwrap();
        let (chosen, second_page) = (folder.path().join("sheet"), folder.path().join("sheet-2.svg"));
        std::fs::write(&second_page, "mine").unwrap();
        let export = Export { is_paged: true, ..Export::new(Format::Svg) };
        let games = [Game::new(crate::samples::first().unwrap().puzzle)].into();
        let Ok(Request::Show(Dialog::Confirm { detail, then, .. })) =
            write(Delivery { games, export }, chosen, &Control::default())
        else {
            panic!("nothing was asked")
        };
        assert!(detail.contains("sheet-2.svg") && folder.path().read_dir().unwrap().count() == 1);
        let Request::Overwrite(made, path) = *then else { panic!("nothing would be written") };
        assert!(
            overwrite(made, &path, &Control::default()).is_ok()
                && std::fs::read_to_string(second_page).unwrap().contains("<svg")
        );
    }
}
