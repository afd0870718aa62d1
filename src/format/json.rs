//! JSON that comes from outside, parsed within a bound on memory.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::model::Diagnostic;

/// The largest word search that the other limits allow needs about 160 MB.
const MOST_BYTES: usize = 180 << 20;

/// About what the parsed values will take. Two bytes of text can become seventy, or five hundred.
fn parsed_size(json: &[u8]) -> usize {
    const VALUE: usize = size_of::<Value>();
    let (mut size, mut in_string, mut is_escaped) = (0, false, false);
    for &byte in json {
        size += match byte {
            b'"' if !is_escaped => {
                in_string = !in_string;
                16
            }
            _ if in_string => 1,
            b',' | b':' => VALUE,
            // Room is made for several values at once.
            b'[' => 4 * VALUE,
            b'{' => 7 * VALUE,
            _ => 0,
        };
        is_escaped = byte == b'\\' && !is_escaped;
    }
    size
}

pub fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Diagnostic> {
    if parsed_size(json.as_bytes()) > MOST_BYTES {
        return Err(Diagnostic::error("The JSON holds more values than any puzzle has."));
    }
    serde_json::from_str(json).map_err(|error| {
        let what = if error.is_eof() { "is cut short" } else { "is damaged" };
        Diagnostic::error(format!("The JSON {what} at column {}.", error.column())).at(error.line())
    })
}
