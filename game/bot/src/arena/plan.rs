//! Whom to fight and where to go.

use std::fmt::Write;

use gloam_sim::{
    Fx, Hero, Monster, PickupKind, PickupPad, PickupSort, Rng, Seat, Vec3, Who, cm, pickup_pads,
    ticks_to_respawn,
};

use super::senses::Senses;
use crate::hands::Motion;
use crate::scene::{Scene, health_percent};

/// It thinks again once in so many ticks.
const REVIEW_TICKS: u32 = 8;
/// About how long one step of a route takes.
const STEP_TICKS: u16 = 19;
/// A pickup is worth a step for each so much of its worth: when all is quiet, when there is a rival
/// to look for, and in the middle of a fight.
const IDLE_PRICE: i32 = 2;
const HUNTING_PRICE: i32 = 7;
const FIGHTING_PRICE: i32 = 14;
/// It keeps to its foe or its pad until another is this much nearer.
const LOYALTY: Fx = cm(400);
const LOYALTY_STEPS: i32 = 3;
/// It turns on a rival's ally only from this near.
const NUISANCE: Fx = cm(900);
/// It helps up a teammate who has only just fallen, this near.
const RESCUE: Fx = cm(400);
const ARRIVED: Fx = cm(250);

#[derive(Default)]
pub(super) struct Plan {
    pub foe: Option<Who>,
    /// With none, it gives all its attention to its foe.
    pub errand: Option<Errand>,
}

/// Somewhere to go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Errand {
    Fetch(PickupKind, Vec3),
    Revive(Seat),
    /// To where a rival was.
    Track(Vec3),
    /// To a mark picked by chance, in the hope of meeting one.
    Patrol(Vec3),
}

impl Plan {
    pub fn review(&mut self, scene: &mut Scene, senses: &Senses, rng: &mut Rng) {
        if !(scene.floor_ticks + u32::from(scene.seat.0)).is_multiple_of(REVIEW_TICKS) {
            return;
        }
        self.foe = self.choose_rival(scene, senses).or_else(|| nuisance(scene));
        let clue = senses.nearest_clue(scene.hero.pos);
        let price = match (self.foe, clue) {
            (Some(Who::Hero(_)), _) => FIGHTING_PRICE,
            (None, None) => IDLE_PRICE,
            _ => HUNTING_PRICE,
        };
        let fetch = self.choose_pad(scene, price);
        self.errand = match self.foe {
            Some(_) => fetch,
            None => fallen_friend(scene)
                .or(fetch)
                .or(clue.map(Errand::Track))
                .or_else(|| self.patrol(scene, rng)),
        };
    }

    /// Puts the plan into words.
    pub fn describe(&self, scene: &Scene, words: &mut String) {
        let class_of = |seat| scene.content.class(scene.state.hero(seat).class).name.as_str();
        let ally = self.foe.and_then(|foe| scene.state.creature(foe));
        let (verb, object) = match (self.errand, self.foe, ally) {
            _ if scene.state.arena.outcome().is_some() => ("Waiting for", "a rematch"),
            _ if scene.hero.is_downed() => ("Waiting to", "come back"),
            (Some(Errand::Fetch(kind, _)), ..) => ("Fetching", &*scene.content.pickup(kind).name),
            (Some(Errand::Revive(seat)), ..) => ("Reviving", class_of(seat)),
            (_, Some(Who::Hero(seat)), _) => ("Fighting", class_of(seat)),
            (.., Some(ally)) => ("Fighting", &*scene.content.monster(ally.kind).name),
            (Some(Errand::Track(_)), ..) => ("Tracking", "a rival"),
            _ => ("Looking for", "a rival"),
        };
        words.clear();
        _ = write!(words, "{verb} {object}");
    }

