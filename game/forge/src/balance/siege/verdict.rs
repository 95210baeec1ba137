//! What Siege is held to.

use std::ops::RangeInclusive;

use super::bout::Pairing;
use super::standings::{Share, Standings};
use crate::balance::odds::{SURE, Score};

/// The share of matches that each side must win at even skill.
const FAIR_PERCENTS: RangeInclusive<f64> = 40.0..=60.0;
/// This many matches are judged by what happened. Fewer fail only if their whole interval does.
const FULL_MATCHES: u32 = 100;

/// A line for each thing that is out of balance.
pub fn misses(standings: &Standings) -> Vec<String> {
    let scores: Vec<_> = standings.pairings.iter().map(|it| (it.pairing, it.form.score)).collect();
    let pairs = scores.iter().flat_map(|&first| scores.iter().map(move |&second| (first, second)));
    let unfair = scores.iter().filter_map(|&(pairing, score)| unfair(pairing, score));
    let unrewarded = pairs.filter_map(|(first, second)| unrewarded(first, second));
    unfair.chain(unrewarded).chain(standings.drafts.iter().filter_map(dominant)).collect()
}

fn unfair(pairing: Pairing, score: Score) -> Option<String> {
    let (rate, (least, most)) = (score.rate(SURE), FAIR_PERCENTS.into_inner());
    let is_fair = match score.matches {
        FULL_MATCHES.. => FAIR_PERCENTS.contains(&rate.percent),
        _ => rate.low <= most && rate.high >= least,
    };
    (pairing.heroes == pairing.master && !is_fair)
        .then(|| format!("{pairing}: the heroes win {rate}, and should win {least}% to {most}%"))
}

/// The heroes must win more of the `easier` matches, in which only one side's skill is different.
fn unrewarded(
    (easier, ours): (Pairing, Score),
    (harder, theirs): (Pairing, Score),
) -> Option<String> {
    let is_easier = easier.heroes > harder.heroes && easier.master == harder.master
        || easier.heroes == harder.heroes && easier.master < harder.master;
    let lead = ours.lead_over(theirs, SURE);
    let wins_more = if ours.matches >= FULL_MATCHES { lead.percent } else { lead.high } > 0.0;
    let (ours, theirs) = (ours.rate(SURE), theirs.rate(SURE));
    (is_easier && !wins_more)
        .then(|| format!("skill does not pay: {ours} with {easier}, and {theirs} with {harder}"))
}

fn dominant(draft: &Share) -> Option<String> {
    let lead = draft.lead.filter(|lead| lead.low > 0.0)?;
    Some(format!(
        "the {} draft dominates: it wins {}, and leads the rest by {lead}",
        draft.name, draft.rate
    ))
}

#[cfg(test)]
mod tests {
    use gloam_sim::Proficiency::{self, Expert, Novice, Seasoned};

    use super::*;

    fn played(
        heroes: Proficiency,
        master: Proficiency,
        wins: u32,
        matches: u32,
    ) -> (Pairing, Score) {
        (Pairing { heroes, master }, Score { wins, matches })
    }

    #[test]
    fn even_skill_must_win_about_half_and_a_few_matches_get_the_benefit_of_the_doubt() {
        let fails = |heroes, wins, matches| {
            let (pairing, score) = played(heroes, Seasoned, wins, matches);
            unfair(pairing, score).is_some()
        };
        assert_eq!(
            [39, 40, 60, 61].map(|wins| fails(Seasoned, wins, 100)),
            [true, false, false, true]
        );
        assert_eq!([0, 2, 8, 10].map(|wins| fails(Seasoned, wins, 10)), [true, false, false, true]);
        assert!(!fails(Expert, 100, 100));
    }

    #[test]
    fn the_side_whose_skill_rises_must_win_more() {
        let even = played(Seasoned, Seasoned, 50, 100);
        let fails = |other| unrewarded(other, even).or(unrewarded(even, other)).is_some();
        assert!(
            fails(played(Expert, Seasoned, 50, 100)) && !fails(played(Expert, Seasoned, 51, 100))
        );
        assert!(
            fails(played(Seasoned, Expert, 51, 100)) && !fails(played(Seasoned, Expert, 49, 100))
        );
        assert!(!fails(played(Novice, Novice, 55, 100)));
        assert!(unrewarded(played(Expert, Novice, 4, 10), played(Novice, Novice, 6, 10)).is_none());
        assert!(unrewarded(played(Expert, Novice, 1, 10), played(Novice, Novice, 9, 10)).is_some());
    }

    #[test]
    fn a_draft_dominates_only_if_luck_cannot_explain_its_lead() {
        let rest = Score { wins: 39, matches: 86 };
        let fails =
            |wins| dominant(&Share::new("havoc", Score { wins, matches: 14 }, rest)).is_some();
        assert_eq!([0, 10, 13].map(fails), [false, false, true]);
    }
}
