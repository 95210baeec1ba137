//! What stands on a Siege's ground: cores, springs, gates, chests, and the signs of a summoning.

use bevy::prelude::*;
use gloam_art::{Clip, device};
use gloam_sim::{
    LureChest, Marked, Mode, Pack, TICKS_PER_SECOND, heal_springs, muster_radius, ticks_to_wave,
};

use crate::{
    Step,
    actors::{Look, Role, Set, cast_shadow, warnings},
    effects::GOLD,
    render::{Shape, Sprites, light, paint},
    session::{Sight, in_mode},
    space::{float, outward, point},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (cores, springs, gates, chests, summonings);
    app.add_systems(Update, systems.run_if(in_mode(Mode::Siege)).in_set(Step::Draw));
}

/// The colour of Souls, and of what they are spent on.
pub const SOUL_COLOR: Vec3 = vec3(0.45, 0.2, 1.0);
pub const CORE_COLOR: Vec3 = vec3(1.0, 0.12, 0.8);
pub(super) const GATE_COLOR: Vec3 = vec3(1.0, 0.1, 0.16);
pub(super) const SPRING_COLOR: Vec3 = vec3(0.15, 1.0, 0.4);

/// A core's body is a monster's. This is its light, and the ruin that it leaves.
fn cores(sight: Res<Sight>, mut set: Set) {
    let seconds = set.time.elapsed_secs();
    for core in sight.current.siege.cores.iter().filter(|core| core.max_health > 0) {
        let base = point(core.pos);
        if !core.is_standing() {
            // Its body falls first, and its ruin takes over when the rules remove that.
            if sight.current.monsters.row_of(core.monster).is_none() && set.seen.contains(base) {
                let look = Look::Monster(sight.setup.content.siege_terms().cores.monster, None);
                let actor = set.troupe.cast(
                    Role::Monster(core.monster),
                    look,
                    Transform::from_translation(base),
                );
                actor.play(Clip::Death, 1.0);
            }
            set.sprites.disc(Shape::Shadow, base, 4.0, paint(Vec3::ZERO, 0.85));
            set.sprites.disc(Shape::Glow, base, 2.0, light(CORE_COLOR * 0.2));
            continue;
        }
        let pace = if core.is_under_attack() { 9.0 } else { 2.0 };
        let color = CORE_COLOR * (1.0 + 0.25 * (seconds * pace).sin());
        set.sprites.disc(Shape::Vortex, base, 2.6, light(color * 0.8));
        set.sprites.beam(Shape::Shaft, [base, base + Vec3::Y * 16.0], 0.7, light(color * 0.7));
        set.sprites.glow(base + Vec3::Y * 2.4, 2.6, color * 0.8);
        if set.seen.contains(base) {
            set.lamps.shine(base + Vec3::Y * 3.0, 14.0, color * 2.5);
        }
    }
}

/// A spring's light sinks with its water.
fn springs(sight: Res<Sight>, mut set: Set) {
    let (level, seconds) = (set.floor.level.clone(), set.time.elapsed_secs());
    let marks = level.marks.iter().enumerate().filter(|(_, mark)| mark.what == Marked::Spring);
    for ((index, _), spring) in marks.zip(heal_springs(&sight.setup, &sight.current, &level)) {
        let (base, radius_m) = (point(spring.pos), float(spring.radius));
        if !set.seen.contains(base) {
            continue;
        }
        let water = if spring.heals { f32::from(spring.water_percent) / 100.0 } else { 0.0 };
        let (look, color) = (Look::Device(device::SPRING), SPRING_COLOR * (0.15 + water));
        let placement = Transform::from_translation(base);
        set.troupe.cast(Role::Mark(index), look, placement).play(Clip::Idle, seconds / 2.0);
        set.sprites.disc(Shape::Shadow, base, radius_m * 1.2, light(color * 0.12));
        let rim = Shape::Ring { thickness: 0.07 / radius_m };
        set.sprites.in_front(|sprites| sprites.disc(rim, base, radius_m, light(color * 1.3)));
        rising_motes(&mut set.sprites, base, radius_m * 0.9, color, seconds);
    }
}

