//! What a bot can see as it decides.

use gloam_sim::{
    Angle, Attack, Belongings, Chart, Content, FixtureId, Fx, Hero, Level, LevelKey, Monster,
    MonsterId, Routes, Seat, Setup, SpanId, State, UseTarget, Vec3, is_usable, pace, use_target,
};

use crate::survey::Survey;

/// One frame as one seat sees it. It changes only what it has worked out about ways.
pub(crate) struct Scene<'a> {
    pub setup: &'a Setup,
    pub content: &'a Content,
    pub state: &'a State,
    pub level: &'a Level,
    pub routes: &'a mut Routes,
    survey: &'a mut Survey,
    pub seat: Seat,
    pub hero: &'a Hero,
    pub owned: &'a Belongings,
    /// What "use" would act on.
    pub target: Option<UseTarget>,
    /// How many frames the bot has seen of this floor before this one.
    pub floor_ticks: u32,
    /// Whether the bot may spend the party's keys, or kick a door in.
    pub opens_locks: bool,
}

/// What a bot keeps from frame to frame to make its scenes.
#[derive(Default)]
pub(crate) struct Eyes {
    chart: Chart,
    survey: Survey,
    floor: Option<LevelKey>,
    floor_ticks: u32,
}

impl Eyes {
    /// The scene for a seat. Call it once a frame.
    pub fn look<'a>(&'a mut self, setup: &'a Setup, state: &'a State, seat: Seat) -> Scene<'a> {
        let key = state.level_key(setup);
        self.floor_ticks = self.floor_ticks.saturating_add(1);
        if self.floor.replace(key) != Some(key) {
            self.floor_ticks = 0;
        }
        let (level, routes) = self.chart.open(setup, key);
        routes.observe(level, &state.fixtures);
        let (content, hero) = (&setup.content, state.hero(seat));
        let (target, floor_ticks) = (use_target(content, state, level, seat), self.floor_ticks);
        let (survey, owned) = (&mut self.survey, &state.belongings[seat.index()]);
        survey.begin_frame(floor_ticks == 0);
        Scene {
            setup,
            content,
            state,
            level,
            routes,
            survey,
            seat,
            hero,
            owned,
            target,
            floor_ticks,
            opens_locks: true,
        }
    }

    /// Makes the next frame the first of its floor.
    pub fn blink(&mut self) {
        self.floor = None;
    }
}

impl Scene<'_> {
    /// How many steps away a place is, if it can be got to.
    pub fn steps_to(&mut self, place: Vec3) -> Option<u16> {
        self.steps_to_span(self.level.span_under(place)?)
    }

    /// How many steps away a span is, if it can be got to.
    pub fn steps_to_span(&mut self, span: SpanId) -> Option<u16> {
        self.survey.stand_at(self.level, self.state, self.level.span_under(self.hero.pos)?);
        self.survey.steps_to(self.level, span, self.opens_locks)
    }

    /// The steps to the nearest place from which a fixture can be used, and that place.
    pub fn approach(&mut self, id: FixtureId) -> Option<(u16, Vec3)> {
        let fixture = self.level.fixture(id);
        let beyond = fixture.is_barrier().then(|| fixture.cell.beside(fixture.side));
        let cells = beyond.into_iter().chain([fixture.cell]);
        let places = cells.map(|cell| cell.centre().with_z(fixture.pos.z));
        places.filter_map(|place| Some((self.steps_to(place)?, place))).min()
    }

    /// The nearest fixture that suits, and the steps to it.
    pub fn nearest_fixture(
        &mut self,
        suits: impl Fn(&Self, FixtureId) -> bool,
    ) -> Option<(u16, FixtureId)> {
        let ids = self.level.fixture_ids();
        ids.filter_map(|id| Some((suits(self, id).then(|| self.approach(id))??.0, id))).min()
    }

    /// Whether a fixture still has anything to offer this hero.
    pub fn is_usable(&self, id: FixtureId) -> bool {
        is_usable(self.content, self.state, self.level, id, self.seat)
    }

    /// Whether a fixture is a lever that is still off.
    pub fn is_idle_lever(&self, id: FixtureId) -> bool {
        self.level.fixture(id).is_lever() && !self.state.fixtures.of(id).is_worked()
    }

    /// A monster by its handle, if it is still here.
    pub fn monster(&self, id: MonsterId) -> Option<Monster> {
        self.state.monsters.row_of(id).map(|row| self.state.monsters.get(row))
    }

    /// The attack that the hero's weapon makes.
    pub fn weapon(&self) -> Attack {
        self.content.weapon(self.hero.weapon).attack
    }

    /// How fast the hero runs.
    pub fn speed(&self) -> Fx {
        pace(self.content.class(self.hero.class).speed, &self.hero.stats)
    }

    /// The share of full health that the hero has.
    pub fn health_percent(&self) -> i32 {
        health_percent(self.hero)
    }

    /// How many waking foes are within a radius of a place.
    pub fn foes_near(&self, place: Vec3, radius: Fx) -> usize {
        let near = self.state.monsters.iter().filter(|foe| (foe.pos - place).within(radius));
        near.filter(|foe| foe.is_alive() && !foe.is_asleep()).count()
    }

    /// Whether a point is well within the hero's view.
    pub fn is_facing(&self, point: Vec3) -> bool {
        Angle::of((point - self.hero.pos).xy()).gap_to(self.hero.yaw) <= Angle::degrees(60)
    }

    /// Whether a shot from the hero's eye gets to a point.
    pub fn has_shot(&self, point: Vec3) -> bool {
        self.level.has_shot(self.hero.eye(), point, &self.state.fixtures)
    }
}

/// The share of full health that a hero has.
pub(crate) fn health_percent(hero: &Hero) -> i32 {
    (i64::from(hero.health) * 100 / i64::from(hero.max_health.max(1))) as i32
}
