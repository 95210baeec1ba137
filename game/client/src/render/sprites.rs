//! See-through things, listed afresh each frame and drawn as instances of one quad.

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};
use rollback::limits::LOCAL_SEATS;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sprites>().init_resource::<PrivateSprites>();
}

/// What a quad looks like. `sprite.wgsl` draws each.
#[derive(Clone, Copy)]
pub enum Shape {
    /// A soft round light.
    Glow,
    /// A solid square.
    Chip,
    /// A pixel flame. Flames with different seeds flicker apart.
    Flame { seed: f32 },
    /// A line of light whose start is `tail` times as bright as its end.
    Streak { tail: f32 },
    /// A soft disc.
    Shadow,
    /// A circle whose line is `thickness` of its radius.
    Ring { thickness: f32 },
    /// The slice of a circle that an attack is about to hit.
    Sector { half_arc_radians: f32, progress: f32 },
    /// The strip that an attack is about to hit, `aspect` times as long as it is wide.
    Lane { aspect: f32, progress: f32 },
    /// A framed gauge.
    Bar { fill: f32, aspect: f32 },
    /// A column of light that fades towards its end.
    Shaft,
    /// A turning whirl.
    Vortex,
    /// The trail of a blade, which has swept `progress` of the way round a slice of a circle.
    Crescent { half_arc_radians: f32, progress: f32 },
}

impl Shape {
    /// Those that come by the thousand or cover much have a short shader of their own. In software,
    /// a pixel pays for every shape that its shader knows.
    fn is_patterned(self) -> bool {
        use Shape::*;
        !matches!(self, Glow | Chip | Streak { .. } | Shadow | Ring { .. } | Bar { .. })
    }

    fn code(self) -> [f32; 3] {
        match self {
            Self::Glow => [0.0, 0.0, 0.0],
            Self::Chip => [1.0, 0.0, 0.0],
            Self::Flame { seed } => [2.0, seed, 0.0],
            Self::Streak { tail } => [3.0, tail, 0.0],
            Self::Shadow => [4.0, 0.0, 0.0],
            Self::Ring { thickness } => [5.0, thickness, 0.0],
            Self::Sector { half_arc_radians, progress } => [6.0, half_arc_radians, progress],
            Self::Lane { aspect, progress } => [7.0, aspect, progress],
            Self::Bar { fill, aspect } => [8.0, fill, aspect],
            Self::Shaft => [9.0, 0.0, 0.0],
            Self::Vortex => [10.0, 0.0, 0.0],
            Self::Crescent { half_arc_radians, progress } => [11.0, half_arc_radians, progress],
        }
    }
}

/// A colour that adds light and hides nothing.
pub fn light(color: Vec3) -> Vec4 {
    color.extend(0.0)
}

/// A colour that covers `opacity` of what is behind it.
pub fn paint(color: Vec3, opacity: f32) -> Vec4 {
    color.extend(1.0) * opacity
}

/// Sprites that share a draw call.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stratum {
    is_decal: bool,
    pub is_patterned: bool,
}

/// In the order of drawing. Nothing is ever under the floor, a warning lies on a shadow, and a
/// health bar is in front of a flame.
pub(super) const STRATA: [Stratum; 4] = [
    Stratum { is_decal: true, is_patterned: false },
    Stratum { is_decal: true, is_patterned: true },
    Stratum { is_decal: false, is_patterned: true },
    Stratum { is_decal: false, is_patterned: false },
];

/// This frame's sprites. Colours come from [`light`] or [`paint`].
#[derive(Resource, Default)]
pub struct Sprites {
    /// One for each of [`STRATA`].
    pub(super) lists: [Vec<Quad>; STRATA.len()],
}

/// This frame's sprites that only one pane sees, for each pane.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct PrivateSprites([Sprites; LOCAL_SEATS]);

/// See `sprite.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Quad {
    anchor: Vec3,
    line: Vec3,
    half_size: Vec2,
    shape: Vec4,
    color: Vec4,
}

/// How a quad is turned.
#[derive(Clone, Copy, PartialEq)]
enum Lie {
    Billboard,
    Beam,
    Decal,
}

impl Sprites {
    /// A quad that faces every camera.
    pub fn billboard(&mut self, shape: Shape, centre: Vec3, half_size: Vec2, color: Vec4) {
        self.list_for(shape, false).push(Quad::new(
            shape,
            Lie::Billboard,
            centre,
            half_size,
            color,
        ));
    }

    /// A soft ball of light.
    pub fn glow(&mut self, centre: Vec3, radius_m: f32, color: Vec3) {
        self.billboard(Shape::Glow, centre, Vec2::splat(radius_m), light(color));
    }

    /// A quad that runs between two points and turns about that line to face every camera.
    pub fn beam(&mut self, shape: Shape, [from, to]: [Vec3; 2], half_width_m: f32, color: Vec4) {
        let quad = Quad::new(shape, Lie::Beam, from, vec2(half_width_m, 0.0), color);
        self.list_for(shape, false).push(Quad { line: to - from, ..quad });
    }

    /// A quad that lies on the floor, with its top towards `forward`.
    pub fn decal(
        &mut self,
        shape: Shape,
        centre: Vec3,
        forward: Vec3,
        half_size: Vec2,
        color: Vec4,
    ) {
        const LIFT: Vec3 = vec3(0.0, 0.025, 0.0);
        let quad = Quad::new(shape, Lie::Decal, centre + LIFT, half_size, color);
        self.list_for(shape, true).push(Quad { line: forward, ..quad });
    }

    /// A round [`decal`](Self::decal).
    pub fn disc(&mut self, shape: Shape, centre: Vec3, radius_m: f32, color: Vec4) {
        self.decal(shape, centre, Vec3::NEG_Z, Vec2::splat(radius_m), color);
    }

    /// Lists sprites that a camera overhead should see through a crowd. They stay behind heroes.
    pub fn in_front(&mut self, list: impl FnOnce(&mut Self)) {
        const LEAD_M: f32 = 3.0;
        let lengths = self.lists.each_ref().map(Vec::len);
        list(self);
        let added = self.lists.iter_mut().zip(lengths).flat_map(|(list, old)| &mut list[old..]);
        added.for_each(|quad| quad.shape.w += LEAD_M);
    }

    fn list_for(&mut self, shape: Shape, is_decal: bool) -> &mut Vec<Quad> {
        let wanted = Stratum { is_decal, is_patterned: shape.is_patterned() };
        &mut self.lists[STRATA.iter().position(|it| *it == wanted).expect("all four are there")]
    }
}

impl Quad {
    /// Lights are drawn a little nearer than they are, to stay clear of what gives them off.
    fn new(shape: Shape, lie: Lie, anchor: Vec3, half_size: Vec2, color: Vec4) -> Self {
        const LIE_SHIFT: u8 = 4;
        let is_light = matches!(shape, Shape::Glow | Shape::Flame { .. } | Shape::Ring { .. });
        let slide_m = if is_light && lie != Lie::Decal { half_size.x * 0.8 } else { 0.0 };
        let [code, first, second] = shape.code();
        let shape = vec4(code + f32::from((lie as u8) << LIE_SHIFT), first, second, slide_m);
        Self { anchor, line: Vec3::ZERO, half_size, shape, color }
    }
}
