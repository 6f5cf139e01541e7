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
        let _ = write!(self.raw("").0, "{count}");
        self
    }

    /// To three decimal places.
    pub fn number(&mut self, number: f32) -> &mut Self {
        let _ = write!(self.raw("").0, "{}e-3", (f64::from(number) * 1000.0) as i64);
        self
    }

    pub fn color(&mut self, color: Color) -> &mut Self {
        self.count(color.0 as usize)
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.raw("\"");
        for c in text.chars() {
            if matches!(c, '"' | '\\' | '\0'..' ') {
                let _ = write!(self.0, "\\u{:04x}", u32::from(c));
            } else {
                self.0.push(c);
            }
        }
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
