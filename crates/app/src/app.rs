use crate::view::*;
use crate::*;
use alloc::{boxed::Box, vec::Vec};

pub struct App;

impl App {
    pub fn launch(_store: Box<dyn Store>, _launch: Launch, _moment: Moment) -> Self {
        Self
    }

    /// Applies an event. The first call also returns the effects of the launch.
    pub fn handle(&mut self, _event: Event, _moment: Moment) -> Vec<Effect> {
        Vec::new()
    }

    /// The screen as of the last event.
    pub fn view(&self) -> View {
        View {
            page: "play",
            title: "Tilewise".into(),
            language: "en",
            palette: &Palette::LIGHT,
            motion: true,
            swipes: true,
            can_go_back: false,
            header: Vec::new(),
            stage: None,
            panel: None,
            body: Vec::new(),
            dialog: None,
            notices: Vec::new(),
        }
    }

    /// When to send the next [`Event::Tick`]. A time that has come means the next frame, and `None` that nothing moves.
    pub fn wake_at(&self) -> Option<f64> {
        None
    }
}
