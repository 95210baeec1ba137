//! The hero's model, level and numbers.

use gloam_sim::Angle;

use crate::layout::{Align, CAP};
use crate::palette::{EXPERIENCE, PLAIN, QUIET};
use crate::screen::{Act, Sheet};
use crate::{Look, Rect, View, cards, words};

const TURN_STEP: Angle = Angle::degrees(45);

pub fn draw(view: &View, sheet: &mut Sheet, body: Rect) {
    let [mut left, right] = sheet.panels(body, body.width * 2 / 5);
    let (growth, leading) = (view.hero().growth, sheet.leading());
    let title = format!("Level {} {}", growth.level, view.content().class(view.hero().class).name);
    let name_height = if view.canvas.is_cramped() { leading } else { 2 * leading };
    sheet.title(
        left.cut_top(name_height),
        Align::Centre,
        view.name(view.seat),
        view.colour(view.seat),
    );
    sheet.text(left.cut_top(leading), Align::Centre, &title, PLAIN);

    if let Some((earned, needed)) = view.experience() {
        let progress = format!("{} / {} XP", words::thousands(earned), words::thousands(needed));
        sheet.text(left.cut_bottom(leading), Align::Centre, &progress, QUIET);
        sheet.bar(left.cut_bottom(5), earned, needed, EXPERIENCE);
    }

    let mut stage = left.inset(0, 2);
    sheet.arrow(stage.cut_left(CAP).middle(CAP, CAP + 4), "<", Some(Act::Dial(-1)));
    sheet.arrow(stage.cut_right(CAP).middle(CAP, CAP + 4), ">", Some(Act::Dial(1)));
    let turn = Angle(TURN_STEP.0.wrapping_mul(sheet.dial as u16));
    sheet.put(stage, Look::Hero { seat: view.seat, turn });
    sheet.has_dial = true;
    sheet.card(right, &cards::hero(view));
}
