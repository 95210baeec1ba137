//! Arena's pads, and what lies on them.

use bevy::prelude::*;
use gloam_art::Clip;
use gloam_sim::{Mode, PickupPad, pickup_pads};

use crate::{
    Step,
    actors::{Look, Role, Set, warnings},
    render::{Shape, light},
    session::{Sight, in_mode},
    space::{linear, point},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.run_if(in_mode(Mode::Arena)).in_set(Step::Draw));
}

/// A bare pad fills with the colour of what is coming.
fn draw(sight: Res<Sight>, mut set: Set) {
    let (level, seconds) = (set.floor.level.clone(), set.time.elapsed_secs());
    for PickupPad { number, pos, kind, wait_ticks } in
        pickup_pads(&sight.setup, &sight.current, &level)
    {
        let base = point(pos);
        if !set.seen.contains(base) {
            continue;
        }
        let row = sight.setup.content.pickup(kind);
        let placement = Transform::from_translation(base);
        set.troupe.cast(Role::Mark(number), Look::Pad(row.sort), placement);
        let (look, top) = (Look::Pickup(kind), base + Vec3::Y * 0.16);
        let color = linear(set.troupe.model(look).glow);
        if wait_ticks > 0 {
            let whole_ticks = row.wait_ticks.max(wait_ticks);
            let progress = 1.0 - f32::from(wait_ticks) / f32::from(whole_ticks);
            warnings::circle(&mut set.sprites, top, 0.6, progress, color * 0.3);
            continue;
        }
        set.troupe.cast(Role::Pickup(number), look, placement).play(Clip::Idle, seconds / 2.5);
        set.sprites.disc(Shape::Glow, top, 1.5, light(color));
        set.sprites.glow(base + Vec3::Y * 0.9, 1.0, color * 0.5);
        set.sprites.beam(Shape::Shaft, [base, base + Vec3::Y * 3.0], 0.4, light(color * 0.45));
    }
}
