//! Monsters and allies: their poses, shadows, auras and warnings.

use bevy::prelude::*;
use gloam_art::{Clip, Rgb};
use gloam_sim::{ActionKind, Mode, Monster, Rank, Who, threat, ward_percent};

use super::{
    Look, Role, Set, cast_shadow, clip_of,
    horde::Horde,
    hurt,
    statuses::{self, Figure},
    warnings,
};
use crate::{
    Step,
    render::{Shape, light},
    session::Sight,
    space::{between, facing, float, linear, point, radians},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (monsters, allies).in_set(Step::Draw));
}

const WARD: Vec3 = vec3(0.9, 0.5, 2.0);
/// The light that gathers round a monster whose move is a spell.
const SPELL: Vec3 = vec3(0.8, 0.25, 1.0);

/// In a Siege the horde has been drawn already, and has left only a few for here.
fn monsters(sight: If<Res<Sight>>, horde: Res<Horde>, mut set: Set) {
    let all = &sight.current.monsters;
    if sight.mode() != Mode::Siege {
        return all.iter().for_each(|monster| draw(&mut set, &sight, &monster));
    }
    horde.leaders.iter().for_each(|&row| draw(&mut set, &sight, &all.get(row)));
    for (monster, body, yaw) in &horde.notable {
        adorn(&mut set, &sight, monster, (*body, facing(*yaw, 0.0)));
    }
}

fn draw(set: &mut Set, sight: &Sight, monster: &Monster) {
    if set.seen.contains(point(monster.pos)) {
        let look = match sight.current.lair.boss_of(monster) {
            Some(_) => Look::Boss(monster.kind, sight.current.lair.phase),
            None => Look::Monster(monster.kind, monster.champion()),
        };
        let drawn = pose(set, sight, Who::Monster(monster.id), monster, look);
        if monster.is_alive() {
            adorn(set, sight, monster, drawn);
        }
    } else if let Some(threat) = threat(&sight.setup.content, monster) {
        // What it throws or leaps can land in view all the same.
        warnings::draw(set, sight, &threat, point(monster.pos), facing(radians(threat.yaw), 0.0));
    }
}

fn adorn(set: &mut Set, sight: &Sight, monster: &Monster, drawn: (Figure, Quat)) {
    let (content, (body, rotation)) = (&sight.setup.content, drawn);
    if let Some(kind) = monster.champion() {
        aura(set, body, linear(Rgb(content.champion(kind).colour)));
    }
    if ward_percent(content, &sight.current, monster) > 0 {
        statuses::bubble(&mut set.sprites, body, WARD, set.time.elapsed_secs());
    }
    match threat(content, monster) {
        Some(threat) => warnings::draw(set, sight, &threat, body.feet, rotation),
        None if monster.action.is(ActionKind::WindUp) => {
            gather(set, body, sight.progress(monster.action));
        }
        None => {}
    }
}

/// From 1 to 0 as a body sinks away, in the last moments before the rules remove it.
pub(super) fn remains(monster: &Monster, sight: &Sight) -> f32 {
    match monster.is_alive() || sight.current.siege.is_core(monster.id) {
        true => 1.0,
        false => ((1.0 - sight.progress(monster.action)) * 5.0).clamp(0.01, 1.0),
    }
}

fn allies(sight: If<Res<Sight>>, mut set: Set) {
    for ally in sight.current.allies.iter() {
        let creature = ally.creature;
        if set.seen.contains(point(creature.pos)) {
            let look = Look::Ally(creature.kind, sight.livery(ally.master));
            let (body, _) = pose(&mut set, &sight, Who::Ally(creature.id), &creature, look);
            let (ground, color) =
                (set.floor.ground_under(body.feet), linear(sight.colour(ally.master)));
            set.sprites.disc(
                Shape::Ring { thickness: 0.07 },
                ground,
                body.radius_m + 0.15,
                light(color * 0.7),
            );
        }
    }
}

/// Casts a body with its shadow and its statuses, and says where it is and which way it faces.
fn pose(set: &mut Set, sight: &Sight, who: Who, monster: &Monster, look: Look) -> (Figure, Quat) {
    let (content, role) = (&sight.setup.content, Role::Monster(monster.id));
    let (row, before) =
        (content.monster(monster.kind), sight.previous.creature(who).unwrap_or(*monster));
    let feet = set.troupe.ease_to(
        role,
        sight.glide(before.pos, monster.pos),
        point(monster.vel),
        &set.time,
    );
    let rotation = facing(between(before.facing, monster.facing, sight.blend), 0.0);
    let seconds = set.time.elapsed_secs() + (monster.id.0 % 97) as f32 * 0.37;
    let remains = remains(monster, sight);
    let body = Figure { feet, radius_m: float(row.radius), height_m: float(row.height) };

    let actor = set.troupe.cast(
        role,
        look,
        Transform { translation: feet, rotation, scale: vec3(1.0, remains, 1.0) },
    );
    let [_, strike_ticks, recover_ticks] = monster.current_move(content).ticks();
    match clip_of(monster.action, [strike_ticks, recover_ticks], sight) {
        Some((clip, progress)) => actor.play(clip, progress),
        None => {
            actor.roam(seconds * if monster.is_asleep() { 0.5 } else { 1.0 });
            actor.mix(Clip::Hit, 1.0 - hurt(monster.hurt_ticks), hurt(monster.hurt_ticks) * 1.5);
        }
    }
    // A boss is hit all the time, and would never be seen in its own colours.
    actor.flash = if matches!(row.rank, Rank::Common | Rank::Ally) { 0.3 } else { 0.08 };
    actor.tint = statuses::tint(statuses::of(who, sight, &set.library));

    for status in statuses::of(who, sight, &set.library) {
        statuses::adorn(&mut set.sprites, body, status, seconds);
    }
    cast_shadow(&mut set.sprites, set.floor.ground_under(feet), body.radius_m * remains);
    (body, rotation)
}

fn aura(set: &mut Set, body: Figure, color: Vec3) {
    let (ground, radius_m) = (set.floor.ground_under(body.feet), body.radius_m * 1.5 + 0.35);
    set.sprites.disc(Shape::Vortex, ground, radius_m, light(color * 0.9));
    set.sprites.beam(
        Shape::Shaft,
        [ground, ground + Vec3::Y * body.height_m * 1.3],
        radius_m,
        light(color * 0.3),
    );
    set.lamps.shine(ground + Vec3::Y * 0.5, 3.5, color);
}

/// Rings close in on a caster, so that a spell has a warning although it threatens no ground.
fn gather(set: &mut Set, body: Figure, progress: f32) {
    let head = body.feet + Vec3::Y * (body.height_m + 0.2);
    let radius_m = body.radius_m + 0.2 + 1.6 * (1.0 - (progress * 2.0).fract());
    set.sprites.disc(
        Shape::Ring { thickness: 0.08 },
        set.floor.ground_under(body.feet),
        radius_m,
        light(SPELL * 2.0),
    );
    set.sprites.glow(head, 0.3 + progress * 0.8, SPELL * 2.5);
    set.lamps.shine(head, 4.0, SPELL * progress * 2.0);
}
