//! How seats are spread over machines.

use std::fmt::{self, Display};
use std::ops::Range;
use std::str::FromStr;

use rollback::limits::{LOCAL_SEATS, MEMBERS, SEATS};

/// Each machine's number of seats, written like `2+1+1`. A machine with 0 watches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Peers(Vec<usize>);

impl Peers {
    /// The mix that a seed picks: mostly two to four machines, and eight for one seed in ten.
    pub fn pick(seed: u64) -> Self {
        if seed % 10 == 9 {
            return Self(vec![1; SEATS]);
        }
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut seats = vec![1; rng.usize(2..=4)];
        for _ in 0..rng.usize(..=3) {
            let machine = rng.usize(..seats.len());
            seats[machine] += 1;
        }
        Self(seats)
    }

    /// How many machines there are.
    pub fn machines(&self) -> usize {
        self.0.len()
    }

    /// How many seats there are.
    pub fn seats(&self) -> usize {
        self.0.iter().sum()
    }

    /// The numbers of one machine's players. A machine past the last has none.
    pub fn players(&self, machine: usize) -> Range<usize> {
        let first = self.0.iter().take(machine).sum();
        first..first + self.0.get(machine).unwrap_or(&0)
    }

    /// These machines, after as many one-seat machines as it takes to have `seats` in all.
    pub fn with_at_least(&self, seats: usize) -> Self {
        Self([vec![1; seats.saturating_sub(self.seats())], self.0.clone()].concat())
    }
}

impl FromStr for Peers {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let seats: Result<Vec<usize>, _> =
            text.split('+').map(|part| part.trim().parse()).collect();
        let seats = seats.map_err(|_| "write each machine's seats with + between, as in 2+1+1")?;
        if seats.iter().any(|&count| count > LOCAL_SEATS) {
            return Err(format!("one machine has at most {LOCAL_SEATS} seats"));
        }
        let peers = Self(seats);
        if !(1..=SEATS).contains(&peers.seats()) || peers.machines() > MEMBERS {
            return Err(format!("a match has 1 to {SEATS} seats, on at most {MEMBERS} machines"));
        }
        Ok(peers)
    }
}

impl Display for Peers {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(usize::to_string).collect::<Vec<_>>().join("+"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picked_mix_is_one_that_could_be_typed() {
        for seed in 0..500 {
            let peers = Peers::pick(seed);
            assert_eq!(peers.to_string().parse(), Ok(peers));
        }
    }

    #[test]
    fn mixes_past_the_limits_are_refused() {
        for text in ["", "5", "4+4+1", "0", "1+", "two", "1,1"] {
            assert!(text.parse::<Peers>().is_err(), "{text}");
        }
    }
}