    /// The rival who is nearest, counting the badly hurt as nearer. Blows are wasted on the graced.
    fn choose_rival(&self, scene: &Scene, senses: &Senses) -> Option<Who> {
        let cost = |&seat: &Seat| {
            let rival = scene.state.hero(seat);
            (rival.pos - scene.hero.pos).length()
                + cm(6) * health_percent(rival)
                + cm(15) * i32::from(rival.grace_ticks.min(200))
                - LOYALTY * i32::from(self.foe == Some(Who::Hero(seat)))
        };
        senses.rivals_in_view().min_by_key(cost).map(Who::Hero)
    }

    /// The pad that is most worth its walk, of those that will be stocked when it gets there.
    fn choose_pad(&self, scene: &mut Scene, price: i32) -> Option<Errand> {
        let offers = pickup_pads(scene.setup, scene.state, scene.level).filter_map(|pad| {
            let (errand, worth) = (Errand::Fetch(pad.kind, pad.pos), worth_of(scene, pad)?);
            let steps = scene.steps_to(pad.pos)?;
            let head_start = LOYALTY_STEPS * i32::from(self.errand == Some(errand));
            let gain = worth - price * (i32::from(steps) - head_start);
            let is_due = pad.wait_ticks <= steps.saturating_add(1).saturating_mul(STEP_TICKS);
            (is_due && gain > 0).then_some((gain, errand))
        });
        offers.max_by_key(|&(gain, _)| gain).map(|(_, errand)| errand)
    }

    fn patrol(&self, scene: &mut Scene, rng: &mut Rng) -> Option<Errand> {
        let (marks, here) = (&scene.level.marks, scene.hero.pos);
        let place = match self.errand {
            Some(Errand::Patrol(place)) if !(place - here).within(ARRIVED) => place,
            _ => marks.get(rng.below(marks.len() as u32) as usize)?.pos,
        };
        scene.steps_to(place).map(|_| Errand::Patrol(place))
    }
}

impl Errand {
    pub fn go(self, scene: &mut Scene) -> Motion {
        match self {
            Self::Revive(friend) => scene.go_and_revive(friend),
            Self::Fetch(_, place) | Self::Track(place) | Self::Patrol(place) => {
                scene.travel(place, cm(60))
            }
        }
    }
}

/// How much it wants what a pad deals, if at all.
fn worth_of(scene: &Scene, pad: PickupPad) -> Option<i32> {
    let mut statuses = scene.state.conditions.of(Who::Hero(scene.seat));
    let wounds = 100 - scene.health_percent();
    match scene.content.pickup(pad.kind).sort {
        PickupSort::Health => (wounds > 20).then_some(wounds * wounds / 32),
        PickupSort::Ward => statuses.all(|status| status.ward == 0).then_some(60),
        PickupSort::Weapon => {
            (scene.state.arena.fighter(scene.seat).weapon_ticks == 0).then_some(45)
        }
        PickupSort::Power => Some(90),
    }
}

/// The nearest of its rivals' allies that it could strike.
fn nuisance(scene: &Scene) -> Option<Who> {
    let is_in_the_way = |ally: &&Monster| {
        ally.is_alive()
            && (ally.pos - scene.hero.pos).within(NUISANCE)
            && scene.is_rival(Who::Ally(ally.id))
            && scene.has_shot(ally.body(scene.content).chest())
    };
    let allies = scene.state.allies.columns().creature.iter().filter(is_in_the_way);
    allies.min_by_key(|ally| (ally.pos - scene.hero.pos).squared()).map(|ally| Who::Ally(ally.id))
}

/// A teammate who could be helped up before they come back by themselves.
fn fallen_friend(scene: &Scene) -> Option<Errand> {
    let (seat, _) = scene.state.party().find(|&(seat, friend)| {
        let needed_ticks = Hero::REVIVE_TICKS.saturating_sub(friend.revive_ticks);
        scene.state.arena.are_friends(scene.seat, seat)
            && (friend.pos - scene.hero.pos).within(RESCUE)
            && ticks_to_respawn(friend).is_some_and(|ticks| ticks > needed_ticks)
    })?;
    Some(Errand::Revive(seat))
}
