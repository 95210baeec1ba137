//! The player's own health, stamina and belongings.

use bevy::prelude::*;
use gloam_art::Sprite;
use gloam_sim::{Hero, Seat};

use super::{
    MARGIN, Viewer,
    binding::{button_for, caption, meter, when},
};
use crate::{
    controls::Action,
    ui::{
        Skin, Zoom, palette,
        widgets::{column, pin, row},
    },
};

pub(super) fn spawn(hud: &mut ChildSpawnerCommands, skin: &Skin, seat: Seat, face: Handle<Image>) {
    let corner = UiRect { left: MARGIN, bottom: MARGIN, ..UiRect::AUTO };
    hud.spawn((
        pin(corner, Node { align_items: AlignItems::End, ..row(5.0) }),
        children![
            portrait(seat, face),
            (column(AlignItems::Start, 2.0), children![belongings(skin), health(), stamina()])
        ],
    ));
}

fn portrait(seat: Seat, face: Handle<Image>) -> impl Bundle {
    (
        Node { border: px(2).all(), ..default() },
        BorderColor::all(palette::seat(seat)),
        BackgroundColor(palette::INK.with_alpha(0.85)),
        Outline::new(px(1), px(0), palette::INK),
        children![(ImageNode::new(face), Node { width: px(43), height: px(43), ..default() })],
    )
}

fn belongings(skin: &Skin) -> impl Bundle {
    let needs_potion = |viewer: &Viewer| {
        viewer.hero.potions > 0 && viewer.hero.is_standing() && viewer.health_of(viewer.hero) < 0.5
    };
    let might = |viewer: &Viewer| match viewer.hero.might_percent {
        0 => String::new(),
        percent => format!("Might +{percent}%"),
    };
    (
        row(8.0),
        children![
            counter(skin, Sprite::Potion, |viewer| viewer.hero.potions.to_string()),
            (Node::DEFAULT, when(needs_potion), children![button_for(Action::Drink)]),
            counter(skin, Sprite::Gold, |viewer| viewer.hero.gold.to_string()),
            (
                counter(skin, Sprite::Key, |viewer| viewer.sight.current.run.keys.to_string()),
                when(|viewer| viewer.sight.current.run.keys > 0),
            ),
            caption(Zoom::BODY, palette::ALARM, might),
        ],
    )
}

fn health() -> impl Bundle {
    (
        row(5.0),
        children![
            meter(vec2(140.0, 15.0), palette::HEALTH, |viewer| viewer.health_of(viewer.hero)),
            caption(Zoom::BODY, palette::PLAIN, |viewer| viewer.hero.health.to_string()),
        ],
    )
}

fn stamina() -> impl Bundle {
    meter(vec2(110.0, 9.0), palette::STAMINA, |viewer| {
        f32::from(viewer.hero.stamina) / f32::from(Hero::MAX_STAMINA)
    })
}

pub(super) fn counter(skin: &Skin, icon: Sprite, words: fn(&Viewer) -> String) -> impl Bundle {
    (
        row(3.0),
        children![(skin.sprite(icon), Zoom(1.2)), caption(Zoom::BODY, palette::PLAIN, words)],
    )
}
