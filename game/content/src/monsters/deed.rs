//! This part's deeds as they are written.

use gloam_sim::CreatureDeed;
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub(crate) enum WrittenCreatureDeed {
    Perish,
}

pub(crate) fn deed(written: WrittenCreatureDeed, _field: &str, _: &mut Fields) -> CreatureDeed {
    match written {
        WrittenCreatureDeed::Perish => CreatureDeed::Perish,
    }
}