/// The gate of the next wave flares up before it comes.
fn gates(sight: Res<Sight>, mut set: Set) {
    const OMEN_TICKS: f32 = 6.0 * TICKS_PER_SECOND as f32;
    let (level, seconds) = (set.floor.level.clone(), set.time.elapsed_secs());
    let next = usize::from(sight.current.siege.waves[0].gate);
    let omen = (1.0 - ticks_to_wave(&sight.setup, &sight.current, 0) as f32 / OMEN_TICKS).max(0.0);
    let marks = level.marks.iter().enumerate().filter(|(_, mark)| mark.what == Marked::Gate);
    for (number, (index, mark)) in marks.enumerate() {
        let base = point(mark.pos);
        if set.seen.contains(base) {
            let placement =
                Transform::from_translation(base).looking_to(outward(mark.facing), Vec3::Y);
            let actor = set.troupe.cast(Role::Mark(index), Look::Device(device::GATE), placement);
            actor.play(Clip::Idle, seconds / 2.0);
            let color = GATE_COLOR * if number == next { 0.5 + omen * 2.0 } else { 0.5 };
            set.sprites.disc(Shape::Vortex, base, 1.9, light(color));
            set.sprites.glow(base + Vec3::Y * 1.6, 2.4, color * 0.6);
        }
    }
}

/// Bait looks like any other chest.
fn chests(sight: Res<Sight>, mut set: Set) {
    let seconds = set.time.elapsed_secs();
    let opening_ticks = f32::from(sight.setup.content.siege_terms().chests.opening_ticks.max(1));
    for chest in sight.current.siege.shut_chests().filter(|it| set.seen.contains(point(it.pos))) {
        let (base, opened) = (point(chest.pos), f32::from(chest.opening_ticks) / opening_ticks);
        // It faces the camera overhead.
        let placement = Transform::from_translation(base).looking_to(Vec3::Z, Vec3::Y);
        let actor =
            set.troupe.cast(Role::Chest(chest.since_ticks), Look::Device(device::BAIT), placement);
        actor.play(Clip::Open, opened * 0.5);
        cast_shadow(&mut set.sprites, base, 0.6);
        warnings::circle(&mut set.sprites, base, float(LureChest::REACH), opened, GOLD);
        set.sprites.beam(Shape::Shaft, [base, base + Vec3::Y * 7.0], 0.3, light(GOLD * 1.2));
        rising_motes(&mut set.sprites, base, 0.7, GOLD, seconds);
    }
}

/// The ground warns of a pack, and whirls while it rises.
fn summonings(sight: Res<Sight>, mut set: Set) {
    for (number, pack) in sight.current.siege.live_packs().filter(|(_, pack)| pack.waiting > 0) {
        let (base, radius_m) = (point(pack.centre), float(muster_radius(pack.size)).max(1.5));
        let progress = 1.0 - f32::from(pack.warning_ticks) / f32::from(Pack::WARNING_TICKS);
        set.sprites.disc(Shape::Vortex, base, radius_m * progress.sqrt(), light(SOUL_COLOR * 1.2));
        let placement = Transform::from_translation(base).with_scale(vec3(radius_m, 1.0, radius_m));
        let circle = set.troupe.cast(Role::Circle(number), Look::Device(device::CIRCLE), placement);
        circle.play(Clip::Idle, set.time.elapsed_secs() / 2.0);
        set.lamps.shine(base + Vec3::Y * 2.0, radius_m + 4.0, SOUL_COLOR * 2.0 * progress);
    }
}

fn rising_motes(sprites: &mut Sprites, base: Vec3, radius_m: f32, color: Vec3, seconds: f32) {
    for mote in (0..16_u8).map(f32::from) {
        let rise = (seconds * 0.4 + mote / 16.0).fract();
        let aside =
            Quat::from_rotation_y(mote * 2.4) * Vec3::X * radius_m * (mote * 0.618).fract().sqrt();
        let ink = light(color * 4.0 * (1.0 - rise));
        sprites.billboard(Shape::Chip, base + aside + Vec3::Y * rise * 2.5, Vec2::splat(0.03), ink);
    }
}
