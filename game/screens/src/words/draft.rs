//! Siege's weapons and amplifiers.

use gloam_sim::{
    AmplifierRow, Content, ItemKind, Origin, Salvo, Shape, Stats, WeaponKind, damage_dealt,
};

use super::{
    bonus, capitalised, counted, duration, listed, metres, projectile_name, sentence, thousands,
};

/// The item that gives a weapon its name and its picture.
pub fn weapon_item(content: &Content, kind: WeaponKind) -> Option<ItemKind> {
    content.item_rows().find(|(_, row)| row.weapon == Some(kind)).map(|(item, _)| item)
}

/// What a weapon is called. One that no item has goes by its id.
pub fn weapon_name(content: &Content, kind: WeaponKind) -> String {
    weapon_item(content, kind).map_or_else(
        || capitalised(&content.weapon(kind).id.replace('_', " ")),
        |item| content.item(item).name.clone(),
    )
}

/// What one blow of a salvo deals, for a hero of a level.
pub fn salvo_damage(salvo: &Salvo, level: u16, stats: &Stats) -> String {
    let damage = damage_dealt(salvo.damage_at(level), salvo.attack.element, Origin::Weapon, stats);
    thousands(damage.unsigned_abs())
}

/// What a salvo is made of, such as "a 3.8m sweep" or "3 bolts".
pub fn salvo_shape(content: &Content, salvo: &Salvo) -> String {
    match salvo.attack.shape {
        Shape::Volley { projectile, .. } => {
            counted(salvo.shots, &projectile_name(content.projectile(projectile)))
        }
        Shape::Ray { .. } => counted(salvo.shots, "shot"),
        _ => counted(1_u8, &format!("{} sweep", metres(salvo.range))),
    }
}

/// "3 bolts for 12 damage every 0.5s."
pub fn salvo_whole(content: &Content, salvo: &Salvo, level: u16, stats: &Stats) -> String {
    let (shape, damage) = (salvo_shape(content, salvo), salvo_damage(salvo, level, stats));
    sentence(&format!("{shape} for {damage} damage every {}", duration(salvo.period_ticks)))
}

/// What a weapon's next rank adds, such as "+30% damage and +1 shot."
pub fn salvo_gain(before: &Salvo, after: &Salvo) -> String {
    let rate =
        |it: &Salvo, other: &Salvo| i64::from(it.attack.damage) * i64::from(other.period_ticks);
    let percent = rate(after, before) * 100 / rate(before, after).max(1) - 100;
    let gains = [
        (percent > 0).then(|| format!("+{percent}% damage")),
        (after.shots > before.shots).then(|| "another shot".into()),
        (after.range > before.range).then(|| "a wider sweep".into()),
    ];
    sentence(&listed(gains.into_iter().flatten()))
}

/// All that an amplifier does at a rank.
pub fn amplifier(row: &AmplifierRow, rank: u16) -> String {
    let bonuses = listed(
        row.bonuses.iter().map(|&(stat, amount)| bonus(stat, amount.saturating_mul(rank as i16))),
    );
    if bonuses.is_empty() { row.detail(rank) } else { format!("{} {bonuses}.", row.detail(rank)) }
}

/// What an amplifier's rank changes, for better or worse, such as "+5% chance and +2 more."
pub fn amplifier_gain(row: &AmplifierRow, rank: u16) -> String {
    let (before, after) = (row.at(rank.saturating_sub(1)), row.at(rank));
    let changes = [
        (i32::from(after.chance) - i32::from(before.chance), "% chance"),
        (i32::from(after.count) - i32::from(before.count), " more"),
        (i32::from(after.strength) - i32::from(before.strength), "% strength"),
    ];
    let changes = changes.into_iter().filter(|&(change, _)| change != 0);
    let bonuses = row.bonuses.iter().map(|&(stat, amount)| bonus(stat, amount));
    sentence(&listed(changes.map(|(change, what)| format!("{change:+}{what}")).chain(bonuses)))
}
