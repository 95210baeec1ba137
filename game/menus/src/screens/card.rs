//! The screens that belong to one place: its card, its profile and its hero.

use gloam_art::Icon;
use gloam_play::saves::Choice;
use gloam_screens::Look;
use gloam_screens::layout::{legible, short_name};
use gloam_screens::palette::{GOLD, QUIET};
use gloam_settings::Group;
use gloam_sim::Content;

use super::{Scene, titled};
use crate::form::{Form, Row, Size};
use crate::order::{MatchOrder, Order, PartyOrder, Peril, Screen};
use crate::party::Dial;
use crate::{Route, Sitter};

const KEEPS: &str = "A profile keeps your heroes, your stash and your controls";

/// The profile, the hero and Ready, in that order.
pub fn card(&Scene { choices, menu, facts, .. }: &Scene, place: usize) -> Form {
    let (sitter, is_ready) = (&choices.sitters[place], menu.lobby.cards[place].is_ready);
    let hero = match choices.master() == Some(place) {
        true => {
            Row::entry("Master").explained("Has no hero, and spends Souls on monsters and traps.")
        }
        false => hero_dial("", sitter, facts.content),
    };
    let help = match (choices.route, menu.lobby.has_match) {
        (Route::Host, false) => "The match opens to friends when everyone here is ready",
        (Route::Host, true) if !is_ready => "Get ready again once your friends are here",
        (Route::Join, false) => "You say where to join when everyone here is ready",
        _ => "The match starts when everyone is ready",
    };
    let ready = Row {
        knob: hero.knob.filter(|_| !is_ready),
        verb: Some(if is_ready { "Not ready" } else { "Ready" }),
        ..Row::button(if is_ready { "✓ Ready" } else { "Ready?" }, PartyOrder::ToggleReady)
    };
    let profile = profile_dial("", sitter).opening("Profile and options", Screen::Profile);
    Form::new("", vec![profile, hero, ready.explained(help)])
}

pub fn profile(scene: &Scene, place: usize) -> Form {
    let sitter = &scene.choices.sitters[place];
    let mut rows = vec![
        Row::line("New profile", Screen::Naming).explained(KEEPS),
        Row::line("Options", Screen::Options(Group::PLAYER[0]))
            .explained("Your own aim and buttons, and the picture and sound"),
    ];
    // An open match has a hold on the profile.
    if !scene.menu.lobby.has_match {
        rows.extend(sitter.saved(sitter.hero).map(|_| Row::line("Delete hero", Peril::Hero)));
        rows.extend(sitter.profile.as_ref().map(|_| Row::line("Delete profile", Peril::Profile)));
    }
    Form::new(short_name(sitter.name(), 14), rows)
}

pub fn heroes(scene: &Scene, place: usize, is_in_card: bool) -> Form {
    let (sitter, content) = (&scene.choices.sitters[place], scene.facts.content);
    let row = |choice: Choice| {
        let (class, saved) = (sitter.class_of(choice, content), sitter.saved(choice));
        let fault = saved.and_then(|hero| hero.character.as_ref().err());
        let about = content.class(class);
        let families: Vec<_> = about.families.iter().map(|family| family.id()).collect();
        let row = Row {
            picture: Some(Look::Icon { icon: Icon::Class(class), is_dim: fault.is_some() }),
            detail: (!is_in_card).then(|| format!("{}; {}", about.signature, families.join(", "))),
            is_dim: fault.is_some(),
            ..Row::line(&about.name, Order::PickHero(choice))
        };
        let row = row.explained(legible(fault.unwrap_or(&about.blurb)));
        match (saved, is_in_card) {
            (Some(hero), true) => row.marked(hero.level.to_string(), GOLD),
            (Some(hero), false) => row.marked(format!("Level {}", hero.level), GOLD),
            (None, true) => row,
            (None, false) => row.marked("New", QUIET),
        }
    };
    Form::new("Heroes", sitter.offered(content).into_iter().map(row).collect()).sized(Size::Full)
}

/// Choosing whom to play, within a match.
pub fn entering(scene: &Scene, place: usize) -> Form {
    let sitter = &scene.choices.sitters[place];
    let rows = vec![
        profile_dial("Profile", sitter),
        hero_dial("Hero", sitter, scene.facts.content),
        Row::line("New profile", Screen::Naming).explained(KEEPS),
        Row::button("Join the party", MatchOrder::Enter),
    ];
    Form::new(format!("Player {}", place + 1), rows)
}

fn profile_dial(label: &str, sitter: &Sitter) -> Row {
    let help =
        sitter.profile.as_ref().map_or("A guest's hero is gone when the match ends", |_| KEEPS);
    Row::dial(label, short_name(sitter.name(), 14), Dial::Profile).explained(help)
}

fn hero_dial(label: &str, sitter: &Sitter, content: &Content) -> Row {
    let dial = Row::dial(label, hero_name(sitter, content), Dial::Hero);
    dial.opening("All heroes", Screen::Heroes)
        .explained(&content.class(sitter.class(content)).blurb)
}

/// "Warrior 12", or for a new hero "Warrior".
pub fn hero_name(sitter: &Sitter, content: &Content) -> String {
    match sitter.saved(sitter.hero) {
        Some(hero) => titled(&hero.class, hero.level, content),
        None => content.class(sitter.class(content)).name.clone(),
    }
}
