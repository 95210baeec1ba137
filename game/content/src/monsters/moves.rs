//! Monsters' moves as they are written.

use gloam_sim::{Cue, MonsterMove, MoveAct, MoveDelivery, Shape};
use serde::Deserialize;

use crate::attack::{LEAST_MONSTER_WINDUP, Wielder, WrittenAttack, attack_at};
use crate::combat::{WrittenEffect, effects};
use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a move in { }")]
pub(super) struct WrittenMove {
    name: String,
    range: f64,
    #[serde(default)]
    near: f64,
    #[serde(default)]
    cue: Cue,
    #[serde(default)]
    rest: f64,
    then: Option<String>,
    attack: Option<WrittenAttack>,
    delivery: Option<WrittenDelivery>,
    cast: Option<WrittenCast>,
    #[serde(default)]
    effects: Vec<WrittenEffect>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a `windup` and a `recover` in { }")]
struct WrittenCast {
    windup: f64,
    recover: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum WrittenDelivery {
    Burst {
        shots: f64,
        #[serde(default)]
        sweep_degrees: f64,
    },
    Lob,
    Leap,
    Burrow,
}

/// Converts a row's moves, in order.
pub(super) fn monster_moves(written: Vec<WrittenMove>, fields: &mut Fields) -> Vec<MonsterMove> {
    let names: Vec<String> = written.iter().map(|it| it.name.clone()).collect();
    let convert = |(at, one): (usize, WrittenMove)| {
        let path = format!("moves[{at}]");
        if names[..at].contains(&one.name) {
            fields.refuse(&format!("{path}.name"), "an earlier move has the same name");
        }
        let mut converted = monster_move(one, &names[at + 1..], &path, fields);
        converted.then = converted.then.map(|place| place + at as u8 + 1);
        converted
    };
    written.into_iter().enumerate().map(convert).collect()
}

/// Converts a move, whose `then` becomes a place among the `later` ones. So every chain ends.
pub(super) fn monster_move(
    mut written: WrittenMove,
    later: &[String],
    path: &str,
    fields: &mut Fields,
) -> MonsterMove {
    let field = |name| format!("{path}.{name}");
    let then = written.then.as_ref().and_then(|name| {
        let place = later.iter().position(|other| other == name);
        if place.is_none() {
            fields.refuse(&field("then"), format!("no later move is called `{name}`"));
        }
        place
    });
    MonsterMove {
        name: fields.text(&field("name"), &written.name),
        act: act(&mut written, path, fields),
        effects: effects(written.effects, &field("effects"), fields),
        far: fields.metres(&field("range"), written.range, 1.0..=60.0),
        near: fields.metres(&field("near"), written.near, 0.0..=written.range.clamp(1.0, 60.0)),
        cue: written.cue,
        rest_ticks: fields.ticks(&field("rest"), written.rest, 0.0..=30.0),
        then: then.map(|place| place as u8),
    }
}

fn act(written: &mut WrittenMove, path: &str, fields: &mut Fields) -> MoveAct {
    let field = |name| format!("{path}.{name}");
    match (written.attack.take(), &written.cast) {
        (Some(attack), None) => {
            let attack = attack_at(attack, Wielder::Monster, &field("attack"), fields);
            let delivery = written.delivery.as_ref().map_or(MoveDelivery::Direct, |written| {
                delivery(written, attack.shape, attack.strike_ticks, &field("delivery"), fields)
            });
            MoveAct::Attack { attack, delivery }
        }
        (None, Some(WrittenCast { windup, recover })) if written.delivery.is_none() => {
            let windups = LEAST_MONSTER_WINDUP..=10.0;
            MoveAct::Cast {
                windup_ticks: fields.ticks(&field("cast.windup"), *windup, windups),
                recover_ticks: fields.ticks(&field("cast.recover"), *recover, 0.05..=10.0),
            }
        }
        _ => {
            fields.refuse(path, "must have either a `cast`, or an `attack` and maybe a `delivery`");
            MoveAct::Cast { windup_ticks: 1, recover_ticks: 1 }
        }
    }
}

fn delivery(
    written: &WrittenDelivery,
    shape: Shape,
    strike_ticks: u16,
    path: &str,
    fields: &mut Fields,
) -> MoveDelivery {
    let delivery = match *written {
        WrittenDelivery::Burst { shots, sweep_degrees } => {
            let shots = fields.whole(&format!("{path}.burst.shots"), shots, 2..=24);
            if u16::from(shots) > strike_ticks {
                fields.refuse(path, "the strike is too short for so many shots");
            }
            let field = format!("{path}.burst.sweep_degrees");
            let sweep = fields.angle(&field, sweep_degrees, 0.0..=120.0);
            MoveDelivery::Burst { shots, sweep }
        }
        WrittenDelivery::Lob => MoveDelivery::Lob,
        WrittenDelivery::Leap => MoveDelivery::Leap,
        WrittenDelivery::Burrow => MoveDelivery::Burrow,
    };
    match shape {
        Shape::Charge { .. } => fields.refuse(path, "a charge has none"),
        Shape::Circle { .. } => {}
        _ if delivery.is_placed() => fields.refuse(path, "only a circle can be delivered so"),
        _ => {}
    }
    delivery
}
