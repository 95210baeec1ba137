//! What an amplifier does, as it is written.

use gloam_sim::{AmplifierCue, AmplifierRow, Fx, ProjectileKind, Twist};
use serde::Deserialize;

use crate::combat::{WrittenEffect, effects};
use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub(super) enum WrittenTwist {
    Lengthen,
    Widen,
    Weigh,
    Orbit(f64),
    Fan(f64),
    Echo(f64),
    Haunt(f64),
    Ring,
    Leap(f64),
    Throw { projectile: String, spread_degrees: f64 },
    Blast(f64),
    Rain(f64),
    Furrow(f64),
    Reap,
    Effects(Vec<WrittenEffect>),
    Imbue(Vec<WrittenEffect>),
}

pub(super) fn twist(written: WrittenTwist, fields: &mut Fields) -> Twist {
    match written {
        WrittenTwist::Lengthen => Twist::Lengthen,
        WrittenTwist::Widen => Twist::Widen,
        WrittenTwist::Weigh => Twist::Weigh,
        WrittenTwist::Orbit(metres) => Twist::Orbit(length("do.orbit", metres, fields)),
        WrittenTwist::Fan(degrees) => Twist::Fan(fields.angle("do.fan", degrees, 0.0..=180.0)),
        WrittenTwist::Echo(seconds) => Twist::Echo(wait("do.echo", seconds, fields)),
        WrittenTwist::Haunt(seconds) => Twist::Haunt(wait("do.haunt", seconds, fields)),
        WrittenTwist::Ring => Twist::Ring,
        WrittenTwist::Leap(metres) => Twist::Leap(length("do.leap", metres, fields)),
        WrittenTwist::Throw { projectile, spread_degrees } => {
            let table = &fields.catalogue.projectiles;
            Twist::Throw {
                projectile: ProjectileKind(fields.reference(
                    "do.throw.projectile",
                    &projectile,
                    table,
                )),
                spread: fields.angle("do.throw.spread_degrees", spread_degrees, 0.0..=180.0),
            }
        }
        WrittenTwist::Blast(metres) => Twist::Blast(length("do.blast", metres, fields)),
        WrittenTwist::Rain(metres) => Twist::Rain(length("do.rain", metres, fields)),
        WrittenTwist::Furrow(metres) => Twist::Furrow(length("do.furrow", metres, fields)),
        WrittenTwist::Reap => Twist::Reap,
        WrittenTwist::Effects(list) => Twist::Effects(effects(list, "do.effects", fields)),
        WrittenTwist::Imbue(list) => Twist::Imbue(effects(list, "do.imbue", fields)),
    }
}

/// Refuses a twist that its cue would never let act, or would let act without end.
pub(super) fn check_cue(row: &AmplifierRow, fields: &mut Fields) {
    use AmplifierCue::{Crit, Hit, Touch};
    let acts_at_once = matches!(row.twist, Twist::Effects(_) | Twist::Imbue(_));
    let problem = match (row.twist, row.cue) {
        (twist, Some(_)) if twist.is_lasting() => "must be left out, since this twist always holds",
        (twist, None) if !twist.is_lasting() => "must say when this twist acts",
        (Twist::Reap, Some(Hit | Crit | Touch)) => return,
        (Twist::Reap, _) => "must be hit, crit or touch, since reaping needs a living foe",
        (_, Some(Touch)) if !acts_at_once => "cannot be touch, or this twist would set itself off",
        (Twist::Imbue(_), _) if row.element.is_none() => {
            return fields.refuse("element", "must say what weapons are imbued with");
        }
        _ => return,
    };
    fields.refuse("on", problem);
}

fn length(field: &str, metres: f64, fields: &mut Fields) -> Fx {
    fields.metres(field, metres, 0.5..=10.0)
}

fn wait(field: &str, seconds: f64, fields: &mut Fields) -> u16 {
    fields.ticks(field, seconds, 0.05..=3.0)
}
