//! The page of curves. It is one file, with no script.

use gloam_sim::{ClassKind, Delivery, LAST_FLOOR, TierKind};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Study;
use super::bands::{MEASURES, Measure, WEAPON_BAND};
use super::chart::{Curve, chart, colour};

/// A weapon's bar is full at this damage a second.
const FULL_BAR: f64 = 100.0;

/// A curve's name, and the tier and class whose readings it shows.
type Subject<'a> = (&'a str, TierKind, Option<ClassKind>);

pub fn page(study: &Study, misses: &[String]) -> String {
    let content = &study.content;
    let tiers: Vec<_> = study.tiers.iter().map(|&it| (&*content.tier(it).name, it, None)).collect();
    let classes = |tier| -> Vec<Subject> {
        study.classes.iter().map(|&it| (&*content.class(it).name, tier, Some(it))).collect()
    };
    let page = html! { (DOCTYPE) html lang="en" {
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { "Gloam balance" }
            style { (PreEscaped(include_str!("page.css"))) }
        }
        body {
            h1 { "Gloam balance" }
            p {
                "Floors run from left to right. Each point is one hero's mean over the seeds "
                (study.seeds.start()) "..=" (study.seeds.end()) ". "
                "A class's mean over each act must lie in the green band."
            }
            (verdict(misses))
            @for (at, &tier) in study.tiers.iter().enumerate() {
                details open[at == 0] {
                    summary { "Tier " (tier.0 + 1) ", " (content.tier(tier).name) ", by class" }
                    p { (content.tier(tier).rule) }
                    (charts(study, &classes(tier)))
                }
            }
            details open { summary { "All classes, by tier" } (charts(study, &tiers)) }
            details open { summary { "Weapons" } (weapons(study)) }
        }
    } };
    page.into_string()
}

fn verdict(misses: &[String]) -> Markup {
    html! {
        @if misses.is_empty() {
            p.good { "Every figure is in its band, and every class found a weapon on every floor." }
        } @else {
            details.bad open {
                summary { (misses.len()) " out of band" }
                ul { @for miss in misses { li { (miss) } } }
            }
        }
    }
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
        p.legend { @for (number, (name, ..)) in subjects.iter().enumerate() {
            span style={ "border-color:" (colour(number)) } { (name) } " "
        } }
        div.grid { @for it in &MEASURES { (chart(it.title, &curves(it), it.band.as_ref())) } }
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
