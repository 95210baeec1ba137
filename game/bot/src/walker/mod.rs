//! The `--bot-walk` probe: it picks a goal a few times a second, and steers at it every frame.

mod errands;
mod fight;
mod gaze;
mod goal;
mod travel;

use errands::Errands;
use gaze::Gaze;
use gloam_sim::{
    Buttons, Chart, Command, Content, Fx, Hero, Input, Level, LevelKey, Opener, Rng, Routes, Seat,
    Setup, Stage, State, UseTarget, Vec2, Vec3, cm, use_target,
};
use goal::Goal;
use travel::{Flight, Headway};

const PLAN_TICKS: u32 = 8;
/// Longer than any input delay, so that one need is never answered with two commands.
const COMMAND_PAUSE_TICKS: u32 = 45;
const DRINK_BELOW_PERCENT: i32 = 50;
/// How long it lies after a wipe, so that someone watching can see what happened.
const MOURNING_TICKS: u16 = 90;
/// It turns to what it means to use from this near.
const HANDLING_RANGE: Fx = cm(350);
/// It presses "use" once in so many ticks. That outlasts its input delay, so a lever is thrown once.
const PRESS_TICKS: u32 = 16;
/// Off its route, it keeps this far from lava and edges, or a roll's length when it rolls.
const SAFE_DISTANCE: Fx = cm(150);
const ROLL_DISTANCE: Fx = cm(480);

pub(crate) struct Walker {
    seat: Seat,
    rng: Rng,
    pub chart: Chart,
    gaze: Gaze,
    goal: Goal,
    /// The floor it is on, and how many inputs it has given there.
    floor: Option<LevelKey>,
    floor_ticks: u32,
    command: (Command, u8),
    command_pause_ticks: u32,
    errands: Errands,
    flight: Flight,
    headway: Headway,
}

/// What a bot can see as it decides.
struct Scene<'a> {
    content: &'a Content,
    state: &'a State,
    level: &'a Level,
    routes: &'a mut Routes,
    seat: Seat,
    hero: &'a Hero,
    /// What "use" would act on.
    target: Option<UseTarget>,
    floor_ticks: u32,
}

/// What a bot wants to do in one frame.
#[derive(Default)]
struct Intent {
    /// A direction in the world, of any length, or zero to stand.
    walk: Vec2,
    /// What to look at, or `None` to look where it walks.
    look: Option<Vec3>,
    buttons: Buttons,
    /// What it means to use, once that is at hand.
    uses: Option<UseTarget>,
    /// Where the jump that it starts now should land.
    jumps_to: Option<Vec3>,
    /// Whether `walk` follows a route, which may lead over an edge on purpose.
    is_routed: bool,
}

impl Walker {
    pub fn new(seat: Seat, rng: Rng) -> Self {
        Self {
            seat,
            rng,
            chart: Chart::default(),
            gaze: Gaze::default(),
            goal: Goal::Exit,
            floor: None,
            floor_ticks: 0,
            command: (Command::None, 0),
            command_pause_ticks: 0,
            errands: Errands::new(),
            flight: Flight::default(),
            headway: Headway::default(),
        }
    }

    pub fn input(&mut self, setup: &Setup, state: &State) -> Input {
        let (hero, key) = (state.hero(self.seat), state.level_key(setup));
        if !hero.is_playing() {
            return Input::default();
        }
        if self.floor.replace(key) != Some(key) {
            (self.floor_ticks, self.goal, self.gaze) = (0, Goal::Exit, Gaze::of(hero));
            (self.errands, self.flight) = (Errands::new(), Flight::default());
        }
        self.give_orders(&setup.content, state);
        let intent = if hero.is_downed() { Intent::default() } else { self.intend(setup, state) };
        self.floor_ticks = self.floor_ticks.saturating_add(1);
        self.gaze.follow(hero.eye(), intent.look, intent.walk, self.floor_ticks);
        let (ahead, stick) =
            (self.gaze.yaw.direction(), intent.walk.with_length(Fx::from_num(127)));
        let tilt = |axis: Vec2| stick.dot(axis).saturating_to_num();
        let input = Input::aiming(self.gaze.yaw, self.gaze.pitch)
            .with_command(self.command.0, self.command.1);
        Input {
            forward: tilt(ahead),
            strafe: tilt(ahead.rightward()),
            buttons: intent.buttons,
            ..input
        }
    }

