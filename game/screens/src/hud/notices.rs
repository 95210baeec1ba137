//! What is said across the middle of the pane. The most pressing has the first pick of the room.

use gloam_settings::Action;
use gloam_sim::{
    ArenaPeriod, Hero, Milestone, Mode, Onward, Seat, Stage, TICKS_PER_SECOND, UseTarget,
    arena_period, prompt, ticks_to_respawn, ticks_to_rise,
};

use super::{Hud, Part, crosshair, hints, toolbar, watcher};
use crate::layout::{Cap, Painter, Plaque};
use crate::palette::{ALARM, GOLD, GOOD, PLAIN, QUIET, WAY};
use crate::{View, words};

/// The floor's name has faded by then.
const TITLE_SECS: f32 = 4.0;
/// A passage of the story stays longer, to be read at this pace.
const LETTERS_PER_SEC: f32 = 25.0;

/// How far down the pane each kind of thing would like to be, in percent.
const TITLE_AT: i32 = 11;
const ALERT_AT: i32 = 24;
const OFFER_AT: i32 = 57;
const STORY_AT: i32 = 63;
pub const ADVICE_AT: i32 = 72;

/// Something about the match itself that a player must know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice<'a> {
    /// This pane has no device. A lost pad's hero is taken back with a button.
    NoPad(Option<Cap>),
    /// The match is stopped.
    Paused,
    /// These players want it stopped, and the player here has not agreed.
    AskedToPause(&'a [&'a str]),
    /// The player here wants it stopped, and others have not agreed.
    AskingToPause,
    /// The floor is still being built, so the pane is dark.
    Building,
    /// What is wrong with the connection.
    Trouble(&'a str),
}

/// Draws all that matters more than the news.
pub fn draw(view: &View, painter: &mut Painter, hud: &Hud) {
    painter.reserve(crosshair::room(view.canvas));
    toolbar::draw(view, painter, hud);
    draw_alerts(view, painter, hud);
    draw_offer(view, painter, hud);
    if let Some(message) = hud.message {
        Plaque::new(message, "", GOLD).draw(painter, OFFER_AT, view.canvas.height);
    }
    draw_part(view, painter, hud);
}

/// What a player must be told whatever else the pane shows.
pub fn draw_alerts(view: &View, painter: &mut Painter, hud: &Hud) {
    if let Some(notice) = hud.notice {
        draw_notice(painter, hud, notice);
    }
    if view.hero().is_playing() {
        match view.mode() {
            Mode::Descent => draw_descents(view, painter),
            Mode::Siege => draw_sieges(view, painter),
            Mode::Arena => draw_arenas(view, painter, hud),
        }
    }
}

/// Says who has the hero, or else what its player could try.
pub fn draw_part(view: &View, painter: &mut Painter, hud: &Hud) {
    match hud.part {
        Part::Steers if view.is_master() => {}
        Part::Steers => hints::draw(view, painter, hud),
        Part::Rides(doing) => {
            let heading =
                if doing.is_empty() { "Autoplay".into() } else { format!("Autoplay: {doing}") };
            let advice = if view.canvas.is_cramped() { "" } else { "Move or attack to take over" };
            let plaque = Plaque::new(&heading, advice, WAY);
            plaque.draw(painter, ADVICE_AT, view.canvas.height);
        }
        Part::Watches(playback) => watcher::draw(painter, hud, playback),
    }
}

fn draw_notice(painter: &mut Painter, hud: &Hud, notice: Notice) {
    let mut alert = |plaque: Plaque| _ = plaque.draw(painter, ALERT_AT, painter.canvas.height);
    match notice {
        Notice::NoPad(None) => alert(Plaque::new("Connect a gamepad to play", "", GOLD)),
        Notice::NoPad(Some(cap)) => alert(Plaque {
            prompts: &[(cap, "Take this hero")],
            ..Plaque::new("Controller disconnected", "On a free pad, press", ALARM)
        }),
        Notice::Paused => alert(Plaque::large("Paused", "", GOLD)),
        Notice::AskedToPause(names) => {
            let verb = if names.len() == 1 { "asks" } else { "ask" };
            let heading = format!("{} {verb} for a pause", words::listed(names));
            let prompts = &[(hud.keys.of(Action::Menu), "Answer")];
            alert(Plaque { prompts, ..Plaque::new(&heading, "", GOLD) });
        }
        Notice::AskingToPause => alert(Plaque::new("Pause asked for", "All must agree", GOLD)),
        Notice::Building => alert(Plaque::new("Lighting the lanterns", "", GOLD)),
        Notice::Trouble(trouble) => alert(Plaque::new(trouble, "", GOLD)),
    }
}

fn draw_descents(view: &View, painter: &mut Painter) {
    let (run, hero) = (view.state.run, view.hero());
    if hero.is_downed() {
        let hope = match run.stage() {
            Stage::Leaving => "Your friends will carry you down",
            Stage::Wiped => "",
            _ => "Hold on until a friend reaches you",
        };
        draw_downed(painter, hero, hope);
    }
    if run.stage() == Stage::Leaving {
        let goes = if view.level.onward == Onward::Home { "Home" } else { "Descending" };
        let heading = format!("{goes} in {}", seconds(run.countdown_ticks));
        Plaque::large(&heading, "", WAY).draw(painter, TITLE_AT, view.canvas.height);
    }
}

