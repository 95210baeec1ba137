//! From the command line to the exit status.

#[cfg(target_family = "wasm")]
mod browser;
mod cost;
mod display;
mod fast_forward;
mod opening;
mod options;
mod outcome;
mod screen;
mod screenshot;
#[cfg(not(target_family = "wasm"))]
mod termination;

use anyhow::ensure;
use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};

#[cfg(target_family = "wasm")]
pub use self::browser::run;
#[cfg(test)]
pub use self::opening::furnish;
pub use self::outcome::Outcome;
pub use self::screen::Screen;
use self::{
    fast_forward::FastForward,
    options::{Command, Options},
    screenshot::SaveScreenshot,
};
use crate::{preferences::Preset, screens::Opening};

#[cfg(not(target_family = "wasm"))]
pub fn run() -> std::process::ExitCode {
    let options = match gloam_play::options::parse::<Options>() {
        Ok(options) => options,
        Err(status) => return status,
    };
    let outcome = Outcome::default();
    match assemble(&options, &outcome) {
        Ok(mut app) => _ = app.run(),
        Err(cause) => outcome.refuse(format!("{cause:#}")),
    }
    outcome.report().print(options.run().json)
}

/// Everything that can be wrong with the options is found before a window opens.
fn assemble(options: &Options, outcome: &Outcome) -> anyhow::Result<App> {
    let (window, last_frame) = (&options.window, options.run().frames);
    let is_match = !matches!(options.command, None | Some(Command::Watch(_)));
    ensure!(
        window.screenshot.is_none() || last_frame.is_some() || !is_match,
        "--screenshot needs --frames N, the frame to picture"
    );
    ensure!(
        !window.offscreen || is_match || window.screenshot.is_some(),
        "--offscreen needs a match to play, or --screenshot"
    );
    let screenshot = window.screenshot.as_deref().map(SaveScreenshot::to).transpose()?;
    // Nobody sees this match until its last frame, and nobody else is in it.
    let can_hurry = window.offscreen
        && (screenshot.is_some() || (window.draw_cost && last_frame.is_some()))
        && matches!(options.command, Some(Command::Play { .. }));

    let mut app = App::new();
    opening::open(options, can_hurry, &mut app)?;
    if let Some(quality) = window.quality {
        app.insert_resource(Preset(quality));
    }
    if let Some(tripod) = window.camera {
        app.insert_resource(tripod);
    }
    app.insert_resource(Opening(window.open.clone()));
    let screen = Screen { size: window.size, offscreen: window.offscreen };
    screen.start_engine(&mut app)?;
    app.add_plugins((screen, outcome.clone(), crate::plugin));
    if window.draw_cost {
        app.add_plugins(cost::plugin);
    }
    if let Some(screenshot) = screenshot {
        app.add_plugins(screenshot);
    }
    if let Some(last_frame) = last_frame.filter(|_| can_hurry) {
        app.add_plugins(FastForward {
            last_frame,
            is_timed: window.draw_cost && window.screenshot.is_none(),
        });
    }
    #[cfg(not(target_family = "wasm"))]
    termination::obey(&mut app)?;
    keep_to_one_thread(&mut app);
    Ok(app)
}

/// A frame is hundreds of systems of a few microseconds each, and handing them to other threads
/// takes longer than running them.
pub fn keep_to_one_thread(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
