//! The nine-slice frames of panels and buttons.

use super::{INK, NINE_SLICE_PX};
use crate::Rgb;
use crate::picture::{Picture, marks};

const SIDE_PX: i32 = 4 * NINE_SLICE_PX as i32;

/// A frame's top left corner, whose last row and column run on, and its colours.
pub(super) struct Frame {
    /// `k` is ink, `r` the rim, `o` and `O` ornament, `*` a gem, `i` the inner lip and `f` the fill.
    corner: &'static str,
    /// Where it faces the light, and where it faces away.
    rim: [u32; 2],
    ornament: u32,
    /// At the top, and at the foot.
    fill: [u32; 2],
    /// Whether the fill stands proud of the rim.
    is_raised: bool,
}

const BRACKETED: &str = "
    .kkkkkk
    kOOookr
    kO*okii
    kooiiff
    kokifff
    kkiffff
    kriffff";

const CHAMFERED: &str = "
    ..kkkkk
    .kOorrr
    kOoiiii
    koiffff
    kriffff
    kriffff
    kriffff";

pub(super) const PANEL: Frame = Frame {
    corner: BRACKETED,
    rim: [0x7d7498, 0x403a58],
    ornament: 0xc8943c,
    fill: [0x171422, 0x171422],
    is_raised: false,
};

pub(super) const BUTTON: Frame = Frame {
    corner: CHAMFERED,
    rim: [0x77708f, 0x3d3754],
    ornament: 0x8a84a4,
    fill: [0x312b48, 0x211c31],
    is_raised: true,
};

pub(super) const BUTTON_FOCUSED: Frame = Frame {
    corner: CHAMFERED,
    rim: [0xffd877, 0xb06f28],
    ornament: 0xffdf90,
    fill: [0x653826, 0x3c2226],
    is_raised: true,
};

const GEM: Rgb = Rgb::hex(0x62d8ff);

impl Frame {
    pub fn draw(&self) -> Picture {
        let corner: Vec<_> = marks(self.corner).collect();
        Picture::from_fn(SIDE_PX, SIDE_PX, |x, y| {
            let (inset_x, inset_y) = (x.min(SIDE_PX - 1 - x), y.min(SIDE_PX - 1 - y));
            let place = (inset_x.min(NINE_SLICE_PX.into()), inset_y.min(NINE_SLICE_PX.into()));
            let &(.., mark) = corner.iter().find(|&&(x, y, _)| (x, y) == place)?;
            let faces_light = if inset_y <= inset_x { y < SIDE_PX / 2 } else { x < SIDE_PX / 2 };
            let [top, foot] = self.fill.map(Rgb::hex);
            let fill = top.mix(foot, y as f32 / SIDE_PX as f32);
            let rim = Rgb::hex(self.rim[usize::from(!faces_light)]);
            Some(match mark {
                'k' => INK,
                'r' => rim,
                'o' => Rgb::hex(self.ornament),
                'O' => Rgb::hex(self.ornament).mix(Rgb::WHITE, 0.45),
                '*' => GEM,
                'i' if self.is_raised && faces_light => fill.mix(rim, 0.25),
                'i' => fill.mix(INK, 0.6),
                _ => fill,
            })
        })
    }
}
