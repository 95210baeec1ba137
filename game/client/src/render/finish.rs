//! What the shaders are told of how to light one solid thing.

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};

/// How one thing is lit.
#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    /// By the floor's own light.
    Scenery,
    /// With enough added to stand out in the dark.
    Actor,
    /// As at the camera, and in front of everything.
    Held,
    /// As an actor, but a hero can walk through it, so it dissolves close to the camera.
    Passable,
    /// By a lamp of its own, with no fog, to be shown on a screen.
    Portrait,
    /// As what is passable, and from above in front of whatever stands near.
    Hero,
}

/// A finish, a flash and a tint in one word. See `lighting.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Tag(u32);

const FINISH_SHIFT: u32 = 8;
const FINISH_MASK: u32 = 15;
const TINT_SHIFT: u32 = 12;

impl Finish {
    /// This finish, with how white a hit has turned the thing, and a colour that has seeped into
    /// it with how far. All run from 0 to 1.
    pub fn tag(self, flash: f32, tint: Vec4) -> Tag {
        let shares = (tint.saturate() * 31.0 + 0.5).as_uvec4();
        let tint = shares.x | shares.y << 5 | shares.z << 10 | shares.w << 15;
        Tag(tint << TINT_SHIFT | (self as u32) << FINISH_SHIFT | u32::from((flash * 255.0) as u8))
    }

    /// This finish and no more.
    pub fn plain(self) -> Tag {
        self.tag(0.0, Vec4::ZERO)
    }
}

impl Tag {
    /// Those that do have a pipeline of their own, because a shader that can skip pixels is slower
    /// for all of them.
    pub(super) fn dissolves(self) -> bool {
        let finish = self.0 >> FINISH_SHIFT & FINISH_MASK;
        finish == Finish::Passable as u32 || finish == Finish::Hero as u32
    }
}
