//! The news of the campaign.

use gloam_art::Rgb;
use gloam_sim::{
    BossKind, Denial, DropKind, Event, EventKind, Gift, Item, ItemKind, Sort, Who, barred,
    guise_of, tidings,
};

use super::{News, banner, line};
use crate::cards::Seen;
use crate::palette::{ALARM, FOOD, GOLD, GOOD, MAGIC, PLAIN};
use crate::{View, words};

pub fn news(view: &View, event: &Event) -> Option<News> {
    let is_own = event.who == Who::Hero(view.seat);
    party_news(view, event).or_else(|| is_own.then(|| own_news(view, event))?)
}

fn party_news(view: &View, event: &Event) -> Option<News> {
    let (content, lair) = (view.content(), view.state.lair);
    match event.kind {
        EventKind::Quest | EventKind::Objective => {
            // Speech is for the screen of whoever is spoken to.
            let told = tidings(content, view.state, event).filter(|told| !told.is_speech)?;
            banner(told.heading, told.text, GOLD)
        }
        EventKind::BossPhase => {
            let phase = content.boss(lair.kind).phase(u8::try_from(event.amount).ok()?);
            banner(phase.name.clone(), "", ALARM)
        }
        EventKind::BossFall => {
            banner(format!("{} falls", content.boss(BossKind(event.row)).name), "", GOLD)
        }
        EventKind::Identify => {
            let kind = ItemKind(event.row);

            let news = News::Line(format!("Identified: {}", content.item(kind).name), MAGIC);
            guise_of(view.setup, view.state, kind).map(|_| news)
        }
        EventKind::Trade if event.by == Who::Hero(view.seat) => {
            let Who::Hero(friend) = event.who else { return None };
            Some(News::Line(format!("Gave {} {}", view.name(friend), gift(view, event)), PLAIN))
        }
        _ => None,
    }
}

fn own_news(view: &View, event: &Event) -> Option<News> {
    let (content, amount) = (view.content(), event.amount.unsigned_abs());
    match event.kind {
        EventKind::Find => {
            let (name, colour) = named(view, ItemKind(event.row));
            let is_counted = amount > 1 && content.item(ItemKind(event.row)).sort != Sort::Wand;
            line(if is_counted { format!("{name} ×{amount}") } else { name }, colour)
        }
        EventKind::Pickup => match content.drop(DropKind(event.row)) {
            row if row.gives == Gift::Gold => Some(News::Gold(amount)),
            row if row.gives == Gift::Health => None,
            row => line(format!("+{amount} {}", row.name), PLAIN),
        },
        EventKind::Trade => {
            let Who::Hero(friend) = event.by else { return None };
            line(format!("{} gave you {}", view.name(friend), gift(view, event)), GOOD)
        }
        EventKind::Equip => {
            let worn = view.belongings().worn(content.item(ItemKind(event.row)).sort.slot()?)?;
            worn.is_cursed(content).then(|| News::Line("It is cursed!".into(), ALARM))
        }
        EventKind::Deny => line(Denial::from_amount(event.amount)?.to_string(), ALARM),
        EventKind::Barred => line(barred(content, view.state, view.level)?.to_string(), ALARM),
        EventKind::Hunger => line("You are hungry, and stop healing".into(), FOOD),
        EventKind::Reclaim => line("You take back what you dropped".into(), GOOD),
        EventKind::LevelUp => {
            let has_points = view.hero().growth.points() > 0;
            banner(
                format!("Level {amount}"),
                if has_points { "Spend your skill point on the Skills screen" } else { "" },
                GOOD,
            )
        }
        _ => None,
    }
}

fn gift(view: &View, event: &Event) -> String {
    match event.amount {
        1.. => format!("{} gold", words::thousands(event.amount.unsigned_abs())),
        _ => named(view, ItemKind(event.row)).0,
    }
}

/// An event names only a kind, so affixes are told only if the pack has just one of it.
fn named(view: &View, kind: ItemKind) -> (String, Rgb) {
    let mut alike = view.belongings().carried().filter(|(_, item)| item.kind == kind);
    let item = match (alike.next(), alike.next()) {
        (Some((_, only)), None) => only,
        _ => Item::new(view.content(), kind, 1),
    };
    let seen = Seen::of(view, item);
    (seen.name, seen.colour)
}
