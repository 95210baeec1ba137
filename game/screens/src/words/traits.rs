//! Stats, triggers and statuses, and the glossary of what a text has mentioned.

use gloam_sim::{Ailment, Moment, Stat, StatusRow, Traits, Trigger, ZoneRow};

use super::attacks::projectile_name;
use super::teller::Term;
use super::{Teller, Voice, capitalised, duration, listed, ordinal, sentence};

impl Teller<'_> {
    /// A line for each bonus, immunity and trigger.
    pub fn traits(&mut self, traits: &Traits) -> Vec<String> {
        let bonuses = traits.bonuses.iter().map(|&(stat, amount)| bonus(stat, amount));
        bonuses.chain(self.powers(traits)).collect()
    }

    /// A sentence for the immunities, and one for each trigger.
    pub fn powers(&mut self, traits: &Traits) -> Vec<String> {
        let immune = listed(traits.immune.iter().map(|&status| &self.content.status(status).name));
        let immune = (!immune.is_empty()).then(|| format!("Immune to {immune}."));
        immune
            .into_iter()
            .chain(traits.triggers.iter().map(|trigger| self.trigger(trigger)))
            .collect()
    }

    fn trigger(&mut self, trigger: &Trigger) -> String {
        let Trigger { on, percent, every, element, cooldown_ticks, effects } = *trigger;
        let (moment, other) = moment(on);
        let lead = match (on, every.max(1)) {
            (Moment::Second, seconds) => format!("every {seconds}s"),
            (Moment::Still, seconds) => format!("every {seconds}s standing still"),
            (_, 1) => moment.into(),
            (Moment::Attack, every) => format!("every {} attack", ordinal(every)),
            (_, every) => format!("{moment}, every {} attack", ordinal(every)),
        };
        let terms = [
            element.map(|element| element.id().to_owned()),
            (percent < 100).then(|| format!("{percent}%")),
            (cooldown_ticks > 0).then(|| format!("once in {}", duration(cooldown_ticks))),
        ];
        let terms = terms.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let lead = if terms.is_empty() { lead } else { format!("{lead} ({terms})") };
        // Whatever sets off a harmful status, its bearer is the other party.
        let other = other
            .filter(|_| self.voice != Voice::GIVER)
            .map_or_else(|| self.other.clone(), str::to_owned);
        sentence(&format!("{lead}: {}", self.with_other(&other, |teller| teller.run_on(effects))))
    }

    /// A line for each thing that a status does. What that mentions in turn goes unexplained.
    pub fn status(&self, row: &StatusRow) -> Vec<String> {
        let voice = if row.helps { Voice::BEARER } else { Voice::GIVER };
        Teller::new(self.content, voice).at(self.strength).status_lines(row)
    }

    fn status_lines(&mut self, row: &StatusRow) -> Vec<String> {
        let mut clauses: Vec<String> = row.ailments.iter().map(|it| ailment(it).into()).collect();
        clauses.extend(
            (row.absorbs_percent > 0)
                .then(|| format!("absorbs damage up to {}% of full health", row.absorbs_percent)),
        );
        clauses.extend(self.led_by(&format!("every {}", duration(row.period_ticks)), row.pulse));
        clauses.extend((row.most_stacks > 1).then(|| format!("stacks {} times", row.most_stacks)));
        clauses.extend(self.led_by("at full stacks", row.on_full));
        clauses.extend(self.led_by("when it runs out", row.on_end));
        let endings = row.ends_on.iter().map(|&on| moment(on).0).collect::<Vec<_>>().join(" or ");
        clauses.extend((!endings.is_empty()).then(|| format!("ends {endings}")));
        let summary = Some(self.summary(&row.traits)).filter(|summary| !summary.is_empty());
        summary.into_iter().chain(clauses.iter().map(|clause| sentence(clause))).collect()
    }

    /// What a zone does to those in it while it lasts.
    pub fn zone(&mut self, row: &ZoneRow) -> Option<String> {
        self.every(row.period_ticks, row.pulse)
    }

    /// The name and the meaning of each status, zone and projectile that has been mentioned.
    pub fn glossary(&mut self) -> Vec<(String, String)> {
        let (content, mut entries, mut explained) = (self.content, Vec::new(), 0);
        while let Some(&term) = self.terms.get(explained) {
            explained += 1;
            let (name, meaning) = match term {
                Term::Status(kind) => (
                    content.status(kind).name.clone(),
                    Some(self.status(content.status(kind)).join(" ")),
                ),
                Term::Zone(kind) => {
                    (content.zone(kind).name.clone(), self.zone(content.zone(kind)))
                }
                Term::Projectile(kind) => {
                    let row = content.projectile(kind);
                    (capitalised(&projectile_name(row)), self.projectile(row))
                }
            };
            entries.extend(
                meaning.filter(|meaning| !meaning.is_empty()).map(|meaning| (name, meaning)),
            );
        }
        entries
    }
}

