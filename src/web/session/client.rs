//! Who is at the other end of a WebSocket.

use std::net::IpAddr;

use crate::service::Secret;
use crate::web::limits::{Address, Sender};
use crate::words::Language;

/// The browser at the other end of a WebSocket, as its request for the WebSocket told.
pub struct Client {
    pub address: Address,
    /// The other end of the connection, which may be a proxy.
    pub peer: IpAddr,
    /// The origin of the page that opened the WebSocket.
    pub origin: String,
    pub lang: Language,
    pub browser: Option<Secret>,
}

impl Client {
    pub fn sender(&self) -> Sender {
        Sender {
            address: self.address,
            browser: self.browser,
        }
    }
}
