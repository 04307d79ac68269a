//! Accepts connections. Axum's own loop would keep any number of silent ones for ever.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use axum::Router;
use hyper::Request;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio_util::sync::CancellationToken;

use crate::log::note_if_failed;
use crate::web::limits::{Address, LARGEST_HEAD, SOCKETS_AN_ADDRESS, Slots};

/// How long a request's headers may take, and also how long a connection may sit idle between requests.
const TIME_FOR_HEADERS: Duration = Duration::from_secs(10);
/// A slow reader keeps its socket no longer than this. A WebSocket has its own rule.
const LONGEST_CONNECTION: Duration = Duration::from_secs(300);
/// How long to wait after a failure to accept, which is most often a lack of file descriptors.
const PAUSE: Duration = Duration::from_millis(100);
/// How many connections may wait to be accepted. After a restart every page comes back at once.
const BACKLOG: u32 = 4096;

/// The other end of a request's connection.
#[derive(Clone, Copy, Debug)]
pub struct Peer(pub IpAddr);

pub fn bind(listen: SocketAddr) -> io::Result<TcpListener> {
    let socket = if listen.is_ipv4() {
        TcpSocket::new_v4()?
    } else {
        TcpSocket::new_v6()?
    };
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(listen)?;
    socket.listen(BACKLOG)
}

/// Serves `router` in the background. A `proxy` may have any number of connections.
pub fn start(
    listener: TcpListener,
    proxy: Option<IpAddr>,
    router: Router,
    stopping: CancellationToken,
) {
    let accept = accept_all(listener, proxy, router, stopping.clone());
    tokio::spawn(stopping.run_until_cancelled_owned(accept));
}

async fn accept_all(
    listener: TcpListener,
    proxy: Option<IpAddr>,
    router: Router,
    stopping: CancellationToken,
) {
    let sockets = Slots::new(SOCKETS_AN_ADDRESS);
    loop {
        let accepted = listener.accept().await;
        let Ok((stream, peer)) = accepted else {
            note_if_failed("accept a connection", accepted);
            tokio::time::sleep(PAUSE).await;
            continue;
        };
        let peer = peer.ip().to_canonical();
        let slot = sockets.take(Address::of(peer));
        if slot.is_some() || Some(peer) == proxy {
            let serving = tokio::time::timeout(
                LONGEST_CONNECTION,
                serve(stream, Peer(peer), router.clone()),
            );
            let serving = stopping.clone().run_until_cancelled_owned(serving);
            tokio::spawn(async move {
                serving.await;
                drop(slot);
            });
        }
    }
}

async fn serve(stream: TcpStream, peer: Peer, router: Router) {
    note_if_failed("turn off a socket's delay", stream.set_nodelay(true));
    let router = TowerToHyperService::new(router);
    let answer = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(TIME_FOR_HEADERS)
        .max_buf_size(LARGEST_HEAD);
    // A connection that fails is the browser's to make again.
    note_if_failed(
        "serve a connection",
        http.serve_connection(TokioIo::new(stream), answer)
            .with_upgrades()
            .await,
    );
}
