//! The matches, counted up. Every share of wins is the heroes'.

use std::collections::{BTreeMap, BTreeSet};

use gloam_sim::SiegeEnding;
use serde::Serialize;

use super::bout::{Bout, Pairing, means};
use crate::balance::odds::{Estimate, SURE, SURE_OF_THE_BEST, Score, change};

/// All that is reported.
#[derive(Serialize)]
pub struct Standings {
    pub pairings: Vec<Series>,
    pub drafts: Vec<Share>,
    pub maps: Vec<Share>,
    /// The matches in which each class was in the party.
    pub classes: Vec<Share>,
}

/// The matches of one pairing.
#[derive(Serialize)]
pub struct Series {
    #[serde(flatten)]
    pub pairing: Pairing,
    #[serde(flatten)]
    pub form: Form,
    /// The same matches with the other content, if there is one.
    pub against: Option<Comparison>,
}

/// How some matches went. The last figures are means.
#[derive(Serialize)]
pub struct Form {
    #[serde(flatten)]
    pub score: Score,
    pub rate: Estimate,
    pub endings: BTreeMap<&'static str, usize>,
    pub minutes: f64,
    pub level: f64,
    pub kills: f64,
    pub downs: f64,
    pub largest_horde: f64,
}

#[derive(Serialize)]
pub struct Comparison {
    #[serde(flatten)]
    pub form: Form,
    /// How many points oftener the heroes win with the other content.
    pub change: Estimate,
    /// How many matches ended in the very same state.
    pub identical: usize,
}

/// The matches that have one thing in common.
#[derive(Serialize)]
pub struct Share {
    pub name: String,
    #[serde(flatten)]
    pub score: Score,
    pub rate: Estimate,
    /// How many points oftener they are won than the rest, if there are others. The interval is
    /// widened, since one of several always leads by luck.
    pub lead: Option<Estimate>,
}

impl Standings {
    /// `theirs` is empty, or else the same matches as `ours` with another content.
    pub fn of(ours: &[Bout], theirs: &[Bout]) -> Self {
        let mut others = by_pairing(theirs);
        Self {
            pairings: by_pairing(ours).map(|bouts| Series::of(bouts, others.next())).collect(),
            drafts: shares(ours, |bout| vec![bout.draft.id()]),
            maps: shares(ours, |bout| vec![&bout.map]),
            classes: shares(ours, |bout| bout.classes.iter().map(String::as_str).collect()),
        }
    }
}

/// The matches of each pairing, which were played one after another.
pub fn by_pairing(bouts: &[Bout]) -> impl Iterator<Item = &[Bout]> {
    bouts.chunk_by(|first, second| first.pairing == second.pairing)
}

/// What the files call an ending.
pub fn ending_id(ending: SiegeEnding) -> &'static str {
    match ending {
        SiegeEnding::CoresBroken => "cores_broken",
        SiegeEnding::SoulsSpent => "souls_spent",
        SiegeEnding::CoreHeld => "core_held",
        SiegeEnding::HeroesDown => "heroes_down",
    }
}

impl Series {
    fn of(ours: &[Bout], theirs: Option<&[Bout]>) -> Self {
        let compare = |theirs: &[Bout]| Comparison {
            form: Form::of(theirs),
            change: change(
                ours.iter().zip(theirs).map(|(our, their)| (our.is_won(), their.is_won())),
            ),
            identical: ours
                .iter()
                .zip(theirs)
                .filter(|(our, their)| our.checksum == their.checksum)
                .count(),
        };
        Self { pairing: ours[0].pairing, form: Form::of(ours), against: theirs.map(compare) }
    }
}

impl Form {
    fn of(bouts: &[Bout]) -> Self {
        let score = Score::of(bouts.iter().map(Bout::is_won));
        let count = |ending| bouts.iter().filter(|bout| bout.ending == ending).count();
        let endings = SiegeEnding::ALL.map(|ending| (ending_id(ending), count(ending))).into();
        let [minutes, level, kills, downs, largest_horde] = means(bouts.iter().map(|it| {
            [
                it.length_minutes(),
                it.level.into(),
                it.kills.into(),
                it.downs.into(),
                it.largest_horde.into(),
            ]
        }));
        Self { score, rate: score.rate(SURE), endings, minutes, level, kills, downs, largest_horde }
    }
}

fn shares<'a>(bouts: &'a [Bout], names: impl Fn(&'a Bout) -> Vec<&'a str>) -> Vec<Share> {
    let share = |name: &str| {
        let [score, rest] = [true, false].map(|is_in| {
            Score::of(
                bouts.iter().filter(|&it| names(it).contains(&name) == is_in).map(Bout::is_won),
            )
        });
        Share::new(name, score, rest)
    };
    bouts.iter().flat_map(&names).collect::<BTreeSet<_>>().into_iter().map(share).collect()
}

impl Share {
    pub fn new(name: &str, score: Score, rest: Score) -> Self {
        let lead = (rest.matches > 0).then(|| score.lead_over(rest, SURE_OF_THE_BEST));
        Self { name: name.to_owned(), score, rate: score.rate(SURE), lead }
    }
}
