//! Words across the pane: the floor's name, the countdown, falls, hints and notices.

use bevy::prelude::*;
use gloam_art::Sprite;
use gloam_sim::{Milestone, Mode, Onward, Stage, TICKS_PER_SECOND, TOWN_FLOOR};

use super::{
    MARGIN, Viewer,
    binding::{caption, fading, when},
    floor_number,
};
use crate::{
    controls::{Bindings, Gear},
    session::FloorId,
    ui::{
        Skin, Zoom, legible, palette,
        widgets::{column, cover, key_cap, pin, row, text},
    },
};

/// The floor's name has faded by then.
const TITLE_SECS: f32 = 4.0;
/// A passage of the story stays longer, to be read at this pace.
const LETTERS_PER_SEC: f32 = 25.0;
/// The controls are listed until the first kill, or for this long. The other modes start sooner.
const HINT_SECS: f32 = 30.0;

pub(super) fn spawn(hud: &mut ChildSpawnerCommands, mode: Mode) {
    hints(hud, mode);
    // The other modes have a clock at the top, and cards or a console at the bottom.
    let [notice_at, autoplay_at] = if mode == Mode::Descent { [3.0, 70.0] } else { [21.0, 10.0] };
    hud.spawn(notice(notice_at));
    hud.spawn(autoplay(autoplay_at));
}

/// The other modes say all this on their pages.
pub(super) fn spawn_for_descent(hud: &mut ChildSpawnerCommands, skin: &Skin) {
    hud.spawn(floor_title());
    hud.spawn(story());
    hud.spawn(countdown());
    hud.spawn(downed());
    hud.spawn(wipe(skin));
}

/// A centred column, some way down the pane.
fn band(top_percent: f32) -> Node {
    pin(
        UiRect { left: px(0), right: px(0), top: percent(top_percent), bottom: Val::Auto },
        column(AlignItems::Center, 3.0),
    )
}

fn stage(viewer: &Viewer) -> Stage {
    viewer.sight.current.run.stage()
}

fn floor_title() -> impl Bundle {
    (
        band(11.0),
        fading(|viewer| on_arrival(viewer, TITLE_SECS)),
        children![
            caption(Zoom::LARGE, palette::GOLD, |viewer| legible(viewer.floor.name())),
            (Node { width: px(150), height: px(1), ..default() }, BackgroundColor(palette::GOLD)),
            caption(Zoom::BODY, palette::PLAIN, subtitle),
        ],
    )
}

fn story() -> impl Bundle {
    let opacity = |viewer: &Viewer| match passage(viewer).len() {
        letters @ 1.. if viewer.steers => {
            on_arrival(viewer, TITLE_SECS + letters as f32 / LETTERS_PER_SEC)
        }
        _ => 0.0,
    };
    let words = (
        caption(Zoom::SMALL, palette::PLAIN, passage),
        TextLayout::justify(Justify::Center),
        Node { width: px(400), ..default() },
    );
    (band(68.0), fading(opacity), children![words])
}

/// How much shows of something that fades in with the floor, and is gone after a time.
fn on_arrival(viewer: &Viewer, lasts_secs: f32) -> f32 {
    let has_room =
        stage(viewer) == Stage::Exploring && viewer.hero.is_standing() && !viewer.map.is_open();
    if has_room { (viewer.floor_secs * 2.0).min(lasts_secs - viewer.floor_secs) } else { 0.0 }
}

/// The floor's number, and the tier's name on any but the first.
fn subtitle(viewer: &Viewer) -> String {
    let tier = viewer.floor.id.tier();
    match tier.0 {
        0 => floor_number(viewer),
        _ => format!("{}, {}", floor_number(viewer), viewer.library.content.tier(tier).name),
    }
}

/// What the story says of arriving here. The premise has a screen of its own.
fn passage(viewer: &Viewer) -> String {
    let FloorId { setup, key } = &viewer.floor.id;
    let is_told = key.floor != TOWN_FLOOR && !setup.is_sheet_floor(key.floor);
    let told = setup
        .content
        .story
        .iter()
        .filter(|row| is_told && row.milestone == Milestone::Floor(key.floor));
    told.map(|row| legible(&row.paragraphs.join(" "))).collect()
}

fn countdown() -> impl Bundle {
    let bound_for = |viewer: &Viewer| match viewer.floor.level.onward {
        Onward::Home => "The party goes home in".into(),
        _ => "The party descends in".into(),
    };
    (
        band(12.0),
        when(|viewer| stage(viewer) == Stage::Leaving),
        children![
            caption(Zoom::BODY, palette::PLAIN, bound_for),
            caption(Zoom::HUGE, palette::EXIT, seconds_left)
        ],
    )
}

