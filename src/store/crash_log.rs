//! Leaves a record of a crash where the user can find it. Games need nothing more: they are saved after each move.

use std::io::Write;
use std::path::PathBuf;

pub fn path() -> PathBuf {
    super::default_folder().join("crash.log")
}

pub fn install() {
    std::panic::set_hook(Box::new(|panic| {
        let (when, trace) = (chrono::Local::now().to_rfc3339(), std::backtrace::Backtrace::force_capture());
        let report = format!(
            "{when} Wordloom {} on {}\n{panic}\n{trace}\n",
            env!("CARGO_PKG_VERSION"),
            std::env::consts::OS
        );
        let append = || {
            std::fs::OpenOptions::new().create(true).append(true).open(path())?.write_all(report.as_bytes())
        };
        let logged = std::fs::create_dir_all(super::default_folder()).and_then(|()| append());
        _ = writeln!(std::io::stderr(), "{}", if logged.is_ok() { notice() } else { report });
    }));
}

pub fn notice() -> String {
    format!(
        "Wordloom has crashed. Your game is saved up to the last move. The details are in {}.",
        path().display()
    )
}
