//! Opens what the command asks for: the menu, a match or a replay.

use std::sync::Arc;

use anyhow::{Context, anyhow, ensure};
use bevy::prelude::*;
use gloam_art::Recipes;
use gloam_menus::{Choices, Contest, RunChoice, Shelf, Sitter};
use gloam_play::{Part, Plan, options::Program, saves::Saves};
use gloam_sim::{Content, Seat};

use super::options::{Command, Options, WatchArgs};
use crate::{
    library::Library,
    preferences::DataFolder,
    session::{self, Launcher, Replay, Watching},
    social::{START_STEAM, Social},
};

/// Gives the app its [`Library`], its [`Social`], and whatever it starts with. Steam changes the
/// environment as it starts, so this comes before any thread.
pub(super) fn open(options: &Options, is_stepped: bool, app: &mut App) -> anyhow::Result<()> {
    let launcher = Launcher { args: options.lasting(), is_stepped };
    let plan = match &options.command {
        None | Some(Command::Watch(_)) => launcher.args.plan(Program::Window)?,
        Some(Command::Play { game, synctest, test }) => {
            Plan { synctest: synctest.then(|| test.test()), ..game.plan(Program::Window)? }
        }
        Some(Command::Host(host)) => host.plan(Program::Window)?,
        Some(Command::Join(join)) => join.plan(Program::Window)?,
    };
    let social = Social(gloam_play::social::Social::open(&options.social, START_STEAM, &plan)?);
    social.remarks.iter().for_each(|remark| eprintln!("{remark}"));
    furnish(app, &plan, &launcher, options.command.is_none())?;
    match &options.command {
        None => {
            ensure!(
                !plan.seats.is_empty(),
                "--spectate needs `gloam join ADDRESS` or `gloam host`"
            );
        }
        Some(Command::Watch(watch)) => open_replay(watch, &plan.content, app)?,
        Some(_) => {
            let session = launcher.run(social.equip(plan))?;
            session.running.offer().inspect(|offer| eprintln!("{offer}"));
            app.insert_resource(session);
        }
    }
    app.insert_resource(launcher).insert_resource(social);
    Ok(())
}

fn open_replay(watch: &WatchArgs, content: &Arc<Content>, app: &mut App) -> anyhow::Result<()> {
    let mut replay = Replay::open(&watch.file, content)
        .map_err(|cause| anyhow!("{} {cause}", watch.file.display()))?;
    if let Some(frame) = watch.frames {
        let (first, last) = replay.span().into_inner();
        ensure!(
            (first..=last).contains(&frame),
            "the replay holds frames {first} to {last}, and not {frame}"
        );
        replay.skip(f64::from(frame) - f64::from(replay.frame()));
        replay.is_paused = true;
    }
    app.insert_resource(replay).insert_resource(Watching(Seat(watch.seat - 1)));
    Ok(())
}

/// Gives the app its content and art, its saves, and the party that the menu starts from.
pub fn furnish(
    app: &mut App,
    plan: &Plan,
    launcher: &Launcher,
    is_menu: bool,
) -> anyhow::Result<()> {
    let folder = plan.content_folder.as_deref();
    let recipes = folder.map_or_else(|| Ok(Recipes::built_in()), Recipes::load)?;
    let saves =
        plan.data_folder.clone().context("there is no data folder; name one with --data-dir")?;
    app.insert_resource(DataFolder(saves.clone()));
    let shelf = Shelf::new(Saves::new(saves, plan.content.clone()));
    let game = &launcher.args.game;
    let is_dictated = game.seed.is_some()
        || game.floor.is_some()
        || game.tier.is_some()
        || game.dungeon.is_some();
    let options = match &plan.part {
        Part::Local(options) | Part::Host { options, .. } => options.clone(),
        Part::Join(_) => default(),
    };
    let seated = Choices::from_seats(&plan.seats, &shelf, &plan.content);
    let mut choices = Choices {
        contest: Contest { master: seated.contest.master, ..Contest::of(&options) },
        run: match (launcher.args.saved.resume, is_dictated) {
            (true, _) => RunChoice::Saved(0),
            (_, true) => RunChoice::New,
            _ => RunChoice::Suited,
        },
        tier: options.tier,
        layout: game.layout,
        ..seated
    };
    let named = &launcher.args.machine;
    if let Some(last) = shelf.profiles.first().filter(|_| is_menu && named.seats.profile.is_empty())
    {
        let first = &mut choices.sitters[0];
        let returning = Sitter::of(last, first.class(&plan.content));
        *first = Sitter {
            hero: if named.content.class.is_empty() { returning.hero } else { first.hero },
            ..returning
        };
    }
    app.insert_resource(Library::new(plan.content.clone(), recipes))
        .insert_resource(session::Shelf(shelf))
        .insert_resource(session::Choices(choices));
    Ok(())
}
