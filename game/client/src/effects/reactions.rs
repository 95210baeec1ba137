//! Which effects each event sets off.

use bevy::prelude::*;
use gloam_sim::{
    Attack, DropKind, Element, Event, EventKind, Mode, MonsterKind, ProjectileKind, Shape, Who,
};

use super::{Burst, Effects, Form, contests, dungeon, powers};
use crate::{
    Step,
    actors::{Look, Troupe},
    library::Library,
    panes::muzzle_offset,
    session::{Floor, Played, Ration, Sight},
    space::{facing, float, linear, point, radians},
    world::Seen,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, react.in_set(Step::React));
}

pub(super) const STEEL: Vec3 = vec3(1.0, 0.72, 0.35);
pub(super) const DUST: Vec3 = vec3(0.16, 0.15, 0.14);
pub(super) const HEALING: Vec3 = vec3(0.25, 1.0, 0.35);

fn react(
    mut played: MessageReader<Played>,
    sight: If<Res<Sight>>,
    (floor, library, seen, time): (Res<Floor>, Res<Library>, Res<Seen>, Res<Time>),
    mut ration: Local<Ration>,
    mut troupe: ResMut<Troupe>,
    mut effects: ResMut<Effects>,
) {
    for Played(event) in played.read() {
        let place = point(event.pos);
        let is_missed = sight.mode() == Mode::Siege && !seen.contains(place);
        if is_missed
            || !ration.admits(event, sight.mode(), most_a_second(event), time.elapsed_secs())
        {
            continue;
        }
        effects.cause = Some(event.id());
        let ground = floor.ground_under(place);
        match (event.kind, event.who) {
            (EventKind::Hit | EventKind::Death, Who::Monster(_) | Who::Ally(_)) => {
                wound(event, ground, &sight, &mut troupe, &mut effects);
            }
            (EventKind::Hit, Who::Hero(_)) if sight.mode() == Mode::Arena => {
                let count = event.tier.row().chips.into();
                effects.burst(
                    place + Vec3::Y * 1.1,
                    Burst { count, size_m: 0.015, ..Burst::sparks(STEEL) },
                );
            }
            (EventKind::Strike, Who::Monster(_) | Who::Ally(_)) => {
                slam(event, ground, &sight, &library, &mut effects);
            }
            (EventKind::Impact, _) => impact(event, ground, &sight, &mut troupe, &mut effects),
            (EventKind::Tracer, _) => {
                tracer(event, &sight, &library, &mut effects);
            }
            (EventKind::Block | EventKind::Parry, _) => {
                let guard = ground
                    + Vec3::Y * 1.3
                    + (point(event.from) - place).with_y(0.0).normalize_or_zero() * 0.9;
                let force = if event.kind == EventKind::Parry { 2.0 } else { 1.0 };
                effects.burst(
                    guard,
                    Burst { count: 12.0 * force, size_m: 0.012, ..Burst::sparks(STEEL) },
                );
                effects.add(Form::Flash { radius_m: 0.3 * force }, guard, STEEL, 0.15);
            }
            (EventKind::Pickup, _) => {
                let color = linear(troupe.model(Look::Drop(DropKind(event.row))).glow);
                effects.burst(
                    ground + Vec3::Y * 0.4,
                    Burst { speed: 1.5, gravity: -3.0, ..Burst::sparks(color) },
                );
            }
            (EventKind::Drink | EventKind::Revive | EventKind::Join, _) => {
                effects.add(Form::Wave { radius_m: 1.5 }, ground, HEALING, 0.6);
                effects.burst(ground + Vec3::Y * 0.4, Burst::rising(HEALING));
            }
            (EventKind::Land | EventKind::Roll, _) => {
                effects.burst(ground, Burst { count: 6.0, speed: 1.8, ..Burst::debris(DUST) });
            }
            (EventKind::Descend | EventKind::NewRun | EventKind::Home, _) => effects.live.clear(),
            _ => {
                dungeon::react(event, &sight.setup.content, &floor, &mut effects);
                contests::react(event, ground, &sight, &library, &mut effects);
                powers::react(event, ground, &sight, &library, &mut effects);
            }
        }
    }
    effects.cause = None;
}

