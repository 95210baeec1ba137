//! All that there is to say about an item, a skill, a hero or a quest, as a [`Card`].

mod comparison;
mod draft;
mod hero;
mod items;
mod quests;
mod seen;
mod skills;

use gloam_sim::{Origin, Stats, hero_stats};

pub use self::draft::{Face, drafted, held, pitches};
pub use self::hero::{class, hero};
pub use self::items::{brief_item, item};
pub use self::quests::{passage, quest, run, standing};
pub use self::seen::Seen;
pub use self::skills::{skill, why_unlearnable};
use crate::View;
use crate::layout::Card;
use crate::palette::QUIET;
use crate::words::{Strength, Teller, Voice};

/// The hero's stats without any status, so that a card holds still through a fight.
fn resting_stats(view: &View) -> Stats {
    hero_stats(view.content(), view.hero().class, view.belongings())
}

/// Tells effects with the numbers that they have when this hero sets them off.
fn teller<'a>(view: &View<'a>, origin: Origin, percent: u16) -> Teller<'a> {
    let strength =
        Strength { level: view.hero().growth.level, percent, origin, stats: resting_stats(view) };
    Teller::new(view.content(), Voice::HERO).at(strength)
}

/// Explains each status, zone and projectile that has been told of.
fn glossary(card: &mut Card, teller: &mut Teller) {
    card.rule();
    for (name, meaning) in teller.glossary() {
        card.text(format!("{name}: {meaning}"), QUIET);
        card.gap();
    }
}
