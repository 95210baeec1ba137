//! The screens of the menu that a player opens within a match.

use gloam_play::Pilot;
use gloam_screens::palette::{ALARM, GOLD, PLAIN};
use gloam_screens::words::{capitalised, listed, place_name};
use gloam_sim::{Mode, SEATS};
use rollback::{Machine, Status};

use super::online::name_of;
use super::{Scene, tabs};
use crate::form::{Form, Row, Size};
use crate::order::{MatchOrder, Order, Peril, Screen};

pub fn main(scene: &Scene) -> Option<Form> {
    let facts = scene.facts;
    let (player, options) = (facts.in_match?, facts.options?);
    let lost = |name| format!("The gamepad is unplugged. Press {name} on any free one.");
    let mut rows =
        Vec::from_iter(player.claim.map(|it| Row::note(lost(it.name(scene.family())), ALARM)));
    let (tally, say) = facts.status.filter(|_| player.is_online).map(vote).unwrap_or_default();
    rows.extend(tally);
    rows.push(Row::line("Resume", MatchOrder::Resume));
    rows.extend(say);
    if options.mode == Mode::Siege && player.state.master() != Some(player.seat) {
        rows.push(Row::line("Change view", MatchOrder::ChangeView));
    }
    if options.teams && !player.is_watching {
        rows.push(Row::line("Switch team", MatchOrder::SwitchTeam));
    }
    if facts.status.is_some() {
        rows.extend(facts.can_invite().then(|| Row::line("Invite friends", Screen::Invite)));
        rows.extend(player.is_online.then(|| Row::line("Friends", Screen::Friends)));
        rows.extend(
            player.is_online.then(|| Row::line("Chat", Screen::Chat { has_letters: true })),
        );
        rows.extend((!player.is_watching).then(|| Row::line("Autoplay", Screen::Autoplay)));
        rows.push(Row::line("Players and companions", Screen::Company));
    }
    let leave: Order = facts.status.map_or(MatchOrder::Leave.into(), |_| Peril::Leave.into());
    rows.extend([
        Row::line("Options", Screen::Options(tabs()[0])),
        Row::line("Event log", Screen::Log),
        Row::line("Achievements", Screen::Achievements),
        Row::line("Leave", leave),
    ]);
    let heading = match facts.status {
        None => "Replay",
        Some(status) if status.is_paused || !player.is_online => "Paused",
        Some(_) => "The match goes on",
    };
    Some(Form::new(heading, rows))
}

/// Who asks for a pause, and the row with which this machine has its say.
fn vote(status: &Status) -> (Option<Row>, Option<Row>) {
    let voters = || status.machines.iter().filter(|machine| !machine.seats.is_empty());
    let names = |has_asked: bool| -> Vec<String> {
        let is_named = |it: &&Machine| !it.is_local && it.wants_pause == has_asked;
        voters().filter(is_named).map(|machine| name_of(machine, 14)).collect()
    };
    let (askers, own) = (names(true), voters().find(|machine| machine.is_local));
    let tally = match (own.is_some_and(|it| it.wants_pause), askers.len()) {
        _ if status.is_paused => {
            return (Some(Row::aside("It goes on when anyone resumes.")), None);
        }
        (true, _) => Some(format!("Waiting for {} to agree.", listed(names(false)))),
        (false, 0) => None,
        (false, 1) => Some(format!("{} asks for a pause.", askers[0])),
        (false, _) => Some(format!("{} ask for a pause.", listed(&askers))),
    };
    let row = own.map(|own| match own.wants_pause {
        true => Row::line("Stop asking to pause", MatchOrder::Pause(false)),
        false if askers.is_empty() => Row::line("Ask to pause", MatchOrder::Pause(true)),
        false => Row::line("Agree to pause", MatchOrder::Pause(true)),
    });
    (tally.map(|words| Row::note(capitalised(&words), GOLD)), row)
}

pub fn autoplay() -> Form {
    let rows = [
        (
            "Play for me",
            Pilot::Autoplay,
            "It fights, loots, shops and goes down. Move or attack to take over",
        ),
        ("Only explore", Pilot::Explore, "It walks the floor, and hands back at the first foe"),
        ("I will play", Pilot::Person, ""),
    ];
    let row = |(label, pilot, help)| Row::line(label, MatchOrder::Hand(pilot)).explained(help);
    Form::new("Autoplay", rows.map(row).into())
}

pub fn company(&Scene { facts, .. }: &Scene, place: usize) -> Option<Form> {
    let (player, status) = (facts.in_match?, facts.status?);
    let taken: usize = status.machines.iter().map(|machine| machine.seats.len()).sum();
    let seated = (0..status.seats.len()).filter(|&place| status.seats[place].is_some());
    let (bots, people): (Vec<_>, Vec<_>) =
        seated.partition(|&it| player.pilots[it] == Pilot::Companion);

    let mut rows = Vec::new();
    if let Some(free) = status.seats.iter().position(Option::is_none).filter(|_| taken < SEATS) {
        rows.push(Row::line("Add a player", Order::AddPlayer(free)));
        rows.push(Row::line("Add a companion", MatchOrder::AddCompanion(free)));
    }
    rows.extend(
        bots.last().map(|&bot| Row::line("Dismiss a companion", MatchOrder::GiveUpSeat(bot))),
    );
    if !player.is_watching {
        let master = player.state.master();
        let label = if master == Some(player.seat) { "Play a hero" } else { "Change hero" };
        rows.push(Row::line(label, Screen::Entering));
        let is_chair_free = facts.options?.mode == Mode::Siege && master.is_none();
        rows.extend(is_chair_free.then(|| Row::line("Be the Master", MatchOrder::Preside)));
    }
    rows.extend(
        (people.len() > 1).then(|| Row::line("Give up this seat", MatchOrder::GiveUpSeat(place))),
    );
    Some(Form::new("This screen", rows))
}

/// Newest first, under the floor on which it happened.
pub fn log(scene: &Scene) -> Form {
    let lines = scene.facts.in_match.map_or(&[][..], |player| player.log);
    let mut rows = Vec::new();
    for floor in lines.chunk_by(|one, next| one.1 == next.1).rev() {
        rows.push(Row::heading(place_name(floor[0].1)));
        rows.extend(floor.iter().rev().map(|(words, _)| Row::note(*words, PLAIN)));
    }
    if rows.is_empty() {
        rows.push(Row::aside("Nothing has happened yet."));
    }
    Form::new("Event log", rows).sized(Size::Full)
}
