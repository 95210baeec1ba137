//! The scoreboard, for a held button and for the result.

use gloam_art::Rgb;
use gloam_sim::{Mode, Seat, Squad, Standing, standings};

use super::Columns;
use crate::layout::{Painter, Row, Table};
use crate::{View, palette, words};

/// It grows no wider than this, so that the eye can follow a row.
pub const WIDEST: i32 = 380;

/// Draws it in a panel, under the mode's clock.
pub fn draw_over_play(view: &View, painter: &mut Painter) {
    let mut room = Columns::of(view.canvas).whole;
    let head = match view.mode() {
        Mode::Arena => super::arena::draw_clock(view, painter, room),
        _ => super::cores::draw(view, painter, room).rect,
    };
    room.cut_top(head.height);
    let (table, inside) = (table(view), painter.inside(room));
    let height = table.height(inside.height) + room.height - inside.height;
    let inside = painter.panel(room.middle(WIDEST, height));
    table.draw(painter, inside);
}

pub fn table(view: &View) -> Table {
    match view.mode() {
        Mode::Descent => descent(view),
        Mode::Siege => siege(view),
        Mode::Arena => arena(view),
    }
}

/// The colour of a team, or of a lone hero.
pub fn colour(view: &View, squad: Squad) -> Rgb {
    if view.has_teams() { palette::team(squad) } else { palette::seat(Seat(squad.index() as u8)) }
}

fn arena(view: &View) -> Table {
    let (lines, mut rows): (Vec<_>, _) = (standings(view.state).collect(), Vec::new());
    for squad in lines.chunk_by(|a, b| a.fighter.squad == b.fighter.squad) {
        rows.extend(view.has_teams().then(|| team_row(view, &squad[0])));
        rows.extend(squad.iter().map(|line| fighter_row(view, line)));
    }
    Table { headings: vec!["Hero", "Score", "Frags", "Falls", "Assists", "Damage", "Streak"], rows }
}

fn team_row(view: &View, Standing { fighter, score, .. }: &Standing) -> Row {
    let (name, colour) =
        (format!("{} team", words::team_name(fighter.squad)), colour(view, fighter.squad));
    Row { icon: None, name, colour, cells: vec![score.to_string()], is_lit: false }
}

fn fighter_row(view: &View, &Standing { seat, score, fighter: it, .. }: &Standing) -> Row {
    let score = if view.has_teams() { String::new() } else { score.to_string() };
    let record =
        [it.frags.into(), it.falls.into(), it.assists.into(), it.damage, it.best_streak.into()];
    hero_row(
        view,
        seat,
        [score].into_iter().chain(record.map(|count: u32| words::thousands(count))).collect(),
    )
}

fn siege(view: &View) -> Table {
    let mut heroes: Vec<_> = view.state.party().collect();
    heroes.sort_by_key(|(_, hero)| std::cmp::Reverse(hero.kills));
    let rows = heroes.into_iter().map(|(seat, hero)| {
        let build = view.state.draft.build(seat);
        let best = build.weapons().iter().rev().max_by_key(|held| held.rank);
        let best =
            best.map(|held| words::weapon_name(view.content(), held.kind)).unwrap_or_default();
        hero_row(view, seat, vec![words::thousands(hero.kills), build.picks.to_string(), best])
    });
    Table { headings: vec!["Hero", "Slain", "Cards", "Best weapon"], rows: rows.collect() }
}

fn descent(view: &View) -> Table {
    let rows = view.state.party().map(|(seat, hero)| {
        let class = view.content().class(hero.class).name.clone();
        hero_row(
            view,
            seat,
            vec![class, hero.growth.level.to_string(), words::thousands(hero.kills)],
        )
    });
    Table { headings: vec!["Hero", "Class", "Level", "Slain"], rows: rows.collect() }
}

fn hero_row(view: &View, seat: Seat, cells: Vec<String>) -> Row {
    let icon = Some(view.portrait(seat));
    Row {
        icon,
        name: view.name(seat).into(),
        colour: view.colour(seat),
        cells,
        is_lit: seat == view.seat,
    }
}
