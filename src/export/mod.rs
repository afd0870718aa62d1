//! Games to files of any format. The picture formats only draw a scene.

mod docx;
mod html;
mod outline;
mod pdf;
pub(crate) mod png;
mod svg;
pub(crate) mod table;

use std::path::Path;

use crate::book::Book;
use crate::format::{self, Written};
use crate::game::Game;
use crate::model::text::{printable, quoted};
use crate::model::{Control, Diagnostic, Progress, Puzzle};
use crate::scene::book::{self, Binding, Matter};
use crate::scene::fonts::Fonts;
use crate::scene::{self, PrintOptions, Scene, lists};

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
    /// One web page that plays in any browser.
    Html,
    /// A Word document, with the grid as a table.
    Docx,
    /// A book that can be opened again and changed.
    Book,
    /// A crossword as plain text.
    Xd,
}

impl Format {
    const ALL: [Self; 10] = [
        Self::Classic,
        Self::Ipuz,
        Self::Puz,
        Self::Png,
        Self::Svg,
        Self::Pdf,
        Self::Html,
        Self::Docx,
        Self::Book,
        Self::Xd,
    ];

    pub(crate) fn suffix(self) -> &'static str {
        match self {
            Self::Classic => "txt",
            Self::Ipuz => "ipuz",
            Self::Puz => "puz",
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
            Self::Html => "html",
            Self::Docx => "docx",
            Self::Book => "wlbook",
            Self::Xd => "xd",
        }
    }

    /// Whether it is for people to look at, and not for programs to open as a puzzle.
    pub(crate) fn is_sheet(self) -> bool {
        !matches!(self, Self::Classic | Self::Ipuz | Self::Puz | Self::Xd)
    }

    /// Whether a book in it has a title page, for its credits.
    pub(crate) fn has_title_page(self) -> bool {
        matches!(self, Self::Pdf | Self::Png | Self::Svg | Self::Book)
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
            options: options.clone(),
            binding: book_title.map(Binding::titled),
            ..Export::new(Format::Pdf)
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
    pub options: PrintOptions,
    /// PNG and SVG show the printed pages, in place of a picture in colour.
    pub is_paged: bool,
    /// Makes it a book. Otherwise the sheets are loose, to hand out.
    pub binding: Option<Binding>,
    /// The book's cover, in place of its pages.
    pub is_cover: bool,
}

/// One file's contents, or several to be numbered.
pub(crate) struct Files {
    pub contents: Vec<Vec<u8>>,
    pub warnings: Vec<Diagnostic>,
}

impl Export {
    pub fn new(format: Format) -> Self {
        Self { format, options: PrintOptions::default(), is_paged: false, binding: None, is_cover: false }
    }

    fn one_file(&self, games: &[Game]) -> Result<Written, Diagnostic> {
        let Files { contents, warnings } = self.run(games, &Control::default())?;
        Ok(Written { bytes: contents.into_iter().next().unwrap_or_default(), warnings })
    }

    pub fn fonts(&self) -> Result<Fonts, Diagnostic> {
        Fonts::named(self.font())
    }

    pub fn font(&self) -> Option<&str> {
        self.options.font.as_deref().or(self.binding.as_ref().and_then(|binding| binding.design.font()))
    }

