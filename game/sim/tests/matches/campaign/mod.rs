//! The run, its quests, its places, its tiers and its traps, each put to use.

mod courier;
mod places;
mod quests;
mod run;
mod tiers;
mod traps;

use gloam_sim::*;

use crate::yard::Yard;

const FIRST: Seat = Seat(0);

/// One hero in a match with these options.
fn alone(options: MatchOptions) -> Yard {
    Yard::with(gloam_content::sheet::setup(crate::content(), options).unwrap(), &[ClassKind(0)])
}

/// Heroes in a drawn hall, with no traits of their class to cloud what is done to them, and no
/// deeper in one tier than in another.
fn plain_heroes(sheet: String, tier: TierKind, heroes: usize) -> Yard {
    let mut content = crate::content();
    content.classes[0].traits = Traits::default();
    content.tiers.iter_mut().for_each(|tier| tier.depth = 0);
    let options = MatchOptions { sheet: Some(sheet), tier, ..MatchOptions::default() };
    Yard::with(gloam_content::sheet::setup(content, options).unwrap(), &vec![ClassKind(0); heroes])
}

/// One hero who cannot fall, on a floor of a seed's campaign.
fn on_floor(seed: u64, first_floor: u16) -> Yard {
    alone(MatchOptions { seed, first_floor, god: true, ..MatchOptions::default() })
}

/// The level that is being played.
fn level_of(yard: &Yard) -> Level {
    Level::generate(&yard.setup, yard.state.level_key(&yard.setup))
}

/// Downs every hero, and waits for the party to wake in town.
fn wipe(yard: &mut Yard) {
    for hero in yard.state.heroes.iter_mut().filter(|hero| hero.is_playing()) {
        (hero.health, hero.action) = (0, Action::new(ActionKind::Downed, 0));
    }
    yard.run(u32::from(WIPE_TICKS) + 1);
    assert!(yard.state.is_in_town());
}

fn objective(content: &Content, quest: &str, place: u8) -> ObjectiveId {
    ObjectiveId { quest: content.find_quest(quest).unwrap(), place }
}
