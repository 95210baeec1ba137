//! The `--bot-walk` probe: it picks a goal a few times a second, and steers at it every frame.

mod fight;
mod gaze;
mod goal;

use gaze::Gaze;
use gloam_sim::{
    Angle, Buttons, Chart, Command, Content, Fx, Gait, Hero, Input, Level, LevelKey, Rng, Routes,
    Seat, Setup, Stage, State, UseTarget, Vec2, Vec3, cm, use_target,
};
use goal::Goal;

const PLAN_TICKS: u32 = 8;
/// Longer than any input delay, so that one need is never answered with two commands.
const COMMAND_PAUSE_TICKS: u32 = 45;
const DRINK_BELOW_PERCENT: i32 = 50;
/// How long it lies after a wipe, so that someone watching can see what happened.
const MOURNING_TICKS: u16 = 90;
/// It is stuck if it tries to walk for this long and gets less than [`LEAST_HEADWAY`].
const HEADWAY_TICKS: u32 = 50;
const LEAST_HEADWAY: Fx = cm(60);
const ESCAPE_TICKS: u32 = 25;

pub(crate) struct Walker {
    seat: Seat,
    rng: Rng,
    chart: Chart,
    gaze: Gaze,
    goal: Goal,
    /// The floor it is on, and how many inputs it has given there.
    floor: Option<LevelKey>,
    floor_ticks: u32,
    command: (Command, u8),
    command_pause_ticks: u32,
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
        let scene =
            &mut Scene { content: &setup.content, state, level, routes, seat, hero, floor_ticks };
        if floor_ticks.is_multiple_of(PLAN_TICKS) {
            self.goal = goal::choose(scene, self.goal);
        }
        let mut intent = match self.goal {
            Goal::Fight(id) => fight::attack(scene, id, &self.gaze),
            Goal::Hunt(_, pos) | Goal::Loot(pos) => scene.travel(pos, Fx::ZERO),
            Goal::Revive(friend) => scene.travel(state.hero(friend).pos, cm(150)),
            Goal::Exit => scene.travel(level.exit, cm(120)),
        };
        let wants_use = match use_target(&setup.content, state, level, seat) {
            Some(UseTarget::Fixture(id)) => level.fixture(id).is_barrier(),
            Some(UseTarget::Revive(_)) => matches!(self.goal, Goal::Revive(_)),
            Some(UseTarget::Exit) => self.goal == Goal::Exit,
            None => false,
        };
        let frolic = match self.rng.below(600) {
            0..=2 => Buttons::JUMP,
            3 if intent.look.is_none() && intent.walk != Vec2::ZERO => Buttons::ROLL,
            _ => Buttons::NONE,
        };
        intent.buttons = intent.buttons | Buttons::USE.when(wants_use) | frolic;
        self.headway.keep_moving(hero.pos, &mut intent, &mut self.rng);
        fight::defend(scene, &mut intent);
        intent
    }
}

impl Scene<'_> {
    /// Heads for a place, and stops within `near` of it.
    fn travel(&mut self, place: Vec3, near: Fx) -> Intent {
        let here = self.hero.pos;
        if (place - here).within(near) && self.sees(place.raised(cm(60))) {
            return Intent::default();
        }
        let waypoint = self
            .routes
            .leg(self.level, Gait::Hero, here, place)
            .map_or(place, |leg| leg.point)
            .xy();
        Intent { walk: waypoint - here.xy(), ..Intent::default() }
    }

    fn sees(&self, point: Vec3) -> bool {
        self.level.sees(self.hero.eye(), point, &self.state.fixtures)
    }
}

/// Notices when walking gets nowhere, and hops off in a random direction.
#[derive(Default)]
struct Headway {
    mark: Vec3,
    ticks: u32,
    escape: Vec2,
    escape_ticks: u32,
}

impl Headway {
    fn keep_moving(&mut self, pos: Vec3, intent: &mut Intent, rng: &mut Rng) {
        self.ticks += 1;
        if intent.walk == Vec2::ZERO || !(pos - self.mark).xy().within(LEAST_HEADWAY) {
            (self.mark, self.ticks) = (pos, 0);
        } else if self.ticks >= HEADWAY_TICKS {
            self.escape = Angle(rng.bits() as u16).direction();
            (self.ticks, self.escape_ticks) = (0, ESCAPE_TICKS);
            intent.buttons = intent.buttons | Buttons::JUMP;
        }
        if self.escape_ticks > 0 {
            self.escape_ticks -= 1;
            intent.walk = self.escape;
        }
    }
}
