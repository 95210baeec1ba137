//! Places and sizes. The unit is one pixel of the font, and y runs down from the pane's top left.

use gloam_settings::Percent;

/// The room that a page is laid out in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Canvas {
    /// Units across.
    pub width: i32,
    /// Units down.
    pub height: i32,
    /// How many pixels of the screen make one unit. It is whole, so that the font stays crisp.
    pub zoom: u32,
}

impl Canvas {
    /// The least room that every page fits: a quarter of 1280x720, at two pixels a unit.
    pub const LEAST: Self = Self { width: 316, height: 176, zoom: 2 };
    /// The least width of a phone that is held upright, on which pages stack their parts.
    pub const UPRIGHT_WIDTH: i32 = 256;

    /// The canvas for screens in a pane of this many pixels.
    pub fn of_pane(width_px: u32, height_px: u32) -> Self {
        Self::of_pane_at(width_px, height_px, Percent(100))
    }

    /// The canvas for the HUD, which grows more slowly than the pane, to leave the view clear.
    pub fn of_hud(width_px: u32, height_px: u32) -> Self {
        Self::of_hud_at(width_px, height_px, Percent(100))
    }

    /// The same as [`of_pane`](Self::of_pane), at the interface's size in the settings.
    pub fn of_pane_at(width_px: u32, height_px: u32, scale: Percent) -> Self {
        Self::with_room([width_px, height_px], [420, 236], scale)
    }

    /// The same as [`of_hud`](Self::of_hud), at the interface's size in the settings.
    pub fn of_hud_at(width_px: u32, height_px: u32, scale: Percent) -> Self {
        Self::with_room([width_px, height_px], [620, 350], scale)
    }

    /// Zoom gives way to the room that is wished for, and then follows `scale` by whole steps. It
    /// stays at the two pixels that are readable or more, and no higher than lets every page fit.
    fn with_room([width_px, height_px]: [u32; 2], wished: [u32; 2], scale: Percent) -> Self {
        if is_upright(width_px as i32, height_px as i32) {
            let zoom = (width_px / Self::UPRIGHT_WIDTH as u32).max(1);
            let width = Self::UPRIGHT_WIDTH.max((width_px / zoom) as i32);
            return Self {
                width,
                height: (2 * width - width / 2).max((height_px / zoom) as i32),
                zoom,
            };
        }
        let zoom_for = |[width, height]: [u32; 2]| (width_px / width).min(height_px / height);
        let least = [Self::LEAST.width as u32, Self::LEAST.height as u32];
        let usual = zoom_for(wished).max(Self::LEAST.zoom);
        let scaled = (usual as f32 * scale.share()).round() as u32;
        let zoom = scaled.max(Self::LEAST.zoom).min(zoom_for(least).max(1));
        let units = |pixels: u32, least: u32| (pixels / zoom).clamp(least, 1 << 15) as i32;
        Self { width: units(width_px, least[0]), height: units(height_px, least[1]), zoom }
    }

    /// All of it.
    pub fn rect(self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// Whether it has so little room that pages must be packed tight.
    pub fn is_cramped(self) -> bool {
        self.width < 420 || self.height < 236
    }

    /// Whether it has the shape of a phone that is held upright. No pane of a shared screen has.
    pub fn is_upright(self) -> bool {
        is_upright(self.width, self.height)
    }
}

fn is_upright(width: i32, height: i32) -> bool {
    2 * height >= 3 * width && width > 0
}

/// A place on a [`Canvas`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    /// From the left.
    pub x: i32,
    /// From the top.
    pub y: i32,
}

impl Point {
    /// Where a finger that came down here was meant to be. It hides what it presses, so one that
    /// just misses every target is given the nearest.
    pub fn aimed(self, targets: impl Iterator<Item = Rect>) -> Self {
        const MISS: i32 = 10;
        let gap = |to: &Self| (to.x - self.x).abs().max((to.y - self.y).abs());
        let near = targets.map(|target| target.nearest(self)).filter(|to| gap(to) <= MISS);
        near.min_by_key(gap).unwrap_or(self)
    }
}

