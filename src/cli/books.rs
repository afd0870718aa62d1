//! The options that only a book has.

use std::path::{Path, PathBuf};

use clap::Args;

use super::input::read;
use super::values::{cover, one_of};
use crate::format::decode;
use crate::format::list::after_marker;
use crate::model::Diagnostic;
use crate::scene::book::{Binding, CoverPicture, Design, Insert, checked_isbn};

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Books")]
pub struct BookArguments {
    /// For the title page and the cover
    #[arg(long, value_name = "TEXT")]
    subtitle: Option<String>,
    /// The author of the book, or of the puzzles if they are not bound
    #[arg(long, value_name = "TEXT")]
    pub author: Option<String>,
    /// The copyright notice [default: this year and the author]
    #[arg(long, value_name = "TEXT")]
    pub copyright: Option<String>,
    /// For the copyright page
    #[arg(long, value_name = "TEXT")]
    isbn: Option<String>,
    /// How the pages and the cover look [default: classic]
    #[arg(long, ignore_case = true, value_parser = one_of(["classic", "bold", "playful"], Design::ALL))]
    design: Option<Design>,
    /// A page of your own before the puzzles; its first line is its title
    #[arg(long, value_name = "FILE")]
    text_page: Vec<PathBuf>,
    /// Leave out the list of contents
    #[arg(long)]
    no_contents: bool,
    /// Leave out the page on how to play
    #[arg(long)]
    no_how_to_play: bool,
    /// Also write the wrap-around cover
    #[arg(long, value_name = "FILE.pdf", value_parser = cover)]
    pub cover: Option<PathBuf>,
    /// Your own picture for the front cover
    #[arg(long, value_name = "FILE")]
    cover_picture: Option<PathBuf>,
    /// The text of the back cover
    #[arg(long, value_name = "TEXT")]
    blurb: Option<String>,
    /// Make the spine for cream paper, which is thicker than white
    #[arg(long)]
    cream: bool,
}

impl BookArguments {
    /// Whether any is given that would mean nothing on loose sheets.
    pub fn ask_for_book(&self) -> bool {
        *self != Self { author: self.author.clone(), copyright: self.copyright.clone(), ..Self::default() }
    }

    /// Whether any is given that only the pages before the puzzles would show.
    pub fn ask_for_front_matter(&self) -> bool {
        self.cover.is_none() && (self.subtitle.is_some() || self.isbn.is_some()) || !self.text_page.is_empty()
    }

    /// Whether a design is given that only a book's own pages would show.
    pub fn ask_for_designed_pages(&self) -> bool {
        self.cover.is_none() && self.design.is_some()
    }

    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.text_page.iter().chain(&self.cover_picture).map(PathBuf::as_path)
    }

    /// Changes only what has been given.
    pub fn bind(&self, mut binding: Binding) -> Result<Binding, Diagnostic> {
        let texts = [
            (&mut binding.subtitle, &self.subtitle),
            (&mut binding.author, &self.author),
            (&mut binding.copyright, &self.copyright),
            (&mut binding.isbn, &self.isbn),
            (&mut binding.blurb, &self.blurb),
        ];
        for (text, given) in texts {
            if let Some(given) = given {
                text.clone_from(given);
            }
        }
        checked_isbn(&binding.isbn)?;
        binding.year = binding.year.or(Some(chrono::Datelike::year(&chrono::Local::now())));
        binding.design = self.design.unwrap_or(binding.design);
        binding.has_contents &= !self.no_contents;
        binding.has_instructions &= !self.no_how_to_play;
        binding.is_on_cream |= self.cream;
        if let Some(path) = &self.cover_picture {
            binding.picture = Some(read(path, |bytes| Ok((CoverPicture::read(bytes)?, Vec::new())))?);
        }
        for (nth, path) in self.text_page.iter().enumerate() {
            binding.inserts.insert(nth, (0, read(path, text_page)?));
        }
        Ok(binding)
    }
}

/// Blank lines part its paragraphs, if it has any; otherwise each line is one.
fn text_page(bytes: &[u8]) -> Result<(Insert, Vec<Diagnostic>), Diagnostic> {
    let decoded = decode(bytes, None)?;
    let mut lines = decoded.text.trim().lines().map(str::trim);
    let title = lines.next().unwrap_or_default().trim_start_matches(['#', ' ']).to_owned();
    let lines: Vec<&str> = lines.skip_while(|line| line.is_empty()).collect();
    let is_wrapped = lines.contains(&"");
    let runs_on = |line: &&str, next: &&str| {
        is_wrapped && !line.is_empty() && !next.is_empty() && after_marker(next).is_none()
    };
    let paragraphs: Vec<String> =
        lines.chunk_by(runs_on).map(|lines| lines.join(" ")).filter(|text| !text.is_empty()).collect();
    Ok((Insert { is_section: false, title, text: paragraphs.join("\n") }, decoded.warnings))
}
