//! This part's deeds as they are written.

use gloam_sim::{CreatureDeed, MonsterKind};
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub(crate) enum WrittenCreatureDeed {
    Perish,
    Summon {
        monster: String,
        count: f64,
        most: f64,
        #[serde(default)]
        seconds: f64,
    },
    Shift(WrittenShift),
    Alarm(f64),
    Rally,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum WrittenShift {
    Behind,
    Away,
}

pub(crate) fn deed(written: WrittenCreatureDeed, path: &str, fields: &mut Fields) -> CreatureDeed {
    match written {
        WrittenCreatureDeed::Perish => CreatureDeed::Perish,
        WrittenCreatureDeed::Summon { monster, count, most, seconds } => {
            let (field, table) =
                (|name| format!("{path}.summon.{name}"), &fields.catalogue.monsters);
            let kind = fields.reference(&field("monster"), &monster, table);
            if table.rows().get(usize::from(kind)).is_some_and(|row| row["rank"] == "boss") {
                fields.refuse(&field("monster"), "a boss cannot be summoned");
            }
            CreatureDeed::Summon {
                monster: MonsterKind(kind),
                count: fields.whole(&field("count"), count, 1..=8),
                most: fields.whole(&field("most"), most, 1..=16),
                ticks: fields.ticks(&field("seconds"), seconds, 0.0..=600.0),
            }
        }
        WrittenCreatureDeed::Shift(WrittenShift::Behind) => CreatureDeed::ShiftBehind,
        WrittenCreatureDeed::Shift(WrittenShift::Away) => CreatureDeed::ShiftAway,
        WrittenCreatureDeed::Alarm(carry) => {
            CreatureDeed::Alarm(fields.metres(&format!("{path}.alarm"), carry, 1.0..=60.0))
        }
        WrittenCreatureDeed::Rally => CreatureDeed::Rally,
    }
}
