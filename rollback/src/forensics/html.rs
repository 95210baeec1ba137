//! Reports as self-contained HTML pages, with no script and nothing to fetch.

use std::collections::BTreeSet;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Diff, Difference};
use crate::Map;

/// The most fields that a page lists.
const FIELDS_SHOWN: usize = 2_000;

/// A whole page around `body`.
pub fn page(title: &str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body { main { h1 { (title) } (body) } }
        }
    };
    page.into_string()
}

/// The page for one desync.
pub fn desync_page(diff: &Diff) -> String {
    page(&diff.headline(), &desync(diff))
}

/// A desync: who, where, the fields, and a map.
pub fn desync(diff: &Diff) -> Markup {
    html! {
        dl {
            dt { "Frame" }
            dd { (diff.frame) @if !diff.is_first { ", or earlier" } }
            dt { "Odd one out" }
            dd { @match diff.odd_peer { Some(peer) => { "peer " (peer) } None => "no majority" } }
            dt { "Phase" }
            dd {
                @match &diff.phase {
                    Ok(phase) => code { (phase) },
                    Err(reason) => { "cannot be established: " (reason) }
                }
            }
            @for (class, (label, about)) in ["left", "right"].iter().zip(&diff.sides) {
                dt class=(class) { (label) }
                dd { (about) }
            }
        }
        @if !diff.repro.is_empty() { h2 { "Repeat it" } pre { (diff.repro) } }
        @if let [(left, _), (right, _)] = &diff.sides[..] {
            h2 { "Fields that differ: " (diff.differences.len()) }
            table {
                tr { th { "Field" } th.left { (left) } th.right { (right) } }
                @for Difference { path, values } in diff.differences.iter().take(FIELDS_SHOWN) {
                    tr { td { code { (path) } } td { (values[0]) } td { (values[1]) } }
                }
            }
        }
        @if let [left, right] = &diff.maps[..] && !left.ground.is_empty() {
            h2 { "Where they stood" }
            (map([left, right], &diff.differences))
        }
    }
}

/// The level, with every actor as a dot and those that differ ringed, once for each side.
fn map(maps: [&Map; 2], differences: &[Difference]) -> Markup {
    let ground = &maps[0].ground;
    let least = |edge: fn(&[f32; 4]) -> f32| ground.iter().map(edge).fold(f32::MAX, f32::min);
    let (left, top) = (least(|it| it[0]), least(|it| -it[1] - it[3]));
    let (width, height) = (-least(|it| -it[0] - it[2]) - left, -least(|it| it[1]) - top);
    let unit = width.max(height) / 100.0;
    let view = [left - 8.0 * unit, top - 6.0 * unit, width + 16.0 * unit, height + 12.0 * unit];
    let paths = differences.iter().map(|difference| &difference.path);
    let owners = paths.flat_map(|path| path.match_indices('.').map(|(at, _)| &path[..at]));
    let owners: BTreeSet<_> = owners.collect();
    let differs = |actor: &str| owners.contains(actor);
    html! {
        svg.map viewBox=(view.map(|edge| edge.to_string()).join(" ")) role="img"
            aria-label="A map of the level, with the actors that differ ringed" {
            g.ground {
                @for [x, y, width, height] in ground {
                    rect x=(x) y=(-y - height) width=(width) height=(height) {}
                }
            }
            @for (name, [x, y]) in &maps[0].actors {
                circle.actor cx=(x) cy=(-y) r=(0.5 * unit) { title { (name) } }
            }
            @for (side, class, radius) in [(maps[0], "left", 1.4), (maps[1], "right", 2.2)] {
                @for (name, [x, y]) in side.actors.iter().filter(|(name, _)| differs(name)) {
                    circle class=(class) cx=(x) cy=(-y) r=(radius * unit) stroke-width=(0.4 * unit) {}
                    @if class == "right" {
                        text x=(x) y=(-y - 3.0 * unit) font-size=(2.2 * unit) { (name) }
                    }
                }
            }
        }
    }
}
