//! A row of `gallery.json` as it is written.

use gloam_sim::{
    BossKind, ChampionKind, GalleryKind, GalleryLock, GalleryRow, MonsterKind, TrapKind, Wile,
};
use serde::Deserialize;

use super::{MOST_SOULS, match_ticks};
use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenEntry {
    id: String,
    name: String,
    blurb: String,
    wile: WrittenWile,
    price: f64,
    recharge: f64,
    unlock: Option<WrittenLock>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum WrittenWile {
    Pack { monster: String, count: f64, frequency: f64, leaders: Option<WrittenLeaders> },
    Boss(String),
    Trap { kind: String, strikes: f64 },
    Bait,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a `champion` and `one_in` in { }")]
struct WrittenLeaders {
    champion: String,
    one_in: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a `price` in { }")]
struct WrittenLock {
    price: f64,
    #[serde(default)]
    from: f64,
    after: Option<String>,
}

pub(crate) fn gallery_entry(row: WrittenEntry, fields: &mut Fields) -> GalleryRow {
    GalleryRow {
        id: row.id,
        name: fields.text("name", &row.name),
        blurb: fields.text("blurb", &row.blurb),
        wile: wile(row.wile, fields),
        price: fields.whole("price", row.price, 1..=MOST_SOULS),
        recharge_ticks: fields.ticks("recharge", row.recharge, 0.0..=600.0),
        lock: row.unlock.map(|lock| GalleryLock {
            price: fields.whole("unlock.price", lock.price, 1..=MOST_SOULS),
            from_ticks: match_ticks("unlock.from", lock.from, 0, fields),
            after: lock.after.map(|id| {
                GalleryKind(fields.reference("unlock.after", &id, &fields.catalogue.gallery))
            }),
        }),
    }
}

fn wile(wile: WrittenWile, fields: &mut Fields) -> Wile {
    let tables = fields.catalogue;
    match wile {
        WrittenWile::Pack { monster, count, frequency, leaders } => Wile::Pack {
            monster: MonsterKind(fields.reference("wile.pack.monster", &monster, &tables.monsters)),
            count: fields.whole("wile.pack.count", count, 1..=500),
            frequency: fields.whole("wile.pack.frequency", frequency, 0..=1_000),
            leaders: leaders.map(|WrittenLeaders { champion, one_in }| {
                let kind =
                    fields.reference("wile.pack.leaders.champion", &champion, &tables.champions);
                (ChampionKind(kind), fields.whole("wile.pack.leaders.one_in", one_in, 1..=1_000))
            }),
        },
        WrittenWile::Boss(id) => {
            Wile::Boss(BossKind(fields.reference("wile.boss", &id, &tables.bosses)))
        }
        WrittenWile::Trap { kind, strikes } => Wile::Trap {
            kind: TrapKind(fields.reference("wile.trap.kind", &kind, &tables.traps)),
            strikes: fields.whole("wile.trap.strikes", strikes, 1..=20),
        },
        WrittenWile::Bait => Wile::Bait,
    }
}
