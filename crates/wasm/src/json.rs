//! A JSON writer for arrays, strings and numbers. serde_json and float formatting would add a
//! third to the app's download.

use alloc::string::String;
use core::fmt::Write;

use tilewise_app::view::Color;

#[derive(Default)]
pub struct Json(pub String);

impl Json {
    /// Adds text that is already JSON.
    pub fn raw(&mut self, json: &str) -> &mut Self {
        if !self.0.is_empty() && !self.0.ends_with('[') {
            self.0.push(',');
        }
        self.0.push_str(json);
        self
    }

    pub fn open(&mut self) -> &mut Self {
        self.raw("[")
    }

    pub fn close(&mut self) -> &mut Self {
        self.0.push(']');
        self
    }

    /// Opens an array whose first element says what it is.
    pub fn tagged(&mut self, tag: &str) -> &mut Self {
        self.open().text(tag)
    }

    pub fn null(&mut self) -> &mut Self {
        self.raw("null")
    }

    pub fn flag(&mut self, flag: bool) -> &mut Self {
        self.raw(if flag { "true" } else { "false" })
    }

    pub fn count(&mut self, count: usize) -> &mut Self {
        self.raw("").digits(count as u64)
    }

    /// To three decimal places.
    pub fn number(&mut self, number: f32) -> &mut Self {
        let thousandths = (f64::from(number.abs()) * 1000.0) as u64;
        self.raw(if number < 0.0 { "-" } else { "" }).digits(thousandths).0.push_str("e-3");
        self
    }

    /// A frame has hundreds of numbers, and none needs `write!`'s padding and dispatch.
    fn digits(&mut self, number: u64) -> &mut Self {
        if number >= 10 {
            self.digits(number / 10);
        }
        self.0.push(char::from(b'0' + (number % 10) as u8));
        self
    }

    pub fn color(&mut self, color: Color) -> &mut Self {
        self.count(color.0 as usize)
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.raw("\"");
        let mut rest = text;
        while let Some(at) = rest.bytes().position(|byte| matches!(byte, b'"' | b'\\' | 0..b' ')) {
            let _ = write!(self.0, "{}\\u{:04x}", &rest[..at], rest.as_bytes()[at]);
            rest = &rest[at + 1..];
        }
        self.0.push_str(rest);
        self.0.push('"');
        self
    }

    pub fn texts(&mut self, texts: &[String]) -> &mut Self {
        self.open();
        for text in texts {
            self.text(text);
        }
        self.close()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_texts_are_json() {
        let mut json = Json::default();
        json.open().count(0).count(4096).number(-12.5).number(f32::NAN).text("“a”\"\\\n好").close();
        assert_eq!(json.0, r#"[0,4096,-12500e-3,0e-3,"“a”\u0022\u005c\u000a好"]"#);
    }
}
