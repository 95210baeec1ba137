//! What is worth a label, for one player.

use bevy::{ecs::system::SystemParam, math::FloatOrd, prelude::*};
use gloam_art::Rgb;
use gloam_screens::words;
use gloam_sim::{
    Errand, Feature, Find, Item, Landmark, Mode, Offer, Onward, Seat, UseTarget, Waypoint, cm,
    grave_site, item_name, quarry_name, seen_by, stall_offer, waypoints,
};

use super::{ExitKnown, Marker, POINTER_BOUNDS, View};
use crate::{
    library::Library,
    session::{Floor, News, Sight, sentence},
    space::{point, spot},
    ui::{legible, palette},
};

/// How near each kind of thing must be for its label to show.
const STALL_M: f32 = 8.0;
const LOOT_M: f32 = 7.0;
const PERSON_M: f32 = 11.0;
const CHAMPION_M: f32 = 20.0;
const RIVAL_M: f32 = 30.0;
const MOST_LOOT: usize = 6;

#[derive(SystemParam)]
pub(super) struct Subjects<'w> {
    pub sight: If<Res<'w, Sight>>,
    floor: Res<'w, Floor>,
    library: Res<'w, Library>,
    exit_known: Res<'w, ExitKnown>,
    news: Res<'w, News>,
}