    fn give_orders(&mut self, content: &Content, state: &State) {
        self.command_pause_ticks = self.command_pause_ticks.saturating_sub(1);
        let hero = state.hero(self.seat);
        let is_low = hero.health < content.class(hero.class).health * DRINK_BELOW_PERCENT / 100;
        let is_thirsty = hero.potions > 0 && is_low || hero.potions == Hero::MAX_POTIONS;
        let command = match state.run.stage() {
            Stage::Wiped if hero.action.ticks >= MOURNING_TICKS => Command::NewRun,
            _ if is_thirsty && hero.is_standing() => Command::Drink,
            _ => return,
        };
        if self.command_pause_ticks == 0 {
            self.command = (command, self.command.1.wrapping_add(1));
            self.command_pause_ticks = COMMAND_PAUSE_TICKS;
        }
    }

    fn intend(&mut self, setup: &Setup, state: &State) -> Intent {
        let (level, routes) = self.chart.open(setup, state.level_key(setup));
        routes.observe(level, &state.fixtures);
        let (seat, hero, floor_ticks) = (self.seat, state.hero(self.seat), self.floor_ticks);
        let (content, target) = (&setup.content, use_target(&setup.content, state, level, seat));
        let scene = &mut Scene { content, state, level, routes, seat, hero, target, floor_ticks };
        if floor_ticks.is_multiple_of(PLAN_TICKS) {
            self.goal = goal::choose(scene, self.goal, &self.errands);
        }
        let using = |target, going: Intent| Intent { uses: going.uses.or(Some(target)), ..going };
        let mut intent = match self.goal {
            Goal::Fight(id) => fight::attack(scene, id, &self.gaze),
            Goal::Hunt(_, pos) | Goal::Loot(pos) => scene.travel(pos, Fx::ZERO),
            Goal::Revive(friend) => {
                using(UseTarget::Revive(friend), scene.travel(state.hero(friend).pos, cm(150)))
            }
            Goal::Use(id) => self.errands.run(scene, id),
            Goal::Exit => using(UseTarget::Exit, scene.travel(level.exit, cm(120))),
        };
        scene.use_things(&mut intent);
        scene.frolic(&mut intent, &mut self.rng);
        self.headway.keep_moving(scene, &mut intent, &mut self.rng);
        fight::defend(scene, &mut intent);
        scene.watch_step(&mut intent);
        self.flight.steer(scene, &mut intent);
        intent
    }
}

impl Scene<'_> {
    /// Faces and uses what it means to, and opens any plain door that it comes to.
    fn use_things(&self, intent: &mut Intent) {
        let eye = self.hero.eye();
        let point = intent.uses.map(|target| target.point(self.state, self.level, eye));
        intent.look = intent.look.or(point.filter(|&point| (point - eye).within(HANDLING_RANGE)));
        let is_held = match self.target {
            Some(UseTarget::Fixture(id)) if self.level.fixture(id).opener == Opener::Anyone => true,
            Some(UseTarget::Fixture(_)) => {
                self.target == intent.uses && self.floor_ticks % PRESS_TICKS < 2
            }
            target => target.is_some() && target == intent.uses,
        };
        intent.buttons = intent.buttons | Buttons::USE.when(is_held);
    }

    /// Jumps and rolls now and then, as people do, where that can do no harm.
    fn frolic(&self, intent: &mut Intent, rng: &mut Rng) {
        let whim = match rng.below(600) {
            0..=2 => Buttons::JUMP,
            3 if intent.look.is_none() && intent.walk != Vec2::ZERO => Buttons::ROLL,
            _ => return,
        };
        intent.buttons = intent.buttons | whim.when(self.is_safe(intent.walk, ROLL_DISTANCE));
    }

    fn watch_step(&self, intent: &mut Intent) {
        if intent.buttons.has(Buttons::ROLL) && !self.is_safe(intent.walk, ROLL_DISTANCE) {
            intent.buttons = intent.buttons.without(Buttons::ROLL);
        }
        if !intent.is_routed && !self.is_safe(intent.walk, SAFE_DISTANCE) {
            *intent = Intent { look: intent.look, buttons: intent.buttons, ..self.retreat() };
        }
    }
}
