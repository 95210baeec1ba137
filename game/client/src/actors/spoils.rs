//! What a Siege's slain leave: gems for the heroes, and Souls that fly home to the Master.

use bevy::prelude::*;
use gloam_art::{Clip, device};
use gloam_sim::{MOTES_PER_SOUL, Mode};

use super::{Look, Throng, throng::Mirror};
use crate::{
    render::{Finish, Member, Shape, Sprites, baked_frame, light, paint},
    session::{Sight, in_mode},
    space::{float, point},
    world::{SOUL_COLOR, Seen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Mirror, (gems, souls).run_if(in_mode(Mode::Siege)));
}

/// The least that a gem of each larger size is worth.
const WORTHS: [u32; 2] = [40, 200];

fn gems(
    (sight, seen, time): (Res<Sight>, Res<Seen>, Res<Time>),
    (mut throng, mut sprites): (Throng, ResMut<Sprites>),
) {
    let tag = Finish::Actor.plain();
    let sizes = device::GEMS.map(|id| throng.extra(Look::Device(id)));
    for gem in sight.current.gems.iter() {
        let place = point(gem.pos);
        let Some(glimpse) = seen.glimpse(place, 1.0) else { continue };
        let size = WORTHS.iter().filter(|least| gem.worth >= **least).count();
        let extra = sizes[size];
        let turn = time.elapsed_secs() / 2.0 + f32::from(gem.id as u8) / 16.0;
        let frame = baked_frame(Clip::Idle, turn);
        throng.show(extra, Member { place, yaw: 0.0, pitch: 0.0, scale: 1.0, frame, tag }, glimpse);
        let middle = place + Vec3::Y * 0.35;
        if gem.flight_ticks == 0 {
            sprites.glow(middle, 0.6 + size as f32 * 0.25, extra.glow * 0.3);
        } else {
            let tail = middle + (place - sight.feet(gem.seat)).clamp_length_max(1.2);
            sprites.beam(Shape::Streak { tail: 0.0 }, [tail, middle], 0.07, paint(extra.glow, 0.8));
        }
    }
}

/// Each is a wisp with a tail along the way that it has come.
fn souls(sight: Res<Sight>, mut sprites: ResMut<Sprites>) {
    const TAIL_TICKS: [u32; 3] = [0, 3, 6];
    let siege = &sight.current.siege;
    for flight in sight.current.soul_flights.iter() {
        let ago = |ticks: u32| {
            let due_ticks = flight.due_ticks.saturating_add(ticks);
            point(gloam_sim::SoulFlight { due_ticks, ..flight }.pos(siege))
        };
        let [head, middle, end] = TAIL_TICKS.map(ago);
        let head = ago(1).lerp(head, sight.blend);
        let radius_m = 0.3 + (flight.motes as f32 / MOTES_PER_SOUL as f32).sqrt().min(2.0) * 0.12;
        let color = SOUL_COLOR * (float(flight.progress(siege)) * 8.0).min(1.0);
        sprites.glow(head, radius_m, color * 1.6);
        sprites.beam(
            Shape::Streak { tail: 0.5 },
            [middle, head],
            radius_m * 0.2,
            light(color * 1.2),
        );
        sprites.beam(
            Shape::Streak { tail: 0.0 },
            [end, middle],
            radius_m * 0.2,
            light(color * 0.6),
        );
    }
}
