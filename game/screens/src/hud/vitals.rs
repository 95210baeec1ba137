//! The player's own health, means and statuses, at the bottom left.

use gloam_art::{Icon, Rgb, Sprite};
use gloam_settings::Action;
use gloam_sim::{Belongings, Hero, Mode, Who, experience_needed};

use super::{Hud, HudKeys};
use crate::layout::{Align, CAP, Cap, Painter, cap_width, width};
use crate::palette::{ALARM, EXPERIENCE, FOOD, GOLD, GOOD, HEALTH, INK, MANA, PLAIN, STAMINA};
use crate::{Canvas, Rect, View, words};

const FACE: i32 = 28;
const STATUS: i32 = 14;

/// How wide the face and the bars are.
pub fn across(canvas: Canvas) -> i32 {
    FACE + 2 + if canvas.is_cramped() { 80 } else { 124 }
}

/// The hero's face and bars. Like each part here, it is cut from the bottom of `room`.
pub fn draw(view: &View, painter: &mut Painter, hud: &Hud, room: &mut Rect) {
    let mut block = room.cut_bottom(FACE);
    draw_face(view, painter, block.cut_left(FACE));
    block.cut_left(2);
    draw_bars(
        view,
        painter,
        hud,
        Rect { width: block.width.min(across(view.canvas) - FACE - 2), ..block },
    );
    room.cut_bottom(1);
}

pub fn draw_skill_point(view: &View, painter: &mut Painter, room: &mut Rect, key: Cap) {
    if view.hero().growth.points() > 0 {
        let mut hint = room.cut_bottom(CAP + 1);
        painter.key_cap(&mut hint, key);
        painter.backed_text(hint, Align::Left, "Spend a skill point", GOOD, u8::MAX);
    }
}

fn draw_face(view: &View, painter: &mut Painter, rect: Rect) {
    let hero = view.hero();
    painter.rimmed(rect, view.colour(view.seat), INK);
    painter.icon(rect.inset(1, 1), view.portrait(view.seat), hero.is_downed());
    if view.mode() != Mode::Arena {
        painter.badge(rect.inset(1, 1), Align::Right, hero.growth.level);
    }
}

fn draw_bars(view: &View, painter: &mut Painter, hud: &Hud, mut room: Rect) {
    let hero = view.hero();
    // Only in Descent is experience the hero's own, and elsewhere health has its room.
    if view.mode() == Mode::Descent {
        let needed = experience_needed(hero.growth.level);
        painter.bar(room.cut_bottom(4), hero.growth.experience, needed, EXPERIENCE);
    }
    draw_health(view, painter, hud, room.cut_top(room.height - 12));
    painter.bar(room.cut_top(6), hero.mana, hero.max_mana, MANA);
    painter.bar(room.cut_top(6), hero.stamina, Hero::MAX_STAMINA, STAMINA);
}

/// The health bar, with any ward along its foot.
pub fn draw_health(view: &View, painter: &mut Painter, hud: &Hud, health: Rect) {
    let hero = view.hero();
    let lost = hud.memory.blows.lost(Who::Hero(view.seat));
    painter.wounded_bar(health, [hero.health, lost], hero.max_health, HEALTH);
    let ward =
        view.state.conditions.of(Who::Hero(view.seat)).map(|it| i64::from(it.ward)).sum::<i64>();
    let warded = (ward * i64::from(health.width - 2) / i64::from(hero.max_health.max(1)))
        .min((health.width - 2).into());
    painter.fill(Rect { width: warded as i32, ..health.inset(1, 0).cut_bottom(2) }, Rgb::WHITE);
    painter.text(health.inset(3, 0), Align::Left, &hero.health.to_string(), PLAIN);
}

/// Potions, food, gold and keys, as far as they fit.
pub fn draw_means(view: &View, painter: &mut Painter, room: &mut Rect, keys: &HudKeys) {
    let mut room = room.cut_bottom(CAP);
    let (hero, owned) = (view.hero(), view.belongings());
    counter(painter, &mut room, Sprite::Potion, &owned.potions.to_string(), PLAIN);
    let needs_one = hero.health < hero.max_health / 2;
    let shows_key = owned.potions > 0 && (needs_one || !view.canvas.is_cramped());
    if shows_key && cap_width(keys.of(Action::Drink)) <= room.width {
        painter.key_cap(&mut room, keys.of(Action::Drink));
        room.cut_left(3);
    }
    if owned.is_fed() {
        painter.icon(room.cut_left(CAP), Icon::Sprite(Sprite::Food), false);
        painter.bar(
            room.cut_left(18).middle(14, 5),
            owned.food_ticks,
            Belongings::FULL_BELLY_TICKS,
            FOOD,
        );
    } else {
        counter(painter, &mut room, Sprite::Food, "Hungry", ALARM);
    }
    if view.state.progress.keys > 0 {
        counter(painter, &mut room, Sprite::Key, &view.state.progress.keys.to_string(), PLAIN);
    }
    counter(painter, &mut room, Sprite::Gold, &words::thousands(owned.gold), GOLD);
}

fn counter(painter: &mut Painter, room: &mut Rect, sprite: Sprite, words: &str, colour: Rgb) {
    if CAP + width(words) <= room.width {
        painter.icon(room.cut_left(CAP), Icon::Sprite(sprite), false);
        painter.text(room.cut_left(width(words) + 2), Align::Left, words, colour);
    }
}

/// The harmful come first, each over a bar of the time that it has left.
pub fn draw_statuses(view: &View, painter: &mut Painter, room: &mut Rect) {
    let mut conditions: Vec<_> = view.state.conditions.of(Who::Hero(view.seat)).collect();
    conditions.sort_by_key(|condition| view.content().status(condition.kind).helps);
    if conditions.is_empty() || room.height < STATUS + 4 {
        return;
    }
    let mut row = room.cut_bottom(STATUS + 4);
    for condition in conditions.into_iter().take((row.width / (STATUS + 1)) as usize) {
        let mut token = row.cut_left(STATUS + 1);
        token.cut_right(1);
        let picture = token.cut_top(STATUS);
        let colour = if view.content().status(condition.kind).helps { GOOD } else { ALARM };
        painter.icon(picture, Icon::Status(condition.kind), false);
        painter.bar(token.cut_top(3), condition.ticks, condition.length, colour);
        if condition.stacks > 1 {
            painter.badge(picture, Align::Right, condition.stacks);
        }
    }
}
