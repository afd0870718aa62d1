//! Leaves a record of a crash where the user can find it. Games need nothing more: they are saved after each move.

use std::io::Write;
use std::path::PathBuf;

pub fn path() -> PathBuf {
    super::default_folder().join("crash.log")
}

pub fn install() {
    std::panic::set_hook(Box::new(|panic| {
        let when = chrono::Local::now().to_rfc3339();
        let trace = std::backtrace::Backtrace::force_capture();
        let report = format!(
            "{when} Wordloom {} on {}\n{panic}\n{trace}\n",
            env!("CARGO_PKG_VERSION"),
            std::env::consts::OS
        );
        let message = if append(&report).is_ok() { notice() } else { report };
        _ = writeln!(std::io::stderr(), "{message}");
    }));
}

fn append(report: &str) -> std::io::Result<()> {
    std::fs::create_dir_all(super::default_folder())?;
    std::fs::OpenOptions::new().create(true).append(true).open(path())?.write_all(report.as_bytes())
}

pub fn notice() -> String {
    format!(
        "Wordloom has crashed. Your game is saved up to the last move. The details are in {}.",
        path().display()
    )
}
