//! `wordloom-gui.exe`: the program without a console window. It is a second executable because a
//! windowed program that attaches to a console cannot be played in it.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    wordloom::program::run()
}