fn downed() -> impl Bundle {
    let hope = |viewer: &Viewer| match stage(viewer) {
        Stage::Leaving => "Your friends will carry you down",
        _ if viewer.hero.revive_ticks > 0 => "A friend is helping you up",
        _ => "Hold on until a friend reaches you",
    };
    (
        band(40.0),
        when(|viewer| viewer.hero.is_downed() && !viewer.sight.is_wiped()),
        children![
            text("You are down", Zoom::LARGE, palette::ALARM),
            caption(Zoom::BODY, palette::PLAIN, move |viewer| hope(viewer).into())
        ],
    )
}

/// Whether the controls are listed.
fn is_guided(viewer: &Viewer) -> bool {
    let state = &viewer.sight.current;
    viewer.steers
        && !viewer.devices.is_empty()
        && state.tally.kills == 0
        && state.tally.descents == 0
        && state.run.number == 0
        && viewer.floor_secs
            < HINT_SECS / if viewer.sight.mode() == Mode::Descent { 1.0 } else { 3.0 }
        && viewer.hero.is_standing()
        && !viewer.map.is_open()
}

fn hints(hud: &mut ChildSpawnerCommands, mode: Mode) {
    let side = UiRect { left: MARGIN, top: percent(20), ..UiRect::AUTO };
    let plate = Node { padding: px(4).all(), ..column(AlignItems::Start, 1.0) };
    hud.spawn((pin(side, plate), BackgroundColor(palette::INK.with_alpha(0.7)), when(is_guided)))
        .with_children(|list| {
            for (line, (does, _)) in
                Bindings::default().guide(Gear::Desk, mode).into_iter().enumerate()
            {
                let name = caption(Zoom::SMALL, palette::GOLD, move |viewer| {
                    std::mem::take(&mut viewer.bindings.guide(viewer.devices.gear(), mode)[line].1)
                });
                list.spawn((
                    row(5.0),
                    children![key_cap(name), text(does, Zoom::SMALL, palette::PLAIN)],
                ));
            }
        });
}

fn wipe(skin: &Skin) -> impl Bundle {
    let waking = |viewer: &Viewer| format!("You wake in town in {}", seconds_left(viewer));
    (
        cover(Node { justify_content: JustifyContent::Center, ..column(AlignItems::Center, 10.0) }),
        BackgroundColor(palette::INK.with_alpha(0.75)),
        when(|viewer| viewer.sight.is_wiped()),
        children![
            (skin.sprite(Sprite::Skull), Zoom(4.0)),
            text("The gloam takes you", Zoom::LARGE, palette::ALARM),
            text("Your pack and half your gold wait where you fell", Zoom::BODY, palette::PLAIN),
            caption(Zoom::BODY, palette::GOLD, waking),
        ],
    )
}

fn seconds_left(viewer: &Viewer) -> String {
    viewer.sight.current.run.countdown_ticks.div_ceil(TICKS_PER_SECOND).to_string()
}

fn notice(top_percent: f32) -> impl Bundle {
    fn words<'a>(viewer: &Viewer<'a>) -> Option<&'a str> {
        viewer
            .news
            .trouble
            .as_deref()
            .or((viewer.steers && viewer.devices.is_empty()).then_some("Connect a gamepad to play"))
    }
    let plate = Node { padding: UiRect::axes(px(8), px(4)), max_width: percent(60), ..default() };
    (
        band(top_percent),
        when(|viewer| words(viewer).is_some()),
        children![(
            plate,
            BackgroundColor(palette::INK.with_alpha(0.85)),
            children![caption(Zoom::BODY, palette::GOLD, |viewer| words(viewer)
                .unwrap_or_default()
                .into())],
        )],
    )
}

/// Says that a bot has the hero, what it is about, and how to take over.
fn autoplay(top_percent: f32) -> impl Bundle {
    let doing = |viewer: &Viewer| {
        format!("Autoplay: {}", legible(viewer.bot.as_deref().unwrap_or_default()))
    };
    (
        band(top_percent),
        when(|viewer| viewer.bot.is_some() && !viewer.map.is_open()),
        children![
            caption(Zoom::BODY, palette::EXIT, doing),
            text("Move or attack to take over", Zoom::SMALL, palette::QUIET),
        ],
    )
}