    /// The pages or pictures. Those of a Word file or a web page are only a likeness, for previews.
    pub fn scenes(
        &self,
        games: &[Game],
        fonts: &Fonts,
        control: &Control,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Vec<Scene>, Diagnostic> {
        if !self.is_paged && !matches!(self.format, Format::Pdf | Format::Docx) {
            return Ok(games.iter().map(|game| scene::picture(game, &self.options, fonts)).collect());
        }
        let Some(binding) = &self.binding else {
            return scene::sheets(games, &self.options, fonts, control, warnings);
        };
        let matter = Matter { games, binding, options: &self.options, fonts };
        let interior = book::interior(matter, control)?;
        if self.is_cover {
            return Ok(vec![book::cover(matter, interior.pages.len(), warnings)?]);
        }
        warnings.extend(interior.warnings);
        Ok(interior.pages)
    }

    /// What may not be as the maker expects, each thing once.
    pub fn cautions(&self, games: &[Game], fonts: &Fonts) -> Vec<Diagnostic> {
        let mut cautions: Vec<Diagnostic> =
            games.iter().filter_map(|game| lists::unclued(game.puzzle())).collect();
        cautions.dedup();
        if self.options.font.is_some() && matches!(self.format, Format::Html | Format::Docx) {
            let message = format!("The file names {}, but does not hold it.", quoted(&fonts.name()));
            cautions
                .push(Diagnostic::warning(message).with_hint("A computer without that font shows another."));
        }
        cautions
    }

    pub fn run(&self, games: &[Game], control: &Control) -> Result<Files, Diagnostic> {
        let first = games.first().ok_or_else(|| Diagnostic::error("There is no puzzle to write."))?;
        let fonts = self.fonts()?;
        let title = self.binding.as_ref().map_or(first.puzzle().heading(), Binding::heading);
        let mut warnings = self.cautions(games, &fonts);
        // These files only name their font, so it must be spelled as the system has it.
        let with_font_named = || PrintOptions {
            font: self.options.font.as_ref().map(|_| fonts.name()),
            ..self.options.clone()
        };
        let contents = match self.format {
            Format::Classic => file_for_each(games, format::write_classic, &mut warnings)?,
            Format::Ipuz => file_for_each(
                games,
                |puzzle, progress| Ok(format::ipuz::write(puzzle, progress)),
                &mut warnings,
            )?,
            Format::Puz => file_for_each(games, format::write_puz, &mut warnings)?,
            Format::Xd => file_for_each(games, format::write_xd, &mut warnings)?,
            Format::Book => {
                let puzzles = games.iter().map(|game| game.puzzle().clone());
                let binding = self.binding.clone().unwrap_or_default();
                vec![Book::new(puzzles, binding, self.options.clone()).to_bytes()]
            }
            Format::Html => vec![html::write(games, title, &with_font_named())?.into_bytes()],
            Format::Docx => vec![docx::write(games, &with_font_named(), &mut warnings)?],
            Format::Pdf => {
                let scenes = self.scenes(games, &fonts, control, &mut warnings)?;
                vec![pdf::write(&scenes, &printable(title), &fonts, control)?]
            }
            Format::Svg | Format::Png => {
                let mut pictures = Vec::new();
                for scene in self.scenes(games, &fonts, control, &mut warnings)? {
                    control.check()?;
                    pictures.push(match self.format {
                        Format::Svg => svg::write(&scene, &fonts).into_bytes(),
                        _ => png::encode(&png::full_size(&scene, &fonts)?)?,
                    });
                }
                pictures
            }
        };
        warnings.extend(fonts.warning());
        Ok(Files { contents, warnings })
    }
}

/// A warning that several games share is given once.
fn file_for_each(
    games: &[Game],
    write: impl Fn(&Puzzle, &Progress) -> Result<Written, Diagnostic>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Vec<u8>>, Diagnostic> {
    let mut contents = Vec::new();
    for game in games {
        let mut written = write(game.puzzle(), game.progress())?;
        written.warnings.retain(|warning| !warnings.contains(warning));
        warnings.extend(written.warnings);
        contents.push(written.bytes);
    }
    Ok(contents)
}

/// A font's name as CSS has it, with nothing in it that could end a string, an attribute or an element.
fn css_family(name: &str) -> String {
    let escaped = |c: char| {
        if c.is_alphanumeric() || c == ' ' { c.to_string() } else { format!("\\{:06x}", u32::from(c)) }
    };
    format!("'{}'", name.chars().map(escaped).collect::<String>())
}

/// Refuses a grid with more columns or rows than a format can show.
fn check_side(games: &[Game], most: usize, format: &str) -> Result<(), Diagnostic> {
    match games.iter().map(|game| game.puzzle().size()).find(|&(rows, cols)| rows.max(cols) > most) {
        Some((rows, cols)) => Err(Diagnostic::error(format!(
            "A grid in {format} has at most {most} cells a side, and this is {rows} × {cols}."
        ))
        .with_hint("Export a PDF instead.")),
        None => Ok(()),
    }
}
