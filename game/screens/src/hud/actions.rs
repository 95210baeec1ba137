//! The skills, the supply that is ready to hand and the weapon's rounds, at the bottom right.

use gloam_art::Icon;
use gloam_settings::Action;
use gloam_sim::{
    Fx, Mode, SKILL_SLOTS, TICKS_PER_SECOND, Uncastable, can_cast, rounds_of, skill_cooldown_ticks,
    skill_in_slot,
};

use super::{HudKeys, thumbs};
use crate::cards::Seen;
use crate::layout::{Align, CAP, Cap, LINE, Painter, cap_width, width};
use crate::palette::{ALARM, FADED, GOLD, INK, MANA, PLAIN, QUIET, RIM, WELL};
use crate::{Canvas, Rect, View};

/// How tall the row of skills is.
pub fn height(canvas: Canvas) -> i32 {
    CAP + if canvas.is_cramped() { 20 } else { 26 }
}

/// How wide the row of skills is.
pub fn across(canvas: Canvas) -> i32 {
    SKILL_SLOTS as i32 * (height(canvas) - CAP + 2)
}

/// Cuts what it draws from the bottom of `room`. On a touch screen the skills are buttons.
pub fn draw(view: &View, painter: &mut Painter, room: &mut Rect, keys: &HudKeys) {
    if keys.device.is_touch {
        room.cut_bottom(thumbs::cluster(view.canvas).height + 1);
        return;
    }
    let mut row = room.cut_bottom(height(view.canvas));
    let side = row.height - CAP;
    for slot in (0..SKILL_SLOTS).rev() {
        let is_filled = skill_in_slot(view.content(), view.hero(), slot).is_some();
        let tile =
            tile(painter, &mut row, side, is_filled.then_some(keys.of(Action::SKILLS[slot])));
        draw_skill(view, painter, tile, slot);
    }
    if let Some((_, item)) = view.belongings().ready_item().filter(|_| view.mode() == Mode::Descent)
    {
        row.cut_right(4);
        let tile = tile(painter, &mut row, side, Some(keys.of(Action::Ready)));
        let alike = view.belongings().carried().filter(|(_, other)| other.kind == item.kind);
        let count: u32 = alike.map(|(_, item)| u32::from(Seen::of(view, item).count)).sum();
        painter.rimmed(tile, QUIET, WELL);
        painter.icon(tile.inset(1, 1), Seen::of(view, item).icon, false);
        painter.badge(tile.inset(1, 1), Align::Right, count);
    }
}

/// Cuts a tile from the right of a row, and names its button under it.
fn tile(painter: &mut Painter, row: &mut Rect, side: i32, key: Option<Cap>) -> Rect {
    let mut column = row.cut_right(side);
    row.cut_right(2);
    let tile = column.cut_top(side);
    match key {
        Some(key) if cap_width(key) <= side => {
            painter.key_cap(&mut column.middle(cap_width(key), CAP), key);
        }
        Some(key) => {
            let initials: String = key.name.chars().take(3).collect();
            painter.tint(column, INK, 225);
            painter.text(column.inset(-1, 0).moved(1, 0), Align::Centre, &initials, GOLD);
        }
        None => {}
    }
    tile
}

pub fn draw_skill(view: &View, painter: &mut Painter, tile: Rect, slot: usize) {
    let (content, hero) = (view.content(), view.hero());
    let Some(skill) = skill_in_slot(content, hero, slot) else {
        return painter.tint(tile, INK, 190);
    };
    let readiness = can_cast(content, hero, slot).err();
    let rim = match readiness {
        None => GOLD,
        Some(Uncastable::NoMana) => MANA,
        Some(Uncastable::Silenced) => ALARM,
        Some(Uncastable::Cooling | Uncastable::Empty) => RIM,
    };
    let mut face = tile.inset(1, 1);
    painter.rimmed(tile, rim, INK);
    painter.icon(face, Icon::Skill(skill.kind), readiness.is_some());
    if skill.cooldown_ticks > 0 {
        let full = skill_cooldown_ticks(content.skill(skill.kind), skill.rank, &hero.stats)
            .max(skill.cooldown_ticks);

        painter.tint(
            face.cut_bottom(face.height * i32::from(skill.cooldown_ticks) / i32::from(full)),
            INK,
            215,
        );
        let seconds = skill.cooldown_ticks.div_ceil(TICKS_PER_SECOND);
        painter.badge(tile.middle(tile.width, LINE - 1), Align::Centre, seconds);
    }
}

/// Cuts what it draws from the bottom of `room`, if the weapon has a magazine.
pub fn draw_rounds(view: &View, painter: &mut Painter, room: &mut Rect, key: Cap) {
    let Some((left, full)) = rounds_of(view.content(), view.hero()) else { return };
    let hero = view.hero();
    let mut row = room.cut_bottom(2 * LINE + 4);
    let bar = row.cut_bottom(4).cut_right(44);
    let is_low = u16::from(left) * 4 <= u16::from(full);
    if hero.is_reloading() {
        painter.bar(bar.moved(0, -1), hero.reload.progress().to_bits(), Fx::ONE.to_bits(), GOLD);
    } else {
        painter.bar(bar.moved(0, -1), left, full, if is_low { ALARM } else { PLAIN });
    }
    let (of, count) = (format!("/{full}"), left.to_string());
    painter.text(row.cut_right(width(&of)).cut_bottom(LINE + 2), Align::Right, &of, QUIET);
    let colour = match (hero.is_reloading(), is_low) {
        (true, _) => FADED,
        (false, true) => ALARM,
        (false, false) => PLAIN,
    };
    painter.title(
        row.cut_right(2 * width(&count)).cut_bottom(2 * LINE),
        Align::Right,
        &count,
        colour,
    );
    if is_low && !hero.is_reloading() {
        painter.key_cap(&mut row.cut_right(cap_width(key) + 3).cut_bottom(CAP + 3), key);
    }
}
