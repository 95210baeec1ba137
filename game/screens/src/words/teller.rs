//! Who is who in a sentence about an effect, and the terms that it leaves to be explained.

use gloam_sim::{
    Content, Element, Fx, Origin, ProjectileKind, Stats, StatusKind, Target, Test, ZoneKind,
    damage_dealt, power,
};

use super::{capitalised, listed, metres, thousands};

/// Puts rows into words from one point of view.
pub struct Teller<'a> {
    pub(super) content: &'a Content,
    pub(super) voice: Voice,
    /// What the other party is called in the clause being told.
    pub(super) other: String,
    pub(super) strength: Strength,
    /// In the order of their first mention.
    pub(super) terms: Vec<Term>,
}

/// How strongly effects are done, which decides the numbers that are told.
#[derive(Clone, Copy, Debug)]
pub struct Strength {
    /// What [`power`] scales damage by.
    pub level: u16,
    /// A skill's [strength at its rank](gloam_sim::rank_percent), or 100.
    pub percent: u16,
    /// Which of the causer's stats raise the damage.
    pub origin: Origin,
    /// The causer's stats.
    pub stats: Stats,
}

/// What the parties to an effect are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Voice {
    pub(super) me: &'static str,
    other: &'static str,
    /// One of the other side, and several.
    pub(super) foe: [&'static str; 2],
    pub(super) friend: [&'static str; 2],
}

/// A row that is named in passing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Term {
    Status(StatusKind),
    Zone(ZoneKind),
    Projectile(ProjectileKind),
}

/// Whom or where a clause is about.
pub(super) struct Subject {
    pub noun: String,
    /// Whether its verbs end in "s".
    pub is_singular: bool,
    /// Where it is, such as "where you aim". It is empty for the causer's own place.
    pub place: String,
}

impl Strength {
    fn plain() -> Self {
        Self { level: 1, percent: 100, origin: Origin::Other, stats: Stats::default() }
    }

    /// A number as the rank makes it.
    pub(super) fn ranked(&self, amount: i32) -> i32 {
        (i64::from(amount) * i64::from(self.percent) / 100) as i32
    }
}

impl Voice {
    /// For what a hero has or does.
    pub const HERO: Self =
        Self { me: "you", other: "the target", foe: ["foe", "foes"], friend: ["ally", "allies"] };
    /// For a monster or a trap.
    pub const ENEMY: Self = Self {
        me: "it",
        other: "the hero",
        foe: ["hero", "heroes"],
        friend: ["monster", "monsters"],
    };
    /// For a pet or a summon.
    pub const ALLY: Self = Self { me: "it", ..Self::HERO };
    /// For a helpful status, whose effects its bearer causes.
    pub(super) const BEARER: Self = Self { me: "the bearer", ..Self::HERO };
    /// For a harmful one, whose effects are caused by whoever gave it.
    pub(super) const GIVER: Self =
        Self { me: "its giver", other: "the bearer", foe: ["other", "others"], ..Self::HERO };
}

impl<'a> Teller<'a> {
    /// One that gives damage as the rows have it, for the first floor.
    pub fn new(content: &'a Content, voice: Voice) -> Self {
        Self {
            content,
            voice,
            other: voice.other.into(),
            strength: Strength::plain(),
            terms: Vec::new(),
        }
    }

    /// The same, giving numbers as someone's strength makes them.
    pub fn at(self, strength: Strength) -> Self {
        Self { strength, ..self }
    }

