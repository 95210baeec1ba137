//! The figures as text: two CSV files, and a summary for the terminal.

use gloam_sim::{LAST_FLOOR, TierKind};

use super::Study;
use super::bands::{MEASURES, Measure, acts};

/// A row for each tier, floor and class, with the mean of its seeds. Ids need no quoting.
pub fn floors(study: &Study) -> String {
    let columns = MEASURES.each_ref().map(|measure| measure.column);
    let mut text = format!("tier,floor,depth,class,{}\n", columns.join(","));
    for (&tier, floor) in study.tiers.iter().flat_map(|it| (1..=LAST_FLOOR).map(move |at| (it, at)))
    {
        let depth = floor + study.content.tier(tier).depth;
        for &class in &study.classes {
            let readings = study.select(tier, floor..=floor, Some(class));
            let figure = |it: &Measure| (it.of)(&readings).map(|value| format!("{value:.2}"));
            let figures = MEASURES.each_ref().map(|it| figure(it).unwrap_or_default()).join(",");
            let class = &study.content.class(class).id;
            text += &format!("{},{floor},{depth},{class},{figures}\n", tier.0 + 1);
        }
    }
    text
}

/// A row for each weapon.
pub fn weapons(study: &Study) -> String {
    let mut text = "weapon,family,delivery,first_depth,magazine,damage_per_second\n".to_owned();
    for proof in &study.weapons {
        let row = study.content.item(proof.kind);
        let Some(weapon) = study.content.weapon_in(row) else { continue };
        let (family, delivery) = (weapon.family.id(), weapon.family.delivery().id());
        text += &format!(
            "{},{family},{delivery},{},{},{:.1}\n",
            row.id, row.first_depth, weapon.handling.magazine, proof.damage_per_second
        );
    }
    text
}

/// For each figure with a band, the least and the most of any class, by tier and act.
pub fn summary(study: &Study) -> String {
    let banded = MEASURES.iter().filter_map(|measure| Some((measure, measure.band.as_ref()?)));
    let tables = banded.map(|(measure, band)| {
        let heads: String =
            (1..=acts().count()).map(|act| format!("{:>15}", format!("act {act}"))).collect();
        let lines: String = study.tiers.iter().map(|&tier| line(study, measure, tier)).collect();
        format!("{} ({} to {}):\n{:7}{heads}\n{lines}", measure.title, band.start(), band.end(), "")
    });
    tables.collect::<Vec<_>>().join("\n")
}

fn line(study: &Study, measure: &Measure, tier: TierKind) -> String {
    let cells = acts().map(|floors| {
        let figure = |&class| (measure.of)(&study.select(tier, floors.clone(), Some(class)));
        let figures = study.classes.iter().filter_map(figure);
        let ends = figures.clone().reduce(f64::min).zip(figures.reduce(f64::max));
        format!(
            "{:>15}",
            ends.map_or("-".into(), |(least, most)| format!("{least:.1} to {most:.1}"))
        )
    });
    format!("tier {:<2}{}\n", tier.0 + 1, cells.collect::<String>())
}
