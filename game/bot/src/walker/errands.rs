//! Which fixtures the walker goes out of its way for. It knows the whole level, secrets and all.

use gloam_sim::{FixtureId, FixtureSet, Fx, Opener, UseAction, UseTarget, cm, turns_down};

use crate::hands::Motion;
use crate::scene::Scene;

/// It tries whatever is this near, by the way there.
const DETOUR_STEPS: u16 = 9;
const SHOPPING_STEPS: u16 = 20;
const NOTICE_RANGE: Fx = cm(1_600);
/// It gives up on a fixture that it has been after for this long.
const PATIENCE_TICKS: u32 = 420;
/// It has tried a fixture once it has had its hand on it for this long.
const TRYING_TICKS: u32 = 24;

/// What it has tried on this floor, so that nothing holds it for ever.
pub(super) struct Errands {
    tried: FixtureSet,
    present: Option<FixtureId>,
    ticks: u32,
    handling_ticks: u32,
}

impl Errands {
    pub const fn new() -> Self {
        Self { tried: FixtureSet::EMPTY, present: None, ticks: 0, handling_ticks: 0 }
    }

    /// The fixture that it is already after, or the nearest within a short detour that is not tried.
    pub fn curiosity(&self, scene: &mut Scene) -> Option<FixtureId> {
        let is_new = |scene: &Scene, id| !self.tried.has(id) && scene.is_usable(id);
        self.present.filter(|&id| is_new(scene, id)).or_else(|| {
            nearest(scene, DETOUR_STEPS, |scene, id| {
                let fixture = scene.level.fixture(id);
                fixture.opener != Opener::Anyone
                    && (fixture.pos - scene.hero.pos).within(NOTICE_RANGE)
                    && is_new(scene, id)
            })
        })
    }

    /// Goes to a fixture and uses it.
    pub fn run(&mut self, scene: &mut Scene, id: FixtureId) -> Motion {
        if self.present.replace(id) != Some(id) {
            (self.ticks, self.handling_ticks) = (0, 0);
        }
        let (is_at_hand, stand) =
            (scene.target == Some(UseTarget::Fixture(id)), scene.approach(id));
        self.ticks += 1;
        // A lock takes several kicks, and is done with when it stops being usable.
        self.handling_ticks +=
            u32::from(is_at_hand && scene.level.fixture(id).opener != Opener::Hero);
        if self.ticks > PATIENCE_TICKS || self.handling_ticks > TRYING_TICKS || stand.is_none() {
            self.tried.insert(id);
        }
        scene.go_and_use(id)
    }
}

/// The nearest stall, not far off, that would sell it something.
pub(super) fn bargain(scene: &mut Scene) -> Option<FixtureId> {
    nearest(scene, SHOPPING_STEPS, |scene, id| {
        let action = &scene.content.fixture(scene.level.fixture(id).kind).action;
        matches!(action, UseAction::Buy { .. })
            && scene.is_usable(id)
            && !turns_down(scene.setup, scene.state, scene.level, id, scene.seat)
    })
}

/// The nearest lever that is still off, for when there is no way on.
pub(super) fn lever(scene: &mut Scene) -> Option<FixtureId> {
    nearest(scene, u16::MAX, |scene, id| scene.is_idle_lever(id))
}

fn nearest(
    scene: &mut Scene,
    most_steps: u16,
    suits: impl Fn(&Scene, FixtureId) -> bool,
) -> Option<FixtureId> {
    let (steps, id) = scene.nearest_fixture(suits)?;
    (steps <= most_steps).then_some(id)
}
