//! Opens what the command asks for: the menu, a match or a replay.

use std::sync::Arc;

use anyhow::{anyhow, ensure};
use bevy::prelude::*;
use gloam_art::Recipes;
use gloam_play::{Plan, options::Program};
use gloam_sim::{Content, Seat};

use super::options::{Command, Options, WatchArgs};
use crate::{
    library::Library,
    session::{Choices, Replay, Settings, Watching},
    social::{START_STEAM, Social},
};

/// Gives the app its [`Library`], its [`Social`], and whatever it starts with. Steam changes the
/// environment as it starts, so this comes before any thread.
pub(super) fn open(options: &Options, is_stepped: bool, app: &mut App) -> anyhow::Result<()> {
    let settings = Settings { args: options.lasting(), is_stepped };
    let plan = match &options.command {
        None | Some(Command::Watch(_)) => settings.args.plan(Program::Window)?,
        Some(Command::Play { game, synctest, test }) => {
            Plan { synctest: synctest.then(|| test.test()), ..game.plan(Program::Window)? }
        }
        Some(Command::Host(host)) => host.plan(Program::Window)?,
        Some(Command::Join(join)) => join.plan(Program::Window)?,
    };
    let social = Social(gloam_play::social::Social::open(&options.social, START_STEAM, &plan)?);
    social.remarks.iter().for_each(|remark| eprintln!("{remark}"));
    furnish(app, &plan, &settings)?;
    match &options.command {
        None => ensure!(
            !plan.classes.is_empty(),
            "--spectate needs `gloam join ADDRESS` or `gloam host`"
        ),
        Some(Command::Watch(watch)) => open_replay(watch, &plan.content, app)?,
        Some(_) => {
            let session = settings.run(social.equip(plan))?;
            if let Some(address) = session.status.address.as_ref().filter(|_| session.is_host) {
                eprintln!("address: {address}");
            }
            app.insert_resource(session);
        }
    }
    app.insert_resource(settings).insert_resource(social);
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

fn furnish(app: &mut App, plan: &Plan, settings: &Settings) -> anyhow::Result<()> {
    let folder = plan.content_folder.as_deref();
    let recipes = folder.map_or_else(|| Ok(Recipes::built_in()), Recipes::load)?;
    // A spectator who accepts an invitation comes to play.
    let mut classes = plan.classes.clone();
    classes.resize(classes.len().max(1), default());
    app.insert_resource(Library { content: plan.content.clone(), recipes: Arc::new(recipes) })
        .insert_resource(Choices {
            classes,
            layout: settings.args.game.layout,
            address: String::new(),
        });
    Ok(())
}
