//! The news of an Arena match. Few things are worth a banner where the player is aiming.

use gloam_sim::{Event, EventKind, PickupKind, PickupSort, Squad, Who};

use super::{Frag, News, banner, line};
use crate::palette::{ALARM, GOLD, GOOD, MAGIC, PLAIN, QUIET};
use crate::{View, words};

pub fn news(view: &View, event: &Event) -> Option<News> {
    let seat_of = |who| if let Who::Hero(seat) = who { Some(seat) } else { None };
    let (who, by) = (seat_of(event.who), seat_of(event.by));
    let is_own = who == Some(view.seat);
    match event.kind {
        EventKind::Frag => Some(News::Frag(Frag { slayer: by, victim: who? })),
        EventKind::Assist if is_own => line(format!("Assist on {}", view.name(by?)), GOOD),
        EventKind::Streak if is_own => banner(format!("{} in a row", event.amount), "", GOLD),
        EventKind::Streak => {
            line(format!("{}: {} in a row", view.name(who?), event.amount), view.colour(who?))
        }
        EventKind::Claim if is_own => {
            let row = view.content().pickup(PickupKind(event.row));
            line(format!("{}: {}", row.name, row.blurb), MAGIC)
        }
        EventKind::Restock => {
            let row = view.content().pickup(PickupKind(event.row));
            (row.sort == PickupSort::Power)
                .then(|| News::Line(format!("{} is up", row.name), MAGIC))
        }
        EventKind::Spent if is_own => line("Back to your own weapon".into(), QUIET),
        EventKind::Lead => lead(view, Squad(event.row as u8)),
        EventKind::Overtime => banner("Overtime".into(), "The next to lead wins", ALARM),
        _ => None,
    }
}

fn lead(view: &View, squad: Squad) -> Option<News> {
    match (squad == view.state.arena.squad_of(view.seat), view.has_teams()) {
        (true, true) => line("Your team leads".into(), GOLD),
        (true, false) => line("You lead".into(), GOLD),
        (false, _) => line(format!("{} leads", words::squad_name(view, squad)), PLAIN),
    }
}
