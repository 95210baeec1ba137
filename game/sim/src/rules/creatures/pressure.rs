//! How much harder monsters press a party that is large, or far on.
//!
//! [`power`](crate::power) keeps monsters level with a hero's level and weapon. Skills, armour and
//! affixes come on top of those, and so does this. `gloam-forge autoplay` is what it is tuned by.

use crate::math::percent_of;
use crate::{LAST_FLOOR, Mode, Setup, SiegeRow, State};

/// What each step of depth adds, until heroes have all their skills and a full set of gear.
const HEALTH_PERCENT_PER_DEPTH: i32 = 15;
const BOSS_HEALTH_PERCENT_PER_DEPTH: i32 = 9;
const DAMAGE_PERCENT_PER_DEPTH: i32 = 9;
/// Past that, in the later tiers, so many steps add one percent to all three.
const DEPTHS_PER_LATE_PERCENT: i32 = 5;
/// What each hero past the first adds.
const HEALTH_PERCENT_PER_HERO: i32 = 100;
const NUMBERS_PERCENT_PER_HERO: i32 = 40;
/// What each hero past the first adds for each step of depth, as friends learn to heal and revive.
const DAMAGE_PERCENT_PER_HERO_AND_DEPTH: i32 = 1;
/// Rooms hold no more than this.
const MOST_NUMBERS_PERCENT: i32 = 220;

/// What becomes of the monsters' numbers, as percentages. All are 100 for one hero on floor 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pressure {
    /// Their health and their poise.
    pub health_percent: i32,
    /// The health of a boss, which would be a slog if it grew as fast.
    pub boss_health_percent: i32,
    /// The damage that they deal to heroes.
    pub damage_percent: i32,
    /// The size of their packs.
    pub numbers_percent: i32,
}

impl Pressure {
    /// The pressure on the heroes who are in play.
    pub fn of(setup: &Setup, state: &State) -> Self {
        match setup.options.mode {
            Mode::Siege => Self::of_siege(setup.content.siege_terms(), state.party().count()),
            Mode::Descent | Mode::Arena => Self::at(state.depth(setup), state.party().count()),
        }
    }

    /// A horde presses by its numbers, so each of it stays frail and hits lightly.
    fn of_siege(terms: &SiegeRow, heroes: usize) -> Self {
        let with_party = |step: u16| 100 + i32::from(step) * heroes.saturating_sub(1) as i32;
        Self {
            health_percent: percent_of(
                with_party(terms.horde.health_percent_per_hero),
                terms.horde.health_percent.into(),
            ),
            boss_health_percent: percent_of(
                with_party(terms.cores.health_percent_per_hero),
                terms.horde.boss_health_percent.into(),
            ),
            damage_percent: terms.horde.damage_percent.into(),
            numbers_percent: with_party(terms.horde.numbers_percent_per_hero),
        }
    }

    /// The pressure on so many heroes at a depth.
    pub fn at(depth: u16, heroes: usize) -> Self {
        let deeper = i32::from(depth.clamp(1, LAST_FLOOR) - 1);
        let others = heroes.saturating_sub(1) as i32;
        let late_percent =
            100 + i32::from(depth.saturating_sub(LAST_FLOOR)) / DEPTHS_PER_LATE_PERCENT;
        let grown = |step: i32| percent_of(100 + step * deeper, late_percent);
        let health = |step| percent_of(grown(step), 100 + HEALTH_PERCENT_PER_HERO * others);
        let damage_step = DAMAGE_PERCENT_PER_DEPTH + DAMAGE_PERCENT_PER_HERO_AND_DEPTH * others;
        Self {
            health_percent: health(HEALTH_PERCENT_PER_DEPTH),
            boss_health_percent: health(BOSS_HEALTH_PERCENT_PER_DEPTH),
            damage_percent: grown(damage_step),
            numbers_percent: (100 + NUMBERS_PERCENT_PER_HERO * others).min(MOST_NUMBERS_PERCENT),
        }
    }

    /// How many monsters there are in place of so many.
    pub fn numbers(self, alone: usize) -> usize {
        alone * self.numbers_percent as usize / 100
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_starts_at_nothing_and_grows_with_the_party_and_with_depth() {
        let parts = |it: Pressure| [it.health_percent, it.damage_percent, it.numbers_percent];
        assert_eq!([0, 1].map(|heroes| parts(Pressure::at(1, heroes))), [[100; 3]; 2]);
        assert_eq!(parts(Pressure::at(1, 4)), [400, 100, 220]);
        assert!(Pressure::at(2, 1).health_percent > 100 && Pressure::at(2, 1).damage_percent > 100);
        let [last, later] = [LAST_FLOOR, 200].map(|depth| Pressure::at(depth, 8).health_percent);
        assert!((last + 1..last * 3 / 2).contains(&later));
    }
}
