//! Judges a match from its machines' recordings alone.
//!
//! It shares nothing with the checker in the game but the rules. It simulates each machine's
//! confirmed inputs in a plain loop, with no rollback, and so knows which machines really went
//! wrong and where. Then it holds the desyncs that they reported against that.

use std::collections::{BTreeMap, BTreeSet};

use rollback::replay::{ReadError, Recorded, Recording, verify};
use rollback::{Frame, Game, Match, RosterEvent};

/// Two sides of a split have each dropped the other within this many frames of their first
/// different input.
const SPLIT_FRAMES: usize = 240;

/// What one machine left behind.
pub struct Account {
    /// What to call it.
    pub name: String,
    /// Its recording.
    pub recording: Recording,
    /// The frames at which it reported a desync.
    pub reported: Vec<Frame>,
}

impl Account {
    /// The account of a match in this process, which must have been entered.
    pub fn of<G: Game>(name: String, game: &mut Match<G>) -> Result<Self, ReadError> {
        let reported = game.report().desyncs.iter().map(|desync| desync.frame).collect();
        Ok(Self { name, recording: Recording::from_bytes(game.recording())?, reported })
    }
}

/// The frames of the match, and anything that is wrong with the accounts of them.
pub struct Judgement {
    /// The checksum of every frame that anyone confirmed. Where a match split, it is that of the
    /// side that went on longest.
    pub checksums: BTreeMap<Frame, u64>,
    /// A missed desync, a false alarm, rules that do not repeat, or inputs that differ.
    pub objection: Option<String>,
}

/// Judges a match. `may_split` says whether its machines were ever cut off from each other.
/// `progress` is called for each frame that is simulated.
pub fn judge<G: Game>(
    context: &G::Context,
    accounts: &[Account],
    may_split: bool,
    progress: impl Fn(),
) -> Result<Judgement, ReadError> {
    let (mut wrong, mut stretches) = (Vec::new(), Vec::new());
    for Account { name, recording, .. } in accounts {
        let mismatches = verify::<G>(context, recording, None, |_, _| progress())?.mismatches;
        wrong.extend(mismatches.into_iter().map(|frame| (frame, name)));
        for segment in &recording.segments {
            stretches.push((name, recording.frames(segment).collect::<Result<Vec<_>, _>>()?));
        }
    }
    stretches.retain(|(_, frames)| !frames.is_empty());
    stretches.sort_by_key(|(_, frames)| (frames[frames.len() - 1].frame, frames.len()));
    let mut pairs = (0..stretches.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let different_inputs = pairs.find_map(|(a, b)| {
        let [(a, ours), (b, theirs)] = [&stretches[a], &stretches[b]];
        let frame = unexplained_difference(ours, theirs, may_split)?;
        Some(format!("{a} and {b} confirmed different inputs for frame {frame}"))
    });
    let frames = || stretches.iter().flat_map(|(_, frames)| frames);
    let wrong = wrong.into_iter().min().map(|(frame, name)| {
        let checksums = frames().filter(|it| it.frame == frame).map(|it| it.checksum);
        Wrong { frame, name, is_shared: checksums.collect::<BTreeSet<_>>().len() == 1 }
    });
    Ok(Judgement {
        checksums: frames().map(|recorded| (recorded.frame, recorded.checksum)).collect(),
        objection: different_inputs.or_else(|| misreport(wrong, accounts)),
    })
}

/// The first frame on which a machine really went wrong.
#[derive(Clone, Copy)]
struct Wrong<'a> {
    frame: Frame,
    name: &'a str,
    /// Whether all who confirmed it went wrong alike, which no comparison between them can show.
    is_shared: bool,
}

/// Holds the first desync reported against the truth.
fn misreport(wrong: Option<Wrong>, accounts: &[Account]) -> Option<String> {
    let reports = accounts.iter().flat_map(|it| it.reported.iter().map(|&frame| (frame, &it.name)));
    let reported = reports.min();
    if let Some((frame, name)) = reported.filter(|(at, _)| wrong.is_none_or(|it| *at < it.frame)) {
        return Some(format!(
            "false alarm: {name} reported a desync at frame {frame}, where every machine is right"
        ));
    }
    let Wrong { frame, name, is_shared } =
        wrong.filter(|wrong| reported.is_none_or(|(first, _)| first > wrong.frame))?;
    Some(match is_shared {
        true => format!(
            "unrepeatable: the machines agree on frame {frame}, but their inputs give another \
             state without rollbacks; add --record FILE, and `synctest --inputs FILE` can name \
             the phase"
        ),
        false => format!("missed desync: {name} went wrong at frame {frame}, and nobody said so"),
    })
}

/// The first frame for which two stretches have different ticks, unless the match split there.
fn unexplained_difference(a: &[Recorded], b: &[Recorded], may_split: bool) -> Option<Frame> {
    let start = a[0].frame.max(b[0].frame);
    let [a, b] = [a, b].map(|it| it.get((start - it[0].frame) as usize..).unwrap_or_default());
    let index = a.iter().zip(b).position(|(ours, theirs)| ours.tick != theirs.tick)?;
    let parts = |frames: &[Recorded]| {
        let mut events = frames[index..].iter().take(SPLIT_FRAMES).flat_map(|it| &it.tick.roster);
        frames.len() - index < SPLIT_FRAMES
            || events.any(|it| matches!(it, RosterEvent::Leave { .. }))
    };
    // One that starts later may have joined a side that had already split off.
    let were_apart = index == 0 || a[index - 1].checksum != b[index - 1].checksum;
    (!may_split || !(were_apart || parts(a) || parts(b))).then_some(a[index].frame)
}
