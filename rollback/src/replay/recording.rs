//! Reads a recording or a bundle, whichever build made it.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use serde::de::DeserializeOwned;

use super::format::{
    BLOCK_BYTES, BLOCK_FRAMES, Block, Head, Header, Kind, RECORD_BYTES, Recorded, SIGNATURE,
    VERSION,
};
use crate::forensics::Findings;
use crate::planes::Planes;
use crate::raw::unpack;
use crate::{Build, Frame, checksum};

/// The largest file that is read: about a week of play.
pub(super) const FILE_BYTES: u64 = 1 << 30;

/// Why a file cannot be used. Each reads as the end of a sentence that begins with its name.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The system refused.
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
    /// It is over the limit.
    #[error("is larger than a recording can be ({} MiB)", FILE_BYTES >> 20)]
    TooLarge,
    /// It is some other kind of file.
    #[error("is not a replay or a desync bundle")]
    Foreign,
    /// A build with another format wrote it.
    #[error("has format version {0}, and this build reads version {VERSION}")]
    Version(u32),
    /// Some of its bytes have changed.
    #[error("is damaged at byte {0}")]
    Damaged(usize),
    /// It was cut off before anything was recorded.
    #[error("ends before its first frame")]
    Empty,
    /// It can be read, but not simulated by this build.
    #[error("was made by {made_by}, whose {what} differ from this build's, {this}")]
    OtherBuild {
        /// The build that made it.
        made_by: Build,
        /// This build.
        this: Build,
        /// What differs.
        what: &'static str,
    },
    /// The game refused its setup or one of its states.
    #[error("holds a match that cannot be played: {0}")]
    Unplayable(String),
}

/// A file in memory, indexed but not yet decoded.
pub struct Recording {
    /// Who made it, and of what match.
    pub header: Header,
    /// Its unbroken stretches, in the order in which they were played.
    pub segments: Vec<Segment>,
    /// Whether it ends in the middle of a record.
    pub is_truncated: bool,
    findings: Option<Range<usize>>,
    bytes: Vec<u8>,
}

/// Frames that follow from one state. A recovery or a rejoin starts another segment.
pub struct Segment {
    /// The frame of its first state.
    pub first: Frame,
    /// Its last frame.
    pub last: Frame,
    keyframes: Vec<Entry>,
    blocks: Vec<Entry>,
}

struct Entry {
    frame: Frame,
    body: Range<usize>,
}

