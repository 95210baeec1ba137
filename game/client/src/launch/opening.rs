//! Opens what the command asks for: the menu, a match or a replay.

use std::{path::Path, sync::Arc};

use anyhow::{anyhow, ensure};
use bevy::prelude::*;
use gloam_art::Recipes;
use gloam_play::{
    Part, Plan,
    options::{ContentArgs, HostArgs, Program},
};
use gloam_sim::{ClassKind, Content, Seat};

use super::options::{Command, Options, WatchArgs};
use crate::{
    library::Library,
    session::{Choices, Replay, Session, Settings, Watching},
};

/// Gives the app its [`Library`], and whatever it starts with.
pub(super) fn open(options: &Options, is_stepped: bool, app: &mut App) -> anyhow::Result<()> {
    app.insert_resource(Settings(options.menu.clone()));
    let plan = match &options.command {
        None => return open_menu(&options.menu, app),
        Some(Command::Watch(watch)) => return open_replay(watch, app),
        Some(Command::Play { game, synctest, test }) => {
            Plan { synctest: synctest.then(|| test.test()), ..game.plan(Program::Window)? }
        }
        Some(Command::Host(host)) => host.plan(Program::Window)?,
        Some(Command::Join(join)) => join.plan(Program::Window)?,
    };
    furnish(app, &plan.content, plan.content_folder.as_deref(), &plan.classes)?;
    let is_host = matches!(plan.part, Part::Host { .. });
    let session = if is_stepped { Session::stepped(plan, None) } else { Session::start(plan) }?;
    if let Some(address) = session.status.address.as_ref().filter(|_| is_host) {
        eprintln!("address: {address}");
    }
    app.insert_resource(session);
    Ok(())
}

fn open_menu(menu: &HostArgs, app: &mut App) -> anyhow::Result<()> {
    let plan = menu.plan(Program::Window)?;
    ensure!(!plan.classes.is_empty(), "--spectate needs `gloam join ADDRESS` or `gloam host`");
    furnish(app, &plan.content, plan.content_folder.as_deref(), &plan.classes)
}

fn open_replay(watch: &WatchArgs, app: &mut App) -> anyhow::Result<()> {
    let content = ContentArgs { content: watch.content.clone(), ..default() }.load()?;
    let mut replay = Replay::open(&watch.file, &content)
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
    furnish(app, &content, watch.content.as_deref(), &[])
}

fn furnish(
    app: &mut App,
    content: &Arc<Content>,
    folder: Option<&Path>,
    classes: &[ClassKind],
) -> anyhow::Result<()> {
    let recipes = folder.map_or_else(|| Ok(Recipes::built_in()), Recipes::load)?;
    app.insert_resource(Library { content: content.clone(), recipes: Arc::new(recipes) })
        .insert_resource(Choices { classes: classes.into(), address: String::new() });
    Ok(())
}