fn draw_sieges(view: &View, painter: &mut Painter) {
    let ticks = ticks_to_rise(view.setup, view.state, view.seat);
    if let Some(ticks) = ticks.filter(|_| view.state.run.stage() != Stage::Won) {
        draw_downed(
            painter,
            view.hero(),
            &format!("Up in {}, or sooner with help", seconds(ticks)),
        );
    }
}

fn draw_downed(painter: &mut Painter, hero: &Hero, hope: &str) {
    let gauge = revival(hero);
    let hope = if gauge.is_some() { "A friend is helping you up" } else { hope };
    let plaque = Plaque { gauge, ..Plaque::large("You are down", hope, ALARM) };
    plaque.draw(painter, ALERT_AT, painter.canvas.height);
}

fn draw_arenas(view: &View, painter: &mut Painter, hud: &Hud) {
    let is_on = arena_period(view.state) != ArenaPeriod::Over;
    let Some(ticks) = ticks_to_respawn(view.hero()).filter(|_| is_on) else { return };
    let fighter = view.state.arena.fighter(view.seat);
    let slain_by = |seat: Seat| format!("Slain by {}", view.name(seat));
    let heading = fighter.slayer().map_or("You fell".into(), slain_by);
    let class = fighter.next_class().map(|class| words::one(&view.content().class(class).name));
    let class = class.map(|class| format!(" as {class}")).unwrap_or_default();
    let back = format!("Back in {}{class}", seconds(ticks).max(1));
    let prompts = &[(hud.cap(view, Action::Map), "Scores"), (hud.cap(view, Action::Pack), "Class")];
    let plaque = Plaque { prompts, ..Plaque::large(&heading, &back, ALARM) };
    plaque.draw(painter, ALERT_AT, view.canvas.height);
}

/// What "use" would do, or why it would not work.
fn draw_offer(view: &View, painter: &mut Painter, hud: &Hud) {
    let Some(offer) = prompt(view.setup, view.state, view.level, view.seat) else { return };
    let (words, gauge) = match offer.target {
        UseTarget::Revive(seat) => {
            (format!("Hold to revive {}", view.name(seat)), revival(view.state.hero(seat)))
        }
        _ => (offer.to_string(), None),
    };
    let (cap, reach) = (hud.keys.of(Action::Use), view.canvas.height);
    let colour = if gauge.is_some() { GOOD } else { PLAIN };
    let on_one_line = Plaque { gauge, prompts: &[(cap, &words)], ..Plaque::new("", "", colour) };
    if !offer.is_possible {
        Plaque::new(&words, "", QUIET).draw(painter, OFFER_AT, reach);
    } else if on_one_line.draw(painter, OFFER_AT, reach).is_none() {
        Plaque { detail: &words, prompts: &[(cap, "Use")], ..on_one_line }
            .draw(painter, OFFER_AT, reach);
    }
}

/// The floor's name and what the story says of it, which fade in with the floor and soon go.
pub fn draw_arrival(view: &View, painter: &mut Painter, hud: &Hud) {
    let (state, secs) = (view.state, hud.memory.floor_secs);
    if state.run.stage() != Stage::Exploring || !view.hero().is_standing() {
        return;
    }
    let shown = |lasts_secs: f32| (secs * 2.0).min(lasts_secs - secs);
    painter.fading(shown(TITLE_SECS), |painter| {
        let (place, tier) = (view.place_name(), state.tier(view.setup));
        let subtitle = match tier.0 {
            0 => place,
            _ => format!("{place}, {}", view.content().tier(tier).name),
        };
        Plaque::large(view.floor_name(), &subtitle, GOLD).draw(painter, TITLE_AT, 12);
    });

    // The premise has a screen of its own.
    let floor = state.run.floor;
    let is_told = !state.is_in_town() && !view.setup.is_sheet_floor(floor);
    let row = view.content().story.iter().find(|row| row.milestone == Milestone::Floor(floor));
    if let Some(row) = row.filter(|_| is_told && hud.part == Part::Steers) {
        let letters: usize = row.paragraphs.iter().map(String::len).sum();
        painter.fading(shown(TITLE_SECS + letters as f32 / LETTERS_PER_SEC), |painter| {
            let reach = view.canvas.height / 5;
            Plaque::new("", &row.paragraphs.join(" "), QUIET).draw(painter, STORY_AT, reach);
        });
    }
}

/// How far along a hero's helping up is, once it has begun.
fn revival(hero: &Hero) -> Option<[u32; 2]> {
    (hero.revive_ticks > 0).then_some([hero.revive_ticks, Hero::REVIVE_TICKS].map(u32::from))
}

pub fn seconds(ticks: u16) -> u16 {
    ticks.div_ceil(TICKS_PER_SECOND)
}
