//! `gloam-forge map`: draws a floor, one of its rooms, or a map of Siege or Arena.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::value_parser;
use gloam_art::map::{Map, Scene};
use gloam_options::{one_of, require_mode};
use gloam_sim::{
    BattlefieldKind, Content, LAST_FLOOR, Layout, Level, MatchOptions, Mode, RoomKind, Setup, State,
};

use crate::Source;
use crate::files::write;

/// How many seeds are searched for a kind of room. The rarest is on about a third of all floors.
const SEEDS_SEARCHED: u64 = 200;

#[derive(clap::Args)]
pub struct Options {
    /// The PNG file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Decides the dungeon
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The floor to draw, from 0, the town
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(0..=i64::from(LAST_FLOOR)))]
    floor: u16,
    /// How the floor is laid out [default: as in a match]
    #[arg(long, value_name = "NAME", value_parser = one_of(Layout::ALL, Layout::id))]
    layout: Option<Layout>,
    /// Draw one furnished room of this kind, from the first seed on that has one
    #[arg(long, value_name = "KIND", value_parser = one_of(RoomKind::ALL, RoomKind::id))]
    room: Option<RoomKind>,
    /// The game whose map is drawn [default: descent, or the mode of --map]
    #[arg(long, value_name = "NAME", conflicts_with_all = ["floor", "layout", "room"], value_parser = one_of(Mode::ALL, Mode::id))]
    mode: Option<Mode>,
    /// The id of a map of Siege or Arena [default: by the seed]
    #[arg(long, value_name = "ID", conflicts_with_all = ["floor", "layout", "room"])]
    map: Option<String>,
}

pub fn run(source: &Source, options: &Options) -> Result<ExitCode> {
    let Options { seed, floor, layout, .. } = *options;
    let content = source.content()?;
    let (mode, map) = battlefield(&content, options)?;
    let choices =
        MatchOptions { mode, map, seed, first_floor: floor, layout, ..MatchOptions::default() };
    let mut setup = Setup::new(content, choices);
    let (title, map) = match options.room {
        Some(kind) => draw_room(&mut setup, kind)?,
        None => {
            let arrival = Arrival::new(&setup);
            let title = arrival.title();
            let map = arrival.scene().floor_map(&title);
            (title, map)
        }
    };
    write(&options.out, &map.png)?;
    println!("{title}: wrote {} ({} bytes)", options.out.display(), map.png.len());
    Ok(ExitCode::SUCCESS)
}

/// The mode and the map that were asked for.
fn battlefield(content: &Content, options: &Options) -> Result<(Mode, Option<BattlefieldKind>)> {
    let Some(id) = &options.map else { return Ok((options.mode.unwrap_or(Mode::Descent), None)) };
    let kind = gloam_options::battlefield(content, id)?;
    let mode = content.battlefield(kind).mode;
    require_mode(&format!("--map {id}"), mode, options.mode.unwrap_or(mode))?;
    Ok((mode, Some(kind)))
}

fn draw_room(setup: &mut Setup, kind: RoomKind) -> Result<(String, Map)> {
    let first = setup.options.seed;
    let found = (0..SEEDS_SEARCHED).find_map(|step| {
        setup.options.seed = first.wrapping_add(step);
        let arrival = Arrival::new(setup);
        let room = arrival.level.rooms.iter().position(|room| room.kind == kind)?;
        let title = format!("{} \u{b7} {}", arrival.title(), kind.id());
        let map = arrival.scene().room_map(room as u8, &title);
        Some((title, map))
    });
    found
        .with_context(|| format!("none of {SEEDS_SEARCHED} seeds has a room of kind {}", kind.id()))
}

/// The first floor of a match, as the party finds it.
pub struct Arrival<'a> {
    setup: &'a Setup,
    level: Level,
    state: Box<State>,
}

impl<'a> Arrival<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        let state = State::new(setup);
        Self { setup, level: Level::generate(setup, state.level_key(setup)), state }
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene { content: &self.setup.content, level: &self.level, state: &self.state }
    }

    fn title(&self) -> String {
        let MatchOptions { mode, seed, first_floor: floor, .. } = self.setup.options;
        let Level { layout, theme, wear, .. } = self.level;
        let (layout, theme, wear) = (
            layout.map_or(self.setup.floor_name(self.state.level_key(self.setup)), |it| it.id()),
            theme.id(),
            wear.id(),
        );
        let occasion = match mode {
            Mode::Descent => format!("Seed {seed}, floor {floor}"),
            _ => mode.id().to_owned(),
        };
        format!("{occasion} \u{b7} {layout} \u{b7} {theme}, {wear}")
    }
}
