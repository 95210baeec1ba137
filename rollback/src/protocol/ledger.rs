//! Every machine's inputs, by match frame, across epochs.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::roster::MemberId;
use super::run::{Run, Sample};
use crate::Frame;
use crate::limits::{LEDGER_FRAMES, MEMBERS};

/// The most samples of one stream: the history, and as much again that is not yet confirmed.
const STREAM_SAMPLES: usize = 2 * LEDGER_FRAMES as usize;

/// The stream of each member that plays, or lately played.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ledger(BTreeMap<MemberId, Stream>);

/// One member's samples, without gaps. Outside them the member is absent.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stream {
    first: Frame,
    /// The sample for the tick before `first`.
    before: Sample,
    samples: VecDeque<Sample>,
    /// Where everyone has agreed that the stream ends.
    seal: Option<Frame>,
}

impl Ledger {
    pub fn open(&mut self, member: MemberId, first: Frame) {
        let stream = Stream { first, before: [0; _], samples: VecDeque::new(), seal: None };
        self.0.entry(member).or_insert(stream);
    }

    pub fn stream(&self, member: MemberId) -> Option<&Stream> {
        self.0.get(&member)
    }

    pub fn stream_mut(&mut self, member: MemberId) -> Option<&mut Stream> {
        self.0.get_mut(&member)
    }

    pub fn streams(&self) -> impl Iterator<Item = (MemberId, &Stream)> + Clone {
        self.0.iter().map(|(&member, stream)| (member, stream))
    }

    pub fn sample(&self, member: MemberId, tick: Frame) -> Sample {
        self.stream(member).map_or([0; _], |stream| stream.sample(tick))
    }

    /// Forgets what came before `tick`.
    pub fn trim(&mut self, tick: Frame) {
        self.0.retain(|_, stream| {
            while let Some(sample) = stream.samples.pop_front_if(|_| stream.first < tick) {
                (stream.first, stream.before) = (stream.first + 1, sample);
            }
            stream.seal.is_none_or(|seal| seal >= tick)
        });
    }

    /// Whether a ledger from another machine is within bounds for a match at `frame`.
    pub fn is_sound(&self, frame: Frame) -> bool {
        let is_sound = |stream: &Stream| {
            stream.samples.len() <= STREAM_SAMPLES && stream.first.abs_diff(frame) <= LEDGER_FRAMES
        };
        self.0.len() <= 4 * MEMBERS && self.0.values().all(is_sound)
    }
}

impl Stream {
    /// The first tick whose sample is not held.
    pub fn end(&self) -> Frame {
        self.first + self.samples.len() as Frame
    }

    /// The first tick whose sample is not known, if there is one.
    pub fn horizon(&self) -> Option<Frame> {
        Some(self.end()).filter(|&end| self.seal.is_none_or(|seal| end < seal))
    }

    pub fn is_sealed(&self) -> bool {
        self.seal.is_some()
    }

    pub fn sample(&self, tick: Frame) -> Sample {
        match tick.checked_sub(self.first) {
            Some(index) => self.samples.get(index as usize).copied().unwrap_or_default(),
            None if tick + 1 == self.first => self.before,
            None => [0; _],
        }
    }

    pub fn push(&mut self, sample: Sample) {
        self.samples.push_back(sample);
    }

    /// The samples from `tick` on, or from the oldest held, and the tick they begin with.
    pub fn run_from(&self, tick: Frame) -> (Frame, Run) {
        let first = tick.clamp(self.first, self.end());
        let samples = self.samples.range((first - self.first) as usize..);
        (first, Run::encode(&self.sample_before(first), samples))
    }

    /// Takes what is new in a run. One that would leave a gap is ignored.
    pub fn accept(&mut self, first: Frame, run: &Run) {
        if !(self.first..=self.end()).contains(&first) {
            return;
        }
        let Some(samples) = run.decode(self.sample_before(first)) else { return };
        let until_seal = self.seal.map_or(Frame::MAX, |seal| seal.saturating_sub(self.end()));
        let room = STREAM_SAMPLES.saturating_sub(self.samples.len()).min(until_seal as usize);
        self.samples.extend(samples.skip((self.end() - first) as usize).take(room));
    }

    pub fn seal(&mut self, end: Frame) {
        self.seal = Some(end);
        self.samples.truncate(end.saturating_sub(self.first) as usize);
    }

    fn sample_before(&self, tick: Frame) -> Sample {
        if tick == self.first { self.before } else { self.sample(tick - 1) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MEMBER: MemberId = MemberId(3);

    fn ledger_of(ticks: std::ops::Range<Frame>) -> Ledger {
        let mut ledger = Ledger::default();
        ledger.open(MEMBER, ticks.start);
        ticks.for_each(|tick| ledger.stream_mut(MEMBER).unwrap().push([tick.into(), 1, 0, 0]));
        ledger
    }

    fn send(from: &Ledger, first: Frame, to: &mut Ledger) -> Frame {
        let (first, run) = from.stream(MEMBER).unwrap().run_from(first);
        let stream = to.stream_mut(MEMBER).unwrap();
        stream.accept(first, &run);
        stream.end()
    }

    #[test]
    fn overlapping_runs_add_only_what_is_new_and_a_gap_adds_nothing() {
        let mut receiver = ledger_of(10..14);
        assert_eq!(send(&ledger_of(10..30), 15, &mut receiver), 14);
        assert_eq!(send(&ledger_of(10..20), 12, &mut receiver), 20);
        assert_eq!(send(&ledger_of(10..15), 10, &mut receiver), 20);
        assert_eq!(receiver.sample(MEMBER, 19), [19, 1, 0, 0]);
    }

    #[test]
    fn a_trimmed_stream_still_decodes_what_follows_it() {
        let mut receiver = ledger_of(0..8);
        receiver.trim(8);
        assert_eq!(send(&ledger_of(0..12), 8, &mut receiver), 12);
        assert_eq!(receiver.sample(MEMBER, 8), [8, 1, 0, 0]);
    }

    #[test]
    fn past_its_seal_a_member_is_absent() {
        let mut receiver = ledger_of(0..4);
        receiver.stream_mut(MEMBER).unwrap().seal(6);
        assert_eq!(receiver.stream(MEMBER).unwrap().horizon(), Some(4));
        assert_eq!(send(&ledger_of(0..9), 4, &mut receiver), 6);
        assert_eq!(receiver.stream(MEMBER).unwrap().horizon(), None);
        assert_eq!(receiver.sample(MEMBER, 6), [0; 4]);
    }
}
