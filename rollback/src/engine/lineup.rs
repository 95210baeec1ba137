//! One GGRS session: a fixed set of machines, from a confirmed frame on.
//!
//! Every epoch, and every recovery, starts a new one from the last confirmed state. Its first
//! frame simulates nothing, and only shows GGRS the inputs that its predictions should repeat.

use std::time::Duration;

use bevy::prelude::Resource;
use bevy_ggrs::Session;
use ggrs::{PlayerType, SessionBuilder, SessionState};

use super::adapter::{Adapter, Ggrs};
use crate::limits::PREDICTION_FRAMES;
use crate::protocol::{Party, Sample};
use crate::{Frame, MemberId};

/// GGRS is never allowed to disconnect a player.
const NEVER: Duration = Duration::from_secs(60 * 60 * 24 * 365);

#[derive(Resource)]
pub struct Lineup {
    /// The id of the latest roster when the session was made, until the session is retired.
    roster_id: Option<u64>,
    /// The match frame that the session starts from.
    base: Frame,
    /// By GGRS handle. This machine comes first, even if it only watches.
    players: Vec<Player>,
    adapter: Adapter,
}

struct Player {
    member: MemberId,
    /// How many session frames of its input GGRS has been given, and the last of them.
    fed: i32,
    last: Sample,
}

impl Lineup {
    /// A session from `base`. With a `distance`, it is GGRS's own sync test.
    pub fn start(party: &Party, base: Frame, distance: Option<u32>) -> (Self, Session<Ggrs>) {
        let streams = party.ledger.streams().filter(|&(member, _)| member != party.me);
        let live = streams.filter(|(_, it)| it.horizon().is_some() || it.end() > base);
        let members = std::iter::once(party.me).chain(live.map(|(member, _)| member));
        let players = members.map(|member| Player { member, fed: 0, last: [0; _] }).collect();
        let lineup =
            Self { roster_id: Some(party.roster().id), base, players, adapter: Adapter::default() };
        let session = lineup.session(distance).expect("a lineup has players, with a handle each");
        (lineup, session)
    }

    fn session(&self, distance: Option<u32>) -> Result<Session<Ggrs>, ggrs::GgrsError> {
        let mut builder = SessionBuilder::<Ggrs>::new().with_num_players(self.players.len())?;
        if let Some(distance) = distance.map(|frames| frames as usize) {
            let builder = builder.with_max_prediction_window(distance + 1);
            return builder
                .with_check_distance(distance)
                .start_synctest_session()
                .map(Session::SyncTest);
        }
        for handle in 0..self.players.len() {
            let kind = if handle == 0 { PlayerType::Local } else { PlayerType::Remote(handle) };
            builder = builder.add_player(kind, handle)?;
        }
        let mut session = builder
            .with_max_prediction_window(PREDICTION_FRAMES as usize + 1)
            .with_disconnect_timeout(NEVER)
            .with_disconnect_notify_delay(NEVER)
            .start_p2p_session(self.adapter.clone())?;
        while session.current_state() != SessionState::Running {
            session.poll_remote_clients();
        }
        self.adapter.finish_synchronising();
        Ok(Session::P2P(session))
    }

    /// Whether the session is still the one for the party's latest epoch.
    pub fn is_current(&self, party: &Party) -> bool {
        self.roster_id == Some(party.roster().id)
    }

    /// Has a new session started, although the epoch is the same.
    pub fn retire(&mut self) {
        self.roster_id = None;
    }

    /// Gives GGRS every remote input that has come, up to the session frame about to be run.
    pub fn feed(&mut self, party: &Party, session_frame: i32) {
        let (base, count) = (self.base, self.players.len());
        for (handle, player) in self.players.iter_mut().enumerate().skip(1) {
            let horizon = party.ledger.stream(player.member).and_then(|stream| stream.horizon());
            let held = horizon.map_or(i32::MAX, |end| end.saturating_sub(base) as i32 + 1);
            let end = held.min(session_frame + 1);
            if player.fed < end {
                let sample = |frame| sample(party, player.member, base, frame);
                let samples = (player.fed..end).map(sample);
                self.adapter.feed((handle, count), player.fed, player.last, samples);
                (player.fed, player.last) = (end, sample(end - 1));
            }
        }
    }

    /// This machine's own input for a session frame.
    pub fn own_sample(&self, party: &Party, session_frame: i32) -> Sample {
        sample(party, party.me, self.base, session_frame)
    }

    /// A member's handle, if it is in this session.
    pub fn handle(&self, member: MemberId) -> Option<usize> {
        self.players.iter().position(|player| player.member == member)
    }

    /// The match frame that the state is at when the session is at `session_frame`.
    pub fn match_frame(&self, session_frame: i32) -> Frame {
        self.base + (session_frame - 1).max(0) as Frame
    }
}

fn sample(party: &Party, member: MemberId, base: Frame, session_frame: i32) -> Sample {
    let tick = base.checked_add_signed(session_frame - 1);
    tick.map_or([0; _], |tick| party.ledger.sample(member, tick))
}
