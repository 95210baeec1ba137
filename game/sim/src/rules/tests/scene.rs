//! A match played in a [drawing](super::drawing), in which the id of a class, a monster or a drop
//! stands for that thing. Heroes face east, and seats go in reading order.

use super::drawing::{draw_level, marks};
use super::tables;
use crate::rules::floors::reset_fixtures_and_map;
use crate::rules::roster::seat_hero;
use crate::*;

pub struct Scene {
    pub setup: Setup,
    pub state: Box<State>,
    pub level: Level,
    pub inputs: [Input; SEATS],
    /// Every event so far, with its frame.
    pub events: Vec<(u32, Event)>,
    cache: Cache,
}

impl Scene {
    pub fn new(drawing: &str) -> Self {
        let setup = Setup::new(tables::content(), MatchOptions::default());
        let mut state = State::blank();
        state.run.floor = 1;
        let (level, cache) = (draw_level(&setup.content, drawing), Cache::default());
        let inputs = [Input::aiming(Angle(0), 0); SEATS];
        let mut scene = Self { setup, state, level, inputs, events: Vec::new(), cache };
        marks(drawing).for_each(|(pos, mark)| scene.add(pos, &mark.to_string()));
        scene.reshaped(|_| {})
    }

    /// The scene with a change to its level that no mark draws.
    pub fn reshaped(mut self, change: impl FnOnce(&mut Level)) -> Self {
        change(&mut self.level);
        self.level.link();
        reset_fixtures_and_map(&mut self.state, &self.level);
        Self {
            cache: Cache::holding(self.state.level_key(&self.setup), self.level.clone()),
            ..self
        }
    }

    fn add(&mut self, pos: Vec3, id: &str) {
        let content = &self.setup.content;
        if let Some(class) = content.find_class(id) {
            let seat = Seat(self.state.party().count() as u8);
            let character = recruit(&self.setup, &self.state, class);
            let hero = &mut self.state.heroes[seat.index()];
            (hero.pos, hero.presence) = (pos, Presence::Playing as u8);
            hero.growth = grown(content, class, 1);
            seat_hero(&self.setup, &mut self.state, seat, &character);
        } else if let Some(kind) = content.find_monster(id) {
            spawn_monster(&self.setup, &mut self.state, kind, pos).unwrap();
        } else if let Some(kind) = content.find_drop(id) {
            let id = self.state.drops.len() as u32;
            self.state.drops.spawn(Loot { id, pos, kind, ..Loot::default() }).unwrap();
        }
    }

    /// One tick with these roster events. The state must be sound after it.
    pub fn tick(&mut self, roster: &[RosterEvent]) {
        let mut events = Events::default();
        step(&self.setup, &mut self.state, &mut self.cache, &self.inputs, roster, &mut events);
        self.state.check(&self.setup).unwrap();
        self.events.extend(events.iter().map(|&event| (self.state.frame, event)));
    }

    pub fn run(&mut self, ticks: u16) {
        (0..ticks).for_each(|_| self.tick(&[]));
    }

    /// Runs until an event of this kind, which must come within 30 seconds.
    #[track_caller]
    pub fn until(&mut self, kind: EventKind) -> Event {
        let before = self.count(kind);
        for _ in 0..30 * TICKS_PER_SECOND {
            self.tick(&[]);
            if let Some(event) = self.all(kind).nth(before) {
                return event;
            }
        }
        panic!("no {kind:?} happened");
    }

    /// Runs until a monster is so many ticks from striking.
    pub fn until_blow_in(&mut self, ticks: u16) {
        let windup = self.until(EventKind::WindUp).amount as u16;
        self.run(windup - ticks);
    }

    /// The first seat holds these buttons for one tick.
    pub fn tap(&mut self, buttons: Buttons) {
        self.inputs[0].buttons = buttons;
        self.run(1);
        self.inputs[0].buttons = Buttons::NONE;
    }

    /// The first seat runs along a yaw for so many ticks.
    pub fn walk(&mut self, degrees: i32, ticks: u16) {
        (self.inputs[0].yaw, self.inputs[0].forward) = (Angle::degrees(degrees), 127);
        self.run(ticks);
        self.inputs[0].forward = 0;
    }

    pub fn wake_all(&mut self) {
        for row in 0..self.state.monsters.len() {
            self.state.monsters.update(row, |monster| monster.action = Action::default());
        }
    }

    pub fn knock_down(&mut self, seat: usize) {
        let hero = &mut self.state.heroes[seat];
        (hero.health, hero.action) = (0, Action::new(ActionKind::Downed, 0));
    }

    pub fn hero(&self) -> &Hero {
        &self.state.heroes[0]
    }

    pub fn monster(&self) -> Monster {
        self.state.monsters.get(0)
    }

    /// The health that each monster has lost, in reading order.
    pub fn wounds(&self) -> Vec<i32> {
        self.state.monsters.iter().map(|monster| monster.max_health - monster.health).collect()
    }

    pub fn all(&self, kind: EventKind) -> impl Iterator<Item = Event> {
        self.events.iter().map(|&(_, event)| event).filter(move |event| event.kind == kind)
    }

    pub fn count(&self, kind: EventKind) -> usize {
        self.all(kind).count()
    }

    /// The first hero's prompt.
    pub fn prompt(&self) -> Option<String> {
        prompt(&self.setup, &self.state, &self.level, Seat(0)).map(|it| it.to_string())
    }

    /// Every message so far, as "screen / log".
    pub fn messages(&self) -> Vec<String> {
        let said =
            self.events.iter().filter_map(|(_, it)| message(&self.setup.content, &self.level, it));
        said.map(|message| format!("{} / {}", message.screen, message.log)).collect()
    }

    pub fn has_seen(&self, pos: Vec3) -> bool {
        self.state.revealed.has(self.level.span_under(pos).unwrap())
    }

    /// Whether a gait can get from the start to a place.
    pub fn reaches(&self, gait: Gait, pos: Vec3) -> bool {
        let [from, to] = [self.level.start, pos].map(|pos| self.level.span_under(pos).unwrap());
        self.level.reach(from, gait).has(to)
    }
}
