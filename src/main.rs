//! The `wordloom` program.

fn main() -> std::process::ExitCode {
    wordloom::program::run()
}
