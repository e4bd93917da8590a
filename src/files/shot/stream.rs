//! Cutting a stream into the texts of its shots, so that a broken one spoils no other.

use super::{Fault, MAX_BYTES, Shot, ShotError, too_long};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::io::{self, BufRead, BufReader, Read};

const BUFFER_BYTES: usize = 1 << 16;

/// The text of one shot, not yet parsed.
#[derive(Debug, Default)]
pub(crate) struct ShotText {
    /// Where it starts in the input, from 1.
    pub line: usize,
    pub bytes: Vec<u8>,
}

impl ShotText {
    pub(crate) fn parse(&self) -> Result<Shot, ShotError> {
        if self.bytes.len() > MAX_BYTES {
            return Err(too_long());
        }
        let text = str::from_utf8(&self.bytes);
        Shot::parse(text.map_err(|error| Fault::Syntax.at("", format!("not UTF-8 text: {error}")))?)
    }
}

/// A shot ends with the line that closes its brackets, or where the next one plainly begins.
pub(crate) struct ShotTexts<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// The latest line; empty once it is used up.
    line: Vec<u8>,
    line_number: usize,
    /// The rest of an overlong line, and then of its shot, is being passed over.
    skipping_line: bool,
    skipping_shot: bool,
}

impl<R: Read> ShotTexts<R> {
    pub(crate) fn new(input: R) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        let decoded = decoder.utf8_passthru(true).strip_bom(true).build(input);
        Self {
            input: BufReader::with_capacity(BUFFER_BYTES, decoded),
            line: Vec::new(),
            line_number: 0,
            skipping_line: false,
            skipping_shot: false,
        }
    }

    /// Whether the next shot has to be waited for.
    pub(crate) fn is_drained(&self) -> bool {
        self.line.is_empty() && self.input.buffer().trim_ascii_start().is_empty()
    }

    pub(crate) fn next_text(&mut self) -> io::Result<Option<ShotText>> {
        let mut text = ShotText::default();
        let mut depth = 0;
        while !self.line.is_empty() || self.read_line()? {
            if text.bytes.is_empty() {
                let overlong = self.line.len() > MAX_BYTES;
                if !overlong && self.line.trim_ascii().is_empty()
                    || self.skipping_shot && !starts_shot(&self.line, b",")
                {
                    self.line.clear();
                    continue;
                }
                (text.line, self.skipping_shot) = (self.line_number, false);
            } else if starts_shot(&self.line, &text.bytes) {
                break;
            }
            if !(text.bytes.is_empty() && is_whole(&self.line)) {
                depth += bracket_balance(&self.line);
            }
            text.bytes.append(&mut self.line);
            self.skipping_shot = text.bytes.len() > MAX_BYTES && depth > 0;
            if depth <= 0 || self.skipping_shot {
                break;
            }
        }
        Ok((!text.bytes.is_empty()).then_some(text))
    }

    fn read_line(&mut self) -> io::Result<bool> {
        if self.skipping_line {
            self.input.skip_until(b'\n')?;
        }
        let mut limited = (&mut self.input).take(MAX_BYTES as u64 + 1);
        let count = limited.read_until(b'\n', &mut self.line)?;
        self.skipping_line = count > MAX_BYTES && !self.line.ends_with(b"\n");
        self.line_number += 1;
        Ok(count > 0)
    }
}

/// Whether this line begins a new shot though the text before it is unfinished.
fn starts_shot(line: &[u8], before: &[u8]) -> bool {
    let awaits_value = matches!(before.trim_ascii_end().last(), Some(b'[' | b',' | b':'));
    let lists_balls = || {
        line.windows(8)
            .any(|it| it.eq_ignore_ascii_case(br#""balls":"#))
    };
    line.starts_with(b"{") && (!awaits_value || lists_balls())
}

/// A quick test for the usual shot on one line, which spares it the scan for strings.
fn is_whole(line: &[u8]) -> bool {
    let open = |sum: u8, &byte: &u8| {
        sum.wrapping_add(u8::from(byte == b'{'))
            .wrapping_sub(u8::from(byte == b'}'))
    };
    line.starts_with(b"{")
        && line.trim_ascii_end().ends_with(b"}")
        && line.iter().fold(0, open) == 0
}

/// Brackets opened less brackets closed, outside strings. A JSON string never spans lines.
fn bracket_balance(line: &[u8]) -> isize {
    let (mut balance, mut in_string, mut escaped) = (0, false, false);
    for byte in line {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string => balance += 1,
            b'}' | b']' if !in_string => balance -= 1,
            _ => {}
        }
    }
    balance
}
