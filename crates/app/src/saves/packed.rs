//! Records that hold a whole value: its postcard bytes, in base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use serde::{Serialize, de::DeserializeOwned};

use super::Vault;

impl Vault {
    pub(super) fn read_packed<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        self.read(key, |payload| tilewise_jobs::unpack(&BASE64.decode(payload).ok()?)).ok()?
    }

    pub(super) fn write_packed(&mut self, key: &str, value: &impl Serialize) {
        self.write_if_room(key, &BASE64.encode(tilewise_jobs::pack(value)));
    }
}
