//! What is worth going out of the way for: a grave, the shop, quests, loot, fixtures and
//! unmapped ground.

use gloam_sim::{
    CELL, Errand, FixtureId, Gait, Opener, SpanId, Surface, UseAction, UseTarget, stall_offer,
    turns_down, waypoints, would_take,
};

use super::{Intent, Mind};
use crate::kit;
use crate::scene::Scene;

impl Mind<'_, '_> {
    /// Its own affairs: its grave, and the shop.
    pub(super) fn own_business(&mut self, most_steps: u16) -> Option<Intent> {
        let mut is_near = |intent: Intent| {
            let steps = self
                .unless_shunned(intent)?
                .place(self.scene)
                .and_then(|it| self.scene.steps_to(it))?;
            (steps <= most_steps || intent == self.present).then_some(intent)
        };
        let (grave, shop) = (is_near(Intent::Reclaim), is_near(Intent::Shop));
        grave.or(shop.filter(|_| kit::has_business(self.scene)))
    }

    /// The nearest thing that a quest or a boss leaves to do, or only that which bars the exit.
    pub(super) fn quest(&mut self, only_if_needed: bool) -> Option<Intent> {
        let Scene { content, state, level, .. } = *self.scene;
        let errands = waypoints(content, state, level).filter(|it| it.bars_exit || !only_if_needed);
        let ways = errands.filter_map(|waypoint| {
            let intent = self.unless_shunned(match waypoint.errand {
                Errand::Slay(foe) => Intent::Fight(foe),
                Errand::Use(UseTarget::Landmark(id)) => Intent::Visit(id),
                Errand::Use(_) => return None,
                Errand::Reach => Intent::Reach(waypoint.pos),
            })?;
            Some(((intent != self.present, self.scene.steps_to(waypoint.pos)?), intent))
        });
        ways.min_by_key(|&(way, _)| way).map(|(_, intent)| intent)
    }

    /// The nearest drop that it has seen and wants.
    pub(super) fn loot(&mut self, most_steps: u16) -> Option<Intent> {
        let Scene { setup, state, level, seat, .. } = *self.scene;
        let ways = state.drops.iter().filter_map(|loot| {
            let span = level.span_under(loot.pos)?;
            let is_wanted = self.memory.has_seen(self.scene, span)
                && !self.memory.dead_ends.has(span)
                && level.span(span).surface != Surface::Lava
                && would_take(setup, state, seat, &loot).is_some();
            let steps = is_wanted.then(|| self.scene.steps_to_span(span))??;
            let is_kept = self.present == Intent::Loot(loot.id);
            (is_kept || steps <= most_steps).then_some((!is_kept, steps, loot.id))
        });
        ways.min().map(|(.., id)| Intent::Loot(id))
    }

    /// The fixture that it is on its way to, or else the nearest on the map that has a use.
    pub(super) fn fixture(&mut self, most_steps: u16) -> Option<Intent> {
        let is_wanted = |scene: &Scene, id| {
            let is_seen =
                || scene.level.span_of(id).is_some_and(|span| self.memory.has_seen(scene, span));
            !self.memory.tried.has(id) && has_a_use(scene, id) && is_seen()
        };
        if matches!(self.present, Intent::Use(id) if is_wanted(self.scene, id)) {
            return Some(self.present);
        }
        let (steps, id) = self.scene.nearest_fixture(is_wanted)?;
        (steps <= most_steps).then_some(Intent::Use(id))
    }

    /// The span that it is on its way to see, or else the nearest that nobody has seen.
    pub(super) fn unmapped(&mut self) -> Option<Intent> {
        let level = self.scene.level;
        let is_new = |scene: &Scene, span: SpanId| {
            !self.memory.has_seen(scene, span)
                && !self.memory.dead_ends.has(span)
                && !level.is_awkward(span, Gait::Hero)
        };
        if let Intent::Explore(span) = self.present
            && is_new(self.scene, span)
            && self.scene.steps_to_span(span).is_some()
        {
            return Some(self.present);
        }
        let ways = level.span_ids().filter_map(|span| {
            Some((is_new(self.scene, span).then(|| self.scene.steps_to_span(span))??, span))
        });
        ways.min().map(|(_, span)| Intent::Explore(span))
    }
}

/// Doors are opened on the way to something else, and a secret is found by standing near it.
fn has_a_use(scene: &Scene, id: FixtureId) -> bool {
    let fixture = scene.level.fixture(id);
    let action = &scene.content.fixture(fixture.kind).action;
    let is_of_use = match action {
        UseAction::None | UseAction::Look | UseAction::Unlock { .. } => false,
        UseAction::Open => {
            fixture.opener == Opener::Searcher && (fixture.pos - scene.hero.pos).within(CELL * 2)
        }
        UseAction::Pull => !scene.state.fixtures.of(id).is_worked(),
        _ => true,
    };
    let Scene { setup, state, level, seat, .. } = *scene;
    is_of_use
        && scene.is_usable(id)
        && !turns_down(setup, state, level, id, seat)
        && stall_offer(setup, state, level, id, seat).is_none_or(|it| kit::is_a_bargain(scene, it))
}
