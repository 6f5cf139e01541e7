//! A JSON writer. serde_json and float formatting would add a third to the app's download.

use alloc::string::String;
use core::fmt::Write;

use tilewise_app::view::Color;

/// The name of a value that stands alone, or in an array.
pub const UNNAMED: &str = "";

#[derive(Default)]
pub struct Json(pub String);

impl Json {
    /// Adds text that is already JSON.
    pub fn raw(&mut self, name: &str, json: &str) -> &mut Self {
        if !matches!(self.0.as_bytes().last(), None | Some(b'[' | b'{')) {
            self.0.push(',');
        }
        if !name.is_empty() {
            ["\"", name, "\":"].into_iter().for_each(|part| self.0.push_str(part));
        }
        self.0.push_str(json);
        self
    }

    /// Opens an object, which [`Self::end`] closes.
    pub fn object(&mut self, name: &str) -> &mut Self {
        self.raw(name, "{")
    }

    /// Opens an unnamed object that says what it is.
    pub fn typed(&mut self, kind: &str) -> &mut Self {
        self.object(UNNAMED).text("type", kind)
    }

    pub fn end(&mut self) -> &mut Self {
        self.0.push('}');
        self
    }

    pub fn array<T>(
        &mut self,
        name: &str,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) -> &mut Self {
        self.raw(name, "[");
        items.into_iter().for_each(|item| write(self, item));
        self.0.push(']');
        self
    }

    pub fn flag(&mut self, name: &str, flag: bool) -> &mut Self {
        self.raw(name, if flag { "true" } else { "false" })
    }

    pub fn count(&mut self, name: &str, count: usize) -> &mut Self {
        self.raw(name, "").digits(count as u64)
    }

    /// To three decimal places.
    pub fn number(&mut self, name: &str, number: f32) -> &mut Self {
        let thousandths = (f64::from(number.abs()) * 1000.0) as u64;
        self.raw(name, if number < 0.0 { "-" } else { "" }).digits(thousandths).0.push_str("e-3");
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

    pub fn color(&mut self, name: &str, color: Color) -> &mut Self {
        self.count(name, color.0 as usize)
    }

    pub fn text(&mut self, name: &str, text: &str) -> &mut Self {
        self.raw(name, "\"");
        let mut rest = text;
        while let Some(at) = rest.bytes().position(|byte| matches!(byte, b'"' | b'\\' | 0..b' ')) {
            let _ = write!(self.0, "{}\\u{:04x}", &rest[..at], rest.as_bytes()[at]);
            rest = &rest[at + 1..];
        }
        self.0.push_str(rest);
        self.0.push('"');
        self
    }

    pub fn texts(&mut self, name: &str, texts: &[String]) -> &mut Self {
        self.array(name, texts, |json, text| _ = json.text(UNNAMED, text))
    }

    /// As one character each.
    pub fn bytes(&mut self, name: &str, bytes: &[u8]) -> &mut Self {
        self.text(name, &bytes.iter().copied().map(char::from).collect::<String>())
    }
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::*;

    #[test]
    fn numbers_and_texts_are_json() {
        let mut json = Json::default();
        json.typed("a").count("b", 4096).number("c", -12.5).number("d", f32::NAN);
        json.texts("e", &["“a”\"\\\n好".into(), "[".into()]).object("f").end().end();
        let texts = r#"["“a”\u0022\u005c\u000a好","["]"#;
        let wanted =
            format!(r#"{{"type":"a","b":4096,"c":-12500e-3,"d":0e-3,"e":{texts},"f":{{}}}}"#);
        assert_eq!(json.0, wanted);
    }
}
