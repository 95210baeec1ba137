//! The lobby's settings for the match, and the words that describe it.

use gloam_play::saves::SavedRun;
use gloam_screens::layout::{legible, short_name};
use gloam_screens::palette::PLAIN;
use gloam_screens::words::{capitalised, place_name};
use gloam_sim::{BattlefieldKind, Content, Layout, MatchOptions, Mode, Proficiency};
use rollback::limits::LOCAL_SEATS;

use super::{Scene, roll_call};
use crate::Choices;
use crate::form::{Form, Row};
use crate::order::{PartyOrder, Peril};
use crate::party::Dial;

const LAYOUTS: [(Layout, &str, &str); Layout::ALL.len()] = [
    (Layout::Rooms, "Rooms", "Furnished rooms and the passages between them"),
    (Layout::Cavern, "Cavern", "Winding caves and still pools"),
    (Layout::Gauntlet, "Gauntlet", "One arena after another, with no way round"),
    (Layout::Hub, "Hub", "A great hall, its vaults, and a ring that joins them"),
    (Layout::Lava, "Lava", "Islands and bridges over a burning floor"),
    (Layout::VerticalHall, "Vertical hall", "Balconies, catwalks and jump pads round a void"),
    (Layout::FourStory, "Four storeys", "A maze that is descended through its holes"),
];

/// What is played cannot change once the match is open.
pub fn terms(scene: &Scene) -> Form {
    let Scene { choices, facts, menu, .. } = scene;
    let mode = facts.options.map_or(choices.contest.mode, |options| options.mode);
    let vacant = choices.party().iter().enumerate().filter(|(_, sitter)| sitter.device.is_none());
    let remove =
        |(place, _)| Row::line(format!("Remove player {}", place + 1), PartyOrder::Unseat(place));
    let mut rows = Vec::from_iter(vacant.filter(|_| choices.players > 1).map(remove));
    if let Some(options) = facts.options {
        rows.extend([
            Row::heading(capitalised(mode.id())),
            Row::aside(setting(options, facts.content)),
        ]);
    } else if !choices.is_joining() && !menu.lobby.has_match {
        rows.push(Row::dial("Game", capitalised(mode.id()), Dial::Mode).explained(blurb(mode)));
        rows.extend(if mode == Mode::Descent { run(scene) } else { contest(scene) });
    }
    let may_have_chair = mode == Mode::Siege || (choices.is_joining() && facts.options.is_none());
    rows.extend((may_have_chair || choices.master().is_some()).then(|| master(choices)));
    if choices.players < LOCAL_SEATS {
        let (name, help) = match mode {
            Mode::Descent => ("Companions", "Bots who fill the empty seats, and follow your lead"),
            Mode::Siege | Mode::Arena => ("Bots", "They play heroes in the empty seats"),
        };
        rows.push(Row::dial(name, choices.bots(), Dial::Bots).explained(help));
    }
    Form::new("", rows)
}

fn run(&Scene { choices, shelf, facts, .. }: &Scene) -> Vec<Row> {
    let content = facts.content;
    if let Some(at) = choices.saved_run(shelf) {
        let run = &shelf.runs[at];
        let dial = Row::dial("Run", place_name(run.deepest_floor.max(1)), Dial::Run);
        let help = format!("Saved run {} of {}", at + 1, shelf.runs.len());
        return vec![dial.explained(help), Row::line("Forget this run", Peril::Run(at))];
    }
    let (tier, open) = (content.tier(choices.tier), choices.tiers_open(content));
    let more = match open < content.tiers.len() {
        true => format!("Win tier {open} to open the next"),
        false => "Every tier is open".into(),
    };
    let layout = LAYOUTS.iter().find(|(layout, ..)| Some(*layout) == choices.layout);
    let mixed = ("Mixed", "Rooms at first, and then any layout that suits the act");
    let (name, help) = layout.map_or(mixed, |&(_, name, help)| (name, help));
    vec![
        Row::dial("Run", "New", Dial::Run)
            .explained(format!("It starts in town. Saved runs: {}", shelf.runs.len())),
        Row::dial(format!("Tier {}", choices.tier.0 + 1), &tier.name, Dial::Tier).explained(more),
        Row::dial("Dungeon", name, Dial::Layout).explained(help),
    ]
}

fn contest(&Scene { choices, facts, .. }: &Scene) -> Vec<Row> {
    let contest = choices.contest;
    let map = Row::dial("Map", map_name(contest.map, facts.content), Dial::Map);
    let own = match (contest.mode, contest.teams) {
        (Mode::Arena, true) => Row::dial("Sides", "Two teams", Dial::Teams)
            .explained("They are filled evenly, and nobody can hurt a friend"),
        (Mode::Arena, false) => {
            Row::dial("Sides", "Free for all", Dial::Teams).explained("Every hero for themselves")
        }
        _ => {
            let help = match contest.master_skill {
                Proficiency::Novice => "slow and wasteful",
                Proficiency::Seasoned => "an even match for heroes who know the game",
                Proficiency::Expert => "quick and thrifty",
            };
            Row::dial("Skill", capitalised(contest.master_skill.id()), Dial::MasterSkill)
                .explained(format!("The built-in Master is {help}"))
        }
    };
    vec![map.explained("With Any, each rematch moves on to the next"), own]
}

fn master(choices: &Choices) -> Row {
    let nobody = if choices.is_joining() { "Not us" } else { "Built in" };
    let name = |place: usize| match &choices.sitters[place].profile {
        Some(profile) => short_name(&profile.name, 14),
        None => format!("Player {}", place + 1),
    };
    Row::dial("Master", choices.master().map_or(nobody.into(), name), Dial::Master)
        .explained("A Siege's Dungeon Master has no hero, and spends Souls on monsters and traps")
}

/// What is said of the match beside its settings, until it is open.
pub fn prospect(&Scene { choices, shelf, facts, .. }: &Scene) -> Vec<Row> {
    let (mode, content) = (choices.contest.mode, facts.content);
    let more = match choices.saved_run(shelf) {
        Some(at) => summary(&shelf.runs[at], content),
        None if mode == Mode::Descent => content.tier(choices.tier).rule.clone(),
        None => "Heroes enter fresh, and saves are left alone.".into(),
    };
    vec![Row::heading(capitalised(mode.id())), Row::note(blurb(mode), PLAIN), Row::aside(more)]
}

pub fn summary(run: &SavedRun, content: &Content) -> String {
    format!("{}: {}", setting(&run.options, content), roll_call(&run.party, content))
}

fn setting(options: &MatchOptions, content: &Content) -> String {
    match options.mode {
        Mode::Descent => {
            format!("{}, tier {}", place_name(options.first_floor), options.tier.0 + 1)
        }
        _ if options.teams => format!("Map: {}. Two teams", map_name(options.map, content)),
        _ => format!("Map: {}", map_name(options.map, content)),
    }
}

pub fn map_name(map: Option<BattlefieldKind>, content: &Content) -> String {
    let row = map.and_then(|kind| content.battlefields.get(usize::from(kind.0)));
    row.map_or("Any".into(), |row| legible(&row.floor.name))
}

fn blurb(mode: Mode) -> &'static str {
    match mode {
        Mode::Descent => "The campaign: 26 floors down to the Amulet.",
        Mode::Siege => "Cut through thousands to break three cores, or lead the thousands.",
        Mode::Arena => "Heroes against each other, alone or in teams.",
    }
}
