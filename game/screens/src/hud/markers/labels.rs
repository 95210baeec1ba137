//! The names of heroes, townsfolk, champions, wares and loot.

use glam::Vec3;
use gloam_art::Rgb;
use gloam_sim::{
    Ailment, Feature, Find, Item, Landmark, Offer, Who, cm, item_name, quarry_name, seen_by,
    stall_offer,
};

use super::Markers;
use crate::hud::scene::place;
use crate::palette::{ALARM, GOLD, PLAIN};
use crate::{View, words};

/// How near each kind of thing must be for its label to show.
const STALL_M: f32 = 8.0;
const LOOT_M: f32 = 7.0;
const PERSON_M: f32 = 11.0;
const CHAMPION_M: f32 = 20.0;
const RIVAL_M: f32 = 30.0;
const MOST_LOOT: usize = 6;

impl Markers<'_> {
    /// A rival is named only while in plain sight. The fallen have pointers.
    pub(super) fn name_heroes(&mut self) {
        let (view, scene) = (self.view, &self.hud.scene);
        for (seat, _) in view.state.standing().filter(|&(seat, _)| seat != view.seat) {
            let feet = scene.feet(view, seat);
            let ailments = view.state.conditions.ailments(view.content(), Who::Hero(seat));
            let is_known = view.state.arena.are_friends(view.seat, seat)
                || (!ailments.has(Ailment::Unseen)
                    && self.in_sight(feet + Vec3::Z * 1.5, RIVAL_M).is_some());
            let above = feet + Vec3::Z * if scene.eye.is_overhead { 3.4 } else { 2.1 };
            if let Some(at) = self.spot(above).filter(|_| is_known) {
                self.label(at, view.name(seat), view.colour(seat));
            }
        }
    }

    pub(super) fn name_things(&mut self) {
        self.name_people();
        self.name_champions();
        self.price_stalls();
        self.name_loot();
    }

    fn name_people(&mut self) {
        for landmark in &self.view.level.landmarks {
            let Feature::Person(kind) = landmark.what else { continue };
            let above = place(landmark.pos.raised(Landmark::HEIGHT + cm(30)));
            let Some(at) = self.in_sight(above, PERSON_M) else { continue };
            let row = self.view.content().person(kind);
            let trade = row.service.map(|it| format!(" ({})", it.id())).unwrap_or_default();
            self.label(at, &format!("{}{trade}", row.name), PLAIN);
        }
    }

    fn name_champions(&mut self) {
        let (content, View { state, level, .. }) = (self.view.content(), self.view);
        let crowned = state.monsters.columns().crown.iter().enumerate().filter(|(_, it)| **it != 0);
        for monster in crowned.map(|(row, _)| state.monsters.get(row)) {
            let Some(kind) = monster.champion().filter(|_| monster.is_alive()) else { continue };
            let above = self.above(Who::Monster(monster.id), &monster) + Vec3::Z * 0.15;
            let Some(at) = self.in_sight(above, CHAMPION_M) else { continue };
            let hunted = quarry_name(content, state, level, monster.id);
            let name = hunted.map_or_else(|| words::monster_name(content, &monster), String::from);
            self.label(at, &name, Rgb(content.champion(kind).colour).mix(Rgb::WHITE, 0.2));
        }
    }

    fn price_stalls(&mut self) {
        let &View { setup, state, level, seat, .. } = self.view;
        for (id, fixture) in level.fixture_ids().zip(&level.fixtures) {
            let above = place(fixture.pos.raised(fixture.height + cm(110)));
            let Some(at) = self.in_sight(above, STALL_M) else { continue };
            let offer = stall_offer(setup, state, level, id, seat);
            let in_stock = offer.filter(|_| state.fixtures.of(id).pose() == 0);
            let Some(Offer { find, price }) = in_stock else { continue };
            let name = match find {
                Find::Item(item) => format!("{}, ", self.name_of(item)),
                Find::Drop(_) => String::new(),
            };
            let colour = if self.view.belongings().gold >= price { GOLD } else { ALARM };
            self.label(at, &format!("{name}{price} gold"), colour);
        }
    }

    fn name_loot(&mut self) {
        let &View { setup, state, seat, .. } = self.view;
        let sighted = state.drops.iter().filter_map(|drop| {
            let at = self.in_sight(place(drop.pos.raised(cm(80))), LOOT_M)?;
            let Find::Item(item) = seen_by(setup, state, seat, &drop)? else { return None };
            Some((at, item))
        });
        for (at, item) in sighted.take(MOST_LOOT).collect::<Vec<_>>() {
            self.label(at, &self.name_of(item), words::item_colour(&setup.content, item));
        }
    }

    fn name_of(&self, item: Item) -> String {
        words::capitalised(&item_name(self.view.setup, self.view.state, item).to_string())
    }
}
