//! The page of Siege's curves.

use maud::html;

use super::bout::{Bout, GAUGES};
use super::standings::{Standings, by_pairing};
use super::tables::{by_minute, summary};
use crate::balance::chart::{Axis, Curve, chart, legend};
use crate::balance::page::{frame, verdict};

pub fn page(bouts: &[Bout], standings: &Standings, misses: &[String]) -> String {
    let names: Vec<_> = standings.pairings.iter().map(|it| it.pairing.to_string()).collect();
    let last = bouts.iter().map(|bout| bout.minutes.len()).fold(1, usize::max) as u16;
    let axis = Axis { first: 1, last, label_every: last.div_ceil(12) };
    let curves = |gauge: usize| -> Vec<Curve> {
        let points = |bouts| (1..).zip(by_minute(bouts).map(|(_, it)| it[gauge])).collect();
        let curves = names.iter().zip(by_pairing(bouts));
        curves.map(|(name, bouts)| Curve { name, points: points(bouts) }).collect()
    };
    let body = html! {
        (verdict(misses, "Nothing that was measured is out of balance."))
        p { "Minutes run from left to right. Each point is the mean of the matches that lasted so long." }
        (legend(names.iter().map(String::as_str)))
        div.grid { @for (at, gauge) in GAUGES.iter().enumerate() {
            (chart(gauge.title, axis, &curves(at), None))
        } }
        pre { (summary(standings)) }
    };
    frame("Gloam balance: Siege", &body)
}
