//! Every bound in one place. Whatever arrives from outside is held to these.

use std::time::Duration;

/// Ticks in a second.
pub const TICKS_PER_SECOND: u32 = 60;
/// The length of an unstretched tick.
pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

/// Seats in a match.
pub const SEATS: usize = 8;
/// Seats on one machine.
pub const LOCAL_SEATS: usize = 4;
/// Machines in a match, spectators included.
pub const MEMBERS: usize = 16;
/// Transport connections kept at once.
pub const CONNECTIONS: usize = 64;

/// How many frames a peer simulates past the last confirmed one before it waits.
pub const PREDICTION_FRAMES: u32 = 16;
/// The most frames by which local input is held back.
pub const INPUT_DELAY_FRAMES: u32 = 8;
/// How many confirmed states are kept, so that a desync report holds the real ones.
pub const HISTORY_FRAMES: u32 = 400;
/// How many frames of confirmed input are kept for joiners who are catching up.
pub const LEDGER_FRAMES: u32 = 1_200;
/// The most ticks simulated in one update while catching up.
pub const BURST_TICKS: u32 = 64;

/// The size of one seat's input.
pub const INPUT_BYTES: usize = 16;
/// The encoded size of what a player brings to a seat. One for each seat must fit in a packet.
pub const ARRIVAL_BYTES: usize = 1_900;
/// The size of a message from one player to the others, such as a line of chat.
pub const SAYING_BYTES: usize = 512;
/// The size of what a machine shows the others of itself in a lobby.
pub const CARD_BYTES: usize = 1_024;
/// The size of one packet.
pub const PACKET_BYTES: usize = 16 * 1024;
/// The size of a snapshot or other reliable message, before compression.
pub const LETTER_BYTES: usize = 4 * 1024 * 1024;
/// The length of a player's or a build's name.
pub const NAME_CHARS: usize = 32;
/// The length of a signalling address.
pub const ADDRESS_BYTES: usize = 200;
/// How many gauges a game may have.
pub const GAUGES: usize = 8;
