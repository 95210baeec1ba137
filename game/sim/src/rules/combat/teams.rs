//! Who is on whose side.

use super::hero_behind;
use crate::rules::damage::ROLL_SAFE_TICKS;
use crate::rules::{Rows, World};
use crate::{ActionKind, Body, Fx, Mode, SEATS, Seat, Squad, State, Vec2, Vec3, Who};

/// One side of a fight. Its members are numbered: the monsters by row, and any other side by seat
/// and then by the row of an ally.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Team {
    /// Every hero, with their allies.
    Heroes,
    Monsters,
    /// In Arena, one squad with its allies.
    Squad(Squad),
    /// In Arena, all who are not of one squad and can be fought.
    RivalsOf(Squad),
}

impl Team {
    /// Someone's own side. The dungeon is on the monsters'.
    #[inline]
    pub fn of(world: &World, who: Who) -> Self {
        match who {
            Who::Monster(_) | Who::Nobody => Self::Monsters,
            _ if world.setup.options.mode != Mode::Arena => Self::Heroes,
            // What an ally leaves behind has no side to go by, and spares everyone.
            _ => squad_behind(world.state, who).map_or(Self::Heroes, Self::Squad),
        }
    }

    /// The side that someone fights.
    #[inline]
    pub fn against(world: &World, who: Who) -> Self {
        match Self::of(world, who) {
            Self::Monsters => Self::Heroes,
            Self::Squad(squad) => Self::RivalsOf(squad),
            Self::Heroes | Self::RivalsOf(_) => Self::Monsters,
        }
    }

    /// The side that `whom` is on, as `who` sees it. In a free-for-all that is all of their rivals.
    pub fn with(world: &World, who: Who, whom: Who) -> Self {
        let own = Self::of(world, who);
        if Self::of(world, whom) == own { own } else { Self::against(world, who) }
    }

    pub fn len(self, state: &State) -> usize {
        if self == Self::Monsters { state.monsters.len() } else { SEATS + state.allies.len() }
    }

    /// The members whose footprints touch a circle. Of a side that is small, all of them.
    #[inline]
    pub fn near(self, world: &World, centre: Vec2, reach: Fx) -> Rows {
        match self {
            Self::Monsters => world.monsters_near(centre, reach),
            _ => Rows::up_to(self.len(world.state)),
        }
    }

    /// The same for those within `margin` of a segment.
    pub fn along(self, world: &World, from: Vec3, line: Vec3, margin: Fx) -> Rows {
        match self {
            Self::Monsters => world.monsters_along(from.xy(), line.xy(), margin),
            _ => Rows::up_to(self.len(world.state)),
        }
    }

    /// A member and their body, if they are up and about.
    #[inline]
    pub fn member(self, world: &World, index: usize) -> Option<(Who, Body)> {
        let (state, content) = (&*world.state, &world.setup.content);
        if self == Self::Monsters {
            let monster = state.monsters.get(index);
            return monster.is_alive().then(|| (Who::Monster(monster.id), monster.body(content)));
        }
        let Some(row) = index.checked_sub(SEATS) else {
            let (seat, hero) = (Seat(index as u8), &state.heroes[index]);
            // Grace keeps off what does no damage too, such as a hook or a pet's notice.
            let is_spared = matches!(self, Self::RivalsOf(_)) && hero.grace_ticks > 0;
            let is_member = hero.is_standing() && self.has(state, seat) && !is_spared;
            return is_member.then(|| (Who::Hero(seat), hero.body()));
        };
        let allies = state.allies.columns();
        let ally = allies.creature.get(row)?;
        let is_member = ally.is_alive() && self.has(state, allies.master[row]);
        is_member.then(|| (Who::Ally(ally.id), ally.body(content)))
    }

    /// A member and their body, if a blow can touch them.
    #[inline]
    pub fn exposed(self, world: &World, index: usize) -> Option<(Who, Body)> {
        self.member(world, index).filter(|&(who, _)| {
            let Who::Hero(seat) = who else { return true };
            let hero = world.state.hero(seat);
            let is_dodging =
                hero.action.is(ActionKind::Roll) && hero.action.ticks < ROLL_SAFE_TICKS;
            hero.grace_ticks == 0 && !is_dodging
        })
    }

    /// Whether a seat's hero and allies are on it. Once a match is decided nobody has rivals.
    #[inline]
    fn has(self, state: &State, seat: Seat) -> bool {
        match self {
            Self::Heroes => true,
            Self::Monsters => false,
            Self::Squad(squad) => state.arena.squad_of(seat) == squad,
            Self::RivalsOf(squad) => {
                state.arena.squad_of(seat) != squad && state.arena.outcome().is_none()
            }
        }
    }
}

/// Whether two heroes or allies are on different sides, which they can be only in Arena.
pub fn are_rivals(state: &State, one: Who, other: Who) -> bool {
    squad_behind(state, one).zip(squad_behind(state, other)).is_some_and(|(a, b)| a != b)
}

fn squad_behind(state: &State, who: Who) -> Option<Squad> {
    hero_behind(state, who).map(|seat| state.arena.squad_of(seat))
}
