//! The hero's skills, and the four slots that they are used from.

use gloam_art::Icon;
use gloam_sim::{
    Command, Growth, HeroSkill, SKILL_SLOTS, SkillOrder, Unlearnable, can_learn, skill_in_slot,
    skills_of,
};

use crate::layout::{Align, LINE, width};
use crate::palette::{FADED, GOLD, GOOD, MAGIC, PLAIN, QUIET, RIM, WELL};
use crate::screen::{Act, Choice, Sheet, Spot};
use crate::{Rect, View, cards};

pub fn draw(view: &View, sheet: &mut Sheet, body: Rect) {
    let is_cramped = view.canvas.is_cramped();
    let [left, right] = sheet.panels(body, if is_cramped { 142 } else { 168 });
    let mut left = left.inset(-2, 0);
    let skills: Vec<_> = skills_of(view.content(), view.hero()).collect();
    let (points, colour) = match view.hero().growth.points() {
        0 => ("No points to spend".into(), QUIET),
        1 => ("1 point to spend".into(), GOOD),
        many => (format!("{many} points to spend"), GOOD),
    };
    sheet.text(left.cut_top(LINE + 2), Align::Centre, &points, colour);
    draw_slots(view, sheet, left.cut_bottom(if is_cramped { 22 } else { 34 }));
    let rows: Vec<_> = skills.iter().map(|skill| usize::from(skill.place)).collect();
    let pitch = (left.height / rows.len() as i32).clamp(13, 24);
    for (at, rect) in sheet.list(left, &rows, pitch) {
        draw_row(view, sheet, rect.inset(2, 0), skills[at]);
        if sheet.focus == Spot::Row(rows[at]) {
            sheet.choices = choices(view, skills[at]);
            sheet.card(right, &cards::skill(view, skills[at]));
        }
    }
}

fn draw_row(view: &View, sheet: &mut Sheet, mut room: Rect, skill: HeroSkill) {
    let (content, hero) = (view.content(), view.hero());
    let (row, next) =
        (content.skill(skill.kind), can_learn(content, hero.class, &hero.growth, skill.place));
    sheet.icon(room.cut_left(room.height).inset(1, 1), Icon::Skill(skill.kind), skill.rank == 0);
    if let (0, Err(Unlearnable::NeedsLevel(level))) = (skill.rank, next) {
        let needs = format!("Lv {level}");
        sheet.text(room.cut_right(width(&needs)), Align::Right, &needs, FADED);
    } else {
        let colour = |rank| match rank {
            _ if rank <= skill.rank => GOLD,
            _ if next == Ok(rank) => GOOD,
            _ => RIM,
        };
        sheet.pips(&mut room, i32::MAX, (1..=Growth::MAX_RANK).map(colour));
    }
    let colour = match skill.rank {
        _ if skill.is_granted() => MAGIC,
        0 if next.is_err() => FADED,
        _ => PLAIN,
    };
    sheet.text(room.inset(2, 0), Align::Left, &row.name, colour);
}

/// The slots, each under its button's name. The one that holds the skill in focus is lit.
fn draw_slots(view: &View, sheet: &mut Sheet, mut room: Rect) {
    sheet.fill(room.cut_top(3).middle(room.width - 4, 1), RIM);
    let share = room.width / SKILL_SLOTS as i32;
    for slot in 0..SKILL_SLOTS {
        let side = (room.height - 1).min(share - 8);
        let mut rect = room.cut_left(share).middle(side + 7, side);
        let skill = skill_in_slot(view.content(), view.hero(), slot);
        let is_lit = skill.is_some_and(|skill| sheet.focus == Spot::Row(skill.place.into()));
        sheet.text(
            rect.cut_left(7),
            Align::Left,
            &(slot + 1).to_string(),
            if is_lit { GOLD } else { QUIET },
        );
        sheet.rimmed(rect, if is_lit { GOLD } else { RIM }, WELL);
        if let Some(skill) = skill {
            sheet.icon(rect.inset(1, 1), Icon::Skill(skill.kind), false);
        }
    }
}

fn choices(view: &View, skill: HeroSkill) -> Vec<Choice> {
    let (content, hero) = (view.content(), view.hero());
    let order = |label, order| Choice::new(label, Act::Order(Command::Skill(order)));
    let next = can_learn(content, hero.class, &hero.growth, skill.place);
    let label = if skill.rank == 0 { "Learn" } else { "Raise" };
    let learn = Choice {
        refusal: next.err().map(cards::why_unlearnable),
        ..order(label.to_owned(), SkillOrder::Learn { skill: skill.place })
    };
    let slots = (0..SKILL_SLOTS).map(|slot| {
        let held = skill_in_slot(content, hero, slot)
            .map_or("Empty", |held| &content.skill(held.kind).name);
        order(
            format!("{}: {held}", slot + 1),
            SkillOrder::Assign { skill: skill.place, slot: slot as u8 },
        )
    });
    let assign = (skill.rank > 0).then(|| Choice::new("Put in slot", Act::List(slots.collect())));
    let is_fixed = matches!(next, Err(Unlearnable::NotOfClass | Unlearnable::Mastered));
    (!is_fixed).then_some(learn).into_iter().chain(assign).collect()
}
