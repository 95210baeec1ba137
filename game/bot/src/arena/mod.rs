//! Arena's bot. It knows only of the rivals whom it has seen or heard, sees them late, and races
//! them to the pads.

mod footing;
mod plan;
mod senses;

use footing::Footing;
use gloam_sim::{
    CLASS_SKILLS, Command, Input, Occasion, Proficiency, Rng, SKILL_SLOTS, SkillOrder, Who,
    are_rivals,
};
use plan::Plan;
use senses::Senses;

use crate::brain::WORDS_BYTES;
use crate::combat::{self, Dangers};
use crate::doctrine::Doctrine;
use crate::hands::{Hands, Motion};
use crate::scene::Scene;

/// A player of Arena.
pub(crate) struct Duellist {
    /// What it means to do, in a few words.
    pub words: String,
    pub hands: Hands,
    senses: Senses,
    plan: Plan,
    footing: Footing,
    dangers: Dangers,
    /// The hero's count of falls, when it last fell.
    downs: u8,
}

impl Duellist {
    pub fn new(rng: Rng, proficiency: Proficiency) -> Self {
        let (plan, footing, dangers) = Default::default();
        let words = String::with_capacity(WORDS_BYTES);
        let (hands, senses) = (Hands::new(rng), Senses::new(proficiency));
        Self { words, hands, senses, plan, footing, dangers, downs: 0 }
    }

    pub fn input(&mut self, scene: &mut Scene) -> Input {
        self.hands.feel(scene);
        if !scene.hero.is_standing() || scene.floor_ticks == 0 {
            self.senses.forget();
            self.plan = Plan::default();
        }
        if scene.hero.is_downed() && scene.hero.counts.downs != self.downs {
            self.downs = scene.hero.counts.downs;
            let order = rearrangement(scene, &mut self.hands.rng);
            self.hands.orders.give(|| order.map(Command::Skill));
        }
        self.senses.take_in(scene, &mut self.hands.rng);
        let mut motion = Motion::default();
        if scene.hero.is_standing() && scene.state.arena.outcome().is_none() {
            self.plan.review(scene, &self.senses, &mut self.hands.rng);
            motion = self.act(scene);
        }
        self.plan.describe(scene, &mut self.words);
        self.dangers.notice(scene, false);
        let (dangers, delay_ticks) = (&self.dangers, self.hands.gaze.delay_ticks);
        self.hands.input(scene, motion, |motion| dangers.avoid(scene, motion, delay_ticks))
    }

    /// Runs its errand, fights its foe, or does both at once.
    fn act(&mut self, scene: &mut Scene) -> Motion {
        let doctrine = Doctrine::of(scene);
        let errand = self.plan.errand.map(|errand| errand.go(scene));
        let quarry = self.plan.foe.and_then(|foe| self.senses.quarry(scene, foe));
        let fight = quarry.map(|it| combat::fight(scene, it, &doctrine, &self.hands.gaze));
        let mut motion = match (errand, fight) {
            (Some(going), Some((fighting, _))) => {
                Motion { look: going.look.or(fighting.look), buttons: fighting.buttons, ..going }
            }
            (None, Some((fighting, fray))) => {
                self.footing.vary(scene, &doctrine, &fray, fighting, &mut self.hands.rng)
            }
            (going, None) => {
                let going = going.unwrap_or_default();
                Motion { look: going.look.or(self.senses.disturbance()), ..going }
            }
        };
        motion.hold(combat::presses(scene, &doctrine, fight.as_ref().map(|(_, fray)| fray)));
        motion
    }
}

/// After a fall it tries another skill in one slot, or goes back to the one that it began with.
fn rearrangement(scene: &Scene, rng: &mut Rng) -> Option<SkillOrder> {
    let (class, slot) = (scene.hero.class, rng.below(SKILL_SLOTS as u32) as u8);
    let usual = scene.content.contender_of(class).slots[usize::from(slot)];
    let skill = if rng.chance(50) { usual } else { rng.below(CLASS_SKILLS as u32) as u8 };
    let row = scene.content.skill(scene.content.class(class).skills[usize::from(skill)]);
    let is_of_use = row.occasion != Occasion::Revive || scene.setup.options.teams;
    is_of_use.then_some(SkillOrder::Assign { skill, slot })
}

impl Scene<'_> {
    /// Whether a hero or an ally is on another side than this hero's.
    pub fn is_rival(&self, who: Who) -> bool {
        are_rivals(self.state, Who::Hero(self.seat), who)
    }
}
