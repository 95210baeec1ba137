//! Cards for skills.

use gloam_art::Icon;
use gloam_sim::{
    Growth, HeroSkill, Origin, RANK_PERCENT, Unlearnable, can_learn, level_for_rank, rank_percent,
    skill_cooldown_ticks,
};

use super::{glossary, resting_stats, teller};
use crate::layout::Card;
use crate::palette::{GOLD, GOOD, MAGIC, PLAIN, QUIET};
use crate::{View, words};

/// A skill as the hero has it. One that is not learned is shown at its first rank.
pub fn skill(view: &View, skill: HeroSkill) -> Card {
    let (content, hero) = (view.content(), view.hero());
    let (row, stats) = (content.skill(skill.kind), resting_stats(view));
    let cooldown = |rank| words::duration(skill_cooldown_ticks(row, rank, &stats));
    let standing = match skill.rank {
        0 if row.level > hero.growth.level => format!("Learned from level {}", row.level),
        0 => "Not learned".into(),
        rank if skill.is_granted() => format!("Rank {rank}, from an item"),
        rank => format!("Rank {rank} of {}", Growth::MAX_RANK),
    };
    let mut card = Card::headed(Some(Icon::Skill(skill.kind)), &row.name, GOLD, &standing);
    card.rule();
    card.text(&row.blurb, PLAIN);
    card.gap();
    card.pair(&content.class(hero.class).mana_name, row.mana.to_string(), PLAIN);
    card.pair("Cooldown", cooldown(skill.rank), PLAIN);
    let mut teller = teller(view, Origin::Skill, rank_percent(skill.rank));
    teller.effects(row.effects).into_iter().for_each(|line| card.marked("•", line, MAGIC));
    if !skill.is_granted() && (1..Growth::MAX_RANK).contains(&skill.rank) {
        let next = skill.rank + 1;
        let colour = if can_learn(content, hero.class, &hero.growth, skill.place).is_ok() {
            GOOD
        } else {
            QUIET
        };
        card.rule();
        let gains = format!("+{RANK_PERCENT}% strength, {} cooldown", cooldown(next));
        card.marked(
            "▲",
            format!("Rank {next}, from level {}: {gains}.", level_for_rank(row, next)),
            colour,
        );
    }
    glossary(&mut card, &mut teller);
    card
}

pub fn why_unlearnable(reason: Unlearnable) -> String {
    match reason {
        Unlearnable::NotOfClass => "An item's skill grows with your level.".into(),
        Unlearnable::Mastered => "You have mastered it.".into(),
        Unlearnable::NeedsLevel(level) => format!("You must be level {level}."),
        Unlearnable::NoPoints => "You have no points. Each level brings one.".into(),
    }
}
