//! The floor's monsters.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use crate::math::percent_of;
use crate::state::{byte_enum, pool};
use crate::{
    Action, ActionKind, Angle, Attack, Body, ChampionKind, Content, Fx, MonsterKind, MonsterMove,
    Rank, Seat, Shape, Style, Traits, Vec2, Vec3,
};

/// What `hurt_ticks` counts down from after a hit.
pub const HURT_TICKS: u8 = 12;

/// A handle to a monster: the generation it was spawned in, which is never used again.
///
/// Rows stay in order of generation, so [`Monsters::row_of`] needs no slot table, and a stale
/// handle finds nothing.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable, Serialize,
)]
#[repr(transparent)]
#[serde(transparent)]
pub struct MonsterId(pub u32);

impl MonsterId {
    /// Whether a frame is its turn for something done once in so many ticks. Handles spread a
    /// horde's turns evenly.
    #[inline(always)]
    pub(crate) fn has_turn(self, frame: u32, period_ticks: u32) -> bool {
        frame.wrapping_add(self.0).is_multiple_of(period_ticks)
    }
}

pool! {
    /// The floor's monsters.
    Monsters[8_192], MonsterColumns, MonsterMut;
    /// One monster, or the body of an ally.
    #[derive(Pod, Zeroable, Serialize)]
    #[repr(C)]
    Monster {
        /// Its handle.
        id: MonsterId,
        /// Where its feet are.
        pos: Vec3,
        /// Metres a tick.
        vel: Vec3,
        /// The velocity it has chosen to walk at.
        stride: Vec2,
        /// Zero once killed.
        health: i32,
        /// Its full health, scaled to the floor, and to the party that woke it.
        max_health: i32,
        /// What it is.
        kind: MonsterKind,
        /// What it is busy with.
        action: Action,
        /// Where it faces, which is where its attack will go.
        facing: Angle,
        /// The yaw it is turning to.
        heading: Angle,
        /// Poise damage taken since it last staggered.
        shaken: u16,
        /// The free ticks that must pass before its next move.
        cooldown_ticks: u16,
        /// Attacks begun. It wraps.
        attacks: u8,
        /// The number of the Dungeon Master's pack that it is in, or zero.
        pack: u8,
        /// Ticks left in which only a parry can stagger it.
        steady_ticks: u8,
        /// Counts down from [`HURT_TICKS`] after a hit.
        hurt_ticks: u8,
        /// Not zero from when a pad throws it until it next chooses a stride.
        is_thrown: u8,
        /// The hero it is after.
        target: Seat,
        /// The free turns of thought that must pass before each of its specials.
        rests: [u8; Style::MOST_SPECIALS],
        /// The move that it began last. See [`Monster::current_move`].
        chosen: u8,
        /// How far ahead that move puts its circle, in [`Monster::MARK_STEP`]s.
        mark: u8,
        /// See [`Monster::champion`].
        crown: u8,
        /// How much of its line's power to breed and summon is spent.
        brood: u8,
        /// See [`Monster::is_called`].
        called: u8,
        /// See [`Monster::focus`].
        focus: u8,
    }
}

impl Monsters {
    /// The row that a handle names, if that monster is still here.
    pub fn row_of(&self, id: MonsterId) -> Option<usize> {
        self.columns().id.binary_search(&id).ok()
    }
}

impl Monster {
    /// What `chosen` holds for a champion's extra move.
    pub const CHAMPIONS_MOVE: u8 = u8::MAX;
    /// The unit of `mark`.
    pub const MARK_STEP: Fx = Fx::lit("0.25");

    /// Its body.
    #[inline]
    pub fn body(&self, content: &Content) -> Body {
        let row = content.monster(self.kind);
        Body { pos: self.pos, radius: row.radius, height: row.height }
    }

    /// Whether it has not been killed.
    #[inline]
    pub fn is_alive(&self) -> bool {
        !self.action.is(ActionKind::Dying)
    }

    /// Whether it has noticed nobody.
    #[inline]
    pub fn is_asleep(&self) -> bool {
        self.action.is(ActionKind::Asleep)
    }

    /// Whether it was bred or summoned. Such a one is worth no experience and drops nothing.
    #[inline]
    pub fn is_called(&self) -> bool {
        self.called != 0
    }

    /// Whom its move is aimed at.
    #[inline]
    pub fn focus(&self) -> Focus {
        Focus::from_number(self.focus.into())
    }

    /// What kind of champion it is, if any.
    #[inline]
    pub fn champion(&self) -> Option<ChampionKind> {
        self.crown.checked_sub(1).map(|kind| ChampionKind(kind.into()))
    }

    /// Whether it is a boss.
    #[inline]
    pub fn is_boss(&self, content: &Content) -> bool {
        content.monster(self.kind).rank == Rank::Boss
    }

    /// What killing it is worth, against a plain one of its kind.
    pub fn worth_percent(&self, content: &Content) -> i32 {
        match self.champion() {
            _ if self.is_called() => 0,
            Some(kind) => content.champion(kind).health_percent.into(),
            None => 100,
        }
    }

    /// The experience that killing it gives, before anything that a hero or a mode makes of that.
    #[inline]
    pub(crate) fn experience(&self, content: &Content) -> i32 {
        percent_of(content.monster(self.kind).health, self.worth_percent(content))
    }

    /// Its kind's traits, and then a champion's.
    #[inline]
    pub fn traits<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a Traits> + use<'a> {
        let crowned = self.champion().map(|kind| &content.champion(kind).traits);
        std::iter::once(&content.monster(self.kind).traits).chain(crowned)
    }

    /// The move that it is winding up, making or recovering from, or else the one it made last.
    #[inline]
    pub fn current_move<'a>(&self, content: &'a Content) -> &'a MonsterMove {
        let champion = self.champion().filter(|_| self.chosen == Self::CHAMPIONS_MOVE);
        let extra = champion.and_then(|kind| content.champion(kind).extra_move.as_ref());
        extra.unwrap_or_else(|| content.monster(self.kind).move_at(self.chosen))
    }

    /// How far ahead that move puts its circle.
    #[inline]
    pub(crate) fn marked_distance(&self) -> Fx {
        Self::MARK_STEP * i32::from(self.mark)
    }

    /// That move's attack, with its circle where the monster has put it. `None` for a cast.
    #[inline]
    pub fn attack(&self, content: &Content) -> Option<Attack> {
        let chosen = self.current_move(content);
        let mut attack = *chosen.attack()?;
        if let Shape::Circle { ahead, .. } = &mut attack.shape
            && chosen.delivery().is_placed()
        {
            *ahead = self.marked_distance();
        }
        Some(attack)
    }
}

byte_enum! {
    /// Whom a monster's move is aimed at.
    Focus {
        /// Its `target`.
        Hero,
        /// The nearest ally, which has come between it and that hero.
        Ally,
        /// Whoever happens to be in front of it.
        Nobody,
    }
}
