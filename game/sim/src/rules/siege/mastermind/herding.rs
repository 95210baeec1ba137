//! Schemes that direct the packs which are already abroad.

use super::Outlook;
use crate::{Duty, Fx, MasterOrder, Pack, Vec3, cm, order_place};

/// A pack further than this from where it is needed would come too late.
const IN_TIME: Fx = cm(3_000);
/// A post this near something is for it.
const AT_HAND: Fx = cm(500);
/// A hero with less of their health than this is worth singling out.
const FAILING_PERCENT: i64 = 45;

/// Posts a pack on a downed hero, so that whoever comes to help must wade through it.
pub(super) fn stand_over_the_fallen(outlook: &Outlook) -> Option<MasterOrder> {
    let fallen = outlook.state.party().filter(|(_, hero)| hero.is_downed());
    let mut unguarded = fallen
        .map(|(_, hero)| hero.pos)
        .filter(|&pos| !outlook.state.siege.live_packs().any(|(_, pack)| is_posted_at(pack, pos)));
    let body = unguarded.next()?;
    let (x, y) = order_place(body.xy());
    outlook.allowed(MasterOrder::Post { pack: strongest_hunter(outlook, body)?, x, y })
}

/// Sets a pack on a hero who is nearly down, if none is after them.
pub(super) fn run_down_the_weakest(outlook: &Outlook) -> Option<MasterOrder> {
    let (seat, hero) = outlook.hero_below(FAILING_PERCENT)?;
    let mut packs = outlook.state.siege.live_packs();
    let is_pointless = outlook.state.standing().count() == 1
        || packs.any(|(_, pack)| pack.duty() == Duty::Chase(seat));
    let pack = strongest_hunter(outlook, hero.pos).filter(|_| !is_pointless)?;
    outlook.allowed(MasterOrder::Chase { pack, seat })
}

/// Brings the guards of a quiet core to the one that is under attack.
pub(super) fn relieve_the_core(outlook: &Outlook) -> Option<MasterOrder> {
    let siege = &outlook.state.siege;
    let quiet = siege.standing_cores().filter(|core| !core.is_under_attack());
    let (pack, _) = siege.live_packs().find(|(_, pack)| {
        outlook.core.is_under_attack() && quiet.clone().any(|core| is_posted_at(pack, core.pos))
    })?;
    let (x, y) = order_place(outlook.core.pos.xy());
    outlook.allowed(MasterOrder::Post { pack, x, y })
}

/// Lets a pack hunt once the core that it guarded is broken, or the hero that it stood over is up.
/// In the last stand, all but the guards of the core at stake go out.
pub(super) fn release_idle_guards(outlook: &Outlook) -> Option<MasterOrder> {
    let state = outlook.state;
    let cores = state.siege.standing_cores().map(|core| core.pos);
    let cores = cores.filter(|&pos| pos == outlook.core.pos || !outlook.is_last_stand());
    let has_purpose = |pack: &Pack| {
        let fallen = state.party().filter(|(_, hero)| hero.is_downed()).map(|(_, hero)| hero.pos);
        cores.clone().chain(fallen).any(|pos| is_posted_at(pack, pos))
    };
    let (pack, _) = state
        .siege
        .live_packs()
        .find(|(_, pack)| matches!(pack.duty(), Duty::Guard(_)) && !has_purpose(pack))?;
    outlook.allowed(MasterOrder::Hunt { pack })
}

/// The largest pack near a place that has no post.
fn strongest_hunter(outlook: &Outlook, pos: Vec3) -> Option<u8> {
    let hunters = outlook.state.siege.live_packs().filter(|(_, pack)| {
        !matches!(pack.duty(), Duty::Guard(_)) && (pack.centre - pos).xy().within(IN_TIME)
    });
    hunters.max_by_key(|(_, pack)| pack.strength()).map(|(number, _)| number)
}

fn is_posted_at(pack: &Pack, pos: Vec3) -> bool {
    matches!(pack.duty(), Duty::Guard(post) if (post - pos).xy().within(AT_HAND))
}
