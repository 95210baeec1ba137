//! Arena's HUD: the score and the clock, the kill feed, and the wait after a fall.

use gloam_art::{Icon, Rgb, Sprite};
use gloam_settings::Action;
use gloam_sim::{
    ArenaPeriod, Seat, Squad, TICKS_PER_SECOND, arena_period, arena_ticks_left, score_to_win,
    standing, standings,
};

use super::columns::band;
use super::news::Frag;
use super::{Columns, Feed, Hud, actions, party, scores, vitals};
use crate::layout::{Align, CAP, LINE, Painter, width};
use crate::palette::{ALARM, EMBER, GOLD, INK, MAGIC, PLAIN, QUIET, faded};
use crate::{Rect, View, words};

const MOST_FRAGS: i32 = 5;

/// What has a place of its own. Returns the room between the top corners.
pub fn draw_edges(view: &View, painter: &mut Painter, hud: &Hud, columns: &mut Columns) -> Rect {
    let Columns { whole, left, right } = columns;
    let head = draw_clock(view, painter, *whole);
    vitals::draw(view, painter, hud, left);
    vitals::draw_statuses(view, painter, left);
    actions::draw(view, painter, right, &hud.keys);
    actions::draw_rounds(view, painter, right, hud.keys.of(Action::Reload));
    draw_borrowed(view, painter, right);

    let party = party::draw(view, painter, *left);
    left.cut_top(party.height);
    let middle = whole.inset(party.width + 2, 0);
    let (band, most) = (band(view.canvas, middle), MOST_FRAGS * (LINE + 1));
    let room = if band.meets(*right) { most.min(band.y - right.y) } else { most };
    let mut frags = right.cut_top(room);
    frags.cut_left((head.right() + 2 - frags.x).max(0));
    draw_frags(view, painter, frags, &hud.memory.feed);
    middle
}

/// The time between two scores, over a line on how things stand. Returns what it covered.
pub fn draw_clock(view: &View, painter: &mut Painter, whole: Rect) -> Rect {
    let (pitch, score_width) =
        if view.canvas.is_cramped() { (CAP, 22) } else { (2 * LINE + 2, 36) };
    let covered = Rect { y: whole.y, ..whole.middle(4 * score_width, pitch + LINE) };
    let (mut row, period) = (Rect { height: pitch, ..covered }, arena_period(view.state));
    painter.tint(row, INK, 225);
    let [own, other] = sides(view);
    for (side, rect) in [(own, row.cut_left(score_width)), (other, row.cut_right(score_width))] {
        let Some((score, colour)) = side else { continue };
        painter.plate(rect, colour);
        painter.title(rect.moved(1, 1), Align::Centre, &score.to_string(), colour);
    }
    let ticks = arena_ticks_left(view.state);
    let is_urgent = period == ArenaPeriod::Overtime || ticks <= 30 * u32::from(TICKS_PER_SECOND);
    painter.title(
        row.moved(1, 1),
        Align::Centre,
        &words::clock(ticks),
        if is_urgent { ALARM } else { PLAIN },
    );
    let (words, colour) = match period {
        ArenaPeriod::Waiting => ("No rival yet".into(), GOLD),
        ArenaPeriod::Overtime => ("Overtime".into(), ALARM),
        _ if view.has_teams() || !view.hero().is_playing() => {
            (format!("First to {}", score_to_win(view.setup)), QUIET)
        }
        _ => {
            let place = words::ordinal(standing(view.state, view.seat).place);
            (format!("{place}, first to {}", score_to_win(view.setup)), QUIET)
        }
    };
    painter.backed_text({ covered }.cut_bottom(LINE), Align::Centre, &words, colour, u8::MAX);
    covered
}

/// The score and the colour of this hero's side, and of the best of the others.
fn sides(view: &View) -> [Option<(u16, Rgb)>; 2] {
    let (arena, own) = (&view.state.arena, view.state.arena.squad_of(view.seat));
    let rival = standings(view.state).map(|line| line.fighter.squad).find(|&squad| squad != own);
    let rival = if view.has_teams() { Some(own.opposite()) } else { rival };
    [Some(own), rival]
        .map(|squad| squad.map(|squad: Squad| (arena.score(squad), scores::colour(view, squad))))
}

/// A weapon from a pad, and the time that it has left.
fn draw_borrowed(view: &View, painter: &mut Painter, room: &mut Rect) {
    let ticks = view.state.arena.fighter(view.seat).weapon_ticks;
    if ticks > 0 {
        let name = words::weapon_name(view.content(), view.hero().weapon);
        let words = format!("{name} {}s", ticks.div_ceil(TICKS_PER_SECOND));
        painter.backed_text(room.cut_bottom(LINE + 1), Align::Right, &words, MAGIC, u8::MAX);
    }
}

fn draw_frags(view: &View, painter: &mut Painter, mut room: Rect, feed: &Feed) {
    let most = (room.height / (LINE + 1)).max(0) as usize;
    for (Frag { slayer, victim }, strength) in feed.frags().take(most) {
        let mut row = Rect { height: LINE, ..room.cut_top(LINE + 1) };
        let across = |seat: Option<Seat>| {
            seat.map_or(0, |it| width(view.name(it)).min((row.width - CAP - 4) / 2))
        };
        let (slayer_width, victim_width) = (across(slayer), across(Some(victim)));
        let strip = row.cut_right(slayer_width + CAP + victim_width + 4);
        let is_own = slayer == Some(view.seat) || victim == view.seat;
        painter.tint(strip, if is_own { EMBER } else { INK }, strength.min(225));
        let mut strip = strip.inset(2, 0);
        for (seat, rect) in
            [(slayer, strip.cut_left(slayer_width)), (Some(victim), strip.cut_right(victim_width))]
        {
            let Some(seat) = seat else { continue };
            painter.text(rect, Align::Left, view.name(seat), faded(view.colour(seat), strength));
        }
        painter.icon(strip, Icon::Sprite(Sprite::Skull), strength < u8::MAX);
    }
}
