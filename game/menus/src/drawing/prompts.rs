//! The bar of button prompts at the foot of every screen.

use gloam_screens::layout::{Align, Cap, width};
use gloam_screens::palette::FADED;
use gloam_screens::{Gesture, Keys, Rect};
use gloam_settings::{Gear, Pad, Switch};

use super::{Hit, Sheet};
use crate::Device;
use crate::form::Kind;
use crate::menu::Panel;
use crate::order::Screen;
use crate::screens::Scene;

const VERSION: &str = concat!("v", env!("CARGO_PKG_VERSION"));

/// The buttons of the device that was last touched.
pub fn keys(scene: &Scene) -> Keys {
    match scene.menu.device {
        Device::Pad(_) => Keys::of(Gear::Pad, scene.family()),
        Device::Desk if scene.facts.is_touch => Keys::TOUCH,
        Device::Desk if scene.menu.pointer.is_some() => Keys::DESK,
        Device::Desk => Keys { accept: Cap::key("Enter"), ..Keys::DESK },
    }
}

/// The way back comes first, so that it holds still as the others come and go.
pub fn draw(sheet: &mut Sheet, scene: &Scene, mut room: Rect) {
    let (menu, keys) = (scene.menu, keys(scene));
    let panel = menu.panel_of(menu.device, scene.choices);
    let shown = panel.and_then(|panel| sheet.shown(panel));
    let row = shown.and_then(|shown| shown.focused());
    let (is_pad, has_mouse) = (menu.device != Device::Desk, menu.pointer.is_some());
    let start = Cap::of(Switch::Pad(Pad::Start), scene.family());
    let field = shown.and_then(|shown| shown.form.field());

    let back_cap = match menu.top().screen {
        Screen::Rebinding(_, Gear::Pad) if is_pad => start,
        _ => keys.back,
    };
    let back = way_back(scene, panel).map(|does| (back_cap, does, Some(Gesture::Back)));
    let accept = match row {
        None if panel.is_none() && menu.top().screen == Screen::Lobby => Some("Join"),
        None => None,
        Some(row) => row.accepted(0).and(row.verb.or(Some(match row.kind {
            Kind::Dial(_) => "Next",
            Kind::Switch(_) => "Switch",
            _ => "Choose",
        }))),
    };
    let turns =
        row.filter(|row| row.knob.is_some() && !has_mouse && !matches!(row.kind, Kind::Switch(_)));
    let turn = turns.map(|row| if matches!(row.kind, Kind::Button) { "Hero" } else { "Change" });
    let scrolls =
        shown.is_some_and(|it| it.lines.len() < it.total_lines && (has_mouse || row.is_none()));
    let is_ready_away =
        menu.top().screen == Screen::Lobby && row.is_some_and(|it| it.verb != Some("Ready"));
    let is_unready =
        scene.choices.place_of(menu.device).is_some_and(|it| !menu.lobby.cards[it].is_ready);
    let is_on_own_card = panel.is_some_and(|it| !menu.frame(it).screen.fits_card());

    let mut prompts = Vec::from_iter(back);
    let is_news = |does: &&str| back.is_none_or(|(_, same, _)| same != *does);
    prompts.extend(accept.filter(is_news).map(|does| (keys.accept, does, Some(Gesture::Accept))));
    prompts.extend(turn.map(|does| (keys.ways("◀▶"), does, None)));
    prompts.extend(
        scrolls.then(|| (if has_mouse { keys.scroll } else { keys.ways("▲▼") }, "Scroll", None)),
    );
    if is_pad {
        prompts.extend(field.map(|_| (keys.quick, "Erase", None)));
        let done = field.and_then(|field| field.verb).filter(|verb| Some(*verb) != accept);
        let ready = (is_ready_away && is_unready && is_on_own_card).then_some("Ready");
        prompts.extend(done.or(ready).map(|does| (start, does, None)));
    }

    let corner = match (&menu.top().screen, shown) {
        (Screen::Title, _) => VERSION.to_owned(),
        (Screen::Options(_), Some(shown)) if !sheet.canvas.is_upright() => shown.form.aside.clone(),
        _ => String::new(),
    };
    sheet.text(room.cut_right(width(&corner)), Align::Right, &corner, FADED);
    prompts.truncate(if sheet.canvas.is_upright() { 2 } else { usize::MAX });
    let hints: Vec<_> = prompts.iter().map(|&(cap, does, _)| (cap, does)).collect();
    let pointer = sheet.hits.pointer;
    for (rect, (.., gesture)) in
        sheet.prompt_bar(room, Align::Left, &hints, pointer).into_iter().zip(prompts)
    {
        gesture
            .into_iter()
            .for_each(|gesture| _ = sheet.hit(rect, Panel::Main, Hit::Prompt(gesture)));
    }
}

/// What going back would do, if anything.
fn way_back(&Scene { menu, .. }: &Scene, panel: Option<Panel>) -> Option<&'static str> {
    let Some(panel) = panel else { return (menu.device == Device::Desk).then_some("Back") };
    Some(match (&menu.frame(panel).screen, panel) {
        (Screen::Title, _) => return None,
        (Screen::Match, _) => "Resume",
        (Screen::Waiting | Screen::Rebinding(..) | Screen::Chat { .. }, _) => "Cancel",
        (Screen::Card, Panel::Card(place)) if menu.lobby.cards[place].is_ready => "Not ready",
        (Screen::Card, Panel::Card(1..)) => "Leave",
        _ => "Back",
    })
}
