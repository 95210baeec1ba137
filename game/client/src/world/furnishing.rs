//! Adds every model that never moves to a floor's faces, and lists what gives light.

use std::{collections::BTreeMap, f32::consts::TAU};

use bevy::prelude::*;
use fastrand::Rng;
use gloam_art::{Model, Mount, Skyline, Theme, prop};
use gloam_sim::{Behaviour, Fixture, Ground, Level, Place, Side, Span, SpanId, Surface};

use super::{
    caves::roughen,
    culling::Vantage,
    fixtures::placements,
    flares::Flare,
    masonry::{HALF_M, Mason},
    walls::is_pillar,
};
use crate::{
    library::Library,
    render::Solid,
    space::{adjoin, cell_centre, float, linear, outward, point, spot},
};

/// A glow no larger than this lights nothing.
const GLINT_M2: f32 = 0.02;
/// A second small light this near to another is not worth baking.
const CROWDED_M: f32 = 1.8;

pub(super) fn furnish(
    library: &Library,
    theme: &Theme,
    seed: u64,
    mason: &mut Mason,
) -> Vec<Flare> {
    let level = mason.level;
    let (dice, flares) = (Rng::with_seed(seed), Flare::landmarks(level));
    let mut furnisher = Furnisher { library, theme, mason, dice, props: default(), flares };
    for torch in &level.torches {
        furnisher.light_torch(point(torch.pos), outward(torch.facing));
    }
    level.fixtures.iter().for_each(|fixture| furnisher.fix(fixture));
    for piece in level.furniture.pieces() {
        let row = library.content.furniture.prop(piece.prop);
        let place = if row.place == Place::Wall {
            roughen(level, point(piece.pos))
        } else {
            point(piece.pos)
        };
        let hangs = row.place == Place::Wall;
        furnisher.mason.show_from(if hangs { Vantage::Within } else { Vantage::Any });
        furnisher.place(
            &row.id,
            Transform::from_translation(place).looking_to(outward(piece.facing), Vec3::Y),
        );
    }
    furnisher.mason.show_from(Vantage::Within);
    level.span_ids().for_each(|span| furnisher.scatter(span));
    furnisher.mason.show_from(Vantage::Afar);
    theme.skyline.iter().for_each(|skyline| furnisher.raise(skyline));
    furnisher.mason.show_from(Vantage::Any);
    level.spans.iter().for_each(|span| furnisher.light_from_above(span));
    furnisher.flares
}

struct Furnisher<'a, 'm> {
    library: &'a Library,
    theme: &'a Theme,
    mason: &'a mut Mason<'m>,
    dice: Rng,
    /// Each model is built once, however often it is placed.
    props: BTreeMap<String, Prop>,
    flares: Vec<Flare>,
}

struct Prop {
    solid: Solid,
    glow_centre: Option<Vec3>,
    glow: Vec3,
    glow_area_m2: f32,
}

impl Prop {
    fn new(model: &Model) -> Self {
        let solid = Solid::of_boxes(|finish| model.mesh(&model.rest(), finish));
        Self {
            solid,
            glow_centre: model.glow_centre(),
            glow: linear(model.glow),
            glow_area_m2: model.glow_area_m2(),
        }
    }

    /// Adds it to the chunk of the span in front of it, and returns where it glows.
    fn place(&self, placement: Transform, mason: &mut Mason) -> Option<Vec3> {
        let in_front = placement.transform_point(vec3(0.0, -0.05, -0.4));
        let span = [in_front, placement.translation]
            .into_iter()
            .find_map(|place| mason.level.span_under(spot(place)))?;
        mason.work_in(mason.level.span(span)).add_copy(&self.solid, placement.compute_affine());
        Some(placement.transform_point(self.glow_centre?))
    }
}

impl Furnisher<'_, '_> {
    fn light_torch(&mut self, bracket: Vec3, away: Vec3) {
        let Self { library, theme, mason, props, .. } = self;
        let torch = prop_in(props, prop::TORCH, library, theme);
        // The model stands on the floor, and carries its flame at a height of its own.
        let foot = roughen(mason.level, bracket)
            - Vec3::Y * torch.glow_centre.map_or(0.0, |centre| centre.y);
        let flame = torch.place(Transform::from_translation(foot).looking_to(away, Vec3::Y), mason);
        self.flares.extend(flame.map(|place| Flare::lamp(place, theme)));
    }

    /// One that can move is drawn afresh in each frame, but a pad's light never changes.
    fn fix(&mut self, fixture: &Fixture) {
        let row = self.library.content.fixture(fixture.kind);
        let build = || Prop::new(&self.library.recipes.fixture(row, self.theme));
        match fixture.behaviour {
            Behaviour::Fixed => {
                let prop = self.props.entry(format!("fixture/{}", row.id)).or_insert_with(build);
                placements(fixture, row)
                    .for_each(|placement| _ = prop.place(placement, self.mason));
            }
            Behaviour::Pad => {
                self.flares.push(Flare::glimmer(point(fixture.pos) + Vec3::Y * 0.6, build().glow));
            }
            _ => {}
        }
    }

