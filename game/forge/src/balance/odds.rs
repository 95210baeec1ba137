//! How sure a count of wins lets one be.

use std::fmt;

use serde::Serialize;

/// The standard deviations to each side that hold 95% of a normal distribution.
pub const SURE: f64 = 1.96;
/// Those that hold 99.3%. The best of seven equal drafts stands out this far as seldom as any one
/// of them stands out by [`SURE`].
pub const SURE_OF_THE_BEST: f64 = 2.69;

/// The wins in some matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    pub wins: u32,
    pub matches: u32,
}

/// A percentage that was measured, and the interval in which the true one is likely to lie.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub percent: f64,
    pub low: f64,
    pub high: f64,
}

impl Score {
    pub fn of(outcomes: impl Iterator<Item = bool>) -> Self {
        outcomes.fold(Self { wins: 0, matches: 0 }, |sum, is_won| Self {
            wins: sum.wins + u32::from(is_won),
            matches: sum.matches + 1,
        })
    }

    /// The share won, with Wilson's interval, which holds for few matches and at the extremes.
    pub fn rate(self, deviations: f64) -> Estimate {
        let (wins, matches) = (f64::from(self.wins), f64::from(self.matches));
        let (share, squared) = (wins / matches.max(1.0), deviations.powi(2));
        let middle = wins + squared / 2.0;
        let half = deviations * (wins * (1.0 - share) + squared / 4.0).sqrt();
        let percent = |count: f64| (100.0 * count / (matches + squared)).clamp(0.0, 100.0);
        Estimate {
            percent: 100.0 * wins / matches.max(1.0),
            low: percent(middle - half),
            high: percent(middle + half),
        }
    }

    /// By how many points it leads a score from other seeds, with Newcombe's interval.
    pub fn lead_over(self, other: Self, deviations: f64) -> Estimate {
        let (ours, theirs) = (self.rate(deviations), other.rate(deviations));
        let percent = ours.percent - theirs.percent;
        Estimate {
            percent,
            low: percent - (ours.percent - ours.low).hypot(theirs.high - theirs.percent),
            high: percent + (ours.high - ours.percent).hypot(theirs.percent - theirs.low),
        }
    }
}

/// By how many points the second of each pair of outcomes is won oftener than the first, with the
/// interval of Agresti and Min. A seed that both win or both lose adds no doubt.
pub fn change(pairs: impl Iterator<Item = (bool, bool)> + Clone) -> Estimate {
    let count = |wanted| pairs.clone().filter(|&pair| pair == wanted).count() as f64;
    let (gained, lost, all) = (count((false, true)), count((true, false)), pairs.count() as f64);
    // Half a pair is added to each of the four kinds.
    let (net, changed, padded) = (gained - lost, gained + lost + 1.0, all + 2.0);
    let half = SURE * (changed - net.powi(2) / padded).sqrt();
    let percent = |count: f64| (100.0 * count / padded).clamp(-100.0, 100.0);
    Estimate {
        percent: 100.0 * net / all.max(1.0),
        low: percent(net - half),
        high: percent(net + half),
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [percent, low, high] = [self.percent, self.low, self.high].map(|it| it.round() as i32);
        write!(out, "{percent}% ({low} to {high})")
    }
}

#[cfg(test)]
mod tests {
    use gloam_sim::Rng;

    use super::*;

    fn score(wins: u32, matches: u32) -> Score {
        Score { wins, matches }
    }

    #[test]
    fn a_rate_is_doubtful_even_when_every_match_went_one_way() {
        let told = |wins, matches| score(wins, matches).rate(SURE).to_string();
        assert_eq!(told(50, 100), "50% (40 to 60)");
        assert_eq!(told(10, 10), "100% (72 to 100)");
        assert_eq!(told(0, 10), "0% (0 to 28)");
        assert_eq!(told(0, 0), "0% (0 to 100)");
    }

    #[test]
    fn each_interval_holds_the_truth_about_nineteen_times_in_twenty() {
        let (mut rng, mut held) = (Rng::new(0, 0), [0; 3]);
        for _ in 0..2_000 {
            let mut play = |percent| (0..100).map(|_| rng.chance(percent)).collect::<Vec<_>>();
            let (first, second) = (play(45), play(60));
            let [before, after] = [&first, &second].map(|it| Score::of(it.iter().copied()));
            let estimates = [
                (before.rate(SURE), 45.0),
                (after.lead_over(before, SURE), 15.0),
                (change(first.into_iter().zip(second)), 15.0),
            ];
            for (count, (estimate, truth)) in held.iter_mut().zip(estimates) {
                *count += u32::from((estimate.low..=estimate.high).contains(&truth));
            }
        }
        assert!(held.iter().all(|count| (1_860..=1_940).contains(count)), "{held:?}");
    }
}
