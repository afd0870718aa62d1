//! Games to files of any format. The picture formats only draw a scene.

mod outline;
mod pdf;
pub(crate) mod png;
mod svg;

use std::path::Path;

use crate::format::{self, Written};
use crate::game::Game;
use crate::model::Control;
use crate::model::{Diagnostic, Puzzle};
use crate::scene::fonts::Fonts;
use crate::scene::{self, Contents, PrintOptions, Scene};

pub(crate) const BOOK_TITLE: &str = "Puzzle Book";

/// A kind of file to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The classic word-search text.
    Classic,
    /// Holds everything, for both kinds of puzzle.
    Ipuz,
    /// Across Lite's crossword format.
    Puz,
    /// A picture at least 1,600 pixels wide.
    Png,
    /// A vector picture.
    Svg,
    /// A worksheet and its key.
    Pdf,
}

impl Format {
    const ALL: [Self; 6] = [Self::Classic, Self::Ipuz, Self::Puz, Self::Png, Self::Svg, Self::Pdf];

    pub(crate) fn suffix(self) -> &'static str {
        match self {
            Self::Classic => "txt",
            Self::Ipuz => "ipuz",
            Self::Puz => "puz",
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
        }
    }

    pub(crate) fn is_drawing(self) -> bool {
        matches!(self, Self::Png | Self::Svg | Self::Pdf)
    }

    pub(crate) fn of_path(path: &Path) -> Option<Self> {
        Self::ALL.into_iter().find(|format| {
            path.extension().is_some_and(|suffix| suffix.eq_ignore_ascii_case(format.suffix()))
        })
    }
}

impl Puzzle {
    /// The blank puzzle as a file's contents. A PDF is on A4.
    pub fn write(&self, format: Format) -> Result<Written, Diagnostic> {
        Game::new(self.clone()).write(format)
    }

    /// One PDF of several puzzles: a book if it has a title, and otherwise loose sheets and their keys.
    ///
    /// ```
    /// use wordloom::{Paper, PrintOptions, Puzzle};
    /// let puzzle: Puzzle = "2 3\nC A T\nX Y Z\n1\ncat".parse()?;
    /// let mut options = PrintOptions::default();
    /// options.paper = Paper::SixByNine;
    /// let book = Puzzle::print(&[puzzle.clone(), puzzle], Some("Pets"), &options)?;
    /// assert!(book.bytes.starts_with(b"%PDF"));
    /// # Ok::<(), wordloom::Diagnostic>(())
    /// ```
    pub fn print(
        puzzles: &[Self],
        book_title: Option<&str>,
        options: &PrintOptions,
    ) -> Result<Written, Diagnostic> {
        let games: Vec<Game> = puzzles.iter().cloned().map(Game::new).collect();
        Export {
            format: Format::Pdf,
            pages: Some(options.clone()),
            book_title: book_title.map(str::to_owned),
        }
        .one_file(&games)
    }
}

impl Game {
    /// The game as it stands, as a file's contents.
    pub fn write(&self, format: Format) -> Result<Written, Diagnostic> {
        Export::new(format).one_file(std::slice::from_ref(self))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Export {
    pub format: Format,
    /// With these, PNG and SVG show the printed pages. Without, they show a picture in colour.
    pub pages: Option<PrintOptions>,
    pub book_title: Option<String>,
}

/// One file's contents, or several to be numbered.
pub(crate) struct Files {
    pub contents: Vec<Vec<u8>>,
    pub warnings: Vec<Diagnostic>,
}

impl Export {
    pub fn new(format: Format) -> Self {
        Self { format, pages: None, book_title: None }
    }

    fn one_file(&self, games: &[Game]) -> Result<Written, Diagnostic> {
        let Files { contents, warnings } = self.run(games, &Control::default())?;
        Ok(Written { bytes: contents.into_iter().next().unwrap_or_default(), warnings })
    }

    pub fn scenes(
        &self,
        games: &[Game],
        fonts: &Fonts,
        control: &Control,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Vec<Scene>, Diagnostic> {
        if self.pages.is_none() && self.format != Format::Pdf {
            return Ok(games.iter().map(|game| scene::picture(game, fonts)).collect());
        }
        let title = self.book_title.as_deref().map(crate::model::text::printable);
        let contents = Contents { games, book_title: title.as_deref() };
        scene::document(&contents, &self.pages.clone().unwrap_or_default(), fonts, control, warnings)
    }

    pub fn run(&self, games: &[Game], control: &Control) -> Result<Files, Diagnostic> {
        let first = games.first().ok_or_else(|| Diagnostic::error("There is no puzzle to write."))?;
        let (fonts, mut warnings) = (Fonts::default(), Vec::new());
        let mut each_game = |write: fn(&Game) -> Result<Written, Diagnostic>| {
            let bytes = |written: Written| {
                let new: Vec<Diagnostic> =
                    written.warnings.into_iter().filter(|warning| !warnings.contains(warning)).collect();
                warnings.extend(new);
                written.bytes
            };
            Ok::<_, Diagnostic>(
                games.iter().map(write).collect::<Result<Vec<_>, _>>()?.into_iter().map(bytes).collect(),
            )
        };
        let contents = match self.format {
            Format::Classic => each_game(|game| format::write_classic(game.puzzle(), game.progress()))?,
            Format::Ipuz => each_game(|game| Ok(format::ipuz::write(game.puzzle(), game.progress())))?,
            Format::Puz => each_game(|game| format::write_puz(game.puzzle(), game.progress()))?,
            Format::Pdf => {
                let title = self.book_title.as_deref().unwrap_or(first.puzzle().heading());
                vec![pdf::write(
                    &self.scenes(games, &fonts, control, &mut warnings)?,
                    title,
                    &fonts,
                    control,
                )?]
            }
            Format::Svg | Format::Png => {
                let draw = |scene: &Scene| match control.check().map(|()| self.format)? {
                    Format::Svg => Ok(svg::write(scene, &fonts).into_bytes()),
                    _ => png::encode(&png::full_size(scene, &fonts)?),
                };
                self.scenes(games, &fonts, control, &mut warnings)?
                    .iter()
                    .map(draw)
                    .collect::<Result<_, _>>()?
            }
        };
        warnings.extend(fonts.warning());
        Ok(Files { contents, warnings })
    }
}
