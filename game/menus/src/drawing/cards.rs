//! The lobby's cards: a player's, a bot's, and one that waits for somebody.

use gloam_art::{Icon, Sitter};
use gloam_screens::layout::{Align, BUTTON, CAP, Cap, LINE, Mood, cap_width, short_name};
use gloam_screens::palette::{self, ALARM, GOLD, GOOD, INK, PLAIN, QUIET, RIM};
use gloam_screens::{Keys, Rect};
use gloam_settings::Gear;
use gloam_sim::{ClassKind, Seat};

use super::list::Listing;
use super::rows::Spot;
use super::sheet::height_of;
use super::{Hit, Part, Sheet, Shown};
use crate::Device;
use crate::form::Kind;
use crate::menu::Panel;
use crate::order::{Knob, Order, PartyOrder, Screen};
use crate::party::Dial;
use crate::screens::Scene;

/// A blurb gives way before a portrait is smaller than this.
const LEAST_PORTRAIT: i32 = 32;
/// The lines that are kept for a blurb, so that a portrait holds still from class to class.
const BLURB_LINES: i32 = 4;

pub fn draw(sheet: &mut Sheet, scene: &Scene, rect: Rect, place: usize, pitch: i32) {
    let (classes, room) = (scene.choices.classes(scene.facts.content), rect.inset(3, 4));
    let Some(&class) = classes.get(place) else { return draw_free(sheet, scene, rect, place) };
    let (panel, frame) = (Panel::Card(place), scene.menu.frame(Panel::Card(place)));
    sheet.panel(rect);
    match scene.choices.party().get(place).map(|sitter| sitter.device) {
        None => draw_bot(sheet, scene, room, place, class),
        Some(None) => draw_vacant(sheet, scene, room, place, class),
        Some(Some(device)) => {
            // The mouse lights nothing on a pad's card, as it can press nothing there.
            let pointer = sheet.hits.pointer;
            sheet.hits.pointer = pointer.filter(|_| device == Device::Desk);
            if frame.screen == Screen::Card {
                draw_player(sheet, scene, room, (place, device), pitch);
            } else {
                sheet.outline(rect, palette::seat(Seat(place as u8)));
                sheet.list(
                    room,
                    scene.form(panel),
                    Listing { panel, frame, pitch, is_active: true },
                );
            }
            sheet.hits.pointer = pointer;
        }
    }
}

fn draw_player(
    sheet: &mut Sheet,
    scene: &Scene,
    whole: Rect,
    (place, device): (usize, Device),
    pitch: i32,
) {
    let (panel, mut room) = (Panel::Card(place), whole);
    let (form, focus) = (scene.form(panel), scene.menu.frame(panel).focus);
    let is_active = scene.menu.panel_of(device, scene.choices) == Some(panel);
    let spot = |choice| Spot { panel, choice, has_focus: is_active && choice == focus, column: 0 };
    let [profile, hero, ready] = &form.rows[..] else { return };

    sheet.row(room.cut_top(pitch), profile, spot(0));
    let button = room.cut_bottom(BUTTON.max(pitch));
    if scene.menu.lobby.cards[place].is_ready {
        sheet.hit(button, panel, Hit::Row(2, Part::Whole));
        sheet.rimmed(button, if spot(2).has_focus { GOLD } else { GOOD }, GOOD.shaded(0.28));
        sheet.text(button, Align::Centre, &ready.label, GOOD);
    } else {
        sheet.row(button, ready, spot(2));
    }
    let lines = BLURB_LINES * LINE;
    let has_blurb =
        room.height - pitch - lines >= LEAST_PORTRAIT && height_of(&hero.help, room.width) <= lines;
    if has_blurb {
        sheet.paragraph(room.cut_bottom(lines + 1), Align::Centre, &hero.help, QUIET);
    }
    let name = room.cut_bottom(pitch);
    match hero.kind {
        Kind::Dial(_) => sheet.row(name, hero, spot(1)),
        _ => {
            if spot(1).has_focus {
                sheet.glow(name);
            }
            sheet.text(name, Align::Centre, &hero.label, palette::SOUL);
        }
    }
    let class = scene.choices.sitters[place].class(scene.facts.content);
    let gear = match device {
        Device::Desk if sheet.is_touch => "You",
        Device::Desk => "Keys",
        Device::Pad(_) => "Pad",
    };
    draw_portrait(sheet, room, (place, class), gear, false);
    sheet.panels.push(Shown { panel, rect: whole, form, focus, lines: 0..3, total_lines: 3 });
}

