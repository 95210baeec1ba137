//! The tables of items, weapons, affixes, guises and drops.

mod affix;
mod deed;
mod drop;
mod guise;
mod item;
mod together;
mod weapon;

pub(crate) use affix::affix;
pub(crate) use deed::{WrittenItemDeed, item_deed};
pub(crate) use drop::drop;
pub(crate) use guise::guise;
pub(crate) use item::item;
pub(crate) use together::check_together;
pub(crate) use weapon::weapon;

use crate::fields::Fields;

const USUAL_FREQUENCY: f64 = 10.0;

fn first_depth(written: Option<f64>, fields: &mut Fields) -> u16 {
    fields.whole("first_depth", written.unwrap_or(1.0), 1..=u8::MAX.into())
}

fn frequency(written: Option<f64>, fields: &mut Fields) -> u16 {
    fields.whole("frequency", written.unwrap_or(USUAL_FREQUENCY), 0..=1_000)
}
