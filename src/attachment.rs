//! A job or its output as a message for a worker: a line of JSON, and then its large byte strings.
//!
//! As JSON, a photo would hold up a page for a second. Mark such a field of a job
//! `#[serde(with = "crate::attachment")]`, and the JSON says only where its bytes are.

#![cfg_attr(not(test), allow(dead_code, reason = "only a page sends messages"))]

use std::cell::RefCell;
use std::ops::Range;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

thread_local! {
    /// Those of the message in hand. Serde has no way to pass it down to a field.
    static ATTACHED: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

pub(crate) fn to_message(value: &impl Serialize) -> serde_json::Result<Vec<u8>> {
    let json = serde_json::to_vec(value);
    let attached = ATTACHED.take();
    Ok([&json?[..], b"\n", &attached].concat())
}

pub(crate) fn from_message<T: DeserializeOwned>(mut message: Vec<u8>) -> serde_json::Result<T> {
    let end = message.iter().position(|&it| it == b'\n');
    ATTACHED.set(message.split_off(end.map_or(message.len(), |it| it + 1)));
    let value = serde_json::from_slice(&message);
    ATTACHED.take();
    value
}

pub(crate) fn serialize<S: Serializer>(bytes: &[u8], output: S) -> Result<S::Ok, S::Error> {
    let place = ATTACHED.with_borrow_mut(|all| {
        all.extend_from_slice(bytes);
        all.len() - bytes.len()..all.len()
    });
    place.serialize(output)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<u8>, D::Error> {
    let place = Range::deserialize(input)?;
    let bytes = ATTACHED.with_borrow(|all| all.get(place).map(<[u8]>::to_vec));
    bytes.ok_or_else(|| D::Error::custom("an attachment is missing"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Picture(String, #[serde(with = "super")] Vec<u8>);

    #[test]
    fn bytes_travel_as_they_are_and_arrive_whole() {
        let sent = [10_000, 0, 3].map(|size| Picture("a\nb".into(), vec![size as u8 + 10; size]));
        let mut message = to_message(&sent).unwrap();
        assert!(message.len() < 10_200);
        assert_eq!(from_message::<[Picture; 3]>(message.clone()).unwrap(), sent);
        message.pop();
        assert!(from_message::<[Picture; 3]>(message).is_err());
    }
}
