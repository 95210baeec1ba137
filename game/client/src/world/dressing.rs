//! Places torches, door frames and the theme's props, and lists what gives light.

use std::{collections::BTreeMap, f32::consts::TAU};

use bevy::prelude::*;
use fastrand::Rng;
use gloam_art::{Mount, Recipes, Theme, prop};
use gloam_sim::{Door, Level, Side, Span};

use super::{masonry::Mason, stonework::is_pillar};
use crate::{
    render::Solid,
    space::{CELL_M, cell_at, cell_centre, float, linear, outward, point},
};

/// The way down has one colour on every floor, which nothing else shares.
pub const EXIT_COLOR: Vec3 = vec3(0.2, 0.85, 1.0);

/// Something that stands still and gives light.
#[derive(Clone, Copy)]
pub(super) struct Flare {
    pub place: Vec3,
    pub color: Vec3,
    pub strength: f32,
    pub reach_m: f32,
    /// Whether it is a fire, which throws up embers.
    pub burns: bool,
}

impl Flare {
    pub fn light(&self) -> Vec3 {
        self.color * self.strength
    }
}

/// Adds every prop that never moves to the mason's meshes.
pub(super) fn dress(
    level: &Level,
    recipes: &Recipes,
    theme: &Theme,
    seed: u64,
    mason: &mut Mason,
) -> Vec<Flare> {
    let exit = Flare {
        place: point(level.exit) + Vec3::Y * 1.4,
        color: EXIT_COLOR,
        strength: 5.0,
        reach_m: 10.0,
        burns: false,
    };
    let mut dresser = Dresser {
        level,
        recipes,
        theme,
        mason,
        dice: Rng::with_seed(seed),
        props: default(),
        flares: vec![exit],
    };
    for torch in &level.torches {
        dresser.light_torch(point(torch.pos), outward(torch.facing));
    }
    for door in &level.doors {
        dresser.place(prop::DOOR_FRAME, doorway(door));
    }
    for span in level
        .spans
        .iter()
        .filter(|span| span.door.is_none() && span.cell != cell_at(point(level.exit)))
    {
        dresser.scatter(span);
    }
    dresser.flares
}

/// Fits a door's frame or leaf to its opening.
pub(super) fn doorway(door: &Door) -> Transform {
    const MODEL_HEIGHT_M: f32 = 2.6;
    Transform::from_translation(point(door.pos))
        .looking_to(outward(door.side), Vec3::Y)
        .with_scale(vec3(1.0, float(door.height) / MODEL_HEIGHT_M, 1.0))
}

struct Dresser<'a, 'm> {
    level: &'a Level,
    recipes: &'a Recipes,
    theme: &'a Theme,
    mason: &'a mut Mason<'m>,
    dice: Rng,
    props: BTreeMap<&'a str, Prop>,
    flares: Vec<Flare>,
}

struct Prop {
    solid: Solid,
    glow_centre: Option<Vec3>,
    glow: Vec3,
}

impl<'a> Dresser<'a, '_> {
    fn light_torch(&mut self, bracket: Vec3, away: Vec3) {
        // The model stands on the floor, and carries its flame at a height of its own.
        let flame_m = self.prop(prop::TORCH).glow_centre.map_or(0.0, |centre| centre.y);
        let foot =
            Transform::from_translation(bracket - Vec3::Y * flame_m).looking_to(away, Vec3::Y);
        if let Some(flare) = self.place(prop::TORCH, foot) {
            let fire = Flare {
                color: linear(self.theme.torch),
                strength: 7.0,
                reach_m: 7.5,
                burns: true,
                ..flare
            };
            self.flares.push(fire);
        }
    }

    fn scatter(&mut self, span: &Span) {
        let floor = cell_centre(span.cell, float(span.floor));
        let in_room = span.room.is_some();
        let is_wall = |side: &Side| self.level.spans_at(span.cell.beside(*side)).is_empty();
        let walls: Vec<Side> = Side::ALL.into_iter().filter(is_wall).collect();
        for &side in &walls {
            let foot = floor + outward(side) * CELL_M / 2.0;
            let has_torch = self
                .level
                .torches
                .iter()
                .any(|torch| point(torch.pos).xz().distance(foot.xz()) < 0.9);
            if !has_torch && !is_pillar(self.level, span.cell.beside(side)) {
                let chance = if in_room { 0.4 } else { 0.14 };
                self.maybe(
                    Mount::Wall,
                    chance,
                    Transform::from_translation(foot).looking_to(-outward(side), Vec3::Y),
                );
            }
        }

        // Clutter keeps to the walls, where nobody has to wade through it.
        let aside: Vec3 = walls.iter().map(|&side| outward(side) * 0.5).sum();
        let spot = Transform::from_translation(floor + aside)
            .with_rotation(Quat::from_rotation_y(self.dice.f32() * TAU));
        if in_room && !walls.is_empty() {
            self.maybe(Mount::Floor, 0.26 * walls.len() as f32, spot);
        }
        if span.ceiling - span.floor > 3.9 {
            self.maybe(
                Mount::Ceiling,
                0.07,
                spot.with_translation(floor.with_y(float(span.ceiling))),
            );
        }
    }

    /// With some chance, places one of the theme's props for a mount.
    fn maybe(&mut self, mount: Mount, chance: f32, placement: Transform) {
        let fitting = self.theme.dressing.iter().filter(|row| row.mount == mount);
        let tickets: Vec<&str> = fitting
            .flat_map(|row| std::iter::repeat_n(row.prop.as_str(), row.weight.into()))
            .collect();
        if self.dice.f32() < chance
            && let Some(id) = self.dice.choice(tickets)
        {
            let flare = self.place(id, placement);
            self.flares.extend(flare);
        }
    }

    /// Places a prop, and returns the light that it would give.
    fn place(&mut self, id: &'a str, placement: Transform) -> Option<Flare> {
        self.prop(id);
        let prop = &self.props[id];
        let in_front = placement.transform_point(Vec3::NEG_Z * 0.1);
        self.mason.solid_at(in_front).add_copy(&prop.solid, placement.compute_affine());
        let place = placement.transform_point(prop.glow_centre?);
        let burns = id == prop::BRAZIER;
        let (strength, reach_m) = if burns { (5.0, 8.0) } else { (1.6, 4.5) };
        Some(Flare { place, color: prop.glow, strength, reach_m, burns })
    }

    fn prop(&mut self, id: &'a str) -> &Prop {
        self.props.entry(id).or_insert_with(|| {
            let model = self.recipes.prop(id, self.theme);
            let solid = Solid::of_boxes(|finish| model.mesh(&model.rest(), finish));
            Prop { solid, glow_centre: model.glow_centre(), glow: linear(model.glow) }
        })
    }
}
