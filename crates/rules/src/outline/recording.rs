//! How data becomes an outline. Enums take the shapes that `serde_json` gives them.

use std::fmt::{Display, Write};

use compact_str::CompactString;
use serde::ser::{self, Error as _, Serialize, Serializer};
use serde_json::Error;

use super::{Name, Outline, Token};

type Done = Result<(), Error>;

/// An array or an object that is being filled.
pub struct Open<'a> {
    outline: &'a mut Outline,
    at: usize,
    /// Whether it is the one value of an object that names its variant.
    in_variant: bool,
}

impl Outline {
    #[inline]
    fn add(&mut self, token: Token) -> Done {
        self.0.push(token);
        Ok(())
    }

    #[inline]
    fn open(&mut self, variant: Option<&'static str>, head: Token) -> Result<Open<'_>, Error> {
        if let Some(name) = variant {
            self.0.extend([Token::Object(0), Token::Name(Name(name))]);
        }
        self.0.push(head);
        Ok(Open { at: self.0.len() - 1, outline: self, in_variant: variant.is_some() })
    }

    /// Makes the array or object at this place reach to the present end.
    #[inline]
    fn close(&mut self, at: usize) {
        let length = self.0.len();
        if let Token::Array(inside) | Token::Object(inside) = &mut self.0[at] {
            *inside = length - at - 1;
        }
    }
}

impl Open<'_> {
    #[inline]
    fn finish(self) -> Done {
        self.outline.close(self.at);
        if self.in_variant {
            self.outline.close(self.at - 2);
        }
        Ok(())
    }
}

macro_rules! scalars {
    ($($token:ident: $($method:ident($type:ty)),+;)+) => {$($(
        #[inline]
        fn $method(self, value: $type) -> Done {
            self.add(Token::$token(value.into()))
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

    scalars! {
        Bool: serialize_bool(bool);
        Signed: serialize_i8(i8), serialize_i16(i16), serialize_i32(i32), serialize_i64(i64);
        Unsigned: serialize_u8(u8), serialize_u16(u16), serialize_u32(u32), serialize_u64(u64);
        Float: serialize_f32(f32), serialize_f64(f64);
        Text: serialize_str(&str);
    }

    fn serialize_char(self, value: char) -> Done {
        self.collect_str(&value)
    }

    fn collect_str<T: Display + ?Sized>(self, value: &T) -> Done {
        let mut text = CompactString::default();
        write!(text, "{value}").map_err(Error::custom)?;
        self.add(Token::Text(text))
    }

    fn serialize_bytes(self, value: &[u8]) -> Done {
        self.collect_seq(value)
    }

    #[inline]
    fn serialize_none(self) -> Done {
        self.add(Token::Null)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Done {
        self.add(Token::Null)
    }

    fn serialize_unit_struct(self, _: &'static str) -> Done {
        self.add(Token::Null)
    }

    #[inline]
    fn serialize_unit_variant(self, _: &'static str, _: u32, variant: &'static str) -> Done {
        self.add(Token::Name(Name(variant)))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &'static str, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T>(self, _: &'static str, _: u32, variant: &'static str, value: &T) -> Done
    where
        T: Serialize + ?Sized,
    {
        let mut object = self.open(None, Token::Object(0))?;
        ser::SerializeStruct::serialize_field(&mut object, variant, value)?;
        object.finish()
    }

    #[inline]
    fn serialize_seq(self, _: Option<usize>) -> Result<Open<'a>, Error> {
        self.open(None, Token::Array(0))
    }

    #[inline]
    fn serialize_tuple(self, _: usize) -> Result<Open<'a>, Error> {
        self.open(None, Token::Array(0))
    }

    fn serialize_tuple_struct(self, _: &'static str, _: usize) -> Result<Open<'a>, Error> {
        self.open(None, Token::Array(0))
    }

    fn serialize_tuple_variant(self, _: &'static str, _: u32, name: &'static str, _: usize) -> Result<Open<'a>, Error> {
        self.open(Some(name), Token::Array(0))
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Open<'a>, Error> {
        self.open(None, Token::Object(0))
    }

    #[inline]
    fn serialize_struct(self, _: &'static str, _: usize) -> Result<Open<'a>, Error> {
        self.open(None, Token::Object(0))
    }

    fn serialize_struct_variant(
        self,
        _: &'static str,
        _: u32,
        name: &'static str,
        _: usize,
    ) -> Result<Open<'a>, Error> {
        self.open(Some(name), Token::Object(0))
    }
}

macro_rules! fillings {
    ($($trait:ident: $($method:ident($($name:ident)?)),+;)+) => {$(
        impl ser::$trait for Open<'_> {
            type Ok = ();
            type Error = Error;

            $(#[inline]
            fn $method<T: Serialize + ?Sized>(&mut self, $($name: &'static str,)? value: &T) -> Done {
                $(self.outline.0.push(Token::Name(Name($name)));)?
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
