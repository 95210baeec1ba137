//! The interface's colours, as each kind of colour blindness sees them.

use gloam_art::{Rgb, SEAT_COLOURS};
use gloam_screens::{palette::*, words::item_colour};
use gloam_settings::Palette;
use gloam_sim::{AffixKind, Item, Rarity, Squad};

use crate::table::CONTENT;

type Matrix = [[f32; 3]; 3];

/// From Machado, Oliveira and Fernandes (2009), at full severity.
const VISIONS: [(Palette, Matrix); 3] = [
    (Palette::Protanopia, [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    (Palette::Deuteranopia, [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    (Palette::Tritanopia, [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
];
/// From linear sRGB to CIE XYZ, with white at 1.
const TO_XYZ: Matrix = [[0.434, 0.376, 0.19], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];
/// Distances in CIELAB: below the first a pair is easily mistaken, and none may end below the second.
const CLOSE: f32 = 20.0;
const LEAST: f32 = 18.0;

fn times(matrix: Matrix, light: [f32; 3]) -> [f32; 3] {
    matrix.map(|row| (0..3).map(|at| row[at] * light[at]).sum::<f32>().clamp(0.0, 1.0))
}

fn distance(vision: Matrix, pair: [Rgb; 2]) -> f32 {
    let [first, second] = pair.map(|colour| {
        let curve = |it: f32| if it > 0.008_856 { it.cbrt() } else { 7.787 * it + 16.0 / 116.0 };
        let [x, y, z] = times(TO_XYZ, times(vision, colour.linear())).map(curve);
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    });
    (0..3).map(|at| (first[at] - second[at]).powi(2)).sum::<f32>().sqrt()
}

/// The colours of each set must be told from each other.
fn sets() -> [Vec<Rgb>; 5] {
    let plain = CONTENT.item_rows().map(|(kind, _)| Item::new(&CONTENT, kind, 1));
    let enchant = |it: Item, affix| it.with_affix(AffixKind(affix));
    let items: Vec<_> =
        plain.flat_map(|it| [it, enchant(it, 0), enchant(enchant(it, 0), 1)]).collect();
    let of_rarity = |rarity| items.iter().find(|it| it.rarity(&CONTENT) == rarity).unwrap();
    [
        SEAT_COLOURS.into(),
        vec![team(Squad(0)), team(Squad(1))],
        vec![ALARM, GOOD],
        Rarity::ALL.map(|rarity| item_colour(&CONTENT, *of_rarity(rarity))).into(),
        vec![HEALTH, STAMINA, MANA],
    ]
}

#[test]
fn each_palette_parts_the_colours_that_its_vision_confuses_and_confuses_no_others() {
    let sets = sets();
    let pairs = sets.iter().flat_map(|set| {
        (0..set.len()).flat_map(move |at| set[..at].iter().map(move |other| [*other, set[at]]))
    });
    for (palette, vision) in VISIONS {
        let mut confused = 0;
        for pair in pairs.clone() {
            let before = distance(vision, pair);
            let after = distance(vision, pair.map(|colour| palette.recolour(colour)));
            let least = if before < CLOSE { LEAST.max(before + 2.0) } else { LEAST };
            assert!(
                after >= least,
                "{palette:?} sees {pair:02x?} {before} apart, and then {after}"
            );
            confused += usize::from(before < LEAST);
        }
        assert!(confused > 0, "{palette:?} would pass with no correction");
    }
}

#[test]
fn greys_stay_as_they_are_and_no_colour_sinks_into_the_backdrop() {
    for (palette, vision) in VISIONS {
        for grey in [0, 40, 128, 255].map(|level| Rgb([level; 3])) {
            assert_eq!(palette.recolour(grey), grey);
        }
        for colour in sets().concat().into_iter().chain([QUIET, GOLD, MAGIC]) {
            assert_eq!(Palette::Normal.recolour(colour), colour);
            let pair = [colour, INK].map(|colour| palette.recolour(colour));
            assert!(distance(vision, pair) > 2.0 * CLOSE, "{palette:?}: {colour:02x?}");
        }
    }
}