impl Recording {
    /// Reads a file.
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        let file = File::open(path)?;
        if file.metadata()?.len() > FILE_BYTES {
            return Err(ReadError::TooLarge);
        }
        let mut bytes = Vec::new();
        let mut file = file.take(SIGNATURE.len() as u64);
        file.read_to_end(&mut bytes)?;
        if bytes == SIGNATURE {
            file.set_limit(FILE_BYTES);
            file.read_to_end(&mut bytes)?;
        }
        Self::from_bytes(bytes)
    }

    /// Checks every record's hash, and finds the segments.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, ReadError> {
        let (mut at, mut header) = (first_record(&bytes)?, None);
        let (mut segments, mut findings) = (Vec::<Segment>::new(), None);
        while let Some((kind, entry)) = next_record(&bytes, at)? {
            let (frame, end) = (entry.frame, entry.body.end);
            match (kind, segments.last_mut(), header.is_some()) {
                (Kind::Header, _, false) => header = Some(decode(&bytes, &entry.body)?),
                (Kind::Start, _, true) if frame < Frame::MAX / 2 => {
                    let (keyframes, blocks) = (vec![entry], Vec::new());
                    segments.push(Segment { first: frame, last: frame, keyframes, blocks });
                }
                (Kind::Keyframe, Some(segment), _) if frame == segment.last => {
                    segment.keyframes.push(entry);
                }
                (Kind::Block, Some(segment), _) if segment.is_continued_to(frame) => {
                    segment.last = frame;
                    segment.blocks.push(entry);
                }
                (Kind::Findings, _, true) => findings = Some(entry.body),
                _ => return Err(ReadError::Damaged(at)),
            }
            at = end;
        }
        let header = header.filter(|_| !segments.is_empty() || findings.is_some());
        let is_truncated = at < bytes.len();
        Ok(Self {
            header: header.ok_or(ReadError::Empty)?,
            segments,
            is_truncated,
            findings,
            bytes,
        })
    }

    /// What a bundle says of its desync. A plain replay has none.
    pub fn findings(&self) -> Result<Option<Findings>, ReadError> {
        self.findings.as_ref().map(|body| decode(&self.bytes, body)).transpose()
    }

    /// Refuses a recording that `this` build would simulate differently.
    pub fn check_build(&self, this: Build) -> Result<(), ReadError> {
        let made_by = self.header.build.clone();
        match made_by.difference(&this) {
            Some("content") => Err(ReadError::OtherBuild { made_by, this, what: "content tables" }),
            Some(what) => Err(ReadError::OtherBuild { made_by, this, what }),
            None => Ok(()),
        }
    }

    /// The last state stored at or before `frame`, or else the segment's first, with its frame.
    pub fn keyframe(&self, segment: &Segment, frame: Frame) -> Result<(Frame, Vec<u8>), ReadError> {
        let later = segment.keyframes.partition_point(|entry| entry.frame <= frame);
        let entry = &segment.keyframes[later.saturating_sub(1)];
        Ok((entry.frame, decode::<Planes>(&self.bytes, &entry.body)?.0))
    }

    /// The frames that follow `frame`, as far as the end of one block. Empty at the segment's end.
    pub fn frames_after(
        &self,
        segment: &Segment,
        frame: Frame,
    ) -> Result<Vec<Recorded>, ReadError> {
        let index = segment.blocks.partition_point(|entry| entry.frame <= frame);
        let Some(entry) = segment.blocks.get(index) else { return Ok(Vec::new()) };
        let before =
            index.checked_sub(1).map_or(segment.first, |index| segment.blocks[index].frame);
        let block = unpack::<Block>(&self.bytes[entry.body.clone()], BLOCK_BYTES);
        let frames = block.and_then(|block| block.frames(before, entry.frame));
        let mut frames = frames.ok_or(ReadError::Damaged(entry.body.start))?;
        frames.retain(|recorded| recorded.frame > frame);
        Ok(frames)
    }

    /// Every frame of a segment.
    pub fn frames(&self, segment: &Segment) -> impl Iterator<Item = Result<Recorded, ReadError>> {
        let starts = std::iter::once(segment.first).chain(segment.blocks.iter().map(|it| it.frame));
        starts.flat_map(|frame| match self.frames_after(segment, frame) {
            Ok(frames) => frames.into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error)],
        })
    }
}

impl Segment {
    fn is_continued_to(&self, frame: Frame) -> bool {
        frame > self.last && (frame - self.last) as usize <= BLOCK_FRAMES
    }
}

/// Where the records begin, in a file that has this build's signature and version.
pub(super) fn first_record(bytes: &[u8]) -> Result<usize, ReadError> {
    let rest = bytes.strip_prefix(&SIGNATURE).ok_or(ReadError::Foreign)?;
    match u32::from_le_bytes(*rest.first_chunk().ok_or(ReadError::Empty)?) {
        VERSION => Ok(SIGNATURE.len() + size_of::<u32>()),
        other => Err(ReadError::Version(other)),
    }
}

/// The record at an offset, or `None` if the file ends before it does.
fn next_record(bytes: &[u8], at: usize) -> Result<Option<(Kind, Entry)>, ReadError> {
    let start = at + size_of::<Head>();
    let Some(head) = Head::read(&bytes[at..]) else { return Ok(None) };
    let kind = Kind::ALL.get(head.kind as usize).filter(|_| head.is_sound());
    let kind = *kind.ok_or(ReadError::Damaged(at))?;
    let body = start..start.saturating_add(head.length as usize);
    match bytes.get(body.clone()) {
        None => Ok(None),
        Some(found) if checksum(found) as u32 != head.body_hash => Err(ReadError::Damaged(start)),
        Some(_) => Ok(Some((kind, Entry { frame: head.frame, body }))),
    }
}

fn decode<T: DeserializeOwned>(bytes: &[u8], body: &Range<usize>) -> Result<T, ReadError> {
    unpack(&bytes[body.clone()], RECORD_BYTES).ok_or(ReadError::Damaged(body.start))
}