    /// Rings the open air with house fronts, and hangs the sky over it.
    fn raise(&mut self, skyline: &Skyline) {
        let Self { library, theme, mason, props, .. } = self;
        let level = mason.level;
        let fronts = skyline.fronts(level).map(|(cell, side, id)| {
            let foot = Transform::from_translation(cell_centre(cell, 0.0) + outward(side) * HALF_M);
            (id, foot.looking_to(-outward(side), Vec3::Y))
        });
        let sky = Skyline::middle(level).map(|cell| {
            (skyline.sky.as_str(), Transform::from_translation(cell_centre(cell, 0.0)))
        });
        for (id, placement) in fronts.chain(sky) {
            prop_in(props, id, library, theme).place(placement, mason);
        }
    }

    /// Rooms have their furniture, so only passages get clutter, and only high ceilings.
    fn scatter(&mut self, id: SpanId) {
        let (level, span) = (self.mason.level, self.mason.level.span(id));
        let turn = Quat::from_rotation_y(self.dice.f32() * TAU);
        let floor = Transform::from_translation(cell_centre(span.cell, float(span.floor)))
            .with_rotation(turn);
        if span.ceiling - span.top() > 3.9 && span.ground != Ground::Rock {
            self.maybe(
                Mount::Ceiling,
                0.04,
                floor.with_translation(floor.translation.with_y(float(span.ceiling))),
            );
        }
        if span.room.is_some() || span.surface != Surface::Dry || !level.is_plain_ground(id) {
            return;
        }
        for side in Side::ALL.into_iter().filter(|&side| is_bare_wall(level, span, side)) {
            let foot = |out_m: f32| floor.translation + outward(side) * out_m;
            if span.ground != Ground::Rock {
                let against =
                    Transform::from_translation(foot(HALF_M)).looking_to(-outward(side), Vec3::Y);
                self.maybe(Mount::Wall, 0.14, against);
            }
            self.maybe(Mount::Floor, 0.07, floor.with_translation(foot(0.55)));
        }
    }

    /// Lamps hang on walls, so the middle of a hall or a cavern would otherwise be black. A hole
    /// in a floor gets a shaft too, so that it is seen from far off and from below.
    fn light_from_above(&mut self, span: &Span) {
        let (level, place) = (self.mason.level, point(span.middle()) + Vec3::Y * 2.0);
        let open = |side: Side| {
            level.spans_at(span.cell.beside(side)).iter().filter(|other| adjoin(span, other))
        };
        let is_wide = span.ceiling - span.floor > 3.4
            && Side::ALL.into_iter().all(|side| open(side).next().is_some());
        let is_rim = |other: &Span| {
            other.storey > span.storey
                && other.ceiling >= span.ceiling
                && other.ground != Ground::Bridge
        };
        let is_hole = Side::ALL.into_iter().flat_map(open).any(is_rim);
        let is_lit_by = |flare: &Flare| match flare.place.distance(place) {
            distance_m if is_hole => flare.is_shaft() && distance_m < 4.0,
            distance_m => flare.reach_m > 8.0 && distance_m < flare.reach_m * 0.8,
        };
        if (is_wide || is_hole)
            && span.surface != Surface::Lava
            && !self.flares.iter().any(is_lit_by)
        {
            self.flares.push(Flare::skylight(span, self.theme));
        }
    }

    /// With some chance, places one of the theme's props for a mount.
    fn maybe(&mut self, mount: Mount, chance: f32, placement: Transform) {
        if self.dice.f32() < chance {
            let fitting = self.theme.dressing.iter().filter(|row| row.mount == mount);
            let tickets: Vec<_> =
                fitting.flat_map(|row| std::iter::repeat_n(&row.prop, row.weight.into())).collect();
            self.dice.choice(tickets).into_iter().for_each(|id| self.place(id, placement));
        }
    }

    fn place(&mut self, id: &str, placement: Transform) {
        let prop = prop_in(&mut self.props, id, self.library, self.theme);
        let Some(place) = prop.place(placement, self.mason) else { return };
        if id == prop::BRAZIER {
            self.flares.push(Flare::lamp(place, self.theme));
        } else if prop.glow_area_m2 > GLINT_M2
            && self.flares.iter().all(|other| other.place.distance(place) > CROWDED_M)
        {
            self.flares.push(Flare::glimmer(place, prop.glow));
        }
    }
}

fn prop_in<'p>(
    props: &'p mut BTreeMap<String, Prop>,
    id: &str,
    library: &Library,
    theme: &Theme,
) -> &'p Prop {
    props.entry(id.into()).or_insert_with(|| Prop::new(&library.recipes.prop(id, theme)))
}

/// Whether one side of a span is a whole wall with no torch or fixture at it.
fn is_bare_wall(level: &Level, span: &Span, side: Side) -> bool {
    let beyond = span.cell.beside(side);
    let is_near = |place: gloam_sim::Vec3| {
        (place.xy() - span.cell.centre()).length() < 1.2
            && (span.floor..span.ceiling).contains(&place.z)
    };
    let taken = level
        .torches
        .iter()
        .map(|torch| torch.pos)
        .chain(level.fixtures.iter().map(|fixture| fixture.pos));
    level.spans_at(beyond).iter().all(|other| !adjoin(span, other))
        && !is_pillar(level, span, beyond)
        && !taken.into_iter().any(is_near)
}
