//! Words across the pane: the floor's name, the countdown, falls, hints and notices.

use bevy::prelude::*;
use gloam_art::Sprite;
use gloam_sim::{Stage, TICKS_PER_SECOND};

use super::{
    MARGIN, Viewer,
    binding::{button_for, caption, fading, when},
    floor_number,
};
use crate::{
    controls::{Action, GUIDE},
    ui::{
        Skin, Zoom, legible, palette,
        widgets::{column, cover, key_cap, pin, row, text},
    },
};

/// The floor's name has faded by then.
const TITLE_SECS: f32 = 4.0;
/// The controls are listed until the first kill, or for this long.
const HINT_SECS: f32 = 30.0;

pub(super) fn spawn(hud: &mut ChildSpawnerCommands, skin: &Skin) {
    hud.spawn(floor_title());
    hud.spawn(countdown());
    hud.spawn(downed());
    hints(hud);
    hud.spawn(wipe(skin));
    hud.spawn(notice());
    hud.spawn(log());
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
    let opacity = |viewer: &Viewer| {
        let has_room =
            stage(viewer) == Stage::Exploring && viewer.hero.is_standing() && !viewer.map.is_open();
        if has_room { (viewer.floor_secs * 2.0).min(TITLE_SECS - viewer.floor_secs) } else { 0.0 }
    };
    (
        band(16.0),
        fading(opacity),
        children![
            caption(Zoom::LARGE, palette::GOLD, |viewer| legible(viewer.floor.name())),
            (Node { width: px(150), height: px(1), ..default() }, BackgroundColor(palette::GOLD)),
            caption(Zoom::BODY, palette::PLAIN, floor_number),
        ],
    )
}

fn countdown() -> impl Bundle {
    let seconds = |viewer: &Viewer| {
        viewer.sight.current.run.countdown_ticks.div_ceil(TICKS_PER_SECOND).to_string()
    };
    (
        band(12.0),
        when(|viewer| stage(viewer) == Stage::Leaving),
        children![
            text("The party descends in", Zoom::BODY, palette::PLAIN),
            caption(Zoom::HUGE, palette::EXIT, seconds)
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
        when(|viewer| viewer.hero.is_downed() && !viewer.sight.is_wiped),
        children![
            text("You are down", Zoom::LARGE, palette::ALARM),
            caption(Zoom::BODY, palette::PLAIN, move |viewer| hope(viewer).into())
        ],
    )
}

/// Whether the controls are listed.
pub(super) fn is_guided(viewer: &Viewer) -> bool {
    let state = &viewer.sight.current;
    viewer.steers
        && !viewer.devices.is_empty()
        && state.tally.kills == 0
        && state.tally.descents == 0
        && state.run.number == 0
        && viewer.floor_secs < HINT_SECS
        && viewer.hero.is_standing()
        && !viewer.map.is_open()
}

fn hints(hud: &mut ChildSpawnerCommands) {
    let side = UiRect { right: MARGIN, bottom: MARGIN, ..UiRect::AUTO };
    let plate = Node { padding: px(5).all(), ..column(AlignItems::End, 2.0) };
    hud.spawn((pin(side, plate), BackgroundColor(palette::INK.with_alpha(0.7)), when(is_guided)))
        .with_children(|list| {
            for control in GUIDE {
                let name = caption(Zoom::BODY, palette::GOLD, move |viewer| {
                    control.name(viewer.devices.on_pad()).into()
                });
                list.spawn((
                    row(5.0),
                    children![text(control.does, Zoom::BODY, palette::PLAIN), key_cap(name)],
                ));
            }
        });
}

fn wipe(skin: &Skin) -> impl Bundle {
    let record = |viewer: &Viewer| {
        let state = &viewer.sight.current;
        let (kills, gold) = state
            .party()
            .fold((0, 0), |(kills, gold), (_, hero)| (kills + hero.kills, gold + hero.gold));
        format!("Floor {}    {kills} slain    {gold} gold", state.run.floor)
    };
    (
        cover(Node { justify_content: JustifyContent::Center, ..column(AlignItems::Center, 10.0) }),
        BackgroundColor(palette::INK.with_alpha(0.75)),
        when(|viewer| viewer.sight.is_wiped),
        children![
            (skin.sprite(Sprite::Skull), Zoom(4.0)),
            text("The gloam takes you", Zoom::LARGE, palette::ALARM),
            caption(Zoom::BODY, palette::PLAIN, record),
            (
                Node { margin: px(12).top(), ..row(6.0) },
                children![
                    button_for(Action::Use),
                    text("Begin a new run", Zoom::BODY, palette::GOLD)
                ],
            ),
        ],
    )
}

fn notice() -> impl Bundle {
    fn words<'a>(viewer: &Viewer<'a>) -> Option<&'a str> {
        viewer
            .news
            .trouble
            .as_deref()
            .or((viewer.steers && viewer.devices.is_empty()).then_some("Connect a gamepad to play"))
    }
    let plate = Node { padding: UiRect::axes(px(8), px(4)), max_width: percent(60), ..default() };
    (
        band(3.0),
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

/// The last lines of the event log. It sits above the player's own vitals.
fn log() -> impl Bundle {
    let lines = |viewer: &Viewer| viewer.log.recent().collect::<Vec<_>>().join("\n");
    let place = UiRect { left: MARGIN, bottom: px(74), ..UiRect::AUTO };
    let node = pin(place, Node { max_width: percent(55), ..default() });
    (
        caption(Zoom::BODY, palette::PLAIN, lines),
        TextLayout::linebreak(LineBreak::WordOrCharacter),
        node,
    )
}
