//! No command destroys what it was given, leaves a batch half done, or hides a failure.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::support::*;

const LIST: &str = "otter\nheron\nwillow\n";

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> =
        folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn silenced(folder: &Path, arguments: &str) -> Command {
    let mut command = program(folder, &split(arguments));
    command.stderr(Stdio::null());
    command
}

#[test]
#[cfg(unix)]
fn a_list_is_not_written_over_by_any_of_its_names() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("lists")).unwrap();
    fs::write(path("lists/w.txt"), LIST).unwrap();
    std::os::unix::fs::symlink(path("lists/w.txt"), path("soft.txt")).unwrap();
    fs::hard_link(path("lists/w.txt"), path("hard.txt")).unwrap();
    for source in [["--words", "lists/w.txt"], ["--words", "soft.txt"], ["--lists", "lists"]] {
        for output in ["lists/w.txt", "./lists/../soft.txt", "hard.txt"] {
            let done = run_in(folder.path(), &["new", "search", source[0], source[1], "-o", output], "");
            assert!(
                done.code == 1 && done.err.contains("would be written over"),
                "{source:?} {output}: {}",
                done.err
            );
        }
    }
    let mut redirected = silenced(folder.path(), "new search --words - -o soft.txt");
    assert!(!redirected.stdin(fs::File::open(path("hard.txt")).unwrap()).status().unwrap().success());
    assert_eq!(fs::read_to_string(path("lists/w.txt")).unwrap(), LIST);

    fs::copy(fixture("features.ipuz"), path("own.ipuz")).unwrap();
    std::os::unix::fs::symlink(path("own.ipuz"), path("own.puz")).unwrap();
    let codes = ["own.puz", "own.ipuz"]
        .map(|output| run_in(folder.path(), &["export", "own.ipuz", "-o", output], "").code);
    assert_eq!(codes, [1, 0]);
}

#[test]
fn a_cover_is_not_written_over_its_own_pages() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("covers")).unwrap();
    let with_cover = |cover: &str| {
        run_in(folder.path(), &["new", "search", "--words", "-", "-o", "b.pdf", "--cover", cover], LIST)
    };
    for cover in ["b.pdf", "./b.pdf", "covers/../b.pdf"] {
        let done = with_cover(cover);
        assert!(done.code == 1 && done.err.contains("cannot go to one file"), "{cover}: {}", done.err);
    }
    assert_eq!(with_cover("covers/b.pdf").code, 0);
}

#[test]
fn a_batch_that_fails_late_has_changed_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("p-001.txt"), "mine").unwrap();
    fs::create_dir(folder.path().join("p-150.txt")).unwrap();
    let done =
        run_in(folder.path(), &["new", "search", "--words", "-", "--count", "160", "-o", "p.txt"], LIST);
    assert!(
        done.code == 1 && done.err.contains("p-150.txt cannot be written: it is a folder"),
        "{}",
        done.err
    );
    assert_eq!(names_in(folder.path()), ["p-001.txt", "p-150.txt"]);
    assert_eq!(fs::read_to_string(folder.path().join("p-001.txt")).unwrap(), "mine");
}

#[test]
#[cfg(unix)]
fn ctrl_c_leaves_all_of_a_batch_or_none_and_nothing_hidden() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = silenced(folder.path(), "new search --random 3 --count 1000 -o p.txt").spawn().unwrap();
    while names_in(folder.path()).is_empty() && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    if let Some(status) = child.try_wait().unwrap() {
        assert!(status.success(), "the batch failed before it could be interrupted");
    } else {
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    }
    child.wait().unwrap();
    let names = names_in(folder.path());
    assert!([0, 1000].contains(&names.len()) && names.iter().all(|name| name.starts_with("p-")), "{names:?}");
}

#[test]
fn a_failed_check_fails_into_a_closed_pipe_too() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(fixture("features.ipuz"), folder.path().join("good.ipuz")).unwrap();
    let code = |arguments| {
        let (_, writer) = std::io::pipe().unwrap();
        silenced(folder.path(), arguments).stdout(writer).status().unwrap().code()
    };
    assert_eq!(["check good.ipuz", "check good.ipuz missing.txt"].map(code), [Some(0), Some(1)]);
}

#[test]
fn a_usage_error_echoes_no_control_characters() {
    for arguments in [&["--\x07\x1b]0;x\x08"][..], &["new", "search", "--size", "\r\u{9b}2J"]] {
        let done = run(arguments, "");
        assert!(done.code == 2 && done.err.starts_with("error:"), "{}", done.err);
        assert!(done.err.chars().all(|c| c == '\n' || !c.is_control()), "{:?}", done.err);
    }
}
