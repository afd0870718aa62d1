//! `cargo bench [-- NAME]` prints the figures of docs/performance.md.
//!
//! Each row runs in a process of its own, so that its peak memory is its own.

#![allow(clippy::unwrap_used, reason = "in a benchmark, a panic is the report")]

mod books;
mod editing;
#[cfg(feature = "gui")]
mod frames;
mod making;
mod reading;

use std::process::Command;
use std::time::Instant;

/// A name, and what measures it.
type Row = (&'static str, fn() -> String);

/// The median and the worst of several runs, each given its number.
fn timed<T>(runs: u64, mut work: impl FnMut(u64) -> T) -> String {
    let run = |number| {
        let start = Instant::now();
        std::hint::black_box(work(number));
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<f64> = (0..runs).map(run).collect();
    times.sort_by(f64::total_cmp);
    format!("{:.2} ms, worst {:.2} ms", times[times.len() / 2], times[times.len() - 1])
}

/// Known only on Linux.
fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(format!(", peak {} MB", kilobytes / 1000))
}

fn main() {
    let rows = [
        reading::ROWS,
        making::ROWS,
        books::ROWS,
        editing::ROWS,
        #[cfg(feature = "gui")]
        frames::ROWS,
    ]
    .concat();
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    if let Some((name, measure)) = rows.iter().find(|(name, _)| arguments == [*name]) {
        return println!("{name:52}{}{}", measure(), peak_memory().unwrap_or_default());
    }
    for (name, _) in rows.iter().filter(|(name, _)| arguments.iter().all(|part| name.contains(part))) {
        assert!(Command::new(std::env::current_exe().unwrap()).arg(name).status().unwrap().success());
    }
}
