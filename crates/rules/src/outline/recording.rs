//! How data becomes an outline. Enums take the shapes that `serde_json` gives them.

use std::fmt::Display;
use std::io::Write;

use serde::ser::{self, Serialize, Serializer};
use serde_json::Error;

use super::{HEAD, Outline, tag};

type Done = Result<(), Error>;

/// An array or an object that is being filled.
pub struct Open<'a> {
    outline: &'a mut Outline,
    at: usize,
    /// Where the object begins that names its variant, if it has one.
    variant_at: Option<usize>,
}

impl Outline {
    #[inline]
    fn add(&mut self, tag: u8) -> Done {
        self.0.push(tag);
        Ok(())
    }

    /// Adds a tag and what follows it.
    #[inline]
    pub(super) fn add_with<const N: usize>(&mut self, tag: u8, bytes: [u8; N]) {
        let mut both = [tag; 9];
        both[1..=N].copy_from_slice(&bytes);
        self.0.extend_from_slice(&both[..=N]);
    }

    #[inline(always)]
    fn add_text(&mut self, text: &str) {
        self.add_with(tag::TEXT, (text.len() as u32).to_le_bytes());
        self.0.extend_from_slice(text.as_bytes());
    }

    /// Begins a value whose length is not yet known, and gives its place.
    #[inline]
    pub(super) fn begin(&mut self, tag: u8) -> usize {
        self.add_with(tag, [0; 4]);
        self.0.len() - HEAD
    }

    /// Makes the value at this place reach to the present end.
    #[inline]
    pub(super) fn close(&mut self, at: usize) {
        let length = (self.0.len() - at - HEAD) as u32;
        self.0[at + 1..at + HEAD].copy_from_slice(&length.to_le_bytes());
    }

    #[inline]
    fn open(&mut self, variant: Option<&'static str>, tag: u8) -> Result<Open<'_>, Error> {
        let variant_at = variant.map(|name| {
            let at = self.begin(tag::OBJECT);
            self.add_text(name);
            at
        });
        Ok(Open { at: self.begin(tag), outline: self, variant_at })
    }
}

impl Open<'_> {
    #[inline]
    fn finish(self) -> Done {
        self.outline.close(self.at);
        if let Some(at) = self.variant_at {
            self.outline.close(at);
        }
        Ok(())
    }
}

macro_rules! numbers {
    ($($tag:ident as $wide:ty: $($method:ident($type:ty)),+;)+) => {$($(
        #[inline]
        fn $method(self, value: $type) -> Done {
            self.add_with(tag::$tag, <$wide>::from(value).to_le_bytes());
            Ok(())
        }
    )+)+};
}

impl<'a> Serializer for &'a mut Outline {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Open<'a>;
    type SerializeTuple = Open<'a>;
    type SerializeTupleStruct = Open<'a>;
    type SerializeTupleVariant = Open<'a>;
    type SerializeMap = Open<'a>;
    type SerializeStruct = Open<'a>;
    type SerializeStructVariant = Open<'a>;

    numbers! {
        SIGNED as i64: serialize_i8(i8), serialize_i16(i16), serialize_i32(i32), serialize_i64(i64);
        UNSIGNED as u64: serialize_u8(u8), serialize_u16(u16), serialize_u32(u32), serialize_u64(u64);
        FLOAT as f64: serialize_f32(f32), serialize_f64(f64);
    }

    #[inline]
    fn serialize_bool(self, value: bool) -> Done {
        self.add(if value { tag::TRUE } else { tag::FALSE })
    }

    #[inline]
    fn serialize_str(self, value: &str) -> Done {
        self.add_text(value);
        Ok(())
    }

    fn serialize_char(self, value: char) -> Done {
        self.collect_str(&value)
    }

    fn collect_str<T: Display + ?Sized>(self, value: &T) -> Done {
        let at = self.begin(tag::TEXT);
        write!(self.0, "{value}").map_err(Error::io)?;
        self.close(at);
        Ok(())
    }

    fn serialize_bytes(self, value: &[u8]) -> Done {
        self.collect_seq(value)
    }

    #[inline]
    fn serialize_none(self) -> Done {
        self.add(tag::NULL)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Done {
        self.add(tag::NULL)
    }

    fn serialize_unit_struct(self, _: &'static str) -> Done {
        self.add(tag::NULL)
    }

    #[inline]
    fn serialize_unit_variant(self, _: &'static str, _: u32, variant: &'static str) -> Done {
        self.serialize_str(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &'static str, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T>(self, _: &'static str, _: u32, variant: &'static str, value: &T) -> Done
    where
        T: Serialize + ?Sized,
    {
        let mut object = self.open(None, tag::OBJECT)?;
        ser::SerializeStruct::serialize_field(&mut object, variant, value)?;
        object.finish()
    }

    #[inline]
    fn serialize_seq(self, _: Option<usize>) -> Result<Open<'a>, Error> {
        self.open(None, tag::ARRAY)
    }

    #[inline]
    fn serialize_tuple(self, _: usize) -> Result<Open<'a>, Error> {
        self.open(None, tag::ARRAY)
    }

    fn serialize_tuple_struct(self, _: &'static str, _: usize) -> Result<Open<'a>, Error> {
        self.open(None, tag::ARRAY)
    }

    fn serialize_tuple_variant(self, _: &'static str, _: u32, name: &'static str, _: usize) -> Result<Open<'a>, Error> {
        self.open(Some(name), tag::ARRAY)
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Open<'a>, Error> {
        self.open(None, tag::OBJECT)
    }

    #[inline]
    fn serialize_struct(self, _: &'static str, _: usize) -> Result<Open<'a>, Error> {
        self.open(None, tag::OBJECT)
    }

    fn serialize_struct_variant(
        self,
        _: &'static str,
        _: u32,
        name: &'static str,
        _: usize,
    ) -> Result<Open<'a>, Error> {
        self.open(Some(name), tag::OBJECT)
    }
}

macro_rules! fillings {
    ($($trait:ident: $($method:ident($($name:ident)?)),+;)+) => {$(
        impl ser::$trait for Open<'_> {
            type Ok = ();
            type Error = Error;

            $(#[inline(always)]
            fn $method<T: Serialize + ?Sized>(&mut self, $($name: &'static str,)? value: &T) -> Done {
                $(self.outline.add_text($name);)?
                value.serialize(&mut *self.outline)
            })+

            #[inline]
            fn end(self) -> Done {
                self.finish()
            }
        }
    )+};
}

fillings! {
    SerializeSeq: serialize_element();
    SerializeTuple: serialize_element();
    SerializeTupleStruct: serialize_field();
    SerializeTupleVariant: serialize_field();
    SerializeMap: serialize_key(), serialize_value();
    SerializeStruct: serialize_field(name);
    SerializeStructVariant: serialize_field(name);
}
