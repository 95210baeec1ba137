//! A match played in a drawing.
//!
//! Each character is a cell: x runs right and y runs down the page.
//!
//! | Character | Cell |
//! |---|---|
//! | `#` `.` | Wall, floor |
//! | `'` `^` | A step half a metre up, a ledge a metre up |
//! | `=` | Two storeys, the upper at [`UPSTAIRS`] |
//! | `+` `>` | A door on the cell's east edge, the exit |
//! | `W` `M` `S` | A hero facing east. Seats go in reading order |
//! | A monster's or a drop's id | That thing |

use super::fixtures;
use crate::rules::roster::renew;
use crate::*;

pub const UPSTAIRS: Fx = cm(400);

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
        let setup = Setup { content: fixtures::content(), options: MatchOptions::default() };
        let mut state = State::blank();
        state.run.floor = 1;
        let level = draw_level(drawing);
        let cache = Cache::holding(state.level_key(&setup), level.clone());
        let inputs = [Input::aiming(Angle(0), 0); SEATS];
        let mut scene = Self { setup, state, level, inputs, events: Vec::new(), cache };
        for (cell, mark) in cells(drawing) {
            scene.add(cell.centre().with_z(Fx::ZERO), &mark.to_string());
        }
        scene
    }

    fn add(&mut self, pos: Vec3, id: &str) {
        let content = &self.setup.content;
        if let Some(class) = content.find_class(id) {
            let seat = self.state.party().count();
            let hero = &mut self.state.heroes[seat];
            (hero.class, hero.pos, hero.presence) = (class, pos, Presence::Playing as u8);
            renew(hero, content);
        } else if let Some(kind) = content.find_monster(id) {
            spawn_monster(&self.setup, &mut self.state, kind, pos).unwrap();
        } else if let Some(kind) = content.find_drop(id) {
            let id = self.state.drops.len() as u32;
            self.state.drops.spawn(Loot { id, pos, kind, settle_ticks: 0 }).unwrap();
        } else if id == "+" {
            self.state.doors.spawn(DoorState::default()).unwrap();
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
}

fn cells(drawing: &str) -> impl Iterator<Item = (Cell, char)> {
    let rows = drawing.split_whitespace().zip(0..);
    rows.flat_map(|(row, y)| row.chars().zip(0..).map(move |(mark, x)| (Cell::new(x, y), mark)))
}

fn draw_level(drawing: &str) -> Level {
    let mut level = Level::default();
    for (cell, mark) in cells(drawing) {
        (level.width, level.height) = (level.width.max(cell.x + 1), cell.y + 1);
        let plain = Span {
            cell,
            floor: Fx::ZERO,
            ceiling: cm(800),
            ground: Ground::Room,
            room: None,
            door: None,
        };
        match mark {
            '#' => {}
            '\'' => level.spans.push(Span { floor: cm(50), ..plain }),
            '^' => level.spans.push(Span { floor: cm(100), ..plain }),
            '=' => level
                .spans
                .extend([Span { ceiling: cm(350), ..plain }, Span { floor: UPSTAIRS, ..plain }]),
            '+' => {
                level.spans.push(Span { door: Some(level.doors.len() as u8), ..plain });
                let pos = cell.edge(Side::East).with_z(Fx::ZERO);
                level.doors.push(Door { cell, side: Side::East, pos, height: plain.ceiling });
            }
            _ => level.spans.push(plain),
        }
    }
    let far_away = Cell::new(-9, -9);
    let exit = cells(drawing).find(|&(_, mark)| mark == '>').map_or(far_away, |(cell, _)| cell);
    level.exit = exit.centre().with_z(Fx::ZERO);
    level.start = level.spans[0].cell.centre().with_z(Fx::ZERO);
    level.index_spans();
    level
}
