//! What a bot can see as it decides.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gloam_sim::{
    Angle, Attack, Chart, Content, FixtureId, FixtureSet, Fx, Gait, Hero, Level, LevelKey,
    MAX_SPANS, Monster, MonsterId, Routes, Seat, Setup, SpanId, State, UseTarget, Vec3, is_usable,
    use_target,
};

const UNREACHED: u16 = u16::MAX;
/// What leaving lava or squeezing past furniture counts as, which is what the routes charge.
const AWKWARD_STEPS: u16 = 12;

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
    /// What "use" would act on.
    pub target: Option<UseTarget>,
    /// How many frames the bot has seen of this floor before this one.
    pub floor_ticks: u32,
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
            (self.floor_ticks, self.survey.origin) = (0, None);
        }
        let (level, routes) = self.chart.open(setup, key);
        routes.observe(level, &state.fixtures);
        let (content, hero) = (&setup.content, state.hero(seat));
        let (target, floor_ticks) = (use_target(content, state, level, seat), self.floor_ticks);
        let survey = &mut self.survey;
        survey.is_checked = false;
        Scene { setup, content, state, level, routes, survey, seat, hero, target, floor_ticks }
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
        self.survey.steps_to(self.level, span)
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

    /// A monster by its handle, if it is still here.
    pub fn monster(&self, id: MonsterId) -> Option<Monster> {
        self.state.monsters.row_of(id).map(|row| self.state.monsters.get(row))
    }

    /// The attack that the hero's weapon makes.
    pub fn weapon(&self) -> Attack {
        self.content.weapon_of(self.hero.class).attack
    }

    /// How fast the hero runs.
    pub fn speed(&self) -> Fx {
        self.content.class(self.hero.class).speed
    }

    /// The share of full health that the hero has.
    pub fn health_percent(&self) -> i32 {
        let full = self.content.class(self.hero.class).health;
        (i64::from(self.hero.health) * 100 / i64::from(full.max(1))) as i32
    }

    /// Whether the hero's wounds close by themselves.
    pub fn is_mending(&self) -> bool {
        false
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

/// How far each span is from the hero. A route serves many walkers and one goal. This serves one
/// walker who weighs many goals, and like a route it is searched only as far as it is asked.
struct Survey {
    origin: Option<SpanId>,
    worked: FixtureSet,
    /// Whether `origin` and `worked` are this frame's.
    is_checked: bool,
    steps: Vec<u16>,
    /// The spans that are numbered and not yet looked past, by what their neighbours will get.
    edge: BinaryHeap<Reverse<(u16, SpanId)>>,
}

impl Survey {
    fn stand_at(&mut self, level: &Level, state: &State, origin: SpanId) {
        if std::mem::replace(&mut self.is_checked, true) {
            return;
        }
        let mut worked = FixtureSet::EMPTY;
        for id in level.fixture_ids().filter(|&id| state.fixtures.of(id).is_worked()) {
            worked.insert(id);
        }
        if self.origin.replace(origin) != Some(origin) || worked != self.worked {
            self.worked = worked;
            self.steps.clear();
            self.steps.resize(level.spans.len(), UNREACHED);
            self.edge.clear();
            self.number(level, origin, 0);
        }
    }

    fn steps_to(&mut self, level: &Level, goal: SpanId) -> Option<u16> {
        while self.steps[goal.index()] == UNREACHED {
            let Reverse((steps, span)) = self.edge.pop()?;
            for link in level.links_from(span) {
                let is_new = self.steps[link.to.index()] == UNREACHED;
                if is_new && level.allows(link, Gait::Hero, &self.worked) {
                    self.number(level, link.to, steps);
                }
            }
        }
        Some(self.steps[goal.index()])
    }

    fn number(&mut self, level: &Level, span: SpanId, steps: u16) {
        self.steps[span.index()] = steps;
        let price = if level.is_awkward(span, Gait::Hero) { AWKWARD_STEPS } else { 1 };
        self.edge.push(Reverse((steps.saturating_add(price).min(UNREACHED - 1), span)));
    }
}

impl Default for Survey {
    fn default() -> Self {
        Self {
            origin: None,
            worked: FixtureSet::EMPTY,
            is_checked: false,
            steps: Vec::with_capacity(MAX_SPANS),
            edge: BinaryHeap::with_capacity(MAX_SPANS),
        }
    }
}
