//! Siege's bots: a hero, and a Master for a seat.
//!
//! A hero's weapons work themselves, so its play is where it walks and what it drafts. It looks at
//! the horde only when it thinks, a few times a second, and its cost hardly grows with the horde.

mod drafting;
mod master;
mod playbook;
mod purpose;
mod steering;
mod throng;

use gloam_sim::{Angle, Buttons, Command, Fx, Input, Rng, Vec2, cm};
pub(crate) use master::Master;
use playbook::Temper;
pub use playbook::{Playbook, Strategy};
use purpose::Purpose;
use throng::Throng;

use crate::brain::{Role, WORDS_BYTES};
use crate::combat::{self, Dangers, Fray, Quarry};
use crate::doctrine::Doctrine;
use crate::hands::{Gaze, Hands, Motion};
use crate::scene::Scene;
use crate::{kit, walker};

/// It asks what to do next once in so many ticks.
const PLAN_TICKS: u32 = 24;
/// A skill that needs aim is used on a foe this near the middle of the view.
const ON_TARGET: Angle = Angle::degrees(14);
/// It turns from its foe to run this steeply away, since backing off is slower.
const TURNING_TAIL: Angle = Angle::degrees(115);
/// A hero who aims every weapon at a core must have no foe this near.
const ELBOW_ROOM: Fx = cm(300);

/// A player of one of Siege's heroes.
pub(crate) struct Besieger {
    pub hands: Hands,
    /// Its purpose in words.
    pub words: String,
    role: Role,
    playbook: Playbook,
    purpose: Purpose,
    throng: Throng,
    dangers: Dangers,
    resolve: Resolve,
    /// How long it has been reading the cards of a draft.
    read_ticks: u32,
}

/// What it decided when it last thought, and keeps to until it thinks again.
#[derive(Clone, Copy, Default)]
struct Resolve {
    /// The way that it goes, if that is not the way to its purpose.
    swerve: Option<Vec2>,
    quarry: Option<Quarry>,
    /// Whether it turns every weapon on its quarry.
    is_focused: bool,
}

impl Besieger {
    pub fn new(role: Role, playbook: Playbook, rng: Rng) -> Self {
        let (purpose, throng, dangers, resolve, read_ticks) = Default::default();
        let (hands, words) = (Hands::new(rng), String::with_capacity(WORDS_BYTES));
        Self { hands, words, role, playbook, purpose, throng, dangers, resolve, read_ticks }
    }

    pub fn input(&mut self, scene: &mut Scene) -> Input {
        self.hands.feel(scene);
        // Seats take turns, so that a party's thinking does not fall on one frame.
        let (temper, turn) = (self.temper(), scene.floor_ticks + u32::from(scene.seat.0));
        if turn.is_multiple_of(PLAN_TICKS) || scene.floor_ticks == 0 {
            self.plan(scene);
        }
        let is_reading = self.read_ticks > 0 && !self.purpose.is_pressing();
        let mut motion = if is_reading { Motion::default() } else { self.purpose.pursue(scene) };
        if turn.is_multiple_of(temper.think_ticks) && self.purpose != Purpose::Wait {
            let presses = self.think(scene, &motion);
            motion.hold(presses);
        }
        self.keep_to_resolve(scene, &mut motion);
        if self.role == Role::Walker {
            walker::frolic(scene, &mut motion, &mut self.hands.rng);
        }
        self.hands.input(scene, motion, |_| ())
    }

