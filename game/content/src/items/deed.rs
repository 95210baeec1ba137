//! This part's deeds as they are written.

use gloam_sim::ItemDeed;
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub(crate) enum WrittenItemDeed {
    Identify,
}

pub(crate) fn deed(written: WrittenItemDeed, _field: &str, _: &mut Fields) -> ItemDeed {
    match written {
        WrittenItemDeed::Identify => ItemDeed::Identify,
    }
}