/// A part of a [`Canvas`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// Its left edge.
    pub x: i32,
    /// Its top edge.
    pub y: i32,
    /// Units across.
    pub width: i32,
    /// Units down.
    pub height: i32,
}

impl Rect {
    /// A rectangle from its top left corner.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// A rectangle from its middle.
    pub fn around(Point { x, y }: Point, width: i32, height: i32) -> Self {
        Self::new(x - width / 2, y - height / 2, width, height)
    }

    /// The first column past it.
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row past it.
    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// Its middle.
    pub fn centre(self) -> Point {
        Point { x: self.x + self.width / 2, y: self.y + self.height / 2 }
    }

    /// Whether a place is in it.
    pub fn has(self, Point { x, y }: Point) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// The place in it that is nearest to another.
    pub fn nearest(self, Point { x, y }: Point) -> Point {
        let corner = Self::new(x, y, 1, 1).kept_in(self);
        Point { x: corner.x, y: corner.y }
    }

    /// Whether all of `other` is in it.
    pub fn holds(self, other: Self) -> bool {
        other.kept_in(self) == other && other.width <= self.width && other.height <= self.height
    }

    /// Whether any of `other` is in it.
    pub fn meets(self, other: Self) -> bool {
        self.x.max(other.x) < self.right().min(other.right())
            && self.y.max(other.y) < self.bottom().min(other.bottom())
    }

    /// Smaller by `across` at the left and right, and by `down` at the top and bottom.
    pub fn inset(self, across: i32, down: i32) -> Self {
        Self::new(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)
    }

    /// Shifted right and down.
    pub fn moved(self, across: i32, down: i32) -> Self {
        Self { x: self.x + across, y: self.y + down, ..self }
    }

    /// A rectangle of some size in its middle, no larger than it.
    pub fn middle(self, width: i32, height: i32) -> Self {
        let (width, height) = (width.min(self.width), height.min(self.height));
        let (x, y) = (self.x + (self.width - width) / 2, self.y + (self.height - height) / 2);
        Self::new(x, y, width, height)
    }

    /// Moved as little as puts it inside `bounds`.
    pub fn kept_in(self, bounds: Self) -> Self {
        let x = self.x.min(bounds.right() - self.width).max(bounds.x);
        Self { x, y: self.y.min(bounds.bottom() - self.height).max(bounds.y), ..self }
    }

    /// Cuts a strip from the top, and returns it.
    pub fn cut_top(&mut self, height: i32) -> Self {
        let strip = Self { height, ..*self };
        (self.y, self.height) = (self.y + height, self.height - height);
        strip
    }

    /// The same from the bottom.
    pub fn cut_bottom(&mut self, height: i32) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    /// The same from the left.
    pub fn cut_left(&mut self, width: i32) -> Self {
        let strip = Self { width, ..*self };
        (self.x, self.width) = (self.x + width, self.width - width);
        strip
    }

    /// The same from the right.
    pub fn cut_right(&mut self, width: i32) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quarter_of_a_small_screen_still_has_two_pixels_a_unit() {
        for (pane, canvas) in [
            ((639, 359), (319, 179, 2)),
            ((639, 399), (319, 199, 2)),
            ((959, 539), (479, 269, 2)),
            ((1280, 800), (426, 266, 3)),
            ((1920, 1080), (480, 270, 4)),
            ((399, 299), (399, 299, 1)),
            ((1170, 2532), (292, 633, 4)),
            ((780, 1688), (260, 562, 3)),
            ((3, 701), (256, 701, 1)),
            ((1, 0), (316, 176, 1)),
        ] {
            let Canvas { width, height, zoom } = Canvas::of_pane(pane.0, pane.1);
            assert_eq!((width, height, zoom), canvas, "{pane:?}");
        }
    }

    #[test]
    fn the_interfaces_size_moves_by_whole_steps_between_readable_and_fitting() {
        let zooms = |width, height| {
            [50, 75, 100, 150, 200].map(|it| Canvas::of_hud_at(width, height, Percent(it)).zoom)
        };
        assert_eq!(zooms(1920, 1080), [2, 2, 3, 5, 6]);
        assert_eq!(zooms(959, 539), [2, 2, 2, 3, 3]);
        assert_eq!(zooms(639, 399), [2; 5]);
    }
}
