//! A shot as a short line of text, for pasting into a chat.
//!
//! The code is `runout1:` and then, in URL-safe Base64, the shot's JSON (abbreviated and deflated)
//! and a CRC-32. It holds every number exactly, so the reader sees the very same shot.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::{CompressionLevel, compress_to_vec};
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::shot::{Shot, ShotError};

const NAME: &str = "runout";
const VERSION: u64 = 1;

/// Far more than the fullest practice table needs, as a code and again when inflated.
const MAX_BYTES: usize = 1 << 16;

/// Each stands for the control character of its index, which JSON text never holds.
/// Codes in circulation depend on this order.
const PHRASES: [&str; 10] = [
    r#"{"version":1,"table":""#,
    r#"ft","balls":[{"id":""#,
    r#"","position":["#,
    r#"]},{"id":""#,
    r#"]}],"stroke":{"aim":"#,
    r#","speed":"#,
    r#","tip":["#,
    r#"],"elevation":"#,
    r#"ft","physics":{"rolling_friction":"#,
    r#"},"balls":[{"id":""#,
];

/// Why a text is not a shot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CodeError {
    NotACode,
    TooLong,
    Newer,
    /// Cut short or mistyped.
    Damaged,
    Shot(ShotError),
}

pub(crate) fn encode(shot: &Shot) -> String {
    let mut text = serde_json::to_string(shot).unwrap_or_default();
    for (mark, phrase) in ('\0'..).zip(PHRASES) {
        text = text.replace(phrase, &mark.to_string());
    }
    wrap(text.as_bytes())
}

fn wrap(abbreviated: &[u8]) -> String {
    let mut bytes = compress_to_vec(abbreviated, CompressionLevel::BestCompression as u8);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("{NAME}{VERSION}:{}", BASE64.encode(bytes))
}

/// Reads a code as chats and mail pass it on: introduced, wrapped, quoted or capitalised.
pub(crate) fn decode(code: &str) -> Result<Shot, CodeError> {
    if code.len() > MAX_BYTES {
        return Err(CodeError::TooLong);
    }
    let code: String = code.split_whitespace().collect();
    let labelled = |(at, _)| {
        let (version, rest) = code[at + NAME.len()..].split_once(':')?;
        Some((version.parse().ok()?, rest))
    };
    let rest = match (code.to_ascii_lowercase().match_indices(NAME)).find_map(labelled) {
        Some((VERSION, rest)) => rest,
        Some((version, _)) if version > VERSION => return Err(CodeError::Newer),
        _ => return Err(CodeError::NotACode),
    };
    let mut parts = rest.split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c));
    let mut text = parts.next().and_then(unwrap).ok_or(CodeError::Damaged)?;
    for (mark, phrase) in ('\0'..).zip(PHRASES) {
        text = text.replace(mark, phrase);
    }
    Shot::parse(&text).map_err(CodeError::Shot)
}

fn unwrap(body: &str) -> Option<String> {
    let bytes = BASE64.decode(body).ok()?;
    let (deflated, sum) = bytes.split_last_chunk()?;
    (crc32fast::hash(deflated) == u32::from_le_bytes(*sum)).then_some(())?;
    String::from_utf8(decompress_to_vec_with_limit(deflated, MAX_BYTES).ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::store::tests::mutations;

    const SHOT: &str = include_str!("../../tests/fixtures/layout.json");
    const CODE: &str = include_str!("../../tests/fixtures/layout.code");

    fn shot() -> Shot {
        Shot::parse(SHOT).unwrap()
    }

    #[test]
    fn a_code_of_the_first_release_still_opens() {
        assert_eq!(decode(CODE), Ok(shot()), "{}", encode(&shot()));
    }

    #[test]
    fn three_balls_and_a_stroke_fit_in_a_short_message() {
        assert!(encode(&shot()).len() <= 140, "{}", encode(&shot()));
    }

    #[test]
    fn every_field_and_every_bit_survives() {
        let text = r#"{"table": {"length": 3, "width": 1.1}, "equipment": "ideal", "until": 2,
            "physics": {"ball_friction": 0.1}, "balls": [{"id": "球\u0001]},{\"id\":\"",
            "position": [0.30000000000000004, 1e-17], "velocity": [1, 2], "radius": 0.1}]}"#;
        let shot = Shot::parse(text).unwrap();
        assert_eq!(decode(&encode(&shot)), Ok(shot));
    }

    #[test]
    fn a_message_round_a_code_does_no_harm() {
        let (start, end) = CODE.trim().split_at(50);
        let passed_on = format!("\u{feff} “R{}\r\n  {end}”.\n", &start[1..]);
        assert_eq!(decode(&passed_on), Ok(shot()));
        let fenced = format!("From Runout, shot 1:\n```text\n{CODE}\n```\nGood luck");
        assert_eq!(decode(&fenced), Ok(shot()));
    }

    #[test]
    fn each_fault_is_named() {
        let code = CODE.trim();
        let too_big = wrap(&vec![b' '; MAX_BYTES + 1]);
        for (text, fault) in [
            ("", CodeError::NotACode),
            ("note: hello", CodeError::NotACode),
            (&code.replacen('1', "2", 1), CodeError::Newer),
            (&code[..code.len() - 4], CodeError::Damaged),
            (&code.replace(':', ":AAAA"), CodeError::Damaged),
            (&too_big, CodeError::Damaged),
            (&"a".repeat(MAX_BYTES + 1), CodeError::TooLong),
        ] {
            assert_eq!(decode(text), Err(fault), "{text}");
        }
        let misspelt = decode(&wrap(br#"{"bals": []}"#));
        assert!(matches!(misspelt, Err(CodeError::Shot(it)) if it.problem.contains("bals")));
    }

    #[test]
    fn a_mangled_code_never_opens_as_another_shot() {
        let opened = mutations(CODE).take(20_000).flat_map(|text| decode(&text));
        assert!(opened.inspect(|opened| assert_eq!(*opened, shot())).count() < 2000);
    }

    #[test]
    fn a_sound_code_round_mangled_contents_opens_whole_or_is_refused() {
        let contents = unwrap(CODE.trim().split_once(':').unwrap().1).unwrap();
        let codes = mutations(&contents).map(|text| wrap(text.as_bytes()));
        for shot in codes.take(3000).flat_map(|code| decode(&code)) {
            assert_eq!(decode(&encode(&shot)), Ok(shot));
        }
    }
}
