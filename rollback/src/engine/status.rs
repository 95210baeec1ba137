//! How things stand, for showing to a player.

use std::time::Duration;

use crate::limits::LOCAL_SEATS;
use crate::protocol::Node;
use crate::{Frame, MemberId, Parting, Seat};

/// A machine's view of its match at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    /// How far along it is.
    pub activity: Activity,
    /// An address at which friends can join through this machine.
    pub address: Option<String>,
    /// Everyone in the match, in join order.
    pub machines: Vec<Machine>,
    /// The names of machines that went silent and may yet come back.
    pub missing: Vec<String>,
    /// The seat that each local player holds, or is about to.
    pub seats: [Option<Seat>; LOCAL_SEATS],
    /// Whether only those who have been in the match may join it.
    pub is_locked: bool,
    /// Whether every machine with seats wishes to [pause](super::Match::pause).
    pub is_paused: bool,
    /// The last frame simulated.
    pub frame: Frame,
    /// The last frame confirmed.
    pub confirmed: Frame,
    /// By how many frames local input is held back.
    pub input_delay: u32,
}

/// How far along a machine is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    /// It is looking for the match, or fetching its state.
    #[default]
    Connecting,
    /// The match has not begun.
    Lobby {
        /// How many machines it waits for.
        wait_for: u8,
    },
    /// It is playing or watching.
    Playing,
    /// It is saying goodbye.
    Leaving,
    /// Its part is over.
    Ended,
}

/// One member of a match.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Machine {
    /// Its number.
    pub id: MemberId,
    /// Its name, safe to show.
    pub name: String,
    /// Whether it gave that name, and is not just called by its number.
    pub is_named: bool,
    /// Where it says that it can take joiners, unchecked.
    pub address: Option<String>,
    /// Its seats. A spectator has none, and nobody has in the lobby.
    pub seats: Vec<Seat>,
    /// How many seats it wants. Another machine that has played is known only by what it asked
    /// for on joining.
    pub seats_wanted: u8,
    /// What it [shows](super::Match::show) of itself, in the game's own encoding and unchecked.
    pub card: Vec<u8>,
    /// Whether it would have the match begin. Everyone is ready once it has.
    pub is_ready: bool,
    /// Whether it wishes to pause. That counts only if it has seats.
    pub wants_pause: bool,
    /// Whether it is this machine.
    pub is_local: bool,
    /// Whether it decides who joins and leaves.
    pub is_coordinator: bool,
    /// Whether it is still fetching the state.
    pub is_joining: bool,
    /// Whether packets go to it through another machine.
    pub is_relayed: bool,
    /// The round trip to it.
    pub round_trip_ms: f32,
    /// The share of its datagrams that were lost.
    pub loss_percent: f32,
    /// How long it has been quiet. Past a few ticks, it is lagging.
    pub silence: Duration,
}

impl Status {
    /// The parts of a status that the network knows.
    pub(super) fn of(node: &Node) -> Self {
        let Some(party) = &node.party else {
            return Self { address: node.address(), ..Self::default() };
        };
        let (roster, now) = (party.roster(), node.now());
        let machines = roster.members.iter().map(|member| {
            let link = party.links.get(&member.id);
            Machine {
                id: member.id,
                name: member.name(),
                is_named: !member.applicant.name.is_empty(),
                address: member.applicant.address.clone(),
                seats: roster.seats_of(member.id).into_iter().flatten().collect(),
                seats_wanted: link.map_or(party.seats_wished(), |_| party.seats_wanted(member)),
                card: party.card_of(member.id).to_vec(),
                is_ready: party.is_ready(member.id),
                wants_pause: link.map_or(party.stance.wants_pause, |link| link.wants_pause()),
                is_local: member.id == party.me,
                is_coordinator: member.id == party.coordinator().id,
                is_joining: link.is_some_and(|link| !link.has_spoken()),
                is_relayed: link.is_some() && party.relays_to(now, member.id).next().is_some(),
                round_trip_ms: link.map_or(0.0, |link| link.meter.round_trip_ms()),
                loss_percent: link.map_or(0.0, |link| link.meter.loss_percent()),
                silence: link.map_or(Duration::ZERO, |link| link.silence(now)),
            }
        });
        let lost = roster.absent.iter().filter(|(_, parting)| *parting == Parting::Lost);
        Self {
            address: node.address(),
            machines: machines.collect(),
            missing: lost.map(|(member, _)| member.name()).collect(),
            is_locked: roster.locked,
            is_paused: node.is_paused(),
            ..Self::default()
        }
    }
}
