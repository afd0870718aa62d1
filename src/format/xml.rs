//! XML by local names: real files have missing and wrong namespaces.

use roxmltree::{Document, Node, ParsingOptions};

use crate::model::Diagnostic;

/// The parser recurses, so depth is bounded before it starts.
const MAX_DEPTH: usize = 64;

pub fn parse(text: &str) -> Result<Document<'_>, Diagnostic> {
    if text.contains("<!ENTITY") || depth(text) > MAX_DEPTH {
        return Err(Diagnostic::error("The XML is nested too deeply, or defines entities of its own."));
    }
    Document::parse_with_options(text, ParsingOptions { allow_dtd: true, ..ParsingOptions::default() })
        .map_err(|error| {
            let cut_short =
                matches!(error, roxmltree::Error::UnexpectedEndOfStream | roxmltree::Error::UnclosedRootNode);
            let line = if cut_short { text.lines().count() } else { error.pos().row as usize };
            Diagnostic::error(format!("The XML is damaged or cut short: {error}.")).at(line)
        })
}

/// Never less than the real depth of nesting.
fn depth(mut text: &str) -> usize {
    let mut depth = 0usize;
    let mut deepest = 0;
    while let Some((_, tag)) = text.split_once('<') {
        let skipped = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")]
            .into_iter()
            .find(|(open, _)| tag.starts_with(open));
        if let Some((open, close)) = skipped {
            text = tag[open.len()..].split_once(close).map_or("", |(_, rest)| rest);
            continue;
        }
        let Some(end) = end_of_tag(tag) else { break };
        depth = if tag.starts_with('/') {
            depth.saturating_sub(1)
        } else {
            depth + usize::from(!tag[..end].ends_with('/'))
        };
        deepest = deepest.max(depth);
        text = &tag[end..];
    }
    deepest
}

/// The first `>` outside quotes.
fn end_of_tag(tag: &str) -> Option<usize> {
    let mut quote = None;
    for (at, c) in tag.char_indices() {
        match (quote, c) {
            (None, '>') => return Some(at),
            (None, '"' | '\'') => quote = Some(c),
            (Some(open), _) if open == c => quote = None,
            _ => {}
        }
    }
    None
}

pub fn all<'a, 'i>(node: Node<'a, 'i>, name: &'static str) -> impl Iterator<Item = Node<'a, 'i>> {
    node.descendants().filter(move |node| node.is_element() && node.tag_name().name() == name)
}

pub fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == name).map(|attribute| attribute.value())
}