    /// Tells something that is done at another strength.
    pub fn while_at(&mut self, strength: Strength, tell: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.strength, strength);
        tell(self);
        self.strength = before;
    }

    /// "30 damage", or "30 fire damage".
    pub fn damage(&self, amount: i32, element: Element) -> String {
        let Strength { level, origin, stats, .. } = &self.strength;
        let amount = self.strength.ranked(power(*level, amount));
        match (damage_dealt(amount, element, *origin, stats), element) {
            (amount, Element::Physical) => format!("{} damage", thousands(amount.unsigned_abs())),
            (amount, _) => format!("{} {} damage", thousands(amount.unsigned_abs()), element.id()),
        }
    }

    /// Tells something in which the other party has another name.
    pub(super) fn with_other<T>(&mut self, other: &str, tell: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.other, other.into());
        let told = tell(self);
        self.other = before;
        told
    }

    pub(super) fn mention(&mut self, term: Term) {
        if !self.terms.contains(&term) {
            self.terms.push(term);
        }
    }

    pub(super) fn status_name(&mut self, status: StatusKind) -> &'a str {
        self.mention(Term::Status(status));
        &self.content.status(status).name
    }

    pub(super) fn subject(&self, target: Target) -> Subject {
        let Voice { me, foe: [foe, foes], friend: [friend, friends], .. } = self.voice;
        let is_you = me == Voice::HERO.me;
        let (my, aims) = if is_you { ("your", "you aim") } else { ("its", "it aims") };
        let within = |who: &str, radius: Fx| format!("{who} within {}", metres(radius));
        let body =
            |noun: String, is_singular| Subject { place: format!("at {noun}"), noun, is_singular };
        let place = |place: String| Subject { noun: me.into(), is_singular: !is_you, place };
        match target {
            Target::Me | Target::Here => place(String::new()),
            Target::Ahead(length) if length < 0 => place(format!("{} behind", metres(-length))),
            Target::Ahead(length) => place(format!("{} ahead", metres(length))),
            Target::Aim(_) => place(format!("where {aims}")),
            Target::Other => body(self.other.clone(), true),

            Target::Friends(radius) if is_you => body(within("you and allies", radius), false),
            Target::Friends(radius) => body(within(friends, radius), false),
            Target::Foes(radius) => body(within(foes, radius), false),
            Target::Everyone(radius) => body(within("everyone", radius), true),
            Target::Nearest { radius, count: 1 } => {
                body(within(&format!("the nearest {foe}"), radius), true)
            }
            Target::Nearest { radius, count } => {
                body(within(&format!("{count} {foes}"), radius), false)
            }
            Target::Weakest(radius) => {
                body(within(&format!("the most hurt {friend}"), radius), true)
            }
            Target::Sighted(_) => body(format!("the {foe} in {my} sights"), true),
            Target::Fallen(radius) => body(within("downed heroes", radius), false),
            Target::Allies => body(format!("{my} pets and summons"), false),
            Target::FoesInside => body(format!("{foes} in it"), false),
            Target::FriendsInside => body(format!("{friends} in it"), false),
        }
    }

    /// "if Frozen".
    pub(super) fn condition(&mut self, test: Test) -> String {
        match test {
            Test::Has { status, stacks: ..=1 } => format!("if {}", self.status_name(status)),
            Test::Has { status, stacks } => format!("if {} ×{stacks}", self.status_name(status)),
            Test::Lacks(status) => format!("unless {}", self.status_name(status)),
            Test::Below(percent) => format!("if under {percent}% health"),
            Test::Above(percent) => format!("if over {percent}% health"),
        }
    }
}

impl Subject {
    /// A phrase such as "be thrown back", with its first word made to agree.
    pub fn agreeing(&self, phrase: &str) -> String {
        let (verb, rest) = phrase.split_at(phrase.find(' ').unwrap_or(phrase.len()));
        match (verb, self.is_singular) {
            ("be", true) => format!("is{rest}"),
            ("be", false) => format!("are{rest}"),
            (_, true) if verb.ends_with("sh") => format!("{verb}es{rest}"),
            (_, true) => format!("{verb}s{rest}"),
            (_, false) => phrase.into(),
        }
    }

    /// The subject and all that it does. A verb is not said twice running.
    pub fn doing(&self, phrases: &[String]) -> String {
        let verb = |phrase: &str| phrase.split(' ').next().map(str::to_owned);
        let told = phrases.iter().enumerate().map(|(at, phrase)| match phrase.split_once(' ') {
            Some((_, rest)) if at > 0 && verb(&phrases[at - 1]) == verb(phrase) => rest.to_owned(),
            _ => self.agreeing(phrase),
        });
        format!("{} {}", self.noun, listed(told))
    }

    /// Some words, and then where they happen.
    pub fn locating(&self, words: &str) -> String {
        format!("{words} {}", self.place).trim_end().into()
    }
}

/// A clause with a capital and a full stop.
pub fn sentence(clause: &str) -> String {
    format!("{}.", capitalised(clause.trim_end_matches('.')))
}
