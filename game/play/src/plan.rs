//! Everything that is decided before a match starts on this machine.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use gloam_sim::{ClassKind, Content, MatchOptions};
use gloam_store::Lock;
use rollback::forensics::Casebook;
use rollback::transport::webrtc::{IceServer, Room, SignalUrl};
use rollback::transport::{Conditions, Transport};
use rollback::{Config, Driver, Options, Role, SyncTest};

use crate::achievements::Achievements;
use crate::files::{self, cannot_write};
use crate::social::steam::Steam;
use crate::{Destination, Gloam, Offer, Pilot, Seating, data, network, repro};

/// Why a match cannot start. It is one line that names the cause, and calls for exit status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct PlayError(pub String);

impl From<gloam_options::OptionError> for PlayError {
    fn from(refusal: gloam_options::OptionError) -> Self {
        Self(refusal.0)
    }
}

/// This machine's part in a match. Start from [`Plan::new`], or from the [`options`](crate::options).
pub struct Plan {
    /// The tables that it plays with.
    pub content: Arc<Content>,
    /// The folder that they were read from, if they are not the built-in ones.
    pub content_folder: Option<PathBuf>,
    /// Whether it plays alone, hosts or joins.
    pub part: Part,
    /// The local players. With none, the machine watches.
    pub seats: Vec<Seating>,
    /// What the others call it. With none, its Steam persona if it has one.
    pub name: String,
    /// Who plays in place of people.
    pub bot: Option<Pilot>,
    /// Whether its people have to [say that they are ready](crate::Running::ready) in a lobby.
    pub asks_ready: bool,
    /// Whether it wishes to [pause](crate::Running::pause) from the start. A local match then
    /// waits at frame 1, which has the floor and the party.
    pub starts_paused: bool,
    /// The browser's build, which a host serves beside its room.
    pub site: Option<PathBuf>,
    /// STUN and TURN servers.
    pub ice: Vec<IceServer>,
    /// Steam, in which a host then opens a lobby too.
    pub steam: Option<Arc<dyn Steam>>,
    /// What its players earn achievements toward. Bots earn none.
    pub achievements: Option<Achievements>,
    /// Faults laid over what it sends.
    pub conditions: Conditions,
    /// The length of the run, the input delay and the like.
    pub options: Options,
    /// Tests the game as it is played, in a match with no other machines.
    pub synctest: Option<SyncTest>,
    /// How long any wait may last. Connecting is bounded even with none.
    pub timeout: Option<Duration>,
    /// Where each confirmed frame's checksum is written.
    pub checksums: Option<PathBuf>,
    /// Where the match is recorded, in place of the data folder.
    pub record: Option<PathBuf>,
    /// Where desync bundles go, in place of the data folder.
    pub out: Option<PathBuf>,
    /// The folder for the key, saved runs, replays and bundles. With none, nothing outlasts the run but
    /// bundles, which go to `desyncs` in the working directory.
    pub data_folder: Option<PathBuf>,
}

/// How a machine takes part.
#[derive(Clone, Debug)]
pub enum Part {
    /// Every seat is on this machine.
    Local(MatchOptions),
    /// It opens a room.
    Host {
        /// What is played.
        options: MatchOptions,
        /// Where its signalling server listens. With none, on every interface.
        listen: Option<SocketAddr>,
        /// A signalling server to use in place of its own.
        signal: Option<SignalUrl>,
        /// The room's name. With none, a random one.
        room: Option<Room>,
        /// How many must be ready, itself included. With none, it waits to be told to begin.
        wait_for: Option<u8>,
    },
    /// It joins a match.
    Join(Destination),
}

/// A plan with its files and sockets open.
pub(crate) struct Prepared {
    pub config: Config<Gloam>,
    pub casebook: Casebook,
    pub offer: Option<Offer>,
    /// Holds this copy's claim on its key.
    pub key_file: Option<Lock>,
}

impl Plan {
    /// One person with the first class, on a perfect network, keeping no files.
    pub fn new(content: Arc<Content>, part: Part) -> Self {
        Self {
            content,
            content_folder: None,
            part,
            seats: vec![Seating::guest(ClassKind::default())],
            name: String::new(),
            bot: None,
            asks_ready: false,
            starts_paused: false,
            site: None,
            ice: Vec::new(),
            steam: None,
            achievements: None,
            conditions: Conditions::default(),
            options: Options::default(),
            synctest: None,
            timeout: None,
            checksums: None,
            record: None,
            out: None,
            data_folder: None,
        }
    }

    /// Opens everything. A `transport` that is given is used in place of the real ones.
    pub(crate) fn prepare(
        self,
        driver: Box<dyn Driver<Gloam>>,
        transport: Option<Box<dyn Transport>>,
    ) -> Result<Prepared, PlayError> {
        let role = match self.part.clone() {
            Part::Local(options) => Role::host(options, 1),
            Part::Host { options, wait_for, .. } => {
                Role::host(options, wait_for.unwrap_or(u8::MAX))
            }
            Part::Join(_) => Role::Join,
        };
        let mut config = Config::new(self.content.clone(), role, driver);
        config.seats = self.seats.iter().map(Seating::arrival).collect::<Result<_, _>>()?;
        let offer;
        (config.transport, offer) = match transport {
            Some(transport) => (transport, None),
            None => network::connect(&self, config.seed).map_err(PlayError)?,
        };
        let mut key_file = None;
        if let Some(folder) = &self.data_folder {
            let (identity, file) = data::claim_identity(folder).map_err(cannot_write(folder))?;
            (config.identity, key_file) = (identity, Some(file));
        }
        config.tape = match (&self.record, &self.data_folder) {
            _ if !gloam_store::IS_ROOMY => None,
            (None, Some(folder)) => {
                Some(Box::new(data::new_replay(folder).map_err(cannot_write(folder))?))
            }
            (path, _) => Some(files::tape(path.as_deref())?),
        };
        config.checksums = self.checksums.as_deref().map(files::checksums).transpose()?;
        let Self { name, options, synctest, content_folder, steam, .. } = self;
        let name = steam.filter(|_| name.is_empty()).map_or(name, |steam| steam.persona());
        let casebook = Casebook {
            folder: self
                .out
                .unwrap_or(self.data_folder.unwrap_or_default().join(files::BUNDLE_FOLDER)),
            prefix: String::new(),
            repro: Box::new(move |findings, bundle| {
                repro::from_inputs(findings, bundle, content_folder.as_deref())
            }),
        };
        Ok(Prepared {
            config: Config { name, options, synctest, ..config },
            casebook,
            offer,
            key_file,
        })
    }
}
