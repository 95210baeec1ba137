//! One turn of a free creature's thought: which move to make, if any.

use super::{Camp, Friend, Quarry, is_marked, moves, summoning};
use crate::rules::combat::SWING_HEIGHT;
use crate::rules::{THINK_TICKS, World};
use crate::{
    Ailment, Ailments, Angle, Blocks, Body, Content, Cue, Fx, Monster, MonsterMove, MonsterRow,
    MoveDelivery, Shape, Stat, State, Style, TICKS_PER_SECOND, Traits, Vec2, Who, cm, mix, pace,
    stats_of,
};

/// It starts a wind-up only when it faces its quarry this well.
const FACING_TOLERANCE: Angle = Angle::degrees(50);
/// A friend this near counts for a move's cue.
const COMPANY: Fx = cm(800);
/// Which of a monster's rests is for a champion's extra move.
const CHAMPIONS_REST: usize = Style::MOST_SPECIALS - 1;

/// A copy of a creature that is making up its mind, and what it has to go on.
pub(crate) struct Mind<'a> {
    pub me: Monster,
    pub row: usize,
    pub kind: &'a MonsterRow,
    pub style: &'a Style,
    /// Its walking speed as things stand.
    pub speed: Fx,
    pub ailments: Ailments,
}

impl<'a> Mind<'a> {
    /// Begins a turn, from a standstill. In mid-air it has none, and keeps its stride, which may be
    /// a pad's throw.
    #[inline(always)]
    pub fn of<C: Camp>(world: &World<'a>, row: usize) -> Option<Self> {
        let (content, mut me) = (&world.setup.content, C::get(world.state, row));
        let kind = content.monster(me.kind);
        if !kind.flies() && me.vel.z != Fx::ZERO {
            return None;
        }
        (me.stride, me.vel.z, me.is_thrown) = (Vec2::ZERO, Fx::ZERO, 0);
        me.rests = me.rests.map(|turns| turns.saturating_sub(1));
        let (who, style) = (C::who(me.id), style_of(content, world.state, &me));
        // Adding up its stats is dear, and most of a horde has no need to.
        let is_about_speed = |traits: &Traits| traits.bonuses.iter().any(|it| it.0 == Stat::Speed);
        let (speed, ailments) = if is_marked(world, who, &me, is_about_speed) {
            altered(world, who, kind.speed)
        } else {
            (kind.speed, Ailments::default())
        };
        Some(Self { me, row, kind, style, speed, ailments })
    }

    /// Makes the best move that it can, or else gets to where it could.
    #[inline(always)]
    pub fn fight<C: Camp>(&mut self, world: &mut World<'a>, quarry: Quarry) {
        let offset = (quarry.body.pos - self.me.pos).xy();
        if self.ailments.has(Ailment::Feared) {
            return self.roam(world, Angle::of(offset) + Angle::HALF);
        }
        let basic = self.kind.move_at(self.style.basic);
        let is_placed = self.can_reach(world, basic, quarry.body);
        if self.me.cooldown_ticks == 0 {
            let has_specials = !self.style.specials.is_empty() || self.me.champion().is_some();
            let special =
                has_specials.then(|| self.choose_special::<C>(world, quarry.body)).flatten();
            if let Some(choice) = special.or(is_placed.then_some((self.style.basic, None))) {
                return self.face_and_begin::<C>(world, choice, offset);
            }
        }
        self.take_ground(world, quarry, is_placed);
    }

    /// Goes for the nearest of its own side, or else stumbles about.
    pub fn run_amok<C: Camp>(&mut self, world: &mut World<'a>) {
        let own = self.me.body(&world.setup.content);
        let near =
            C::friends(world.state, self.row).filter(|it| (it.pos - own.pos).within(COMPANY));
        match near.min_by_key(|friend| (friend.pos - own.pos).squared()) {
            Some(Friend { pos, .. }) => {
                self.fight::<C>(world, Quarry { who: Who::Nobody, body: Body { pos, ..own } });
            }
            None => {
                let second = world.state.frame / u32::from(TICKS_PER_SECOND);
                self.roam(world, Angle(mix(self.me.id.0.into(), second.into()) as u16));
            }
        }
    }

    /// Helps a hurt friend if it can, even with no foe about, and says whether it did.
    pub fn tend<C: Camp>(&mut self, world: &mut World<'a>) -> bool {
        let is_due = |chosen: &MonsterMove| {
            chosen.cue == Cue::FriendHurt && self.is_cued::<C>(world, chosen)
        };
        let cast = self.rested(&world.setup.content).find(|(_, _, chosen)| is_due(chosen));
        let Some((place, rest, _)) = cast.filter(|_| self.me.cooldown_ticks == 0) else {
            return false;
        };
        self.begin::<C>(world, (place, Some(rest)));
        true
    }

    fn face_and_begin<C: Camp>(&mut self, world: &mut World, choice: Choice, offset: Vec2) {
        self.me.heading = Angle::of(offset);
        if self.me.facing.gap_to(self.me.heading) <= FACING_TOLERANCE {
            self.begin::<C>(world, choice);
            moves::mark(&mut self.me, &world.setup.content, offset);
        }
    }