/// "+12% attack speed".
pub fn bonus(stat: Stat, amount: i16) -> String {
    format!("{} {}", stat_amount(stat, amount), stat_name(stat))
}

/// "+12%", or "+1" for a count.
pub fn stat_amount(stat: Stat, amount: i16) -> String {
    format!("{amount:+}{}", if stat.is_count() { "" } else { "%" })
}

/// What players call a stat. Most are their ids.
pub fn stat_name(stat: Stat) -> String {
    match stat {
        Stat::ManaRegen => "mana recovery",
        Stat::Regeneration => "health per 10s",
        Stat::AllyDamage => "pet damage",
        Stat::CritChance => "critical chance",
        Stat::CritDamage => "critical damage",
        Stat::Backstab => "backstab damage",
        Stat::Magazine => "magazine size",
        Stat::Cooldown => "skill recovery",
        Stat::Speed => "run speed",
        Stat::Stamina => "stamina recovery",
        Stat::Jumps => "mid-air jump",
        Stat::Vulnerability => "damage taken",
        Stat::Block => "guard",
        Stat::Tenacity => "status resist",
        Stat::Lifesteal => "life steal",
        Stat::Thorns => "damage returned",
        Stat::Healing => "healing received",
        Stat::Shots => "projectile",
        Stat::Area => "area of effect",
        Stat::Duration => "status duration",
        _ => return stat.id().replace('_', " "),
    }
    .into()
}

/// How a moment begins a sentence, and what it calls the other party if that is not the usual.
fn moment(moment: Moment) -> (&'static str, Option<&'static str>) {
    let attacker = Some("the attacker");
    match moment {
        Moment::Attack => ("on attack", None),
        Moment::Hit => ("on hit", None),
        Moment::Crit => ("on a critical hit", None),
        Moment::Backstab => ("on a backstab", None),
        Moment::Kill => ("on a kill", Some("the victim")),
        Moment::Hurt => ("when hit", attacker),
        Moment::Smashed => ("when hit heavily", attacker),
        Moment::Wounded => ("on falling under a third of health", attacker),
        Moment::Death => ("when struck down", attacker),
        Moment::Block => ("on a block", attacker),
        Moment::Parry => ("on a parry", attacker),
        Moment::Roll => ("on a roll", None),
        Moment::Jump => ("on a jump", None),
        Moment::Land => ("on landing", None),
        Moment::Cast => ("on using a skill", None),
        Moment::Reload => ("after a reload", None),
        Moment::Second => ("after a second", None),
        Moment::Still => ("on standing still", None),
        Moment::Wake => ("on waking", None),
        Moment::Drink => ("on drinking a potion", None),
        Moment::Revive => ("on helping a friend up", Some("the friend")),
        Moment::Arrive => ("on reaching a floor", None),
    }
}

fn ailment(ailment: Ailment) -> &'static str {
    match ailment {
        Ailment::Stunned => "cannot act",
        Ailment::Rooted => "cannot walk, jump or roll",
        Ailment::Silenced => "cannot use skills or special moves",
        Ailment::Feared => "a monster flees, and a hero cannot attack",
        Ailment::Confused => "a monster strikes its own side, and a hero's steps are reversed",
        Ailment::Blinded => "half of all blows miss",
        Ailment::Unseen => "monsters cannot see the bearer",
        Ailment::Taunting => "monsters go for the bearer first",
        Ailment::Invulnerable => "takes no damage",
        Ailment::Unstoppable => "cannot be thrown, staggered, stunned or rooted",
        Ailment::Undying => "cannot lose the last point of health",
    }
}
