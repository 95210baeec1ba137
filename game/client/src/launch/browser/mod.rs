//! From a page's address to the game in its canvas.

mod page;
mod reading;

use std::{panic, process::ExitCode};

use bevy::prelude::*;
use clap::Parser;
use gloam_menus::Reply;
use url::Url;

use super::{Outcome, assemble, options::Options, outcome::leave_match};
use crate::{Step, controls::Strokes, menu, session::Floor, world::Shown};

/// The options that an address can give, as in `?mode=siege&seed=7`. Others are some tracker's.
const OFFERED: [&str; 11] = [
    "mode", "map", "seed", "floor", "layout", "horde", "god", "class", "name", "quality", "frames",
];

/// By then the title screen's floor has been drawn, and so most shaders are compiled. In a match,
/// that would hold up the only thread.
const WARMING_FRAMES: u8 = 3;

/// Returns once the game is in the browser's hands.
pub fn run() -> ExitCode {
    panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
    match prepare() {
        Ok(mut app) => _ = app.run(),
        Err(cause) => page::fail(format!("{cause:#}").split("\n\n").next().unwrap_or_default()),
    }
    ExitCode::SUCCESS
}

fn prepare() -> anyhow::Result<App> {
    let address = Url::parse(&page::address())?;
    let given = address.query_pairs().filter(|(name, _)| OFFERED.contains(&&**name));
    let words =
        given.map(
            |(name, value)| {
                if value.is_empty() { format!("--{name}") } else { format!("--{name}={value}") }
            },
        );
    let options = Options::try_parse_from(std::iter::once("gloam".into()).chain(words))?;
    let mut app = assemble(&options, &Outcome::default())?;
    app.world_mut().resource_mut::<Strokes>().is_touch = page::is_phone();
    let link = address.fragment().is_some_and(|room| !room.is_empty()).then(|| address.into());
    app.insert_resource(Link(link)).add_systems(Update, open.before(Step::Observe)).add_systems(
        Last,
        (reading::answer, close.after(leave_match).run_if(on_message::<AppExit>)),
    );
    Ok(app)
}

/// The match that the page's address leads to, until it has been followed.
#[derive(Resource)]
struct Link(Option<String>);

fn open(
    mut commands: Commands,
    (floor, shown): (Res<Floor>, Res<Shown>),
    mut link: ResMut<Link>,
    mut frames_shown: Local<u8>,
) {
    if *frames_shown < WARMING_FRAMES && shown.is(&floor.id) {
        *frames_shown += 1;
        if *frames_shown == WARMING_FRAMES {
            page::ready();
            let reply = link.0.take().map(Reply::Accepted);
            commands
                .queue(|world: &mut World| reply.into_iter().for_each(|it| menu::tell(world, it)));
        }
    }
}

fn close(outcome: Res<Outcome>) {
    page::end(&outcome.report().to_json());
}
