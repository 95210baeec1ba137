//! Lists of effects as sentences.

use gloam_sim::{
    CreatureDeed, Deed, DungeonDeed, Effect, Effects, Fx, ItemDeed, Laying, StatusKind, Target,
    raised,
};

use super::teller::{Subject, Term};
use super::{Strength, Teller, counted, duration, metres, one, sentence};

/// What a deed comes to.
enum Told {
    /// Something that its targets do, such as "take 30 damage". Several share one subject.
    Phrase(String),
    /// Clauses of its own.
    Clauses(Vec<String>),
}

impl Teller<'_> {
    /// A sentence for each thing that a list does.
    pub fn effects(&mut self, effects: Effects) -> Vec<String> {
        self.clauses(effects).iter().map(|clause| sentence(clause)).collect()
    }

    /// All of a list as one run of clauses, to follow a colon.
    pub(super) fn run_on(&mut self, effects: Effects) -> String {
        self.clauses(effects).join("; ")
    }

    /// Neighbours with the same targets and terms are told together.
    pub(super) fn clauses(&mut self, effects: Effects) -> Vec<String> {
        let are_alike =
            |a: &Effect, b: &Effect| (a.on, a.percent, a.when) == (b.on, b.percent, b.when);
        self.content
            .effects(effects)
            .chunk_by(are_alike)
            .flat_map(|group| self.group(group))
            .collect()
    }

    fn group(&mut self, group: &[Effect]) -> Vec<String> {
        let Effect { on, percent, when, .. } = group[0];
        let subject = self.subject(on);
        let (mut phrases, mut clauses, mut phrases_at) = (Vec::new(), Vec::new(), None);
        for effect in group {
            match self.deed(&effect.deed, on, &subject) {
                Told::Phrase(phrase) => {
                    phrases_at.get_or_insert(clauses.len());
                    phrases.push(phrase);
                }
                Told::Clauses(own) => clauses.extend(own),
            }
        }
        if let Some(at) = phrases_at {
            clauses.insert(at, subject.doing(&phrases));
        }
        let chance = (percent < 100).then(|| format!("{percent}% chance"));
        let terms: Vec<_> =
            when.map(|test| self.condition(test)).into_iter().chain(chance).collect();
        if terms.is_empty() {
            return clauses;
        }
        vec![format!("{} ({})", clauses.join("; "), terms.join(", "))]
    }

    fn deed(&mut self, deed: &Deed, on: Target, subject: &Subject) -> Told {
        let gain = |percent: i8, what| match percent {
            ..0 => format!("lose {}% {what}", percent.unsigned_abs()),
            _ => format!("regain {percent}% {what}"),
        };
        let travel = |verb, length: Fx| match length < 0 {
            true => format!("{verb} {} back", metres(-length)),
            false => format!("{verb} {} ahead", metres(length)),
        };
        Told::Phrase(match *deed {
            Deed::Damage { amount, element, .. } => {
                format!("take {}", self.damage(amount, element))
            }
            Deed::Sap(percent) => format!("lose {percent}% health"),
            Deed::Heal(100..) => "heal fully".into(),
            Deed::Heal(percent) => format!("heal {}%", self.strength.ranked(percent.into())),
            Deed::Mana(percent) => gain(percent, "mana"),
            Deed::Stamina(percent) => gain(percent, "stamina"),
            Deed::Revive(percent) => format!("rise with {percent}% health"),
            Deed::Refresh(ticks) => format!("cut {} from every cooldown", duration(ticks)),
            Deed::Reload => "reload at once".into(),
            Deed::Inflict { status, ticks, stacks } => self.infliction(status, ticks, stacks),
            Deed::Remove(status) => format!("lose {}", self.content.status(status).name),
            Deed::Cleanse => "shed every harmful status".into(),
            Deed::Dispel => "lose every helpful status".into(),
            Deed::Push(speed) if speed < 0 => "be pulled in".into(),
            Deed::Push(_) => "be thrown back".into(),
            Deed::Toss(_) if on == Target::Me => "leap".into(),
            Deed::Toss(_) => "be thrown upward".into(),
            Deed::Dash(length) => travel("dash", length),
            Deed::Blink(length) => travel("blink", length),
            Deed::Swap => format!("trade places with {}", self.voice.me),
            Deed::Drag => format!("be dragged to {}", self.voice.me),
            Deed::Weapon(percent) => format!("attack at once for {percent}% weapon damage"),
            Deed::Strike(attack) => {
                let blow = subject.agreeing(&self.blow(&attack));
                let from = if is_a_place(on) { subject.locating(&blow) } else { blow };
                let head = format!("{} {from}", subject.noun);
                return Told::Clauses([head].into_iter().chain(self.riders(&attack)).collect());
            }
            Deed::Chain { jumps, each, .. } => {
                let each = self.with_other("each", |teller| teller.run_on(each));
                return clause(format!(
                    "a chain leaps from {} to {jumps} more: {each}",
                    subject.noun
                ));
            }
            Deed::Zone(laying) => return clause(self.laying(&laying, subject)),
            Deed::All(effects) => return self.all(effects, on, subject),
            Deed::Item(deed) => return self.item_deed(deed),
            Deed::Creature(deed) => return self.creature_deed(deed, subject),
            Deed::Dungeon(deed) => return clause(dungeon_deed(deed)),
        })
    }

    /// A status whose name is an adjective is something that one is, and any other is gained.
    fn infliction(&mut self, status: StatusKind, ticks: u16, stacks: u8) -> String {
        let Strength { percent, stats, .. } = self.strength;
        let ticks = raised(
            ticks.into(),
            stats.duration.saturating_add_unsigned(percent.saturating_sub(100) / 2),
        );
        let name = self.status_name(status);
        let is_adjective =
            ["ed", "ing", "en", "ty", "ly", "ble"].iter().any(|ending| name.ends_with(ending));
        let stacks = if stacks > 1 { format!(" ×{stacks}") } else { String::new() };
        format!(
            "{} {name}{stacks} for {}",
            if is_adjective { "be" } else { "gain" },
            duration(ticks)
        )
    }

    fn all(&mut self, effects: Effects, on: Target, subject: &Subject) -> Told {
        let first = self.content.effects(effects).first().map(|effect| effect.on);
        match on {
            Target::Me | Target::Here | Target::Other => Told::Clauses(self.clauses(effects)),
            _ if is_a_place(on) => clause(format!("{}: {}", subject.place, self.run_on(effects))),
            _ if subject.is_singular && first == Some(Target::Other) => {
                Told::Clauses(self.with_other(&subject.noun, |teller| teller.clauses(effects)))
            }
            _ => {
                let other = if subject.is_singular { "it" } else { "each" };
                let inner = self.with_other(other, |teller| teller.run_on(effects));
                clause(format!("around {}: {inner}", subject.noun))
            }
        }
    }

    fn laying(&mut self, laying: &Laying, subject: &Subject) -> String {
        let row = self.content.zone(laying.kind);
        let (radius, time) = (
            metres(laying.radius.unwrap_or(row.radius)),
            duration(laying.ticks.unwrap_or(row.ticks)),
        );
        let times = if laying.count > 1 { format!(" ×{}", laying.count) } else { String::new() };
        let head = subject.locating(&format!("leaves {}{times}", row.name));
        let ending =
            self.run_on(if laying.then == Effects::NONE { row.on_end } else { laying.then });
        if row.pulse != Effects::NONE {
            self.mention(Term::Zone(laying.kind));
        }
        match (ending.is_empty(), row.is_trap, row.pulse == Effects::NONE) {
            (true, ..) => format!("{head} ({radius}, {time})"),
            (false, true, _) => format!("{head}; when it is stepped on, {ending}"),
            (false, false, true) => {
                let blast = subject.locating(&format!(
                    "{}{times} goes off",
                    one(&format!("{radius} {}", row.name.to_lowercase()))
                ));
                format!("after {time}, {blast}: {ending}")
            }
            (false, false, false) => format!("{head} ({radius}, {time}); then {ending}"),
        }
    }

    fn item_deed(&self, deed: ItemDeed) -> Told {
        Told::Phrase(match deed {
            ItemDeed::Identify => "identify everything carried".into(),
            ItemDeed::Uncurse => "lift every curse from what is carried".into(),
            ItemDeed::Bless => "bless one worn thing".into(),
            ItemDeed::Curse => "suffer a curse on one worn thing".into(),
            ItemDeed::Temper => "raise the wielded weapon above this floor's level".into(),
            ItemDeed::Enchant => "add an affix to one worn thing".into(),
            ItemDeed::Recharge => "refill every wand".into(),
            ItemDeed::Feed(ticks @ ..0) => {
                format!("grow hungry {} sooner", duration(ticks.unsigned_abs()))
            }
            ItemDeed::Feed(ticks) => format!("be fed for {}", duration(ticks)),
            ItemDeed::Refill => "gain a healing potion".into(),
            ItemDeed::Gather => "pick up all the loot on the floor".into(),
            ItemDeed::Award(drop) => format!("receive {}", self.content.drop(drop).name),
            ItemDeed::Conjure(drop) => {
                return clause(format!("drops {}", self.content.drop(drop).name));
            }
        })
    }

    fn creature_deed(&self, deed: CreatureDeed, subject: &Subject) -> Told {
        Told::Phrase(match deed {
            CreatureDeed::Perish => "perish".into(),
            CreatureDeed::ShiftBehind => format!("appear behind {}", self.other),
            CreatureDeed::ShiftAway => format!("appear far from {}", self.other),
            CreatureDeed::Alarm(radius) => format!("wake every sleeper within {}", metres(radius)),
            CreatureDeed::Rally => "recall every pet and summon, healed".into(),
            CreatureDeed::Summon { monster, count, most, ticks } => {
                let called = counted(count, &self.content.monster(monster).name);
                let time =
                    if ticks > 0 { format!(" for {}", duration(ticks)) } else { String::new() };
                let most = if most > count { format!(" (up to {most})") } else { String::new() };
                return clause(format!(
                    "{}{time}{most}",
                    subject.locating(&format!("summons {called}"))
                ));
            }
        })
    }
}

fn dungeon_deed(deed: DungeonDeed) -> String {
    match deed {
        DungeonDeed::Map => "the whole floor is mapped".into(),
        DungeonDeed::Disarm(radius) => format!("every trap within {} breaks", metres(radius)),
        DungeonDeed::Key => "the party gains a key".into(),
    }
}

fn is_a_place(target: Target) -> bool {
    matches!(target, Target::Here | Target::Ahead(_) | Target::Aim(_))
}

fn clause(words: String) -> Told {
    Told::Clauses(vec![words])
}
