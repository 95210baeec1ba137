//! The choice of game, and the screen that sets up a Siege or an Arena match.

use gloam_sim::{Content, Mode, Proficiency};

use super::page;
use crate::{
    menu::page::{Muster, Order, Page, Row},
    session::{Choices, Contest, sentence},
    ui::{legible, short_name},
};

pub(super) fn contest(choices: &Choices, content: &Content) -> Page {
    let (back, Contest { mode, teams, master_skill, .. }) =
        (Order::ShowParty(choices.route), choices.contest);
    let mut page = page(&sentence(mode.id()), Vec::new(), back);
    page.explained(map_dial(choices, content), "With Any, each rematch moves on to the next");
    if mode == Mode::Arena {
        let (value, blurb) = match teams {
            true => ("Two teams", "They are filled evenly, and nobody can hurt a friend"),
            false => ("Free for all", "Every hero for themselves"),
        };
        page.explained(Row::dial("Sides", value, Muster::TurnTeams.into()), blurb);
    } else {
        add_master(&mut page, choices, "Built in");
        let blurb = match master_skill {
            Proficiency::Novice => "Slow and wasteful",
            Proficiency::Seasoned => "An even match for heroes who know the game",
            Proficiency::Expert => "Quick and thrifty",
        };
        let skill = Row::dial("Skill", sentence(master_skill.id()), Muster::TurnMasterSkill.into());
        page.explained(skill, format!("The built-in Master plays while no player does\n{blurb}"));
    }
    page.rows.push(Row::button("Done", back));
    page
}

pub(super) fn add_mode(page: &mut Page, mode: Mode) {
    let blurb = match mode {
        Mode::Descent => "The campaign: 26 floors down to the Amulet",
        Mode::Siege => "Cut through thousands to break three cores, or lead the thousands",
        Mode::Arena => "Heroes against each other, alone or in teams",
    };
    page.explained(Row::dial("Game", sentence(mode.id()), Muster::TurnMode.into()), blurb);
}

/// The party screen's way to this one.
pub(super) fn add_summary(page: &mut Page, choices: &Choices, content: &Content) {
    let more = match choices.contest.mode {
        Mode::Arena => "Choose it for teams",
        _ => "Choose it to be the Dungeon Master, or to set their skill",
    };
    page.explained(map_dial(choices, content).opening(Order::ShowContest), more);
}

/// `nobody` is what the dial says while no player here asks for the chair.
pub(super) fn add_master(page: &mut Page, choices: &Choices, nobody: &str) {
    let value =
        choices.master().map_or(nobody.into(), |index| match &choices.sitters[index].profile {
            Some(profile) => short_name(&profile.name, 14),
            None => format!("Player {}", index + 1),
        });
    let blurb = "A Siege's Dungeon Master has no hero, and spends Souls on monsters and traps";
    page.explained(Row::dial("Master", value, Muster::TurnMaster.into()), blurb);
}

fn map_dial(choices: &Choices, content: &Content) -> Row {
    let name = choices.contest.map.map(|kind| legible(&content.battlefield(kind).floor.name));
    Row::dial("Map", name.unwrap_or("Any".into()), Muster::TurnMap.into())
}
