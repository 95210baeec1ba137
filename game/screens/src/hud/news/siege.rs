//! The news of a Siege. Heroes hear of nothing that the Master has concealed or planned.

use gloam_sim::{BossKind, Event, EventKind, Rebuff, Who, Wile};

use super::{News, banner, line};
use crate::palette::{ALARM, CORE, GOLD, GOOD, PLAIN, SOUL};
use crate::{View, words};

pub fn news(view: &View, event: &Event) -> Option<News> {
    let own = if view.is_master() { masters_news(view, event) } else { heroes_news(view, event) };
    own.or_else(|| common_news(view, event))
}

fn common_news(view: &View, event: &Event) -> Option<News> {
    let (content, place) = (view.content(), || words::quarter(view.level, event.pos));
    // What is good for the heroes is bad for the Master.
    let [for_heroes, for_master] = if view.is_master() { [ALARM, GOOD] } else { [GOOD, ALARM] };
    match (event.kind, event.who) {
        (EventKind::Wave, _) => {
            let wave = words::muster(content.entry(event.row as u8), event.amount.unsigned_abs());
            line(format!("{wave} from the {}", place()), PLAIN)
        }
        (EventKind::CoreFall, _) if event.amount > 0 => {
            let left = if event.amount == 1 {
                "One core is left".into()
            } else {
                format!("{} are left", event.amount)
            };
            banner("A core breaks".into(), &left, CORE)
        }
        (EventKind::BossFall, _) => {
            line(format!("{} falls", content.boss(BossKind(event.row)).name), for_heroes)
        }
        (EventKind::Down, Who::Hero(seat)) if seat != view.seat => {
            line(format!("{} is down", view.name(seat)), for_master)
        }
        (EventKind::Preside, Who::Hero(seat)) if seat != view.seat => {
            let does =
                if event.amount == 1 { "is the Master" } else { "leaves the Master's chair" };
            line(format!("{} {does}", view.name(seat)), SOUL)
        }
        _ => None,
    }
}

fn heroes_news(view: &View, event: &Event) -> Option<News> {
    let entry = || view.content().entry(event.row as u8);
    match event.kind {
        EventKind::Muster if matches!(entry().wile, Wile::Boss(_)) => banner(
            entry().name.clone(),
            &format!("rises in the {}", words::quarter(view.level, event.pos)),
            ALARM,
        ),
        EventKind::Join if event.who == Who::Hero(view.seat) => {
            banner("Break the Power Cores".into(), "Your weapons fire by themselves", CORE)
        }
        EventKind::Ensnare => line(format!("A trap: {}", entry().name), ALARM),
        EventKind::CoreCrack => line(format!("The Master loses {} Souls", event.amount), GOOD),
        EventKind::Plunder if event.who == Who::Hero(view.seat) => {
            line("You open a chest".into(), GOLD)
        }
        _ => None,
    }
}

fn masters_news(view: &View, event: &Event) -> Option<News> {
    let entry = || &view.content().entry(event.row as u8).name;
    match (event.kind, event.who) {
        (EventKind::Rebuff, _) => {
            line(Rebuff::ALL.get(usize::try_from(event.amount).ok()?)?.to_string(), ALARM)
        }
        (EventKind::Preside, who) if who == Who::Hero(view.seat) => {
            banner("Hold a Power Core".into(), "Never run out of Souls", CORE)
        }
        (EventKind::Unveil, _) => line(format!("Unlocked: {}", entry()), SOUL),
        (EventKind::SnareFire, _) if event.amount > 0 => {
            line(format!("{} caught {}", entry(), event.amount), GOOD)
        }
        (EventKind::CoreCrack, _) => line(format!("A crack costs {} Souls", event.amount), ALARM),
        (EventKind::Plunder, Who::Hero(seat)) if event.amount != 0 => {
            line(format!("{} took the bait", view.name(seat)), GOOD)
        }
        _ => None,
    }
}
