//! What the audit prints: counts by kind and theme, and the thinnest rooms.

use gloam_sim::{RoomKind, Theme};

use super::census::{Census, CountedRoom};

const THINNEST_SHOWN: usize = 10;

pub fn tables(census: &Census) -> String {
    let line = |head: &str, cell: &dyn Fn(Theme) -> String| {
        let cells = Theme::ALL.iter().map(|&theme| format!("{:>13}", cell(theme)));
        format!("{head:<11}{}", cells.collect::<String>())
    };
    let mut lines = vec!["Rooms made, and their mean number of pieces:".to_owned()];
    lines.push(line("", &|theme| theme.id().to_owned()));
    lines.extend(
        RoomKind::ALL.iter().map(|&kind| line(kind.id(), &|theme| cell(census, kind, theme))),
    );
    lines.push("\nThe thinnest rooms:".to_owned());
    lines.extend(thinnest(census).map(|room| format!("  {room}")));
    lines.join("\n") + "\n"
}

fn cell(census: &Census, kind: RoomKind, theme: Theme) -> String {
    let rooms = census.of(kind, theme).count();
    let pieces: usize = census.of(kind, theme).map(|room| room.survey.pieces).sum();
    format!("{rooms} ({:>2})", pieces / rooms.max(1))
}

/// The rooms with the fewest pieces for their quota, and of those the largest first.
fn thinnest(census: &Census) -> impl Iterator<Item = &CountedRoom> {
    let mut rooms: Vec<_> = census.rooms.iter().filter(|room| room.survey.quota() > 0).collect();
    rooms.sort_by_key(|CountedRoom { survey, .. }| {
        (survey.pieces * 100 / survey.quota(), std::cmp::Reverse(survey.squares))
    });
    rooms.into_iter().take(THINNEST_SHOWN)
}
