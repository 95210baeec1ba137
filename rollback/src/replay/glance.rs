//! Reads only the two ends of a recording, which is enough to list it however long it is.

use std::io::{Read, Seek, SeekFrom};

use super::format::{Head, Kind, RECORD_BYTES, SIGNATURE};
use super::recording::{FILE_BYTES, first_record};
use super::{ReadError, Recording};
use crate::Frame;

/// How much of the end is read at first. It is doubled until it holds a state.
const TAIL_BYTES: u64 = 32 * 1024;
const HEAD_BYTES: usize = size_of::<Head>();

/// The ends of a recording. Damage between them shows only when it is opened.
pub struct Glance {
    /// The frame of its first state.
    pub first: Frame,
    /// Its header, and one segment: the last state stored, and the frames after that.
    pub ending: Recording,
}

impl Glance {
    /// Reads them.
    pub fn read(mut file: impl Read + Seek) -> Result<Self, ReadError> {
        let length = file.seek(SeekFrom::End(0))?;
        if length > FILE_BYTES {
            return Err(ReadError::TooLarge);
        }
        let mut read = |from: u64, most: u64| {
            let mut bytes = Vec::with_capacity(most.min(length) as usize);
            file.seek(SeekFrom::Start(from))?;
            file.by_ref().take(most).read_to_end(&mut bytes).map(|_| bytes)
        };
        let at = first_record(&read(0, (SIGNATURE.len() + size_of::<u32>()) as u64)?)? as u64;
        let mut head_at = |at: u64| match Head::read(&read(at, HEAD_BYTES as u64)?) {
            Some(head) if head.is_sound() && head.length as usize <= RECORD_BYTES => Ok(head),
            Some(_) => Err(ReadError::Damaged(at as usize)),
            None => Err(ReadError::Empty),
        };
        let opening = at + HEAD_BYTES as u64 + u64::from(head_at(at)?.length);
        let first = head_at(opening)?.frame;
        let mut wanted = TAIL_BYTES;
        let (from, tail) = loop {
            let from = length.saturating_sub(wanted).max(opening);
            let mut tail = read(from, wanted)?;
            if let Some(at) = start_at_last_state(&mut tail) {
                break (from + at as u64, tail.split_off(at));
            } else if from == opening {
                break (from, tail);
            } else if wanted > RECORD_BYTES as u64 {
                return Err(ReadError::Damaged(from as usize));
            }
            wanted *= 2;
        };
        match Recording::from_bytes([read(0, opening)?, tail].concat()) {
            Err(ReadError::Damaged(at)) if at as u64 >= opening => {
                Err(ReadError::Damaged(at + (from - opening) as usize))
            }
            ending => Ok(Self { first, ending: ending? }),
        }
    }
}

/// Finds the last whole state by its head's hash, and makes it the start of a segment.
fn start_at_last_state(tail: &mut [u8]) -> Option<usize> {
    let (at, head) = (0..tail.len()).rev().find_map(|at| {
        let is_state = [Kind::Start as u8, Kind::Keyframe as u8].contains(&tail[at]);
        let head = is_state.then(|| Head::read(&tail[at..]))??;
        let is_whole = head.length as usize <= tail.len() - at - HEAD_BYTES;
        (is_whole && head.is_sound()).then_some((at, head))
    })?;
    let start = Head { kind: Kind::Start as u32, ..head }.sealed();
    tail[at..at + HEAD_BYTES].copy_from_slice(bytemuck::bytes_of(&start));
    Some(at)
}
