//! This part's deeds as they are written.

use gloam_sim::DungeonDeed;
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub(crate) enum WrittenDungeonDeed {
    Map,
    Disarm(f64),
    Key,
}

pub(crate) fn dungeon_deed(
    written: &WrittenDungeonDeed,
    path: &str,
    fields: &mut Fields,
) -> DungeonDeed {
    match *written {
        WrittenDungeonDeed::Map => DungeonDeed::Map,
        WrittenDungeonDeed::Key => DungeonDeed::Key,
        WrittenDungeonDeed::Disarm(radius) => {
            DungeonDeed::Disarm(fields.metres(&format!("{path}.disarm"), radius, 1.0..=250.0))
        }
    }
}
