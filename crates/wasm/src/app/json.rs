//! Writes replies as JSON. serde_json's float formatting would slow each frame and the first load.

use alloc::string::String;
use core::fmt::{self, Write};

use serde::ser::{self, Impossible, Serialize};

/// Numbers keep three decimal places. A variant with content needs `#[serde(tag)]`.
pub fn write(value: &impl Serialize) -> String {
    let mut json = Json(String::new());
    let Ok(()) = value.serialize(&mut json);
    json.0
}

struct Json(String);

/// There is none, so no code is spent on passing it up. What cannot be written is a panic.
#[derive(Debug)]
enum Error {}

impl fmt::Display for Error {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

impl ser::StdError for Error {}

impl ser::Error for Error {
    fn custom<T>(_: T) -> Self {
        unsupported()
    }
}

fn unsupported() -> ! {
    panic!("a value has no form on the wire")
}

type Written = Result<(), Error>;

impl Json {
    fn raw(&mut self, json: &str) -> Written {
        self.0.push_str(json);
        Ok(())
    }

    fn open(&mut self, bracket: &str) -> Result<&mut Self, Error> {
        self.raw(bracket).map(|()| self)
    }

    fn next(&mut self) -> &mut Self {
        if !matches!(self.0.as_bytes().last(), Some(b'[' | b'{')) {
            self.0.push(',');
        }
        self
    }

    /// A field's name needs no escapes.
    fn name(&mut self, name: &str) -> &mut Self {
        self.next().0.extend(["\"", name, "\":"]);
        self
    }

    /// A frame has hundreds of numbers, and none needs `write!`'s padding and dispatch.
    fn digits(&mut self, number: u64) -> Written {
        if number >= 10 {
            self.digits(number / 10)?;
        }
        self.0.push(char::from(b'0' + (number % 10) as u8));
        Ok(())
    }

    fn signed(&mut self, number: i64) -> Written {
        self.raw(if number < 0 { "-" } else { "" })?;
        self.digits(number.unsigned_abs())
    }

    fn decimal(&mut self, number: f64) -> Written {
        self.signed((number * 1000.0) as i64)?;
        self.raw("e-3")
    }

    fn text(&mut self, mut text: &str) -> Written {
        self.raw("\"")?;
        while let Some(at) = text.bytes().position(|byte| matches!(byte, b'"' | b'\\' | 0..b' ')) {
            let _ = write!(self.0, "{}\\u{:04x}", &text[..at], text.as_bytes()[at]);
            text = &text[at + 1..];
        }
        self.raw(text)?;
        self.raw("\"")
    }
}

/// Methods of a serializer, one to a line.
macro_rules! methods {
    ($json:ident; $($method:ident($($value:tt: $type:ty),*) -> $result:ty = $body:expr;)+) => {$(
        fn $method($json, $($value: $type),*) -> Result<$result, Error> {
            $body
        }
    )+};
}

type Never = Impossible<(), Error>;

impl ser::Serializer for &mut Json {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeTupleStruct = Never;
    type SerializeTupleVariant = Never;
    type SerializeStructVariant = Never;

    methods! { self;
        serialize_bool(flag: bool) -> () = self.raw(if flag { "true" } else { "false" });
        serialize_u8(number: u8) -> () = self.digits(number.into());
        serialize_u16(number: u16) -> () = self.digits(number.into());
        serialize_u32(number: u32) -> () = self.digits(number.into());
        serialize_u64(number: u64) -> () = self.digits(number);
        serialize_i8(number: i8) -> () = self.signed(number.into());
        serialize_i16(number: i16) -> () = self.signed(number.into());
        serialize_i32(number: i32) -> () = self.signed(number.into());
        serialize_i64(number: i64) -> () = self.signed(number);
        serialize_f32(number: f32) -> () = self.decimal(number.into());
        serialize_f64(number: f64) -> () = self.decimal(number);
        serialize_char(character: char) -> () = self.text(character.encode_utf8(&mut [0; 4]));
        serialize_str(text: &str) -> () = self.text(text);
        serialize_bytes(bytes: &[u8]) -> () = self.collect_seq(bytes);
        serialize_none() -> () = self.raw("null");
        serialize_unit() -> () = self.raw("null");
        serialize_unit_struct(_: &str) -> () = self.raw("null");
        serialize_unit_variant(_: &str, _: u32, name: &str) -> () = self.text(name);
        serialize_seq(_: Option<usize>) -> Self = self.open("[");
        serialize_tuple(_: usize) -> Self = self.open("[");
        serialize_map(_: Option<usize>) -> Self = self.open("{");
        serialize_struct(_: &str, _: usize) -> Self = self.open("{");
        serialize_tuple_struct(_: &str, _: usize) -> Never = unsupported();
        serialize_tuple_variant(_: &str, _: u32, _: &str, _: usize) -> Never = unsupported();
        serialize_struct_variant(_: &str, _: u32, _: &str, _: usize) -> Never = unsupported();
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: ?Sized>(self, _: &str, _: u32, _: &str, _: &T) -> Written {
        unsupported()
    }
}

impl ser::SerializeSeq for &mut Json {
    type Ok = ();
    type Error = Error;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(self.next())
    }

    methods! { self; end() -> () = self.raw("]"); }
}

impl ser::SerializeTuple for &mut Json {
    type Ok = ();
    type Error = Error;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(self.next())
    }

    methods! { self; end() -> () = self.raw("]"); }
}

impl ser::SerializeMap for &mut Json {
    type Ok = ();
    type Error = Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Written {
        key.serialize(self.next())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(self.open(":")?)
    }

    methods! { self; end() -> () = self.raw("}"); }
}

impl ser::SerializeStruct for &mut Json {
    type Ok = ();
    type Error = Error;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &str, value: &T) -> Written {
        value.serialize(self.name(name))
    }

    methods! { self; end() -> () = self.raw("}"); }
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use serde_json::{Value, from_str, to_value};
    use tilewise_app::Effect;
    use tilewise_app::view::{Color, Drawing, Rect, Shape};

    use super::*;

    #[test]
    fn it_agrees_with_serde_json() {
        let (rect, color) = (Rect::new(-12.5, 0.0, 0.125, 4096.0), Color(u32::MAX));
        let shapes = vec![
            Shape::Box { rect, radius: 1.0, color },
            Shape::Polygon { points: vec![(1.0, 2.0), (3.0, 4.0)], color },
        ];
        let effects = [
            Some(Effect::Announce("“a”\"\\\n好[".into())),
            Some(Effect::SaveFile { name: "{".into(), bytes: (0..=255).collect() }),
            Some(Effect::SavePicture(Drawing { width: 1.0, height: 2.0, shapes })),
            Some(Effect::Sound(vec![])),
            Some(Effect::Reload),
            None,
        ];
        assert_eq!(from_str::<Value>(&write(&effects)).unwrap(), to_value(&effects).unwrap());
    }

    #[test]
    fn what_is_not_a_number_is_zero() {
        assert_eq!(write(&f32::NAN), "0e-3");
    }
}
