//! Whom to fight, and when not to.

use gloam_sim::{Fx, Monster, MonsterRole, cm, guarded_percent, ward_percent};

use super::{Intent, Mind};
use crate::doctrine::reach_of;
use crate::scene::Scene;

const SIGHT: Fx = cm(2_000);
/// One that lies still in the dark is not made out from so far.
const SLEEPER_SIGHT: Fx = cm(1_200);
/// A foe this near that is after this hero leaves no time for anything else.
const PRESSING_RANGE: Fx = cm(350);
/// It goes this many steps to a foe that it cannot strike from where it is.
const CHASE_STEPS: u16 = 16;
/// It goes this many to a foe that the party has mapped.
const HUNT_STEPS: u16 = 24;
/// Sight is tested to this many monsters at most, which bounds the cost in a horde.
const MOST_GLANCES: usize = 16;
/// It rests below the first share of its health, and until the second.
const REST_PERCENTS: (i32, i32) = (50, 80);

impl Mind<'_, '_> {
    /// The foe that it would most like to be fighting, of those that it can see or hear.
    pub(super) fn foe(&mut self, wakes_sleepers: bool) -> Option<Monster> {
        let (mut best, mut glances) = (None, 0);
        for monster in self.scene.state.monsters.iter() {
            let offset = monster.pos - self.scene.hero.pos;
            let sight = if monster.is_asleep() { SLEEPER_SIGHT } else { SIGHT };
            if !offset.within(sight)
                || !monster.is_alive()
                || monster.is_asleep() && !wakes_sleepers
            {
                continue;
            }
            let cost = offset.length() * self.reluctance_percent(&monster) / 100;
            if best.is_none_or(|(least, _)| cost < least) && glances < MOST_GLANCES {
                glances += 1;
                if self.can_engage(&monster) {
                    best = Some((cost, monster));
                }
            }
        }
        best.map(|(_, monster)| monster)
    }

    /// How far away a foe counts as being, against its real distance.
    fn reluctance_percent(&self, monster: &Monster) -> i32 {
        let wounds = 25 - 25 * i64::from(monster.health) / i64::from(monster.max_health.max(1));
        let loyalty = if self.is_fighting(monster) { 35 } else { 0 };
        let sleep = if monster.is_asleep() { 200 } else { 0 };
        let Scene { content, state, hero, .. } = *self.scene;
        let armour = i32::from(guarded_percent(content, state, monster, hero.pos) / 3)
            + i32::from(ward_percent(content, state, monster)) * 8;
        let menace = match content.monster(monster.kind).role {
            MonsterRole::Healer | MonsterRole::Summoner | MonsterRole::Breeder => 25,
            MonsterRole::Leader | MonsterRole::Hexer | MonsterRole::Bomber => 15,
            _ => 0,
        };
        100 - wounds.clamp(0, 25) as i32 - loyalty - menace + sleep + armour
    }

    fn is_fighting(&self, monster: &Monster) -> bool {
        matches!(self.present, Intent::Fight(id) | Intent::Survive(id) if id == monster.id)
    }

    /// Whether it can strike a foe from here, or get to it with no long way round.
    fn can_engage(&mut self, monster: &Monster) -> bool {
        if self.memory.shuns(Intent::Fight(monster.id)) {
            return false;
        }
        let (body, reach) =
            (monster.body(self.scene.content), reach_of(self.scene, self.scene.weapon().shape));
        let is_seen = self.scene.has_shot(body.chest());
        let steps = match (is_seen || self.is_fighting(monster), monster.is_asleep()) {
            (true, _) => CHASE_STEPS,
            (false, false) => CHASE_STEPS / 4,
            (false, true) => return false,
        };
        is_seen && (body.pos - self.scene.hero.pos).within(reach + body.radius)
            || self.scene.steps_to(body.pos).is_some_and(|way| way <= steps)
    }

    pub(super) fn is_pressed_by(&self, foe: &Monster) -> bool {
        foe.target == self.scene.seat
            && !foe.is_asleep()
            && (foe.pos - self.scene.hero.pos).within(PRESSING_RANGE)
    }

    pub(super) fn fight_or_flight(&self, foe: &Monster) -> Intent {
        let is_hurt = self.scene.health_percent() < self.doctrine.retreat_percent;
        let flight = self.unless_shunned(Intent::Survive(foe.id));
        flight.filter(|_| is_hurt && self.scene.owned.is_fed()).unwrap_or(Intent::Fight(foe.id))
    }

    /// Waits for its wounds to close, if they are closing.
    pub(super) fn rest(&self) -> Option<Intent> {
        let enough = if self.present == Intent::Rest { REST_PERCENTS.1 } else { REST_PERCENTS.0 };
        let is_worth_it = self.scene.health_percent() < enough && self.scene.owned.is_fed();
        self.unless_shunned(Intent::Rest).filter(|_| is_worth_it)
    }

    /// The nearest monster on ground that the party has mapped.
    pub(super) fn prey(&mut self) -> Option<Intent> {
        let (state, level) = (self.scene.state, self.scene.level);
        let ways = state.monsters.iter().filter(Monster::is_alive).filter_map(|monster| {
            let span = level
                .span_under(monster.pos)
                .filter(|&span| self.memory.has_seen(self.scene, span))?;
            self.unless_shunned(Intent::Fight(monster.id))?;
            let steps = self.scene.steps_to_span(span)?;
            let is_kept = self.is_fighting(&monster);
            (is_kept || steps <= HUNT_STEPS).then_some((!is_kept, steps, monster.id))
        });
        ways.min().map(|(.., id)| Intent::Fight(id))
    }
}
