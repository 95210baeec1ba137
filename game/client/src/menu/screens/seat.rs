//! The screens that belong to one place at this screen: its profile, its hero and its controls.

use gloam_art::Icon;
use gloam_play::saves::Choice;
use gloam_sim::Content;

use super::page;
use crate::{
    controls::{Action, Gear},
    menu::page::{Doomed, Entry, Listening, Muster, Order, Page, Row},
    session::{Choices, Sitter},
    ui::{legible, palette, short_name},
};

const KEYBOARD: [&str; 3] = ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789 -_"];

/// `leads_to` is the first button, and `back` the way out.
pub(super) fn seat(
    index: usize,
    sitter: &Sitter,
    content: &Content,
    leads_to: Row,
    back: Order,
) -> Page {
    let mut page = page(&format!("Player {}", index + 1), vec![leads_to], back);
    let profile =
        Row::dial("Profile", short_name(sitter.name(), 14), Muster::TurnProfile(index).into());
    let keeps = match sitter.profile {
        Some(_) => "It keeps your heroes, your stash and your controls",
        None => "A guest's hero is gone when the match ends",
    };
    page.explained(profile, keeps);
    page.rows.push(Row::button("New profile", Order::ShowNaming(index)));
    let hero =
        Row::dial("Hero", hero_name(sitter, sitter.hero, content), Muster::TurnHero(index).into());
    page.explained(
        hero.opening(Order::ShowHeroes(index)),
        &content.class(sitter.class(content)).blurb,
    );
    if back != Order::ShowCompany {
        page.rows.push(Row::button("Controls", Order::ShowControls(index, Gear::Pad)));
        let saved = sitter.saved(sitter.hero).map(|_| ("Delete this hero", Doomed::Hero(index)));
        let profile =
            sitter.profile.as_ref().map(|_| ("Delete this profile", Doomed::Profile(index)));
        let deletions = saved.into_iter().chain(profile);
        page.rows
            .extend(deletions.map(|(label, doomed)| Row::button(label, Order::Confirm(doomed))));
    }
    page
}

pub(super) fn heroes(index: usize, sitter: &Sitter, content: &Content) -> Page {
    let back = Order::ShowSeat(index);
    let mut page = page("Choose a hero", Vec::new(), back);
    for (place, choice) in sitter.offered(content).into_iter().enumerate() {
        let (class, saved) = (sitter.class_of(choice, content), sitter.saved(choice));
        let (row, fault) =
            (content.class(class), saved.and_then(|hero| hero.character.as_ref().err()));
        let families = row.families.iter().map(|family| family.id()).collect::<Vec<_>>().join(", ");
        let entry = Entry {
            icon: Some(Icon::Class(class).into()),
            detail: Some(format!("{}; {families}", row.signature)),
            state: saved.map_or(("New".into(), palette::QUIET), |hero| {
                (format!("Level {}", hero.level), palette::GOLD)
            }),
            is_dim: fault.is_some(),
            ..Entry::new(row.name.clone(), Muster::PickHero(index, place).into())
        };
        page.explained(Row::Entry(entry), legible(fault.unwrap_or(&row.blurb)));
    }
    page.rows.push(Row::button("Back", back));
    page
}

pub(super) fn naming(index: usize, typed: &str) -> Page {
    let back = Order::ShowSeat(index);
    let mut rows = vec![Row::note(format!("Name: {typed}_"), palette::GOLD)];
    rows.push(Row::button("Create", Muster::CreateProfile(index).into()));
    rows.extend(KEYBOARD.map(Row::Letters));
    rows.extend([Row::button("Erase", Order::Erase), Row::button("Back", back)]);
    Page { listening: Some(Listening::Letters), ..page("New profile", rows, back) }
}

pub(super) fn controls(index: usize, sitter: &Sitter, gear: Gear, back: Order) -> Page {
    let (name, other) = match gear {
        Gear::Desk => ("Keyboard", Gear::Pad),
        Gear::Pad => ("Gamepad", Gear::Desk),
    };
    let entry = |action: Action| {
        let state = (sitter.bindings.name(action, gear), palette::GOLD);
        Row::Entry(Entry { state, ..Entry::new(action.label().into(), Order::Rebind(action)) })
    };
    let mut rows = vec![Row::dial("Device", name, Order::ShowControls(index, other))];
    rows.extend(Action::movable(gear).map(entry));
    rows.push(Row::button("Put them all back", Muster::ResetControls(index, gear).into()));
    rows.push(Row::button("Back", back));
    page("Controls", rows, back)
}

/// It has nothing to click, so that a click can be what is bound.
pub(super) fn listening(action: Action, gear: Gear) -> Page {
    let (what, way_out) = match gear {
        Gear::Desk => ("a key or a mouse button", "Esc"),
        Gear::Pad => ("a button of the gamepad", "Start"),
    };
    let rows = vec![
        Row::note(format!("Press {what}"), palette::PLAIN),
        Row::note(format!("{way_out} leaves it as it is"), palette::QUIET),
    ];
    Page {
        listening: Some(Listening::Switch(gear)),
        ..page(action.label(), rows, Order::StopListening)
    }
}

pub(super) fn confirm(doomed: Doomed, choices: &Choices, content: &Content) -> Page {
    let loss = match doomed {
        Doomed::Run(_) => "The run will be gone from this machine. Its heroes stay".into(),
        Doomed::Hero(index) => {
            let sitter = &choices.sitters[index];
            format!(
                "{} will be gone, with all that they carry",
                hero_name(sitter, sitter.hero, content)
            )
        }
        Doomed::Profile(index) => {
            let name = legible(choices.sitters[index].name());
            format!("{name} will be gone, with every hero and the stash")
        }
    };
    let rows = vec![
        Row::note(loss, palette::ALARM),
        Row::button("Keep it", doomed.shown_by()),
        Row::button("Delete it", Muster::Delete(doomed).into()),
    ];
    page("Are you sure?", rows, doomed.shown_by())
}

/// "Warrior 12", or "New Warrior".
pub(super) fn hero_name(sitter: &Sitter, choice: Choice, content: &Content) -> String {
    match sitter.saved(choice) {
        Some(hero) => titled(&hero.class, hero.level, content),
        None => format!("New {}", content.class(sitter.class_of(choice, content)).name),
    }
}

/// A saved hero by class and level. A class that this content lacks goes by its id.
pub(super) fn titled(class_id: &str, level: u16, content: &Content) -> String {
    let class = content.find_class(class_id).map_or(class_id, |class| &content.class(class).name);
    format!("{} {level}", legible(class))
}
