//! `/metrics` and `/healthz`, on an address of their own so that players never reach them.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use tokio_util::sync::CancellationToken;

use super::listener;
use crate::metrics::METRICS;
use crate::service::Service;

/// Serves `/metrics` and `/healthz` in the background until `stopping`, and says where.
pub fn start(
    listen: SocketAddr,
    service: Arc<Service>,
    stopping: CancellationToken,
) -> io::Result<SocketAddr> {
    let router = Router::new()
        .route("/metrics", get(metrics))
        .route("/healthz", get(health))
        .with_state(service);
    let listener = listener::bind(listen)?;
    let address = listener.local_addr()?;
    listener::start(listener, None, router, stopping);
    Ok(address)
}

async fn metrics() -> impl IntoResponse {
    match METRICS.text() {
        Ok(text) => Ok(([(CONTENT_TYPE, prometheus::TEXT_FORMAT)], text)),
        Err(error) => {
            tracing::error!("could not write the metrics: {error}");
            Err(StatusCode::INTERNAL_SERVER_ERROR)
        }
    }
}

/// Answers `/healthz` with whether the database works.
/// Discord is left out of it, because a restart mends no outage there and uses up a session.
async fn health(State(service): State<Arc<Service>>) -> impl IntoResponse {
    if service.is_healthy().await {
        (StatusCode::OK, "ok\n")
    } else {
        (
            StatusCode::SERVICE_UNAVAILABLE,
            "the database does not answer\n",
        )
    }
}