    fn temper(&self) -> &'static Temper {
        Temper::of(self.playbook.proficiency)
    }

    fn plan(&mut self, scene: &mut Scene) {
        self.throng.take_in(scene);
        self.purpose = purpose::choose(scene, self.role, self.temper(), &self.throng, self.purpose);
        self.words.clear();
        self.words.extend(self.purpose.words(scene));
        if self.purpose == Purpose::Wait {
            self.resolve = Resolve::default();
        }
        self.tend(scene);
    }

    /// Drafts, and keeps its best skills at hand. All but an expert stop to read their cards first.
    fn tend(&mut self, scene: &Scene) {
        let is_offered = scene.state.draft.waiting(scene.seat) > 0;
        let has_read = self.read_ticks >= self.temper().reading_ticks;
        self.read_ticks = if is_offered && !has_read { self.read_ticks + PLAN_TICKS } else { 0 };
        let Hands { orders, rng, .. } = &mut self.hands;
        orders.give(|| {
            let mut draft = || {
                has_read.then(|| drafting::order(scene, self.playbook, rng))?.map(Command::Draft)
            };
            draft().or_else(|| kit::train(scene))
        });
    }

    /// Looks at the horde and resolves how to go on. It returns what to press on this frame.
    fn think(&mut self, scene: &mut Scene, wish: &Motion) -> Buttons {
        let temper = self.temper();
        self.throng.take_in(scene);
        let swerve = steering::swerve(scene, &self.throng, temper, self.purpose, wish.walk);
        let mut going = Motion { walk: swerve.unwrap_or(wish.walk), ..Motion::default() };
        let steered = going.walk;
        if self.hands.rng.chance(temper.dodging_percent) {
            self.dangers.notice_from_above(scene, self.throng.at_hand());
            self.dangers.avoid(scene, &mut going, self.hands.gaze.delay_ticks);
        }
        let core = self.purpose.core_in_reach(scene);
        let is_free = self.throng.menace_near(scene.hero.pos.xy(), ELBOW_ROOM) == 0;
        let quarry = core.filter(|_| is_free).or(self.throng.foremost()).or(core);
        let fray = quarry.map(|foe| Fray { foe, is_aimed: self.is_aimed_at(scene, &foe) });
        self.resolve = Resolve {
            swerve: if going.walk == steered { swerve } else { Some(going.walk) },
            quarry,
            is_focused: temper.focuses && core.is_some() && is_free,
        };
        let casts = self.hands.rng.chance(temper.casting_percent);
        let skill = casts.then(|| combat::skill_to_use(scene, &Doctrine::of(scene), fray.as_ref()));
        going.buttons | skill.flatten().unwrap_or(Buttons::NONE)
    }

    fn keep_to_resolve(&self, scene: &Scene, motion: &mut Motion) {
        let Resolve { swerve, quarry, is_focused } = self.resolve;
        if let Some(walk) = swerve {
            *motion =
                Motion { walk, uses: motion.uses, buttons: motion.buttons, ..Motion::default() };
        }
        let is_before_it = |foe: &Quarry| {
            let bearing = Angle::of((foe.body.pos - scene.hero.pos).xy());
            motion.walk == Vec2::ZERO || Angle::of(motion.walk).gap_to(bearing) < TURNING_TAIL
        };
        let faced = quarry.filter(is_before_it);
        let ahead = scene.hero.eye() + motion.walk.with_length(cm(800)).with_z(Fx::ZERO);
        let ahead = (motion.walk != Vec2::ZERO).then_some(ahead);
        // The aim arrives late, by when the hero has run on.
        let lag_ticks = Gaze::LAG_TICKS + i32::from(self.hands.gaze.delay_ticks);
        let drift = (scene.hero.vel.xy() * Fx::from_num(lag_ticks)).with_z(Fx::ZERO);
        motion.look = motion.look.or(faced.map(|foe| foe.body.chest() - drift)).or(ahead);
        let is_aimed = faced.is_some_and(|foe| self.is_aimed_at(scene, &foe));
        motion.hold(Buttons::ATTACK.when(is_focused && is_aimed));
    }

    fn is_aimed_at(&self, scene: &Scene, foe: &Quarry) -> bool {
        self.hands.gaze.yaw.gap_to(Angle::of((foe.body.pos - scene.hero.pos).xy())) <= ON_TARGET
    }
}
