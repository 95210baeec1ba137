//! The command line.

use std::path::PathBuf;

use bevy::math::{UVec2, uvec2};
use clap::{Args, Parser, Subcommand, value_parser};
use gloam_play::{
    options::{HostArgs, JoinArgs, MachineArgs, PlayArgs, RunArgs, SyncTestArgs},
    social::SocialArgs,
};
use gloam_screens::Subject;
use gloam_settings::Quality;
use gloam_sim::SEATS;
use rollback::Frame;

use crate::{panes::Tripod, screens::Opening};

/// The most that every graphics card can draw into.
const LONGEST_SIDE_PX: u32 = 8_192;

/// A co-op action dungeon crawler with no game server. With no command it opens the menu
#[derive(Parser)]
#[command(name = "gloam", version, args_conflicts_with_subcommands = true)]
pub struct Options {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub menu: HostArgs,
    #[command(flatten)]
    pub window: WindowArgs,
    #[command(flatten)]
    pub social: SocialArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Plays with everyone at this screen
    Play {
        #[command(flatten)]
        game: PlayArgs,
        /// Rolls back every frame and compares; freezes on a fault and shows what differs
        #[arg(long)]
        synctest: bool,
        #[command(flatten)]
        test: SyncTestArgs,
    },
    /// Opens a match that friends can join
    Host(HostArgs),
    /// Joins a friend's match
    Join(JoinArgs),
    /// Plays a replay
    Watch(WatchArgs),
}

#[derive(Args)]
pub struct WatchArgs {
    /// A replay, or a desync bundle
    pub file: PathBuf,
    /// Whose eyes to start in, counted from 1
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=SEATS as i64))]
    pub seat: u8,
    /// Starts paused at this frame
    #[arg(long, value_name = "N")]
    pub frames: Option<Frame>,
    /// Reads the tables from this folder, in place of the built-in ones
    #[arg(long, value_name = "DIR")]
    pub content: Option<PathBuf>,
    /// The folder for this player's key, replays and desync bundles
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Window")]
pub struct WindowArgs {
    /// The size of the window, in pixels
    #[arg(long, global = true, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    pub size: UVec2,
    /// Saves a PNG of frame --frames, or of the title screen, and exits
    #[arg(long, global = true, value_name = "FILE")]
    pub screenshot: Option<PathBuf>,
    /// Draws with no window and no sound, so no display is needed
    #[arg(long, global = true)]
    pub offscreen: bool,
    /// The preset for this run alone: auto, low, medium, high or ultra
    #[arg(long, global = true, value_name = "PRESET")]
    pub quality: Option<Quality>,
    /// Looks at the match from outside the heroes, in one pane with no HUD
    #[arg(long, global = true, value_name = "SUBJECT", value_parser = Tripod::parser())]
    pub camera: Option<Tripod>,
    /// Starts each pane with a screen open
    #[arg(long, global = true, value_name = "SCREEN,...", value_delimiter = ',', value_parser = Opening::parser())]
    pub open: Vec<Subject>,
    /// On exit, prints the draw calls and the time that each part of a frame took
    #[arg(long, global = true)]
    pub draw_cost: bool,
}

impl Options {
    /// The options of the run, whichever command they were given to.
    pub fn run(&self) -> &RunArgs {
        &self.machine().run
    }

    /// The options for matches that are started from within the window. Of those given to a
    /// command, only what describes the player outlasts its match.
    pub fn lasting(&self) -> HostArgs {
        let (mut args, given) = (self.menu.clone(), self.machine());
        let (content, data_dir) = match &self.command {
            Some(Command::Watch(watch)) => (&watch.content, &watch.data_dir),
            _ => (&given.content.content, &given.data_dir),
        };
        args.machine.content.content.clone_from(content);
        args.machine.data_dir.clone_from(data_dir);
        args.machine.seats.name.clone_from(&given.seats.name);
        args
    }

    fn machine(&self) -> &MachineArgs {
        match &self.command {
            Some(Command::Play { game, .. }) => &game.machine,
            Some(Command::Host(host)) => &host.machine,
            Some(Command::Join(join)) => &join.machine,
            Some(Command::Watch(_)) | None => &self.menu.machine,
        }
    }
}

fn size(text: &str) -> Result<UVec2, String> {
    let side =
        |text: &str| text.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE_PX).contains(side));
    let size = text
        .split_once(['x', 'X'])
        .and_then(|(width, height)| Some(uvec2(side(width)?, side(height)?)));
    size.ok_or_else(|| {
        format!("give a width and a height from 1 to {LONGEST_SIDE_PX}, such as 1280x720")
    })
}
