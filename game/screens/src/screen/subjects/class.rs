//! The class and the team that an Arena hero comes back with.

use gloam_art::{Icon, Sprite};
use gloam_sim::{ArenaOrder, ClassKind, Command, SETTLING_TICKS};

use crate::layout::{Align, Card, width};
use crate::palette::{self, GOLD, GOOD, PLAIN, QUIET};
use crate::screen::{Act, Choice, Sheet, Spot};
use crate::{Rect, View, cards, words};

/// One row of the list.
struct Entry {
    icon: Icon,
    name: String,
    /// Whether it is what the hero has, or has asked for.
    note: &'static str,
    choice: Option<(String, ArenaOrder)>,
}

pub fn draw(view: &View, sheet: &mut Sheet, body: Rect) {
    let [list, page] = sheet.panels(body, body.width * 2 / 5);
    let list = list.inset(-2, 0);
    let classes = view.content().classes.len();
    let rows: Vec<_> = (0..classes + usize::from(view.has_teams())).collect();
    let pitch = (list.height / rows.len() as i32).clamp(11, 20);
    for (at, rect) in sheet.list(list, &rows, pitch) {
        let class = (at < classes).then_some(ClassKind(at as u16));
        let entry = class.map_or_else(|| team_entry(view), |kind| class_entry(view, kind));
        let (mut room, has_focus) = (rect.inset(2, 0), sheet.focus == Spot::Row(at));
        sheet.icon(room.cut_left(room.height), entry.icon, false);
        sheet.text(room.cut_right(width(entry.note)), Align::Right, entry.note, GOOD);
        sheet.text(
            room.inset(2, 0),
            Align::Left,
            &entry.name,
            if has_focus { GOLD } else { PLAIN },
        );
        if has_focus {
            let order = |(label, order)| {
                Choice::at_once(Choice::new(label, Act::Order(Command::Arena(order))))
            };
            sheet.choices = entry.choice.map(order).into_iter().collect();
            sheet.card(
                page,
                &class.map_or_else(|| team_card(view), |kind| cards::class(view, kind)),
            );
        }
    }
}

fn class_entry(view: &View, kind: ClassKind) -> Entry {
    let (own, next) = (view.hero().class, view.state.arena.fighter(view.seat).next_class());
    let (note, label) = match (kind == own, next) {
        (true, None) => ("Now", None),
        (true, Some(_)) => ("Now", Some("Stay as you are")),
        (false, Some(next)) if next == kind => ("Next", None),
        (false, _) if view.state.arena.ticks < SETTLING_TICKS => ("", Some("Change now")),
        (false, _) => ("", Some("Change at your next fall")),
    };
    let choice = label.map(|label| (label.into(), ArenaOrder::Become { class: kind.0 as u8 }));
    Entry { icon: Icon::Class(kind), name: view.content().class(kind).name.clone(), note, choice }
}

fn team_entry(view: &View) -> Entry {
    let fighter = view.state.arena.fighter(view.seat);
    let name = format!("Join {}", words::team_name(fighter.squad.opposite()));
    let (note, label) = if fighter.wants_other_team != 0 {
        ("Next", "Take it back")
    } else {
        ("", "Ask to switch")
    };
    Entry {
        icon: Icon::Sprite(Sprite::Flag),
        name,
        note,
        choice: Some((label.into(), ArenaOrder::SwitchTeam)),
    }
}

fn team_card(view: &View) -> Card {
    let other = view.state.arena.squad_of(view.seat).opposite();
    let mut card =
        Card::headed(None, &format!("{} team", words::team_name(other)), palette::team(other), "");
    card.rule();
    card.text("You change sides when you next come back.", PLAIN);
    card.gap();
    card.text("Teams stay even, so theirs must be the smaller, or have a bot to send over.", QUIET);
    card
}
