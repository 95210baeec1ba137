//! A tick's inputs as plain bytes, which is all that the protocol and recordings know of a game.

use crate::limits::{INPUT_BYTES, SEATS};
use crate::{Frame, Game, RosterEvent, Tick};

/// One seat's input, padded with zeroes and read as a little-endian number.
pub type RawInput = u128;

/// A [`RosterEvent`] whose arrival is still encoded.
pub type RawRosterEvent = RosterEvent<Vec<u8>>;

/// A [`Tick`] of no game in particular.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RawTick {
    /// Each seat's input.
    pub inputs: [RawInput; SEATS],
    /// Who takes or leaves a seat.
    pub roster: Vec<RawRosterEvent>,
}

impl RawTick {
    /// The tick as a game reads it. A join that cannot be decoded is left out, on every peer alike.
    pub fn typed<G: Game>(&self) -> Tick<G> {
        let roster = self.roster.iter().filter_map(|event| match *event {
            RosterEvent::Join { seat, ref arrival, returning } => {
                let arrival = postcard::from_bytes(arrival).ok()?;
                Some(RosterEvent::Join { seat, arrival, returning })
            }
            RosterEvent::Leave { seat } => Some(RosterEvent::Leave { seat }),
        });
        Tick { inputs: self.inputs.map(typed_input::<G>), roster: roster.collect() }
    }
}

/// A game's input as bytes.
pub fn raw_input<G: Game>(input: G::Input) -> RawInput {
    const { assert!(size_of::<G::Input>() <= INPUT_BYTES, "an input is at most 16 bytes") };
    let mut bytes = [0; INPUT_BYTES];
    bytes[..size_of::<G::Input>()].copy_from_slice(bytemuck::bytes_of(&input));
    RawInput::from_le_bytes(bytes)
}

/// The reverse of [`raw_input`].
pub fn typed_input<G: Game>(raw: RawInput) -> G::Input {
    bytemuck::pod_read_unaligned(&raw.to_le_bytes()[..size_of::<G::Input>()])
}

/// Encodes one of this crate's own values, or a game's setup or arrival.
pub(crate) fn encode(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_extend(value, Vec::with_capacity(64)).expect("every sequence knows its length")
}

/// Encodes and compresses a value.
pub(crate) fn pack(value: &impl serde::Serialize) -> Vec<u8> {
    lz4_flex::block::compress_prepend_size(&encode(value))
}

/// The reverse of [`pack`], for bytes that may be damaged and may not grow past `limit`.
pub(crate) fn unpack<T: serde::de::DeserializeOwned>(bytes: &[u8], limit: usize) -> Option<T> {
    let (size, rest) = lz4_flex::block::uncompressed_size(bytes).ok()?;
    let plain = (size <= limit).then(|| lz4_flex::block::decompress(rest, size))?.ok()?;
    postcard::from_bytes(&plain).ok()
}

/// The checksum of a saved state, or of any other bytes.
pub fn checksum(bytes: &[u8]) -> u64 {
    twox_hash::XxHash3_64::oneshot(bytes)
}

/// A frame's line in a file of checksums, with its line break.
pub fn checksum_line(frame: Frame, checksum: u64) -> String {
    format!("{frame} {checksum:016x}\n")
}
