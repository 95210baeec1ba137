//! A run's figures as one self-contained HTML page.

use maud::{Markup, html};
use rollback::forensics::{Diff, html as pages};
use rollback::{NetworkDetail, Reading, Report};

use super::table::{HEADINGS, row};

/// A colour for each peer, told apart also by those who confuse red and green.
const COLOURS: [&str; 8] =
    ["#56b4e9", "#e69f00", "#2fc79b", "#cc79a7", "#f0e442", "#8f9dff", "#ff7a4d", "#cccccc"];
/// The plotting area: left, top, width and height.
const AREA: [f32; 4] = [46.0, 12.0, 420.0, 150.0];

/// The page: the verdict, the table, the charts, and each desync in full.
pub fn page(report: &Report, desyncs: &[Diff]) -> String {
    let peers = &report.network;
    let by_second =
        |read: fn(&Reading) -> f32| lines(peers, |peer| peer.seconds.iter().map(read).collect());
    let depths =
        lines(peers, |peer| peer.rollback_depths.iter().map(|&count| count as f32).collect());
    let body = html! {
        pre { (report.summary()) }
        table {
            tr { @for heading in HEADINGS { th { (heading) } } }
            @for peer in peers {
                tr style={ "color:" (colour(peer)) } { @for cell in row(peer) { td { (cell) } } }
            }
        }
        div.charts {
            (chart("Round trip, ms", "second", &by_second(|it| it.round_trip_ms)))
            (chart("Sent, KiB/s", "second", &by_second(|it| it.sent_bytes as f32 / 1_024.0)))
            (chart("Deepest rollback, frames", "second", &by_second(|it| it.rollback_frames as f32)))
            (chart("Rollbacks of each depth", "frames", &depths))
            (chart("Stalls", "second", &by_second(|it| it.stalls as f32)))
            (chart("Largest correction", "second", &by_second(|it| it.correction)))
        }
        @for diff in desyncs { h1 { (diff.headline()) } (pages::desync(diff)) }
    };
    pages::page(report.error.as_deref().unwrap_or("every peer agreed"), &body)
}

fn colour(peer: &NetworkDetail) -> &'static str {
    COLOURS[peer.peer as usize % COLOURS.len()]
}

fn lines(
    peers: &[NetworkDetail],
    values: impl Fn(&NetworkDetail) -> Vec<f32>,
) -> Vec<(&'static str, Vec<f32>)> {
    peers.iter().map(|peer| (colour(peer), values(peer))).collect()
}

/// Lines whose values stand at 1, 2, 3 and so on along the bottom.
fn chart(title: &str, along: &str, lines: &[(&str, Vec<f32>)]) -> Markup {
    let [left, top, width, height] = AREA;
    let count = lines.iter().map(|(_, values)| values.len()).max().unwrap_or(0).max(2);
    let ceiling = round_up(lines.iter().flat_map(|(_, values)| values).fold(0.0, |a, &b| b.max(a)));
    let x = |index: usize| left + width * index as f32 / (count - 1) as f32;
    let y = |value: f32| top + height * (1.0 - value / ceiling);
    let points = |values: &[f32]| -> String {
        values
            .iter()
            .enumerate()
            .map(|(index, &it)| format!("{:.1},{:.1} ", x(index), y(it)))
            .collect()
    };
    html! {
        section {
            h2 { (title) }
            svg.chart viewBox="0 0 480 190" role="img" aria-label=(title) {
                @for value in [0.0, ceiling / 2.0, ceiling] {
                    line x1=(left) x2=(left + width) y1=(y(value)) y2=(y(value)) {}
                    text x=(left - 6.0) y=(y(value) + 4.0) text-anchor="end" { (value) }
                }
                text x=(left) y="180" { "1" }
                text x=(left + width / 2.0) y="180" text-anchor="middle" { (along) }
                text x=(left + width) y="180" text-anchor="end" { (count) }
                @for (colour, values) in lines { polyline style={ "color:" (colour) } points=(points(values)) {} }
            }
        }
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that is not below `value`.
fn round_up(value: f32) -> f32 {
    let steps = (0..12).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f32.powi(power)));
    steps.into_iter().find(|&step| step >= value).unwrap_or(value)
}
