//! The readers' rule: whatever a file holds that is neither used nor kept is named.

use std::collections::BTreeSet;

use super::markup;
use crate::model::Diagnostic;
use crate::model::text::{listed, quoted};

const MOST_NAMED: usize = 24;

#[derive(Default)]
pub struct Unused(BTreeSet<String>);

impl Unused {
    /// Something that has a name in plain words.
    pub fn feature(&mut self, name: &str) {
        if self.0.len() <= MOST_NAMED {
            self.0.insert(name.to_owned());
        }
    }

    /// Something known only by the file's own name for it.
    pub fn field(&mut self, owner: &str, name: &str) {
        self.feature(&format!("{owner} {}", quoted(name)));
    }

    /// What a clue's HTML holds besides text.
    pub fn markup(&mut self, html: &str) {
        for name in markup::tags_with_attributes(html) {
            self.element(&name);
        }
    }

    /// One of HTML's, or its like in other markup, inside a clue.
    pub fn element(&mut self, name: &str) {
        match name {
            "img" => self.feature("pictures"),
            "a" => self.feature("the addresses of links"),
            _ => {}
        }
    }

    pub fn warning(self) -> Option<Diagnostic> {
        let mut names = Vec::from_iter(self.0);
        if names.len() > MOST_NAMED {
            names[MOST_NAMED] = "more".into();
        }
        let message = format!("Some of the file is not shown or kept: {}.", listed(&names));
        (!names.is_empty()).then(|| Diagnostic::warning(message))
    }
}