/// How many of a Siege's events of one kind set off effects. Those round a hero would pile up.
fn most_a_second(event: &Event) -> f32 {
    match (event.kind, event.who) {
        (EventKind::Tracer | EventKind::Death, _) => 24.0,
        (_, Who::Hero(_)) => 5.0,
        _ => 14.0,
    }
}

fn wound(event: &Event, ground: Vec3, sight: &Sight, troupe: &mut Troupe, effects: &mut Effects) {
    let kind = MonsterKind(event.row);
    let (row, model, tier) = (
        sight.setup.content.monster(kind),
        troupe.model(Look::Monster(kind, None)),
        event.tier.row(),
    );
    let away = (ground - point(event.from)).with_y(0.0).normalize_or_zero();
    let chest = ground + Vec3::Y * float(row.height) * 0.62 - away * float(row.radius);
    let debris = Burst {
        count: tier.chips.into(),
        drift: away * 1.5 + Vec3::Y * 1.8,
        ..Burst::debris(linear(model.debris))
    };
    effects.burst(chest, debris);
    if event.kind == EventKind::Death {
        let soul = Burst {
            count: 10.0 + float(row.height) * 8.0,
            speed: 1.8,
            gravity: -2.5,
            life_secs: 1.0,
            ..Burst::sparks(linear(model.glow))
        };
        effects.burst(chest + away * float(row.radius), soul);
    } else {
        let (count, radius_m) =
            (f32::from(tier.chips) * 0.6, f32::from(tier.flash_radius_cm) / 100.0);
        effects.burst(chest, Burst { count, size_m: 0.015, ..Burst::sparks(STEEL) });
        effects.add(Form::Flash { radius_m }, chest, STEEL * 0.6, 0.12);
    }
}

/// The rules fire a hero's shot from the eye. It is drawn from the weapon.
fn tracer(event: &Event, sight: &Sight, library: &Library, effects: &mut Effects) {
    let (mut from, place) = (point(event.from), point(event.pos));
    if matches!(event.who, Who::Hero(seat) if point(sight.current.hero(seat).eye()).distance(from) < 0.8)
    {
        from += muzzle_offset((place - from).normalize_or(Vec3::X));
    }
    let element = Element::ALL.get(usize::from(event.row)).filter(|it| **it != Element::Physical);
    let color = element.map_or(STEEL, |element| library.colour_of(*element));
    effects.add(Form::Tracer { from }, place, color, 0.22);
    effects.burst(place, Burst { count: 6.0, ..Burst::sparks(color) });
}

/// A blow to the ground sends a wave out to the edge of its circle.
fn slam(event: &Event, ground: Vec3, sight: &Sight, library: &Library, effects: &mut Effects) {
    let Some(monster) = sight.current.creature(event.who) else { return };
    if let Some(Attack { shape: Shape::Circle { ahead, radius }, element, .. }) =
        monster.attack(&library.content)
    {
        let centre = ground + facing(radians(monster.facing), 0.0) * Vec3::NEG_Z * float(ahead);
        powers::blast(effects, centre, float(radius), library.colour_of(element));
        let rubble = Burst {
            count: 30.0,
            speed: 6.0,
            drift: Vec3::Y * 3.5,
            size_m: 0.06,
            ..Burst::debris(DUST)
        };
        effects.burst(centre, rubble);
    }
}

fn impact(event: &Event, ground: Vec3, sight: &Sight, troupe: &mut Troupe, effects: &mut Effects) {
    let kind = ProjectileKind(event.row);
    let (row, place) = (sight.setup.content.projectile(kind), point(event.pos));
    let (color, blast_m) =
        (linear(troupe.model(Look::Projectile(kind)).glow), float(row.blast_radius));
    effects.burst(
        place,
        Burst { count: 7.0 + blast_m * 12.0, speed: 3.5 + blast_m * 1.5, ..Burst::sparks(color) },
    );
    effects.add(
        Form::Flash { radius_m: float(row.radius) * 3.0 + blast_m * 0.5 },
        place,
        color,
        0.28,
    );
    if blast_m > place.y - ground.y {
        effects.add(Form::Wave { radius_m: blast_m }, ground, color, 0.4);
    }
}
