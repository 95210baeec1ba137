//! The effects of what happens only in a Siege or in Arena.

use std::f32::consts::PI;

use bevy::prelude::*;
use gloam_sim::{Element, Event, EventKind, Who};

use super::{
    Burst, Effects, Form,
    powers::{GOLD, blast, pillar},
    reactions::{DUST, STEEL},
};
use crate::{
    library::Library,
    session::Sight,
    space::{linear, point},
    world::{CORE_COLOR, SOUL_COLOR},
};

/// Nothing here may show where a trap or bait was set: every pane sees these.
pub(super) fn react(
    event: &Event,
    ground: Vec3,
    sight: &Sight,
    library: &Library,
    effects: &mut Effects,
) {
    let waist = ground + Vec3::Y * 0.9;
    let own_color = match event.who {
        Who::Hero(seat) => linear(sight.colour(seat)),
        _ => GOLD,
    };
    match event.kind {
        EventKind::Slash => {
            let element =
                Element::ALL.get(usize::from(event.row)).filter(|it| **it != Element::Physical);
            let color = element.map_or(STEEL + 0.3, |element| library.colour_of(*element));
            let reach = (point(event.from) - point(event.pos)).with_y(0.0);
            let half_arc_radians = (event.amount as f32 / 2.0).to_radians().clamp(0.2, PI);
            effects.add(Form::Slash { reach, half_arc_radians }, waist, color, 0.26);
        }
        EventKind::Draft | EventKind::Amplify | EventKind::Claim | EventKind::Plunder => {
            effects.add(Form::Wave { radius_m: 2.2 }, ground, GOLD, 0.5);
            effects.burst(waist, Burst::rising(GOLD));
        }
        EventKind::Wave => pillar(effects, ground, SOUL_COLOR, 2.0),
        EventKind::Ensnare => blast(effects, ground, 3.0, STEEL),
        EventKind::CoreCrack => blast(effects, ground, 9.0, CORE_COLOR),
        EventKind::CoreFall => {
            blast(effects, ground, 22.0, CORE_COLOR);
            pillar(effects, ground, CORE_COLOR, 4.0);
            let rubble = Burst { count: 90.0, speed: 12.0, size_m: 0.1, ..Burst::debris(DUST) };
            effects.burst(waist, Burst { drift: Vec3::Y * 8.0, life_secs: 2.0, ..rubble });
        }
        EventKind::Frag => {
            effects.add(Form::Wave { radius_m: 3.0 }, ground, own_color, 0.5);
            effects.burst(waist, Burst { count: 40.0, speed: 3.0, ..Burst::rising(own_color) });
        }
        EventKind::Respawn => pillar(effects, ground, own_color, 0.6),
        EventKind::Restock => effects.burst(waist, Burst::rising(STEEL)),
        _ => {}
    }
}
