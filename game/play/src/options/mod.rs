//! The command-line options that Gloam's programs share, and the plans that they make.

mod groups;
mod seats;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Args, Parser};
pub use gloam_options::MatchArgs;
use gloam_sim::{Content, MatchOptions};
pub use groups::*;
use rollback::Report;
use rollback::limits::LOCAL_SEATS;

use crate::saves::Saves;
use crate::social::steam::CONNECT_LOBBY;
use crate::{Destination, Gloam, Part, Pilot, Plan, PlayError, data, network};

/// Which program the options were given to. It decides a few defaults.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    /// People play, the seed is random, waits are open-ended, and the data folder is kept.
    Window,
    /// Bots play, the seed is 0, waits are bounded, and nothing is kept unless asked for.
    Netcheck,
}

/// Reads the command line. On bad usage it prints why, with a report if `--json` was asked for,
/// and gives the status to exit with.
pub fn parse<Cli: Parser>() -> Result<Cli, ExitCode> {
    // Steam launches a game for an invitation with an option that clap cannot spell.
    let respell = |word: std::ffi::OsString| {
        if word == *CONNECT_LOBBY { "--connect-lobby".into() } else { word }
    };
    Cli::try_parse_from(std::env::args_os().map(respell)).map_err(|error| {
        _ = error.print();
        if error.use_stderr() && std::env::args_os().any(|argument| argument == "--json") {
            let text = error.to_string();
            let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
            println!("{}", Report::refused::<Gloam>(cause).to_json());
        }
        ExitCode::from(error.exit_code() as u8)
    })
}

/// What every machine in a match is told.
#[derive(Args, Clone, Debug, Default)]
#[expect(missing_docs, reason = "clap would take a group's comment for the command's")]
pub struct MachineArgs {
    #[command(flatten)]
    pub content: ContentArgs,
    #[command(flatten)]
    pub seats: SeatArgs,
    #[command(flatten)]
    pub bot: BotArgs,
    #[command(flatten)]
    pub run: RunArgs,
    /// The folder for this player's key, saves, replays and desync bundles
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

/// A match with every seat on this machine.
#[derive(Args, Clone, Debug, Default)]
#[expect(missing_docs, reason = "clap would take a group's comment for the command's")]
pub struct PlayArgs {
    #[command(flatten)]
    pub game: MatchArgs,
    #[command(flatten)]
    pub saved: ResumeArgs,
    #[command(flatten)]
    pub machine: MachineArgs,
}

/// A match that others can join.
#[derive(Args, Clone, Debug, Default)]
#[expect(missing_docs, reason = "clap would take a group's comment for the command's")]
pub struct HostArgs {
    #[command(flatten)]
    pub game: MatchArgs,
    #[command(flatten)]
    pub saved: ResumeArgs,
    #[command(flatten)]
    pub machine: MachineArgs,
    #[command(flatten)]
    pub room: RoomArgs,
    #[command(flatten)]
    pub ice: IceArgs,
    #[command(flatten)]
    pub net: NetArgs,
}

/// Someone else's match.
#[derive(Args, Clone, Debug)]
#[expect(missing_docs, reason = "clap would take a group's comment for the command's")]
pub struct JoinArgs {
    /// What the host shows: ws://IP:PORT/ROOM or its link, or steam:LOBBY, or both with a comma between
    pub address: Destination,
    #[command(flatten)]
    pub machine: MachineArgs,
    #[command(flatten)]
    pub ice: IceArgs,
    #[command(flatten)]
    pub net: NetArgs,
}

impl Program {
    fn seed(self) -> u64 {
        match self {
            // Short enough to read out to a friend.
            Self::Window => u64::from(u32::from_le_bytes(rollback::entropy())),
            Self::Netcheck => 0,
        }
    }
}

impl MachineArgs {
    /// `part` is given the tables, which a host checks its sheet against, and the saves.
    fn plan(
        &self,
        program: Program,
        part: impl FnOnce(&Content, Option<&Saves>) -> Result<Part, PlayError>,
    ) -> Result<Plan, PlayError> {
        let Self { content: tables, seats, bot, run, data_dir } = self;
        let content = tables.load()?;
        let is_netcheck = program == Program::Netcheck;
        let data_folder =
            data_dir.clone().or_else(|| data::default_folder().filter(|_| !is_netcheck));
        let saves = data_folder.as_ref().map(|folder| Saves::new(folder, content.clone()));
        let part = part(&content, saves.as_ref())?;
        let first_class = usize::from(matches!(part, Part::Join(_)));
        // A machine with no seat keeps a room open for as long as it takes.
        let usual_timeout = (is_netcheck && !seats.spectate).then_some(Duration::from_secs(60));
        Ok(Plan {
            seats: seats.seatings(tables, &content, saves.as_ref(), first_class)?,
            content_folder: tables.content.clone(),
            name: seats.name.clone().unwrap_or_default(),
            bot: bot.kind().or(is_netcheck.then_some(Pilot::Walker)),
            options: run.options(None)?,
            timeout: run.timeout.or(usual_timeout),
            checksums: run.checksums.clone(),
            record: run.record.clone(),
            out: run.out.clone(),
            data_folder,
            ..Plan::new(content, part)
        })
    }

