//! Any serializable data as one flat run of bytes.
//!
//! A move is shown by comparing each viewer's view before and after it. An outline takes one allocation to make, where a
//! `serde_json::Value` takes one for every name and list, and a part of it compares as a slice.

mod patch;
mod recording;

use serde::ser::Error as _;
use serde::{Serialize, Serializer};

/// It serializes as the same JSON as the data that it was made of.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline(Vec<u8>);

/// The first byte of each value. A number is followed by its eight bytes; a text, an array or an object by four that give
/// the length of its content.
mod tag {
    pub const NULL: u8 = 0;
    pub const FALSE: u8 = 1;
    pub const TRUE: u8 = 2;
    pub const SIGNED: u8 = 3;
    pub const UNSIGNED: u8 = 4;
    pub const FLOAT: u8 = 5;
    pub const TEXT: u8 = 6;
    pub const ARRAY: u8 = 7;
    pub const OBJECT: u8 = 8;
}

/// The bytes of a tag and a length.
const HEAD: usize = 5;

impl Outline {
    /// A card game's view fits without growing.
    const ROOM: usize = 2048;

    pub fn of(data: &(impl Serialize + ?Sized)) -> Self {
        let mut outline = Self(Vec::with_capacity(Self::ROOM));
        data.serialize(&mut outline).expect("views and events are plain data");
        outline
    }
}

/// The bytes of one value.
#[derive(Clone, Copy, PartialEq)]
struct Part<'a>(&'a [u8]);

impl<'a> Part<'a> {
    #[inline]
    fn tag(self) -> u8 {
        self.0[0]
    }

    #[inline]
    fn after_tag<const N: usize>(self) -> [u8; N] {
        *self.0[1..].first_chunk().expect("an outline is whole")
    }

    #[inline]
    fn items(self) -> Items<'a> {
        Items { rest: &self.0[HEAD..] }
    }

    fn entries(self) -> impl Iterator<Item = (Self, Self)> {
        let mut items = self.items();
        std::iter::from_fn(move || items.next().zip(items.next()))
    }
}

/// The items of an array, or the keys and values of an object.
struct Items<'a> {
    rest: &'a [u8],
}

impl<'a> Iterator for Items<'a> {
    type Item = Part<'a>;

    #[inline]
    fn next(&mut self) -> Option<Part<'a>> {
        let length = match *self.rest.first()? {
            tag::NULL | tag::FALSE | tag::TRUE => 1,
            tag::SIGNED | tag::UNSIGNED | tag::FLOAT => 9,
            _ => HEAD + u32::from_le_bytes(Part(self.rest).after_tag()) as usize,
        };
        self.rest.split_off(..length).map(Part)
    }
}

impl Serialize for Outline {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Part(&self.0).serialize(serializer)
    }
}

impl Serialize for Part<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.tag() {
            tag::NULL => serializer.serialize_unit(),
            tag::FALSE => serializer.serialize_bool(false),
            tag::TRUE => serializer.serialize_bool(true),
            tag::SIGNED => serializer.serialize_i64(i64::from_le_bytes(self.after_tag())),
            tag::UNSIGNED => serializer.serialize_u64(u64::from_le_bytes(self.after_tag())),
            tag::FLOAT => serializer.serialize_f64(f64::from_le_bytes(self.after_tag())),
            tag::TEXT => serializer.serialize_str(str::from_utf8(&self.0[HEAD..]).map_err(S::Error::custom)?),
            tag::ARRAY => serializer.collect_seq(self.items()),
            _ => serializer.collect_map(self.entries()),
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
            (Pair(1, '♠'), Nothing, (), Vec::<u8>::new(), "纸牌"),
            BTreeMap::from([(3, vec![vec![1], vec![]]), (10, vec![])]),
            Tagged::Told { rest: [("some".into(), Some(u64::MAX)), ("none".into(), None)].into() },
        );
        assert_eq!(to_value(Outline::of(&data)).unwrap(), to_value(&data).unwrap());
    }
}
