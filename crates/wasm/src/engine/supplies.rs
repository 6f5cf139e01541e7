//! The engine, and the data that it is given a file at a time.

use tilewise_engine::{Clock, DataFile, Engine, Loading};
use tilewise_rules::Rules;

const SOUND: &str = "the host checked the file";

#[derive(Default)]
pub(super) struct Supplies {
    /// Some jobs never need it, and so never pay for its tables.
    engine: Option<Engine>,
    /// The file that the host was last asked for.
    asked: Option<DataFile>,
    loading: Option<Loading>,
}

impl Supplies {
    /// The engine, once it is ready for these rules. Until then the slice goes on unpacking.
    pub(super) fn engine_for(
        &mut self,
        rules: Rules,
        clock: Clock,
        ms: f64,
    ) -> Option<&mut Engine> {
        let engine = self.engine.get_or_insert_with(Engine::empty);
        if let Some(loading) = &mut self.loading {
            if loading.work(engine, clock, ms).expect(SOUND) {
                self.loading = None;
            }
            return None;
        }
        engine.needs(rules).is_none().then_some(engine)
    }

    /// The file that the host must provide before the engine can be ready for these rules.
    pub(super) fn ask_for(&mut self, rules: Rules) -> Option<DataFile> {
        let engine = self.engine.get_or_insert_with(Engine::empty);
        self.asked = Some(engine.needs(rules).filter(|_| self.loading.is_none())?);
        self.asked
    }

    pub(super) fn provide(&mut self, bytes: &[u8]) {
        self.loading = self.asked.take().map(|file| Loading::new(file, bytes).expect(SOUND));
    }
}
