use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Store;
use super::versioned::Versioned;
use crate::model::Given;
use crate::scene::PrintOptions;

const FILE: &str = "settings.json";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Appearance {
    #[default]
    System,
    Light,
    Dark,
}

/// The window as it was left. Its size is the one that it has when not maximised, in the system's points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Geometry {
    pub width: u16,
    pub height: u16,
    pub is_maximised: bool,
}

impl Default for Geometry {
    fn default() -> Self {
        Self { width: 1120, height: 780, is_maximised: false }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub appearance: Appearance,
    pub high_contrast: bool,
    /// In percent.
    pub text_size: u16,
    pub large_print: bool,
    pub lower_case: bool,
    pub labels: bool,
    pub reduced_motion: bool,
    pub skip_filled: bool,
    pub skip_full_entries: bool,
    pub moves_on: bool,
    pub auto_check: bool,
    /// A letter without its accent is wrong in a crossword.
    pub strict_accents: bool,
    pub tip_seen: bool,
    /// Where file dialogs open.
    pub folder: Option<PathBuf>,
    pub window: Geometry,
    pub print: PrintOptions,
    /// Earlier releases had one choice of list for every game. It is read only to be handed on to those games.
    #[serde(skip_serializing)]
    pub list_mode: Option<Given>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            appearance: Appearance::System,
            high_contrast: false,
            text_size: 100,
            large_print: false,
            lower_case: false,
            labels: true,
            reduced_motion: false,
            skip_filled: true,
            skip_full_entries: true,
            moves_on: true,
            auto_check: false,
            strict_accents: false,
            tip_seen: false,
            folder: None,
            window: Geometry::default(),
            print: PrintOptions { paper: super::local_paper(), ..PrintOptions::default() },
            list_mode: None,
        }
    }
}

impl Versioned for Settings {
    const VERSION: u64 = 1;
}

impl Store {
    pub fn settings(&mut self) -> Settings {
        self.read(FILE)
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        self.update(FILE, |stored: &mut Settings| stored.clone_from(settings));
    }
}
