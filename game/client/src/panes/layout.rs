//! Where the panes go on the screen, and how wide each one sees.

use bevy::prelude::*;

/// The line between panes.
const GUTTER_PX: u32 = 2;

/// Divides a screen among one to four panes, in reading order. No pane is ever empty.
pub fn split(screen: UVec2, panes: usize) -> Vec<URect> {
    let aspect = screen.x as f32 / screen.y.max(1) as f32;
    let rows: &[u32] = match panes {
        0 | 1 => &[1],
        2 if aspect >= 1.5 => &[2],
        2 => &[1, 1],
        3 if aspect >= 3.0 => &[3],
        3 => &[1, 2],
        _ => &[2, 2],
    };
    let mut rects = Vec::new();
    for (row, &columns) in (0..).zip(rows) {
        let (top, bottom) = share(screen.y, row, rows.len() as u32);
        rects.extend((0..columns).map(|column| {
            let (left, right) = share(screen.x, column, columns);
            URect::new(left, top, right, bottom)
        }));
    }
    rects
}

/// The start and end of one of `count` equal shares of `length`.
fn share(length: u32, index: u32, count: u32) -> (u32, u32) {
    let edge = |index: u32| (length + GUTTER_PX) * index / count;
    let start = edge(index).min(length.saturating_sub(1));
    (start, edge(index + 1).saturating_sub(GUTTER_PX).max(start + 1))
}

/// The vertical field of view for a pane, in radians, for one who wants `degrees` across at 16:9.
///
/// A tall pane sees more from floor to ceiling so that it is not a keyhole, and a wide one
/// sees less so that its edges do not stretch.
pub fn vertical_fov(pane: UVec2, degrees: f32) -> f32 {
    let aspect = pane.x as f32 / pane.y as f32;
    let giving =
        |degrees: f32, aspect: f32| 2.0 * ((degrees.to_radians() / 2.0).tan() / aspect).atan();
    let [narrowest, widest] = [degrees - 20.0, degrees + 18.0].map(|across| giving(across, aspect));
    let fov = giving(degrees, 16.0 / 9.0).clamp(narrowest, widest);
    fov.clamp(30_f32.to_radians(), 100_f32.to_radians())
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCREENS: [UVec2; 6] = [
        uvec2(1280, 800),
        uvec2(1920, 1080),
        uvec2(5120, 1440),
        uvec2(1024, 768),
        uvec2(801, 603),
        uvec2(3440, 1440),
    ];

    fn layouts(screens: &[UVec2]) -> impl Iterator<Item = (UVec2, Vec<URect>)> {
        screens.iter().flat_map(|&screen| {
            (1..=4).map(move |panes| {
                let rects = split(screen, panes);
                assert_eq!(rects.len(), panes);
                (screen, rects)
            })
        })
    }

    #[test]
    fn panes_fill_the_screen_without_overlapping() {
        for (screen, rects) in layouts(&SCREENS) {
            let area: u32 = rects.iter().map(|rect| rect.size().element_product()).sum();
            assert!(area * 100 >= screen.element_product() * 99, "{screen}: {rects:?}");
            for (index, rect) in rects.iter().enumerate() {
                assert!(rect.max.cmple(screen).all(), "{screen}: {rect:?}");
                assert!(rects[..index].iter().all(|other| other.intersect(*rect).is_empty()));
            }
        }
    }

    #[test]
    fn every_pane_sees_a_comfortable_width() {
        for (screen, rects) in layouts(&SCREENS) {
            for size in rects.iter().map(URect::size) {
                let half_width =
                    (vertical_fov(size, 98.0) / 2.0).tan() * size.x as f32 / size.y as f32;
                let across = (2.0 * half_width.atan()).to_degrees();
                assert!((77.0..130.0).contains(&across), "{size} of {screen} sees {across}");
            }
        }
    }

    #[test]
    fn a_screen_with_no_room_still_gives_every_pane_a_pixel() {
        for (_, rects) in
            layouts(&[uvec2(0, 0), uvec2(1, 1), uvec2(3, 2), uvec2(1, 900), uvec2(4000, 1)])
        {
            for size in rects.iter().map(URect::size) {
                assert!(size.min_element() >= 1);
                assert!(vertical_fov(size, 98.0) > 0.0);
            }
        }
    }
}
