//! Imports point one way, as ARCHITECTURE.md says.

use std::fs;
use std::path::Path;

/// A module may use only those after it.
const LAYERS: [&str; 11] = [
    "cli", "discord", "web", "config", "words", "service", "store", "render", "game", "solver",
    "puzzle",
];

fn sources(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(folder) => folder
            .map(|entry| sources(&entry.unwrap().path()))
            .collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap(),
    }
}

#[test]
fn imports_point_down_and_only_the_service_sees_the_store() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (index, layer) in LAYERS.into_iter().enumerate() {
        let code = sources(&src.join(layer));
        let mut forbidden = LAYERS[..index].to_vec();
        if !["service", "store"].contains(&layer) {
            forbidden.push("store");
        }
        if layer == "discord" {
            forbidden.push("web");
        }
        for other in forbidden {
            assert!(
                !code.contains(&format!("crate::{other}")),
                "{layer} uses {other}"
            );
        }
    }
}
