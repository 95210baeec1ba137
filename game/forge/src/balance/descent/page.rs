//! The page of Descent's curves.

use gloam_sim::{ACT_FLOORS, ClassKind, Delivery, LAST_FLOOR, TierKind};
use maud::{Markup, html};

use super::Study;
use super::bands::{MEASURES, Measure, WEAPON_BAND};
use crate::balance::chart::{Axis, Curve, chart, legend};
use crate::balance::page::{frame, verdict};

/// A weapon's bar is full at this damage a second.
const FULL_BAR: f64 = 100.0;

const FLOORS: Axis = Axis { first: 1, last: LAST_FLOOR, label_every: ACT_FLOORS };

/// A curve's name, and the tier and class whose readings it shows.
type Subject<'a> = (&'a str, TierKind, Option<ClassKind>);

pub fn page(study: &Study, misses: &[String]) -> String {
    let content = &study.content;
    let tiers: Vec<_> = study.tiers.iter().map(|&it| (&*content.tier(it).name, it, None)).collect();
    let classes = |tier| -> Vec<Subject> {
        study.classes.iter().map(|&it| (&*content.class(it).name, tier, Some(it))).collect()
    };
    let body = html! {
        p {
            "Floors run from left to right. Each point is one hero's mean over the seeds "
            (study.seeds.start()) "..=" (study.seeds.end()) ". "
            "A class's mean over each act must lie in the green band."
        }
        (verdict(misses, "Every figure is in its band, and every class found a weapon on every floor."))
        @for (at, &tier) in study.tiers.iter().enumerate() {
            details open[at == 0] {
                summary { "Tier " (tier.0 + 1) ", " (content.tier(tier).name) ", by class" }
                p { (content.tier(tier).rule) }
                (charts(study, &classes(tier)))
            }
        }
        details open { summary { "All classes, by tier" } (charts(study, &tiers)) }
        details open { summary { "Weapons" } (weapons(study)) }
    };
    frame("Gloam balance", &body)
}

fn charts(study: &Study, subjects: &[Subject]) -> Markup {
    let curves = |measure: &Measure| -> Vec<Curve> {
        let curve = |&(name, tier, class)| {
            let point =
                |floor| Some((floor, (measure.of)(&study.select(tier, floor..=floor, class))?));
            Curve { name, points: (1..=LAST_FLOOR).filter_map(point).collect() }
        };
        subjects.iter().map(curve).collect()
    };
    html! {
        (legend(subjects.iter().map(|&(name, ..)| name)))
        div.grid { @for it in &MEASURES { (chart(it.title, FLOORS, &curves(it), it.band.as_ref())) } }
    }
}

fn weapons(study: &Study) -> Markup {
    let content = &study.content;
    let of = |delivery| {
        let rows = study.weapons.iter().map(|it| (content.item(it.kind), it.damage_per_second));
        rows.filter(move |(row, _)| {
            content.weapon_in(row).is_some_and(|it| it.family.delivery() == delivery)
        })
    };
    html! {
        p {
            "Damage a second to one foe at the first level, with reloads and effects. It must be from "
            (WEAPON_BAND.start()) " to " (WEAPON_BAND.end()) "."
        }
        div.grid { @for delivery in Delivery::ALL { figure {
            figcaption { (delivery.id()) }
            table { @for (row, damage) in of(delivery) { tr.bad[!WEAPON_BAND.contains(&damage)] {
                td { (row.name) }
                td { meter value=(damage.round()) max=(FULL_BAR) {} }
                td { (damage.round()) }
            } } }
        } } }
    }
}
