//! Each peer's network figures as a table.

use rollback::NetworkDetail;

pub(super) const HEADINGS: [&str; 8] = [
    "peer",
    "round trip",
    "loss",
    "sent",
    "rollbacks",
    "depth: median, max",
    "stalls",
    "correction: mean, max",
];

pub(super) fn row(peer: &NetworkDetail) -> [String; 8] {
    let mut seen = 0;
    let passes_half = |count: &u64| {
        seen += count;
        2 * seen >= peer.rollbacks()
    };
    let depth = |index: Option<usize>| index.map_or(0, |index| index + 1);
    let median = depth(peer.rollback_depths.iter().position(passes_half));
    let deepest = depth(peer.rollback_depths.iter().rposition(|&count| count > 0));
    [
        peer.peer.to_string(),
        format!("{:.0} ms", peer.round_trip_ms),
        format!("{:.1}%", peer.loss_percent),
        format!("{:.1} KiB/s", peer.sent_bytes_per_s as f32 / 1_024.0),
        peer.rollbacks().to_string(),
        format!("{median}, {deepest}"),
        peer.stalls.to_string(),
        format!("{:.3}, {:.3}", peer.mean_correction, peer.greatest_correction),
    ]
}

/// The table, as text in columns.
pub fn table(peers: &[NetworkDetail]) -> String {
    let rows: Vec<_> =
        [HEADINGS.map(str::to_owned)].into_iter().chain(peers.iter().map(row)).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let line = |row: &[String; 8]| {
        let cells =
            row.iter().enumerate().map(|(column, cell)| format!("{cell:>0$}", width(column)));
        cells.collect::<Vec<_>>().join("   ")
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
