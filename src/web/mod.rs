//! The front end in the browser. It serves the page in `assets/page`, and plays over a WebSocket.
//!
//! ```text
//! http → session → view
//!           ↕
//!        service
//! ```

mod address;
mod http;
mod limits;
mod reach;
mod session;
#[cfg(test)]
mod types;
mod view;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use crate::clock::Clock;
use crate::service::Service;

use http::advice::Advice;
use http::files::Files;
use http::{listener, routes};
use limits::Limits;
use session::hub::Hub;

pub use http::monitor;
pub use reach::network_address;

/// How the page is reached.
#[derive(Clone, Debug)]
pub struct Site {
    pub listen: SocketAddr,
    /// The origin at which players reach the page, with no slash at its end.
    pub public_url: Option<String>,
    pub trusted_proxy: Option<IpAddr>,
}

/// What all requests share.
struct Web {
    site: Site,
    service: Arc<Service>,
    hub: Arc<Hub>,
    limits: Limits,
    advice: Advice,
    files: Files,
    clock: Clock,
    stopping: CancellationToken,
}

/// Serves the page in the background until `stopping`, and says where.
pub fn start(
    mut site: Site,
    service: Arc<Service>,
    clock: Clock,
    stopping: CancellationToken,
) -> io::Result<SocketAddr> {
    let hub = Arc::new(Hub::default());
    service.watch(hub.clone());

    let listener = listener::bind(site.listen)?;
    // Port 0 has become a real one.
    site.listen = listener.local_addr()?;
    let (listen, proxy) = (site.listen, site.trusted_proxy);
    let web = Web {
        site,
        service,
        hub,
        limits: Limits::new(clock.clone()),
        advice: Advice::new(clock.clone()),
        files: Files::new(),
        clock,
        stopping: stopping.clone(),
    };
    listener::start(listener, proxy, routes::router(Arc::new(web)), stopping);
    Ok(listen)
}
