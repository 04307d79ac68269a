//! What a browser proves itself with: its cookie, or a link.

use std::fmt;

use ring::rand::SystemRandom;
use ring::{digest, hmac};

use crate::store::{Salt, SecretHash};

/// The 128 bits of a cookie or a link. It has no `Display`, and its `Debug` hides it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Secret(u128);

impl Secret {
    pub fn random() -> Self {
        Self(u128::from_be_bytes(random()))
    }

    /// Reads only what [`Self::reveal`] writes, so a link that is altered in any way gives `None`.
    pub fn read(text: &str) -> Option<Self> {
        let secret = Self(u128::from_str_radix(text, 16).ok()?);
        (secret.reveal() == text).then_some(secret)
    }

    pub fn reveal(self) -> String {
        format!("{:032x}", self.0)
    }

    pub(in crate::service) fn hash(self) -> SecretHash {
        SecretHash(first_bytes(digest::digest(
            &digest::SHA256,
            &self.0.to_be_bytes(),
        )))
    }

    /// Another secret, which only the holder of this one can work out, and which does not give this one away.
    pub(super) fn derive(self, salt: Salt) -> Self {
        let key = hmac::Key::new(hmac::HMAC_SHA256, &self.0.to_be_bytes());
        Self(u128::from_be_bytes(first_bytes(hmac::sign(&key, &salt))))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(hidden)")
    }
}

pub fn random<T: ring::rand::RandomlyConstructable>() -> T {
    let random = ring::rand::generate(&SystemRandom::new());
    random.expect("the system gives random numbers").expose()
}

fn first_bytes<const N: usize>(hash: impl AsRef<[u8]>) -> [u8; N] {
    std::array::from_fn(|index| hash.as_ref()[index])
}
