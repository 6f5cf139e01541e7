//! Random secrets. Only their hashes are stored.

use hmac::{Hmac, Mac};
use sha2::{Digest, Sha256};
use tilewise_rules::fold_width;

/// Crockford's, which has no letters that pass for digits.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const DEVICE_DIGITS: usize = 32;

/// Each digit is five bits.
pub(crate) fn code(digits: usize) -> String {
    let mut bytes = vec![0; digits];
    getrandom::fill(&mut bytes).expect("the system has a source of random numbers");
    bytes.iter().map(|byte| char::from(DIGITS[usize::from(byte % 32)])).collect()
}

/// As people type it: in either case or width, in groups, and with O, I and L for digits.
pub(crate) fn typed_code(text: &str) -> String {
    let code = fold_width(text).replace('o', "0").replace(['i', 'l'], "1");
    code.chars().filter(char::is_ascii_alphanumeric).collect()
}

/// Above 0.
pub(crate) fn id() -> i64 {
    (getrandom::u64().expect("the system has a source of random numbers") >> 2) as i64 + 1
}

/// Secrets are random and long, or soon gone, so a quick hash is enough.
pub(crate) fn hash(secret: &str) -> String {
    format!("{:x}", Sha256::digest(secret))
}

/// Signs devices' secrets, so that one can be handed out and nothing be stored.
pub(crate) struct Seal(pub String);

impl Seal {
    fn signature(&self, text: &str) -> String {
        let mac = Hmac::<Sha256>::new_from_slice(self.0.as_bytes()).expect("any key will do");
        format!("{:x}", mac.chain_update(text).finalize().into_bytes())[..16].to_owned()
    }

    pub(crate) fn new_secret(&self) -> String {
        let random = code(DEVICE_DIGITS);
        format!("{random}{}", self.signature(&random))
    }

    pub(crate) fn has_made(&self, secret: &str) -> bool {
        // Hashes are compared, so that the time taken says nothing of the signature.
        secret
            .split_at_checked(DEVICE_DIGITS)
            .is_some_and(|(random, signed)| hash(&self.signature(random)) == hash(signed))
    }

    /// A browser sends one host's cookies to all its ports, so each database has a name of its own.
    pub(crate) fn cookie_name(&self) -> String {
        format!("tilewise-{}", &self.signature("cookie")[..8])
    }
}
