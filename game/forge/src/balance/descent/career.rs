//! One run of each build: what it finds on each floor, and how it fights there.

use gloam_sim::{
    Character, ClassKind, Content, Find, Gift, Item, LAST_FLOOR, MatchOptions, Rarity, Seat, Setup,
    TierKind, grown, is_favoured, is_upgrade, outfit, power, seen_by,
};

use super::ring::Ring;
use super::survey::Survey;

/// How many of a floor's monsters are fought.
const FOES: usize = 12;

/// How one class fared on one floor of one run.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub seed: u64,
    pub tier: TierKind,
    pub floor: u16,
    pub class: ClassKind,
    /// The time to kill one of the floor's monsters, unless it has none but a boss.
    pub kill_seconds: Option<f64>,
    /// The share of full health that three of them take in a second.
    pub harm_per_second: Option<f64>,
    /// The time to kill its boss.
    pub boss_seconds: Option<f64>,
    pub health: i32,
    pub armour: i16,
    /// The weapon's damage in a second, in the numbers of the first floor.
    pub weapon_damage: f64,
    /// How many levels the weapon is behind the floor's depth.
    pub weapon_lag: i32,
    pub haul: Haul,
}

/// What one hero finds on one floor.
#[derive(Clone, Copy, Debug, Default)]
pub struct Haul {
    /// Weapons of a family that the class favours.
    pub weapons: u32,
    /// Gear of each rarity.
    pub gear: [u32; Rarity::ALL.len()],
    pub supplies: u32,
    pub upgrades: u32,
    pub gold: i32,
}

/// Takes a new hero of each class down a tier. Each comes to a floor at the level of its depth,
/// fights there, and then puts on every upgrade that the floor holds. Nobody shops.
pub fn walk(content: &Content, tier: TierKind, seed: u64, classes: &[ClassKind]) -> Vec<Reading> {
    let options = MatchOptions { seed, tier, ..MatchOptions::default() };
    let (mut setup, mut ring) =
        (Setup::new(content.clone(), options.clone()), Ring::new(content, options));
    let first_depth = 1 + content.tier(tier).depth;
    let mut owned: Vec<_> =
        classes.iter().map(|&class| outfit(content, class, first_depth)).collect();
    let mut readings = Vec::new();
    for floor in 1..=LAST_FLOOR {
        setup.options.first_floor = floor;
        let mut survey = Survey::of(&setup);
        let (depth, foes) = (survey.state.depth(&setup), survey.sample(FOES));
        ring.go_to(floor);
        for (&class, owned) in classes.iter().zip(&mut owned) {
            let mut hero = Character::new(class, grown(content, class, depth), *owned);
            let fought = ring.read(&hero, &foes, survey.boss);
            let haul = plunder(&setup, &mut survey, &mut hero);
            *owned = hero.belongings;
            readings.push(Reading { seed, tier, floor, class, haul, ..fought });
        }
    }
    readings
}

fn plunder(setup: &Setup, survey: &mut Survey, hero: &mut Character) -> Haul {
    let (content, mut haul) = (&setup.content, Haul::default());
    // Each seat has rolls of its own, so the classes do not all share one run of luck.
    let seat = Seat(hero.class().0 as u8);
    survey.state.heroes[seat.index()].class = hero.class();
    for find in survey.drops.iter().filter_map(|loot| seen_by(setup, &survey.state, seat, loot)) {
        match find {
            Find::Item(item) => take(content, hero, item, &mut haul),
            Find::Drop(kind) if content.drop(kind).gives == Gift::Gold => {
                haul.gold += power(survey.state.depth(setup), content.drop(kind).amount.into());
            }
            Find::Drop(_) => {}
        }
    }
    haul
}

/// Counts an item, and puts it on if it is better. A curse is seen, as if the item were appraised.
fn take(content: &Content, hero: &mut Character, item: Item, haul: &mut Haul) {
    let (row, class, item) = (content.item(item.kind), hero.class(), item.with_appraisal(true));
    let Some(slot) = row.sort.slot() else { return haul.supplies += 1 };
    haul.gear[item.rarity(content) as usize] += 1;
    haul.weapons += u32::from(row.weapon.is_some() && is_favoured(content, class, row));
    if is_upgrade(content, class, &hero.belongings, item) {
        hero.belongings.equipment[slot as usize] = item;
        haul.upgrades += 1;
    }
}
