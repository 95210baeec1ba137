//! The rows of `fixture_kinds.json`.

use gloam_sim::{
    Behaviour, Blessing, Blocks, DropKind, FixtureRow, Messages, Placement, UseAction, Vec2, Vec3,
};
use serde::Deserialize;

use crate::combat::{WrittenEffect, effects};
use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenFixture {
    id: String,
    name: String,
    model: String,
    behaviour: WrittenBehaviour,
    placement: Placement,
    #[serde(default)]
    size: WrittenSize,
    blocks: WrittenBlocks,
    #[serde(default, rename = "use")]
    action: WrittenAction,
    #[serde(default)]
    messages: WrittenMessages,
    map_colour: String,
    #[serde(default)]
    frequency: f64,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum WrittenBehaviour {
    Fixed,
    Door { seconds: f64 },
    Secret { seconds: f64 },
    Lever { seconds: f64, latches: bool },
    Container { seconds: f64 },
    Lift { speed: f64, pause: f64 },
    Laser { damage_percent: f64, on: f64, off: f64 },
    Pad,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default, expecting = "a `width`, a `depth` and a `height` in { }")]
struct WrittenSize {
    width: f64,
    depth: f64,
    height: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "`walk`, `flight`, `vision` and `projectiles` in { }")]
struct WrittenBlocks {
    walk: bool,
    flight: bool,
    vision: bool,
    projectiles: bool,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum WrittenAction {
    #[default]
    None,
    Look,
    Open,
    Unlock {
        kicks: f64,
    },
    Pull,
    Loot(Vec<WrittenHoard>),
    Mend,
    Might {
        percent: f64,
    },
    Sight,
    Grant(Vec<WrittenEffect>),
    Buy {
        drop: String,
        price: f64,
        stock: f64,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a `drop` and a `count` in { }")]
struct WrittenHoard {
    drop: String,
    count: f64,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "`prompt`, `screen`, `log` or `refusal` in { }")]
struct WrittenMessages {
    prompt: Option<String>,
    screen: Option<String>,
    log: Option<String>,
    refusal: Option<String>,
}

pub(crate) fn fixture(row: WrittenFixture, fields: &mut Fields) -> FixtureRow {
    let WrittenBlocks { walk, flight, vision, projectiles } = row.blocks;
    let flags = [
        (walk, Blocks::WALK),
        (flight, Blocks::FLIGHT),
        (vision, Blocks::VISION),
        (projectiles, Blocks::PROJECTILES),
    ];
    let fixture = FixtureRow {
        id: row.id,
        name: fields.text("name", &row.name),
        model: fields.text("model", &row.model),
        behaviour: behaviour(row.behaviour, fields),
        placement: row.placement,
        size: size(&row.size, row.placement, fields),
        blocks: flags
            .into_iter()
            .filter(|flag| flag.0)
            .fold(Blocks::NONE, |all, flag| all.and(flag.1)),
        action: action(row.action, fields),
        messages: messages(row.messages, fields),
        map_colour: fields.colour("map_colour", &row.map_colour),
        frequency: fields.whole("frequency", row.frequency, 0..=1_000),
    };
    check_agreement(&fixture, fields);
    fixture
}

fn behaviour(written: WrittenBehaviour, fields: &mut Fields) -> Behaviour {
    let mut ticks =
        |field: &str, seconds| fields.ticks(&format!("behaviour.{field}"), seconds, 0.1..=20.0);
    match written {
        WrittenBehaviour::Fixed => Behaviour::Fixed,
        WrittenBehaviour::Pad => Behaviour::Pad,
        WrittenBehaviour::Door { seconds } => {
            Behaviour::Door { ticks: ticks("door.seconds", seconds) }
        }
        WrittenBehaviour::Secret { seconds } => {
            Behaviour::Secret { ticks: ticks("secret.seconds", seconds) }
        }
        WrittenBehaviour::Lever { seconds, latches } => {
            Behaviour::Lever { ticks: ticks("lever.seconds", seconds), latches }
        }
        WrittenBehaviour::Container { seconds } => {
            Behaviour::Container { ticks: ticks("container.seconds", seconds) }
        }
        WrittenBehaviour::Lift { speed, pause } => Behaviour::Lift {
            speed: fields.speed("behaviour.lift.speed", speed, 0.5..=4.0),
            pause_ticks: fields.ticks("behaviour.lift.pause", pause, 1.0..=20.0),
        },
        WrittenBehaviour::Laser { damage_percent, on, off } => Behaviour::Laser {
            on_ticks: ticks("laser.on", on),
            off_ticks: fields.ticks("behaviour.laser.off", off, 0.0..=20.0),
            damage_percent: fields.whole("behaviour.laser.damage_percent", damage_percent, 1..=100),
        },
    }
}

fn size(written: &WrittenSize, placement: Placement, fields: &mut Fields) -> Vec3 {
    if !placement.is_barrier() {
        return Vec3::new(
            fields.metres("size.width", written.width, 0.05..=2.0),
            fields.metres("size.depth", written.depth, 0.05..=2.0),
            fields.metres("size.height", written.height, 0.05..=8.0),
        );
    }
    for (field, _) in [("size.width", written.width), ("size.depth", written.depth)]
        .into_iter()
        .filter(|it| it.1 != 0.0)
    {
        fields.refuse(field, "is not for a barrier, which is as wide as its cells");
    }
    Vec2::ZERO.with_z(fields.metres("size.height", written.height, 0.0..=8.0))
}

fn action(written: WrittenAction, fields: &mut Fields) -> UseAction {
    let drops = &fields.catalogue.drops;
    match written {
        WrittenAction::None => UseAction::None,
        WrittenAction::Look => UseAction::Look,
        WrittenAction::Open => UseAction::Open,
        WrittenAction::Pull => UseAction::Pull,
        WrittenAction::Mend => UseAction::Bless(Blessing::Mend),
        WrittenAction::Sight => UseAction::Bless(Blessing::Sight),
        WrittenAction::Grant(list) => {
            UseAction::Bless(Blessing::Grant(effects(list, "use.grant", fields)))
        }
        WrittenAction::Might { percent } => {
            UseAction::Bless(Blessing::Might(fields.whole("use.might.percent", percent, 1..=200)))
        }
        WrittenAction::Unlock { kicks } => {
            UseAction::Unlock { kicks: fields.whole("use.unlock.kicks", kicks, 1..=20) }
        }
        WrittenAction::Buy { ref drop, price, stock } => UseAction::Buy {
            drop: DropKind(fields.reference("use.buy.drop", drop, drops)),
            price: fields.whole("use.buy.price", price, 1..=10_000),
            stock: fields.whole("use.buy.stock", stock, 1..=100),
        },
        WrittenAction::Loot(ref hoard) => {
            let convert = |(at, entry): (usize, &WrittenHoard)| {
                let kind = fields.reference(&format!("use.loot[{at}].drop"), &entry.drop, drops);
                (
                    DropKind(kind),
                    fields.whole(&format!("use.loot[{at}].count"), entry.count, 1..=20),
                )
            };
            UseAction::Loot(hoard.iter().enumerate().map(convert).collect())
        }
    }
}

fn messages(written: WrittenMessages, fields: &mut Fields) -> Messages {
    let mut line = |field, text: Option<String>| {
        text.map(|text| fields.text(field, &text)).unwrap_or_default()
    };
    Messages {
        prompt: line("messages.prompt", written.prompt),
        screen: line("messages.screen", written.screen),
        log: line("messages.log", written.log),
        refusal: line("messages.refusal", written.refusal),
    }
}

/// Refuses fields that are each right and make no sense together.
fn check_agreement(row: &FixtureRow, fields: &mut Fields) {
    use Behaviour::{Container, Door, Fixed, Laser, Lever, Lift, Pad, Secret};
    use UseAction::{Bless, Buy, Look, Loot, None, Open, Pull, Unlock};
    let (is_suited, uses) = match row.behaviour {
        Fixed | Laser { .. } | Lift { .. } | Pad => {
            (matches!(row.action, None | Look), "none or look")
        }
        Door { .. } => {
            (matches!(row.action, None | Look | Open | Unlock { .. }), "none, look, open or unlock")
        }
        Secret { .. } => (row.action == Open, "open"),
        Lever { .. } => (row.action == Pull, "pull"),
        Container { .. } => (
            matches!(row.action, Loot(_) | Bless(_) | Buy { .. }),
            "loot, mend, might, sight, grant or buy",
        ),
    };
    if !is_suited {
        fields.refuse("use", format!("must be {uses}, for this behaviour"));
    }
    let (is_placed, places) = match row.behaviour {
        Fixed => (true, ""),
        Door { .. } | Secret { .. } | Laser { .. } => {
            (row.placement.is_barrier(), "passage or across")
        }
        Lever { .. } | Container { .. } => (!row.placement.is_barrier(), "wall or floor"),
        Lift { .. } | Pad => (row.placement == Placement::Floor, "floor"),
    };
    if !is_placed {
        fields.refuse("placement", format!("must be {places}, for this behaviour"));
    }
    if matches!(row.behaviour, Lift { .. } | Pad) && row.blocks != Blocks::NONE {
        fields.refuse("blocks", "must all be false, for something that is stood on");
    }
    if row.action != None && row.messages.prompt.is_empty() {
        fields.refuse("messages.prompt", "is needed, for something that can be used");
    }
}