fn draw_bot(sheet: &mut Sheet, scene: &Scene, mut room: Rect, place: usize, class: ClassKind) {
    let is_needed = scene.choices.is_unopposed() && scene.choices.bots() == 1;
    sheet.text(room.cut_top(CAP), Align::Centre, "Bot", QUIET);
    let button = room.cut_bottom(BUTTON);
    if !is_needed {
        draw_bot_button(sheet, button, "Remove", -1);
    }
    if room.height >= LEAST_PORTRAIT + CAP + BLURB_LINES * LINE {
        draw_invitation(
            sheet,
            scene,
            room.cut_bottom(BLURB_LINES * LINE + 1),
            place,
            "to take over",
        );
    }
    sheet.text(room.cut_bottom(CAP), Align::Centre, &scene.facts.content.class(class).name, PLAIN);
    draw_portrait(sheet, room, (place, class), "", false);
}

/// A place whose pad has gone, or has not yet come.
fn draw_vacant(sheet: &mut Sheet, scene: &Scene, mut room: Rect, place: usize, class: ClassKind) {
    sheet.hit(room, Panel::Main, Hit::Order(PartyOrder::Join(place).into()));
    sheet.text(
        room.cut_top(CAP),
        Align::Centre,
        &short_name(scene.choices.sitters[place].name(), 14),
        PLAIN,
    );
    let (words, colour) = match scene.menu.lobby.cards[place].is_unplugged {
        true => ("Pad unplugged", ALARM),
        false => ("No device yet", GOLD),
    };
    draw_invitation(
        sheet,
        scene,
        room.cut_bottom((room.height / 2).max(CAP + LINE + 1)),
        place,
        "to take over",
    );
    sheet.text(room.cut_bottom(CAP), Align::Centre, words, colour);
    draw_portrait(sheet, room, (place, class), "", true);
}

fn draw_free(sheet: &mut Sheet, scene: &Scene, rect: Rect, place: usize) {
    sheet.tint(rect, INK, 215);
    sheet.outline(rect, RIM);
    let mut room = rect.inset(3, 4);
    draw_bot_button(sheet, room.cut_bottom(BUTTON), "Add a bot", 1);
    let mut middle = room.middle(room.width, 2 * LINE + 2 * CAP + 6);
    let colour = palette::seat(Seat(place as u8)).mix(INK, 0.35);
    sheet.title(middle.cut_top(2 * LINE + 2), Align::Centre, &format!("P{}", place + 1), colour);
    draw_invitation(sheet, scene, middle, place, "to join");
    sheet.hit(room, Panel::Main, Hit::Order(PartyOrder::Join(place).into()));
}

/// The buttons with which a free device takes a card.
fn draw_invitation(sheet: &mut Sheet, scene: &Scene, room: Rect, place: usize, does: &str) {
    sheet.hit(room, Panel::Main, Hit::Order(PartyOrder::Join(place).into()));
    let mut caps = vec![Keys::of(Gear::Pad, scene.family()).accept];
    caps.extend(scene.choices.place_of(Device::Desk).is_none().then_some(Cap::key("Enter")));
    let mut room = room.middle(room.width, CAP + LINE + 1);
    let mut line =
        room.cut_top(CAP).middle(caps.iter().map(|cap| cap_width(*cap) + 3).sum::<i32>() - 3, CAP);
    for cap in caps {
        sheet.key_cap(&mut line, cap);
        line.cut_left(3);
    }
    sheet.text(room, Align::Centre, does, QUIET);
}

/// These are the mouse's. Other devices have the match's dial.
fn draw_bot_button(sheet: &mut Sheet, rect: Rect, label: &str, step: isize) {
    if sheet.hits.pointer.is_some() || sheet.is_touch {
        let order = Order::Turn(Knob::Party(Dial::Bots), step);
        let is_under_mouse = sheet.hit(rect, Panel::Terms, Hit::Order(order));
        sheet.button(rect, Align::Centre, label, Mood::of(is_under_mouse));
    }
}

fn draw_portrait(
    sheet: &mut Sheet,
    room: Rect,
    (place, class): (usize, ClassKind),
    gear: &str,
    is_dim: bool,
) {
    let (colour, side) = (palette::seat(Seat(place as u8)), (room.height - 1).min(room.width - 44));
    let mut band = room.middle(room.width, side);
    sheet.tint(band, colour, if is_dim { 8 } else { 22 });
    let left = band.cut_left((band.width - side) / 2);
    let frame = band.cut_left(side);
    sheet.fill(frame, if is_dim { RIM } else { colour });
    sheet.icon(frame.inset(1, 1), Icon::Portrait(Sitter::Class(class, place as u8)), is_dim);
    sheet.text(left, Align::Centre, &format!("P{}", place + 1), colour);
    sheet.text(band, Align::Centre, gear, QUIET);
}