    fn begin<C: Camp>(&mut self, world: &mut World, (place, rest): Choice) {
        moves::begin::<C>(world, &mut self.me, place);
        let ticks = u32::from(self.me.current_move(&world.setup.content).rest_ticks);
        if let Some(turns) = rest.and_then(|rest| self.me.rests.get_mut(rest)) {
            *turns = ticks.div_ceil(THINK_TICKS).min(u8::MAX.into()) as u8;
        }
    }

    #[inline]
    fn choose_special<C: Camp>(&self, world: &World<'a>, quarry: Body) -> Option<Choice> {
        let is_apt =
            |chosen| self.can_reach(world, chosen, quarry) && self.is_cued::<C>(world, chosen);
        let found = self.rested(&world.setup.content).find(|&(_, _, chosen)| is_apt(chosen));
        found.map(|(place, rest, _)| (place, Some(rest)))
    }

    /// The place, the rest and the move of each special that it is free to use, best first.
    #[inline]
    fn rested(
        &self,
        content: &'a Content,
    ) -> impl Iterator<Item = (u8, usize, &'a MonsterMove)> + use<'a> {
        let (kind, rests) = (self.kind, self.me.rests);
        let is_lucid =
            !self.ailments.has(Ailment::Silenced) && !self.ailments.has(Ailment::Confused);
        let extra = self.me.champion().and_then(|it| content.champion(it).extra_move.as_ref());
        let extra = extra.map(|chosen| (Monster::CHAMPIONS_MOVE, CHAMPIONS_REST, chosen));
        let own = self.style.specials.iter().zip(0..Style::MOST_SPECIALS);
        let own = own.map(move |(&place, rest)| (place, rest, kind.move_at(place)));
        extra.into_iter().chain(own).filter(move |&(_, rest, _)| rests[rest] == 0 && is_lucid)
    }

    fn is_cued<C: Camp>(&self, world: &World, chosen: &MonsterMove) -> bool {
        let mut near = C::friends(world.state, self.row)
            .filter(|friend| (friend.pos - self.me.pos).within(COMPANY));
        let holds = match chosen.cue {
            Cue::Always => true,
            Cue::Wounded => self.me.health <= self.me.max_health / 2,
            Cue::FriendHurt => near.any(|friend| friend.is_hurt),
            Cue::Company => near.next().is_some(),
            Cue::FollowUp => false,
        };
        holds && !summoning::would_fail(world, &self.me, chosen.effects)
    }

    /// Whether a move could reach from here.
    #[inline(always)]
    fn can_reach(&self, world: &World, chosen: &MonsterMove, quarry: Body) -> bool {
        let offset = (quarry.pos - self.me.pos).xy();
        offset.within(chosen.far)
            && !(chosen.near > Fx::ZERO && offset.within(chosen.near))
            && self.has_the_line(world, chosen, quarry)
    }

    /// Whether nothing keeps a move from a quarry in its range. Those that run along the ground need
    /// level ground.
    #[inline(never)]
    fn has_the_line(&self, world: &World, chosen: &MonsterMove, quarry: Body) -> bool {
        let (pos, offset) = (self.me.pos, quarry.pos - self.me.pos);
        let shape = chosen.attack().map(|attack| attack.shape);
        let is_ranged = matches!(shape, None | Some(Shape::Ray { .. } | Shape::Volley { .. }));
        let needs_ground = matches!(shape, Some(Shape::Charge { .. } | Shape::Circle { .. }))
            && chosen.delivery() != MoveDelivery::Lob;
        let is_held = self.ailments.has(Ailment::Rooted) && chosen.travels();
        let eye = self.me.body(&world.setup.content).chest();
        let hidden_by = Blocks::VISION.and(Blocks::PROJECTILES);
        !is_held
            && (is_ranged || offset.z.abs() < SWING_HEIGHT)
            && world.level.trace(eye, quarry.chest(), hidden_by, &world.state.fixtures).is_none()
            && (!needs_ground || world.level.can_walk(pos, quarry.pos, self.kind.gait()))
    }
}

/// The place of a move, and which rest it starts if it is a special.
type Choice = (u8, Option<usize>);

/// The walking speed and the ailments of a creature that has a status, or a trait that is about speed.
#[inline(never)]
fn altered(world: &World, who: Who, usual: Fx) -> (Fx, Ailments) {
    let ailments = world.state.conditions.ailments(&world.setup.content, who);
    let speed = pace(usual, &stats_of(world.setup, world.state, who));
    (if ailments.has(Ailment::Rooted) { Fx::ZERO } else { speed }, ailments)
}

/// How a creature fights as things stand.
#[inline]
pub fn style_of<'a>(content: &'a Content, state: &State, monster: &Monster) -> &'a Style {
    let phase = state.lair.phase_of(content, monster);
    phase.map_or(&content.monster(monster.kind).style, |phase| &phase.style)
}
