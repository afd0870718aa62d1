use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Store;
use super::versioned::Versioned;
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

/// What the side list tells of a word that is still to find.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ListMode {
    #[default]
    Words,
    Lengths,
    Clues,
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
    pub list_mode: ListMode,
    pub skip_filled: bool,
    pub auto_check: bool,
    /// A letter without its accent is wrong in a crossword.
    pub strict_accents: bool,
    pub tip_seen: bool,
    /// Where file dialogs open.
    pub folder: Option<PathBuf>,
    pub print: PrintOptions,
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
            list_mode: ListMode::Words,
            skip_filled: true,
            auto_check: false,
            strict_accents: false,
            tip_seen: false,
            folder: None,
            print: PrintOptions { paper: super::local_paper(), ..PrintOptions::default() },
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
