//! The words about a puzzle, whichever its kind.

use std::sync::Arc;

use chrono::NaiveDate;
use serde_json::{Value, json};

use super::{EXTENSION, Fields, object, other_fields, scalar};
use crate::format::markup;
use crate::format::unused::Unused;
use crate::model::text::{is_among, printable};
use crate::model::{Briefing, Details, Making, Metadata};

const USED: &str = "version kind title author copyright intro notes dimensions block empty puzzle solution saved wordloom:extras";
/// The standard's other fields that hold any text. The rest of the details go among the extras.
const PLAIN_DETAILS: &str =
    "annotation answer charset difficulty editor explanation origin publication publisher uniqueid url";
pub const DATE: &str = "%m/%d/%Y";

/// `also_used` are the fields that the reader of this kind takes. Any other is kept if it is text, or else named.
pub fn read(root: &Value, also_used: &str, unused: &mut Unused) -> Metadata {
    let (extras, field) = (&root[EXTENSION], |key: &str| markup::plain(&scalar(&root[key])));
    let mut notes = vec![field("intro"), field("notes")];
    notes.dedup();
    let mut details = Details::new();
    let others = other_fields(root, USED).filter(|(key, _)| !is_among(key, also_used));
    for (key, value) in others.chain(other_fields(&extras["details"], "")) {
        match value {
            Value::String(text) => _ = details.insert(key.clone(), text.clone()),
            _ => unused.field("its", key),
        }
    }
    let briefing: Briefing = serde_json::from_value(extras["briefing"].clone()).unwrap_or_default();
    Metadata {
        briefing: Briefing { instructions: printable(&briefing.instructions), ..briefing },
        language: extras["language"].as_str().and_then(|tag| tag.parse().ok()),
        making: Making(extras.get("making").cloned().map(Arc::new)),
        details,
        ..Metadata::new(&field("title"), &field("author"), &field("copyright"), &notes.join("\n"))
    }
}

pub fn write(metadata: &Metadata, root: &mut Fields, extras: &mut Fields) {
    let Metadata { title, author, copyright, notes, language, briefing, making, details } = metadata;
    let texts = [("title", title), ("author", author), ("copyright", copyright), ("notes", notes)];
    root.extend(object(texts.map(|(key, text)| (key, json!(markup::escaped(text))))));
    let mut unusual = Fields::new();
    for (key, text) in details {
        let is_standard = is_among(key, PLAIN_DETAILS)
            || key == "date" && NaiveDate::parse_from_str(text, DATE).is_ok()
            || key.contains(':') && key != EXTENSION;
        if is_standard { &mut *root } else { &mut unusual }.insert(key.clone(), json!(text));
    }
    extras.extend(object([
        ("language", json!(language.as_ref().map(ToString::to_string))),
        ("briefing", json!(Some(briefing).filter(|&briefing| *briefing != Briefing::default()))),
        ("making", json!(making.0.as_deref())),
        ("details", unusual.into()),
    ]));
}
