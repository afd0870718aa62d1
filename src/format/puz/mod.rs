//! Across Lite's binary format.

mod read;
mod write;

pub use read::read;
pub use write::write;

const MAGIC: &[u8] = b"ACROSS&DOWN\0";
const HEADER_LENGTH: usize = 0x34;
const VERSION_AT: usize = 0x18;
/// Bytes that no program reads. With this in them, text that looks like HTML is known to be only text.
const RESERVED_AT: usize = 0x20;
const PLAIN_TEXT: &[u8] = b"plain text";
/// Where the size, the clue count, the puzzle type and the solution's state start.
const SIZE_AT: usize = 0x2c;

/// The title, the author and the copyright.
const STRINGS_BEFORE_CLUES: usize = 3;

const ORDINARY: u16 = 1;
const DIAGRAMLESS: u16 = 0x0401;
const NO_SOLUTION: u16 = 2;
const SCRAMBLED: u16 = 4;

/// The bits of a GEXT byte.
const PENCIL: u8 = 0x08;
const WRONG: u8 = 0x20;
const REVEALED: u8 = 0x40;
const CIRCLED: u8 = 0x80;

/// Where the puzzle starts: other bytes may come first.
pub fn find_start(bytes: &[u8]) -> Option<usize> {
    bytes.windows(MAGIC.len()).position(|window| window == MAGIC)?.checked_sub(2)
}

fn checksum(bytes: &[u8], start: u16) -> u16 {
    bytes.iter().fold(start, |sum, &byte| sum.rotate_right(1).wrapping_add(byte.into()))
}

/// The parts that the checksums cover.
struct Body<'a> {
    version: &'a [u8],
    size: &'a [u8],
    solution: &'a [u8],
    state: &'a [u8],
    /// Title, author, copyright, the clues, and the notes.
    strings: &'a [&'a [u8]],
}

impl Body<'_> {
    /// The first 24 bytes of a file: its checksum, the mark, the header's checksum and the masked ones.
    fn signature(&self) -> Vec<u8> {
        let header = checksum(self.size, 0);
        let whole = self.strings_checksum(checksum(self.state, checksum(self.solution, header)));
        let parts = [header, checksum(self.solution, 0), checksum(self.state, 0), self.strings_checksum(0)]
            .map(u16::to_le_bytes);
        let low_then_high = parts.map(|[low, _]| low).into_iter().chain(parts.map(|[_, high]| high));
        let mut signature = [&whole.to_le_bytes(), MAGIC, &header.to_le_bytes()].concat();
        signature.extend(low_then_high.zip(b"ICHEATED").map(|(byte, mask)| byte ^ mask));
        signature
    }

    /// A clue counts without its closing zero, and any other string with it. Notes count from version 1.3 on.
    fn strings_checksum(&self, start: u16) -> u16 {
        let notes = self.strings.len() - 1;
        let mut sum = start;
        for (nth, string) in self.strings.iter().enumerate() {
            if (STRINGS_BEFORE_CLUES..notes).contains(&nth) {
                sum = checksum(string, sum);
            } else if !string.is_empty() && (nth < notes || self.version >= b"1.3".as_slice()) {
                sum = checksum(&[0], checksum(string, sum));
            }
        }
        sum
    }
}
