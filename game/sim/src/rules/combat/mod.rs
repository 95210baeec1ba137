//! Attacks, effects, statuses, zones, weapons, skills and stats.

mod aiming;
mod attacks;
mod bodies;
mod deeds;
mod effects;
mod formulas;
mod growth;
mod motion;
mod skills;
mod source;
mod stats;
mod statuses;
mod targets;
mod teams;
mod triggers;
mod weapons;
mod zones;

pub use aiming::*;
pub(crate) use attacks::*;
pub(crate) use bodies::*;
pub(crate) use effects::{perform, show_burst, show_line};
pub use formulas::*;
pub use growth::*;
pub(crate) use motion::*;
pub use skills::*;
pub(crate) use source::*;
pub use stats::*;
pub(crate) use statuses::*;
pub use teams::*;
pub(crate) use triggers::*;
pub use weapons::*;
pub(crate) use zones::run_zones;

use crate::{Content, State, Who};

/// Ends what cannot follow the party to another floor. Heroes keep their helpful statuses.
pub(crate) fn leave_floor(content: &Content, state: &mut State) {
    state.zones.clear();
    state.heroes.iter_mut().for_each(|hero| hero.might_percent = 0);
    state.conditions.retain(|condition| {
        matches!(condition.bearer.who(), Who::Hero(_)) && content.status(condition.kind).helps
    });
}
