//! Writes a match as it goes.

use std::io::{self, Cursor, Read, Seek, Write};

use super::format::{
    BLOCK_FRAMES, Block, Header, KEYFRAME_FRAMES, Kind, SIGNATURE, VERSION, record,
};
use crate::forensics::Findings;
use crate::planes::Planes;
use crate::{Frame, RawTick};

/// Where a recording goes: an empty file open for reading and writing, or a `Cursor` in memory.
/// It is read back when a bundle is made.
pub trait Tape: Read + Write + Seek + Send + Sync + 'static {}

impl<T: Read + Write + Seek + Send + Sync + 'static> Tape for T {}

/// A desync with the recording that led to it.
pub struct Bundle {
    /// The recording so far.
    pub recording: Vec<u8>,
    /// What is known of the desync.
    pub findings: Findings,
}

impl Bundle {
    /// The bundle as a file, which [`Recording`](super::Recording) reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        [&self.recording[..], &record(Kind::Findings, self.findings.frame, &self.findings)].concat()
    }
}

pub struct Recorder {
    tape: Box<dyn Tape>,
    /// The signature and the header, once they are written.
    opening: Vec<u8>,
    block: Block,
    frame: Frame,
    /// The first error. Nothing is written after it, so the file stays good up to there.
    error: Option<io::Error>,
}

impl Recorder {
    pub fn new(tape: Option<Box<dyn Tape>>) -> Self {
        let tape = tape.unwrap_or_else(|| Box::new(Cursor::new(Vec::new())));
        Self { tape, opening: Vec::new(), block: Block::default(), frame: 0, error: None }
    }

    pub fn has_started(&self) -> bool {
        !self.opening.is_empty()
    }

    /// Begins with a state that does not follow from the frames before.
    pub fn start(&mut self, header: &Header, frame: Frame, state: &[u8]) {
        if !self.has_started() {
            let header = record(Kind::Header, 0, header);
            self.opening = [&SIGNATURE[..], &VERSION.to_le_bytes(), &header].concat();
            self.write(&self.opening.clone());
        }
        self.flush();
        self.frame = frame;
        self.write(&record(Kind::Start, frame, &Planes(state.to_vec())));
    }

    /// Adds the next frame.
    pub fn push(&mut self, tick: &RawTick, checksum: u64, state: &[u8]) {
        self.frame += 1;
        self.block.push(tick, checksum);
        if self.frame.is_multiple_of(KEYFRAME_FRAMES) {
            self.flush();
            self.write(&record(Kind::Keyframe, self.frame, &Planes(state.to_vec())));
        } else if self.block.len() == BLOCK_FRAMES {
            self.flush();
        }
    }

    pub fn flush(&mut self) {
        if self.block.len() > 0 {
            let block = std::mem::take(&mut self.block);
            self.write(&record(Kind::Block, self.frame, &block));
        }
    }

    /// Everything so far. If the tape has failed, a recording of no frames.
    pub fn contents(&mut self) -> Vec<u8> {
        self.flush();
        let mut bytes = Vec::new();
        let read = self.tape.rewind().and_then(|()| self.tape.read_to_end(&mut bytes));
        self.error = self.error.take().or(read.err());
        if self.error.is_some() { self.opening.clone() } else { bytes }
    }

    pub fn error(&self) -> Option<&io::Error> {
        self.error.as_ref()
    }

    fn write(&mut self, bytes: &[u8]) {
        if self.error.is_none() {
            self.error = self.tape.write_all(bytes).err();
        }
    }
}
