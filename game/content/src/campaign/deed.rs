//! This part's deeds as they are written.

use gloam_sim::DungeonDeed;
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub(crate) enum WrittenDungeonDeed {
    Map,
}

pub(crate) fn deed(written: WrittenDungeonDeed, _field: &str, _: &mut Fields) -> DungeonDeed {
    match written {
        WrittenDungeonDeed::Map => DungeonDeed::Map,
    }
}
