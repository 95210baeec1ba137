//! Monsters, and the bodies of bosses and allies.

use serde::Serialize;

use crate::{
    Attack, BodyPlan, DropKind, Faction, Fx, Gait, LOW_HEADROOM, MonsterMove, MonsterRole, Rank,
    Tactic, Traits,
};

/// A kind of monster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MonsterRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// Whether it is a foe, a boss or an ally.
    pub rank: Rank,
    /// Whom it packs with.
    pub faction: Faction,
    /// How it is built.
    pub plan: BodyPlan,
    /// What it is for in a fight.
    pub role: MonsterRole,
    /// Full health on the first floor, against one hero.
    pub health: i32,
    /// How much poise damage staggers it.
    pub poise: u16,
    /// How much of a blow's knockback moves it.
    pub knockback_percent: u16,
    /// How much of a blow from the front it stops, except as it strikes, recovers or reels.
    pub guard_percent: u8,
    /// Walking speed.
    pub speed: Fx,
    /// The radius of its body, which is an upright cylinder.
    pub radius: Fx,
    /// The height of its body, from the ground. A hovering monster floats within this.
    pub height: Fx,
    /// How far it sees while asleep.
    pub sight: Fx,
    /// How it fights. A boss's phases each have their own.
    pub style: Style,
    /// All that it can do. There is at least one.
    pub moves: Vec<MonsterMove>,
    /// Its resistances, and what is set off by what it does or suffers.
    pub traits: Traits,
    /// The first floor it appears on.
    pub first_floor: u16,
    /// The last.
    pub last_floor: u16,
    /// How often it is picked for a pack, against the other rows. Zero if it is only called up.
    pub frequency: u16,
    /// The fewest and the most in a pack.
    pub pack: (u8, u8),
    /// What it may drop, each with its chance in percent. It drops at most one.
    pub loot: Vec<(DropKind, u8)>,
}

impl MonsterRow {
    /// Whether it flies. One that does is no taller than [`LOW_HEADROOM`].
    #[inline]
    pub fn flies(&self) -> bool {
        self.plan.flies()
    }

    /// How it gets about.
    #[inline]
    pub fn gait(&self) -> Gait {
        match (self.flies(), self.height > LOW_HEADROOM) {
            (true, _) => Gait::Flyer,
            (false, true) => Gait::Giant,
            (false, false) => Gait::Walker,
        }
    }

    /// What it does when it has nothing better.
    pub fn attack(&self) -> &Attack {
        self.move_at(self.style.basic).attack().expect("a basic move is an attack")
    }

    /// A move by its place. A place past the end reads as the last.
    #[inline]
    pub fn move_at(&self, place: u8) -> &MonsterMove {
        &self.moves[usize::from(place).min(self.moves.len() - 1)]
    }

    /// Whether packs on a floor may hold it.
    pub fn lives_on(&self, floor: u16) -> bool {
        self.frequency > 0 && (self.first_floor..=self.last_floor).contains(&floor)
    }
}

/// A way of fighting.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Style {
    /// How it gets to a hero.
    pub tactic: Tactic,
    /// It backs away from a hero nearer than this.
    pub keep_away: Fx,
    /// The least free time between one move and the next.
    pub cooldown_ticks: u16,
    /// The places of the moves that it prefers, best first. See [`Style::MOST_SPECIALS`].
    pub specials: Vec<u8>,
    /// The place of the attack that it falls back on, whose range it closes to.
    pub basic: u8,
}

impl Style {
    /// The most specials that a boss has in one phase. Other monsters have one fewer, which leaves
    /// room for a champion's.
    pub const MOST_SPECIALS: usize = 4;
}