    /// The match that this machine opens: the newest saved run if it was asked for, or a new one.
    fn opening(
        &self,
        (game, saved): (&MatchArgs, &ResumeArgs),
        program: Program,
        content: &Content,
        saves: Option<&Saves>,
    ) -> Result<MatchOptions, PlayError> {
        if !saved.resume {
            return self.seats.chair.options(game, program.seed(), content);
        }
        let saves = saves.ok_or_else(|| PlayError("--resume needs --data-dir".to_owned()))?;
        let newest = saves.runs().into_iter().next();
        Ok(newest.ok_or_else(|| PlayError("there is no saved run to resume".to_owned()))??.options)
    }

    fn online_plan(
        &self,
        program: Program,
        part: impl FnOnce(&Content, Option<&Saves>) -> Result<Part, PlayError>,
        ice: &IceArgs,
        net: &NetArgs,
    ) -> Result<Plan, PlayError> {
        let plan = self.plan(program, part)?;
        let options = net.tune(plan.options.clone());
        Ok(Plan { ice: ice.ice.clone(), conditions: net.conditions(), options, ..plan })
    }
}

impl PlayArgs {
    /// The plan that these options make.
    pub fn plan(&self, program: Program) -> Result<Plan, PlayError> {
        if self.machine.seats.spectate {
            return Err(PlayError("--spectate needs a match with other machines in it".to_owned()));
        }
        let mut machine = self.machine.clone();
        let SeatArgs { players, profile, companions, chair, .. } = &mut machine.seats;
        let named = profile.len().max(machine.content.class.len());
        if chair.master && players.map_or(named, usize::from) <= 1 && *companions == 0 {
            // A Master alone would have nobody to play against.
            *companions = LOCAL_SEATS as u8 - 1;
        }
        machine.plan(program, |content, saves| {
            machine.opening((&self.game, &self.saved), program, content, saves).map(Part::Local)
        })
    }
}

impl HostArgs {
    /// The plan that these options make.
    pub fn plan(&self, program: Program) -> Result<Plan, PlayError> {
        let RoomArgs { listen, room, wait_for, signal, web: site } = self.room.clone();
        site.as_deref().map_or(Ok(()), network::check_site).map_err(PlayError)?;
        let part = |content: &Content, saves: Option<&Saves>| {
            let options =
                self.machine.opening((&self.game, &self.saved), program, content, saves)?;
            Ok(Part::Host { options, listen, signal, room, wait_for: wait_for.or(Some(2)) })
        };
        Ok(Plan { site, ..self.machine.online_plan(program, part, &self.ice, &self.net)? })
    }
}

impl JoinArgs {
    /// The plan that these options make.
    pub fn plan(&self, program: Program) -> Result<Plan, PlayError> {
        self.machine.online_plan(
            program,
            |_, _| Ok(Part::Join(self.address.clone())),
            &self.ice,
            &self.net,
        )
    }
}
