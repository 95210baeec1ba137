//! Things to pick up. Each pane sees its own hero's share, and its own hero's grave shines.

use std::f32::consts::PI;

use bevy::{platform::collections::HashMap, prelude::*};
use gloam_art::{Clip, device};
use gloam_screens::words::item_colour;
use gloam_sim::{Find, Rarity, grave_site, seen_by, stall_offer};

use super::{Look, Role, Set, cast_shadow};
use crate::{
    Step,
    panes::Pane,
    render::{Audience, PrivateSprites, Shape, Sprites, light},
    session::{Player, Sight},
    space::{linear, point},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (drops, wares, graves).in_set(Step::Draw));
}

const HOP_SECS: f32 = 0.5;

fn drops(
    sight: If<Res<Sight>>,
    players: Query<(&Player, &Pane)>,
    mut set: Set,
    mut private: ResMut<PrivateSprites>,
    mut fallen_at_secs: Local<HashMap<u32, f32>>,
) {
    let seconds = set.time.elapsed_secs();
    fallen_at_secs.retain(|_, at| seconds - *at < HOP_SECS * 4.0);
    for drop in sight.current.drops.iter().filter(|drop| set.seen.contains(point(drop.pos))) {
        if drop.settle_ticks > 0 {
            fallen_at_secs.entry(drop.id).or_insert(seconds);
        }
        let hop =
            fallen_at_secs.get(&drop.id).map_or(1.0, |at| ((seconds - at) / HOP_SECS).min(1.0));
        let ground = set.floor.ground_under(point(drop.pos)).max(point(drop.pos));
        let placement = Transform::from_translation(ground + Vec3::Y * (hop * PI).sin() * 0.9);
        for (player, pane) in &players {
            let Some(find) = seen_by(&sight.setup, &sight.current, player.seat, &drop) else {
                continue;
            };
            let actor = set.troupe.cast(
                Role::Drop(drop.id, player.seat),
                Look::of_find(find, &sight),
                placement,
            );
            actor.audience = Audience::of(pane.shot());
            actor.play(Clip::Idle, seconds / 2.5 + (drop.id % 16) as f32 / 16.0);
            let (color, rarity) = match find {
                Find::Item(item) => {
                    (item_colour(&sight.setup.content, item), item.rarity(&sight.setup.content))
                }
                Find::Drop(_) => (actor.model.glow, Rarity::Common),
            };
            shine(&mut private[pane.index], ground, linear(color) * hop, rarity, seconds);
        }
    }
}

/// The rarer a thing is, the taller and brighter its light.
fn shine(sprites: &mut Sprites, ground: Vec3, color: Vec3, rarity: Rarity, seconds: f32) {
    let rank = f32::from(rarity as u8);
    cast_shadow(sprites, ground, 0.15);
    sprites.disc(Shape::Glow, ground, 0.9 + rank * 0.25, light(color * 0.6));
    sprites.glow(ground + Vec3::Y * 0.4, 0.6, color * 0.3);
    let top = ground + Vec3::Y * (1.7 + rank * 0.8);
    sprites.beam(
        Shape::Shaft,
        [ground, top],
        0.07 + rank * 0.04,
        light(color * (0.5 + rank * 0.5)),
    );
    if rarity >= Rarity::Rare {
        let pulse = (seconds * 0.7).fract();
        sprites.disc(
            Shape::Ring { thickness: 0.06 },
            ground,
            0.3 + pulse * rank * 0.3,
            light(color * 2.0 * (1.0 - pulse)),
        );
    }
}

fn wares(sight: If<Res<Sight>>, players: Query<(&Player, &Pane)>, mut set: Set) {
    let level = set.floor.level.clone();
    for (id, fixture) in level.fixture_ids().zip(&level.fixtures) {
        let (counter, left) = (point(fixture.pos) + Vec3::Y * 0.75, 1.0 - sight.fixture_pose(id));
        for (player, pane) in players.iter().filter(|_| left > 0.0 && set.seen.contains(counter)) {
            let Some(offer) = stall_offer(&sight.setup, &sight.current, &level, id, player.seat)
            else {
                continue;
            };
            let placement = Transform::from_translation(counter).with_scale(Vec3::splat(left));
            let actor = set.troupe.cast(
                Role::Ware(id, player.seat),
                Look::of_find(offer.find, &sight),
                placement,
            );
            actor.audience = Audience::of(pane.shot());
            actor.play(Clip::Idle, set.time.elapsed_secs() / 2.5);
        }
    }
}

fn graves(
    sight: If<Res<Sight>>,
    players: Query<(&Player, &Pane)>,
    mut set: Set,
    mut private: ResMut<PrivateSprites>,
) {
    for (seat, _) in sight.current.party() {
        let site = grave_site(&sight.setup, &sight.current, &set.floor.level, seat).map(point);
        let Some(ground) = site.filter(|&site| set.seen.contains(site)) else { continue };
        let (seconds, placement) = (set.time.elapsed_secs(), Transform::from_translation(ground));
        set.troupe
            .cast(Role::Grave(seat), Look::Device(device::GRAVE), placement)
            .play(Clip::Idle, seconds / 2.0);
        for (_, pane) in players.iter().filter(|(player, _)| player.seat == seat) {
            shine(
                &mut private[pane.index],
                ground,
                linear(sight.colour(seat)),
                Rarity::Legendary,
                seconds,
            );
        }
    }
}
