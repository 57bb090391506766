//! Any serializable data as one flat list of tokens.
//!
//! A move is shown by comparing each viewer's view before and after it. An outline takes one allocation to make, where a
//! `serde_json::Value` takes one for every name and list, and a part of it compares as a slice.

mod patch;
mod recording;

use compact_str::CompactString;
pub use patch::Patch;
use serde::{Serialize, Serializer};

/// It serializes as the same JSON as the data that it was made of.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline(Vec<Token>);

#[derive(Clone, Debug, PartialEq)]
enum Token {
    Null,
    Bool(bool),
    Signed(i64),
    Unsigned(u64),
    Float(f64),
    Name(Name),
    Text(CompactString),
    /// So many of the next tokens are its items.
    Array(usize),
    /// So many of the next tokens are its keys and values, in turn.
    Object(usize),
}

/// The name of a field or a variant. Equal ones are nearly always the very same.
#[derive(Clone, Copy, Debug)]
struct Name(&'static str);

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0) || self.0 == other.0
    }
}

impl Outline {
    /// A card game's view fits without growing.
    const ROOM: usize = 256;

    pub fn of(data: &(impl Serialize + ?Sized)) -> Self {
        let mut outline = Self(Vec::with_capacity(Self::ROOM));
        data.serialize(&mut outline).expect("views and events are plain data");
        outline
    }

    /// What turns this into `new`.
    pub fn patch_to<'a>(&'a self, new: &'a Self) -> Patch<'a> {
        Patch::between(Part(&self.0), Part(&new.0))
    }
}

/// The tokens of one value.
#[derive(Clone, Copy, PartialEq)]
struct Part<'a>(&'a [Token]);

impl<'a> Part<'a> {
    fn head(self) -> &'a Token {
        &self.0[0]
    }

    /// The items of an array, or the keys and values of an object.
    fn items(self) -> impl Iterator<Item = Self> {
        let mut rest = &self.0[1..];
        std::iter::from_fn(move || {
            let inside = if let Token::Array(inside) | Token::Object(inside) = rest.first()? { *inside } else { 0 };
            rest.split_off(..=inside).map(Self)
        })
    }

    fn entries(self) -> impl Iterator<Item = (Self, Self)> {
        let mut items = self.items();
        std::iter::from_fn(move || items.next().zip(items.next()))
    }
}

impl Serialize for Outline {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Part(&self.0).serialize(serializer)
    }
}

impl Serialize for Part<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.head() {
            Token::Null => serializer.serialize_unit(),
            Token::Bool(value) => value.serialize(serializer),
            Token::Signed(value) => value.serialize(serializer),
            Token::Unsigned(value) => value.serialize(serializer),
            Token::Float(value) => value.serialize(serializer),
            Token::Name(name) => serializer.serialize_str(name.0),
            Token::Text(text) => serializer.serialize_str(text),
            Token::Array(_) => serializer.collect_seq(self.items()),
            Token::Object(_) => serializer.collect_map(self.entries()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use serde_json::to_value;

    use super::*;

    #[test]
    fn an_outline_gives_the_json_of_whatever_it_was_made_of() {
        #[derive(Serialize)]
        struct Pair(u8, char);
        #[derive(Serialize)]
        struct Nothing;
        #[derive(Serialize)]
        enum Shape {
            Dot,
            Ring(f32),
            Line(i8, i8),
            Box { wide: bool },
        }
        #[derive(Serialize)]
        #[serde(tag = "type")]
        enum Tagged {
            Told {
                #[serde(flatten)]
                rest: BTreeMap<String, Option<u64>>,
            },
        }
        let data = (
            [Shape::Dot, Shape::Ring(0.1), Shape::Line(-1, 2), Shape::Box { wide: true }],
            (Pair(1, '♠'), Nothing, (), Vec::<u8>::new(), "a text that is longer than any that is kept inline"),
            BTreeMap::from([(3, vec![vec![1], vec![]]), (10, vec![])]),
            Tagged::Told { rest: [("some".into(), Some(u64::MAX)), ("none".into(), None)].into() },
        );
        assert_eq!(to_value(Outline::of(&data)).unwrap(), to_value(&data).unwrap());
    }
}