impl Subjects<'_> {
    /// The most pressing come first.
    pub fn markers(&self, seat: Seat, view: &View) -> Vec<Marker> {
        let marks = self.news.markers.iter();
        let marks = marks.map(|it| view.pointer(it.place + Vec3::Y * 0.6, "Look", palette::GOLD));
        // The Master's console has labels of its own.
        if self.sight.is_master(seat) {
            return Vec::new();
        }
        let mut markers: Vec<Marker> = self.heroes(seat, view).collect();
        match self.sight.mode() {
            Mode::Descent => markers.extend(marks.chain(self.in_descent(seat, view))),
            Mode::Siege => markers.extend(marks.chain(self.nearest_core(view))),
            Mode::Arena => markers.extend(marks),
        }
        markers
    }

    /// It needs no label once it is in view.
    fn nearest_core(&self, view: &View) -> Option<Marker> {
        let here = view.eye.standpoint(view.pane);
        let cores =
            self.sight.current.siege.standing_cores().map(|it| point(it.pos) + Vec3::Y * 3.6);
        let place = cores.min_by_key(|place| FloatOrd(place.distance(here)))?;
        let is_obvious = view.pane.is_overhead() && view.spot(place).is_some();
        (!is_obvious).then(|| view.pointer(place, "Core", palette::EXIT))
    }

    fn in_descent(&self, seat: Seat, view: &View) -> impl Iterator<Item = Marker> {
        let grave = grave_site(&self.sight.setup, &self.sight.current, &self.floor.level, seat);
        (self.people(view))
            .chain(self.champions(view))
            .chain(self.ways(view))
            .chain(grave.map(|site| {
                view.pointer(point(site) + Vec3::Y * 1.4, "Your grave", palette::seat(seat))
            }))
            .chain(self.prices(seat, view))
            .chain(self.loot(seat, view))
    }

    /// A rival is named only while in plain sight.
    fn heroes(&self, own: Seat, view: &View) -> impl Iterator<Item = Marker> {
        let others = self.sight.current.party().filter(move |(seat, _)| *seat != own);
        others.filter_map(move |(seat, hero)| {
            let (feet, name) = (self.sight.feet(seat), self.sight.names.of(seat));
            if !self.sight.current.arena.are_friends(own, seat) {
                let is_shown = hero.is_standing() && !self.sight.is_hidden_from(own, seat);
                self.in_sight(view, feet + Vec3::Y * 1.5, RIVAL_M).filter(|_| is_shown)?;
            } else if hero.is_downed() && self.sight.mode() != Mode::Arena {
                return Some(view.pointer(
                    feet + Vec3::Y * 0.9,
                    &format!("Help {name}"),
                    palette::ALARM,
                ));
            }
            let at = view
                .spot(feet + Vec3::Y * if view.pane.is_overhead() { 3.8 } else { 2.25 })
                .filter(|at| at.y > -POINTER_BOUNDS.y)?;
            Some(Marker { words: name.into(), color: palette::of(self.sight.colour(seat)), at })
        })
    }

    fn people(&self, view: &View) -> impl Iterator<Item = Marker> {
        self.floor.level.landmarks.iter().filter_map(|landmark| {
            let Feature::Person(kind) = landmark.what else { return None };
            let at = self.in_sight(
                view,
                point(landmark.pos.raised(Landmark::HEIGHT + cm(45))),
                PERSON_M,
            )?;
            let row = self.library.content.person(kind);
            let words =
                row.service.map_or(row.name.clone(), |it| format!("{} ({})", row.name, it.id()));
            Some(Marker { words: legible(&words), color: palette::PLAIN, at })
        })
    }

    fn champions(&self, view: &View) -> impl Iterator<Item = Marker> {
        let (content, state) = (&self.library.content, &self.sight.current);
        state.monsters.iter().filter(|monster| monster.is_alive()).filter_map(move |monster| {
            let color = palette::of(Rgb(content.champion(monster.champion()?).colour));
            let above = monster.pos.raised(content.monster(monster.kind).height + cm(55));
            let at = self.in_sight(view, point(above), CHAMPION_M)?;
            let hunted = quarry_name(content, state, &self.floor.level, monster.id);
            let name = hunted.map_or_else(|| words::monster_name(content, &monster), String::from);
            Some(Marker { words: legible(&name), color: color.lighter(0.1), at })
        })
    }

    /// The nearest thing that a quest asks for, and the exit once it is open and known.
    fn ways(&self, view: &View) -> impl Iterator<Item = Marker> {
        let level = &self.floor.level;
        let (exits, errands): (Vec<Waypoint>, _) =
            waypoints(&self.library.content, &self.sight.current, level)
                .partition(|waypoint| waypoint.errand == Errand::Use(UseTarget::Exit));
        let nearest =
            errands.into_iter().filter(|errand| errand.objective.is_some()).min_by_key(|errand| {
                (!errand.bars_exit, (errand.pos - spot(view.eye.0.translation)).length())
            });
        let quest = nearest.map(|errand| (errand.pos, "Quest", palette::GOLD));
        let name = match level.onward {
            Onward::Down => "Exit",
            Onward::Home => "Home",
            Onward::Deepest => "The shaft",
            Onward::Amulet => "The Amulet",
        };
        let is_known = self.exit_known.0 == Some(self.floor.id.key);
        let exit = exits.first().filter(|_| is_known).map(|exit| (exit.pos, name, palette::EXIT));
        quest.into_iter().chain(exit).filter_map(|(pos, name, color)| {
            // Close by, its own light says where it is.
            let place = point(pos) + Vec3::Y * 1.6;
            let is_obvious = self.in_sight(view, place, 9.0).is_some()
                || place.distance(view.eye.0.translation) < 3.0;
            (!is_obvious).then(|| view.pointer(place, name, color))
        })
    }

    /// Over each stall that is in stock.
    fn prices(&self, seat: Seat, view: &View) -> impl Iterator<Item = Marker> {
        let (level, gold) = (&self.floor.level, self.sight.current.belongings[seat.index()].gold);
        level.fixture_ids().zip(&level.fixtures).filter_map(move |(id, fixture)| {
            let above = point(fixture.pos.raised(fixture.height + cm(125)));
            let at = self
                .in_sight(view, above, STALL_M)
                .filter(|_| self.sight.fixture_pose(id) == 0.0)?;
            let Offer { find, price } =
                stall_offer(&self.sight.setup, &self.sight.current, level, id, seat)?;
            let name = match find {
                Find::Item(item) => format!("{}, ", self.name_of(item)),
                Find::Drop(_) => String::new(),
            };
            let color = if gold >= price { palette::GOLD } else { palette::ALARM };
            Some(Marker { words: format!("{name}{price} gold"), color, at })
        })
    }

    fn loot(&self, seat: Seat, view: &View) -> impl Iterator<Item = Marker> {
        let (setup, state) = (&self.sight.setup, &self.sight.current);
        let label = move |drop: gloam_sim::Loot| {
            let at = self.in_sight(view, point(drop.pos) + Vec3::Y * 0.95, LOOT_M)?;
            let Find::Item(item) = seen_by(setup, state, seat, &drop)? else { return None };
            let color = palette::of(words::item_colour(&setup.content, item));
            Some(Marker { words: self.name_of(item), color, at })
        };
        state.drops.iter().filter_map(label).take(MOST_LOOT)
    }

    fn name_of(&self, item: Item) -> String {
        sentence(&legible(&item_name(&self.sight.setup, &self.sight.current, item).to_string()))
    }

    /// Where a place is in the pane, if it is in view, near, and behind no wall.
    fn in_sight(&self, view: &View, place: Vec3, near_m: f32) -> Option<Vec2> {
        let eye = view.eye.0.translation;
        view.spot(place).filter(|_| {
            place.distance(eye) < near_m
                && self.floor.level.sees(spot(eye), spot(place), &self.sight.current.fixtures)
        })
    }
}
