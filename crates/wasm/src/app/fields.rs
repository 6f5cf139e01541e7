//! Reads the event that the host is sending, by asking for one field at a time.
//!
//! Only the forms that cost little code are read, so an enum is either all unit variants, or has
//! `#[serde(tag, content)]`. A struct's fields cannot be flattened.

use alloc::string::String;
use core::fmt;

use serde::de::value::{MapDeserializer, SeqDeserializer, StringDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, SeqAccess, Visitor};

use crate::boundary::{Staged, give};

/// The host's number for a value in the event.
#[derive(Clone, Copy, PartialEq)]
#[repr(transparent)]
struct Field(u32);

/// `null` or `undefined`.
const ABSENT: Field = Field(0);
const EVENT: Field = Field(1);

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// By the name that was given last.
    safe fn field_inside(of: Field) -> Field;
    /// How many keys an object or an array has, or less than 0.
    safe fn field_count(of: Field) -> i32;
    safe fn field_key(of: Field, index: u32) -> Field;
    safe fn field_value(of: Field, index: u32) -> Field;
    /// The length of a staged string, or less than 0.
    safe fn field_text(of: Field) -> i32;
    /// A number, a flag as 0 or 1, or NaN.
    safe fn field_number(of: Field) -> f64;
}

/// `None` if the event is not a well-formed `T`.
pub fn read<T: DeserializeOwned>() -> Option<T> {
    T::deserialize(EVENT).ok()
}

/// It has no cause, since the words for causes would be part of the first load.
#[derive(Debug)]
struct Malformed;

impl fmt::Display for Malformed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("malformed")
    }
}

impl de::StdError for Malformed {}

impl de::Error for Malformed {
    #[inline(always)]
    fn custom<T>(_: T) -> Self {
        Self
    }
}

type Read<T> = Result<T, Malformed>;

impl Field {
    fn text(self) -> Read<String> {
        let length = usize::try_from(field_text(self)).map_err(|_| Malformed)?;
        // SAFETY: the host has just given this length.
        Ok(unsafe { Staged::take(length) }.text())
    }

    fn entries(self) -> Read<impl Iterator<Item = (Self, Self)>> {
        let count = u32::try_from(field_count(self)).map_err(|_| Malformed)?;
        Ok((0..count).map(move |index| (field_key(self, index), field_value(self, index))))
    }

    fn number(self) -> Read<f64> {
        Some(field_number(self)).filter(|number| number.is_finite()).ok_or(Malformed)
    }

    fn whole(self) -> Read<i64> {
        let number = self.number()?;
        Some(number as i64).filter(|&whole| whole as f64 == number).ok_or(Malformed)
    }
}

/// Methods of a deserializer that differ only in their names.
macro_rules! each {
    ($($method:ident)+ => |$field:ident, $visitor:ident| $body:expr) => {$(
        fn $method<V: Visitor<'de>>(self, $visitor: V) -> Read<V::Value> {
            let $field = self;
            $body
        }
    )+};
}

impl<'de> de::Deserializer<'de> for Field {
    type Error = Malformed;

    each!(deserialize_bool => |field, visitor| visitor.visit_bool(field.whole()? != 0));
    each!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_i8
        deserialize_i16 deserialize_i32 deserialize_i64
        => |field, visitor| visitor.visit_i64(field.whole()?));
    each!(deserialize_f32 deserialize_f64 => |field, visitor| visitor.visit_f64(field.number()?));
    each!(deserialize_str deserialize_string deserialize_identifier
        => |field, visitor| visitor.visit_string(field.text()?));
    each!(deserialize_option => |field, visitor| {
        if field == ABSENT { visitor.visit_none() } else { visitor.visit_some(field) }
    });
    each!(deserialize_seq => |field, visitor| {
        let items = field.entries()?.map(|(_, item)| item);
        SeqDeserializer::new(items).deserialize_any(visitor)
    });
    // The content of a variant that has named fields, or none.
    each!(deserialize_any => |field, visitor| {
        if field == ABSENT {
            return visitor.visit_unit();
        }
        visitor.visit_map(MapDeserializer::new(field.entries()?))
    });
    each!(deserialize_ignored_any => |_field, visitor| visitor.visit_unit());

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        let _ = self.entries()?;
        visitor.visit_seq(InOrder { of: self, names: names.iter() })
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        visitor.visit_enum(StringDeserializer::new(self.text()?))
    }

    serde::forward_to_deserialize_any!(char bytes byte_buf unit unit_struct tuple_struct map);
}

impl IntoDeserializer<'_, Malformed> for Field {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// A struct's fields as it declares them, which takes less code than matching their names.
struct InOrder {
    of: Field,
    names: core::slice::Iter<'static, &'static str>,
}

impl<'de> SeqAccess<'de> for InOrder {
    type Error = Malformed;

    /// For `None`, the struct takes the field's default or is refused.
    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        give(self.names.next().ok_or(Malformed)?);
        let field = field_inside(self.of);
        seed.deserialize(field).map(Some).or(if field == ABSENT {
            Ok(None)
        } else {
            Err(Malformed)
        })
    }
}
