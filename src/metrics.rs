//! What the process counts, for Prometheus.

use std::sync::LazyLock;

use prometheus::core::Collector;
use prometheus::{
    Histogram, HistogramOpts, HistogramVec, IntCounter, IntGauge, IntGaugeVec, Opts, Registry,
    TextEncoder,
};

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

/// The buckets for the time of a reply, in seconds, up to the three that Discord allows.
const REPLY_BUCKETS: [f64; 9] = [0.002, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 1.5, 3.0];

pub struct Metrics {
    pub jumps: IntCounter,
    pub discord_replies: Histogram,
    pub web_replies: Histogram,
    pub writer_queue: IntGauge,
    pub solver_queue: IntGauge,
    pub reports_queue: IntGauge,
    pub exports_queue: IntGauge,
    pub rate_limited: IntCounter,
    pub shards: IntGauge,
    pub connected_shards: IntGauge,
    pub web_connections: IntGauge,
    registry: Registry,
}

impl Metrics {
    fn new() -> Self {
        let registry = Registry::new();
        let counter = |name, help| register(&registry, IntCounter::new(name, help));
        let gauge = |name, help| register(&registry, IntGauge::new(name, help));
        let replies = HistogramOpts::new("onepeg_reply_seconds", "From a request to its answer");
        let replies = HistogramVec::new(replies.buckets(REPLY_BUCKETS.into()), &["front_end"]);
        let replies = register(&registry, replies);
        let queues = Opts::new("onepeg_queue_length", "Jobs that are waiting or running");
        let queues = register(&registry, IntGaugeVec::new(queues, &["queue"]));
        Self {
            jumps: counter("onepeg_jumps_total", "Jumps that were committed"),
            discord_replies: replies.with_label_values(&["discord"]),
            web_replies: replies.with_label_values(&["web"]),
            writer_queue: queues.with_label_values(&["writer"]),
            solver_queue: queues.with_label_values(&["solver"]),
            reports_queue: queues.with_label_values(&["reports"]),
            exports_queue: queues.with_label_values(&["exports"]),
            rate_limited: counter("onepeg_discord_429_total", "Answers of 429 from Discord"),
            shards: gauge("onepeg_shards", "Shards that the bot should have"),
            connected_shards: gauge("onepeg_shards_connected", "Those that are connected"),
            web_connections: gauge("onepeg_web_connections", "Pages that are connected"),
            registry,
        }
    }

    pub fn text(&self) -> prometheus::Result<String> {
        TextEncoder::new().encode_to_string(&self.registry.gather())
    }
}

fn register<M: Collector + Clone + 'static>(
    registry: &Registry,
    metric: prometheus::Result<M>,
) -> M {
    let metric = metric.expect("its name is valid");
    registry
        .register(Box::new(metric.clone()))
        .expect("its name is its own");
    metric
}

/// Counts in a gauge until it is dropped, so that work which is given up leaves the count too.
pub struct Counted(&'static IntGauge);

impl Counted {
    pub fn in_gauge(gauge: &'static IntGauge) -> Self {
        gauge.inc();
        Self(gauge)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}
