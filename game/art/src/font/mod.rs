//! The game's pixel font, as a TrueType file and as pictures.

mod glyphs;

use write_fonts::FontBuilder;
use write_fonts::read::tables::glyf::CurvePoint;
use write_fonts::tables::cmap::Cmap;
use write_fonts::tables::glyf::{Contour, GlyfLocaBuilder, SimpleGlyph};
use write_fonts::tables::head::Head;
use write_fonts::tables::hhea::Hhea;
use write_fonts::tables::hmtx::{Hmtx, LongMetric};
use write_fonts::tables::maxp::Maxp;
use write_fonts::tables::name::{Name, NameRecord};
use write_fonts::tables::os2::Os2;
use write_fonts::tables::post::Post;
use write_fonts::types::{GlyphId, NameId, Version16Dot16};

use self::glyphs::{GLYPHS, UNKNOWN};
use crate::picture::marks;
use crate::{Picture, Rgb};

/// The file under `assets/` that holds the font. Its family is `Gloam`.
pub const FONT_PATH: &str = "fonts/gloam.ttf";

/// The font size at which one pixel of the font is one pixel on screen. Multiples stay crisp.
pub const FONT_EM_PX: u16 = 10;

const CAPITAL_PX: i32 = 7;
const ASCENT_PX: i32 = 8;
const DESCENT_PX: i32 = 2;
const UNITS_PER_PX: i32 = 100;

/// Builds the font file.
pub(crate) fn ttf() -> Vec<u8> {
    build().expect("the glyph table makes a valid font")
}

/// How wide one line of text is, in pixels of the font.
pub fn text_width_px(text: &str) -> i32 {
    text.chars().map(|character| advance_px(drawing_of(character).unwrap_or(UNKNOWN))).sum()
}

/// Whether the font can show a character.
pub fn has_glyph(character: char) -> bool {
    drawing_of(character).is_some()
}

/// Every character that it can show.
pub(crate) fn characters() -> String {
    GLYPHS.iter().map(|glyph| glyph.0).collect()
}

fn drawing_of(character: char) -> Option<&'static str> {
    GLYPHS.binary_search_by_key(&character, |glyph| glyph.0).ok().map(|index| GLYPHS[index].1)
}

/// One line of text as a picture.
pub fn lettering(text: &str, colour: Rgb) -> Picture {
    let drawings = text.chars().map(|character| drawing_of(character).unwrap_or(UNKNOWN));
    let mut picture = Picture::clear(text_width_px(text), FONT_EM_PX.into());
    let mut pen = 0;
    for drawing in drawings {
        marks(drawing).for_each(|(x, y, _)| picture.put(pen + x, y, colour, u8::MAX));
        pen += advance_px(drawing);
    }
    picture
}

fn build() -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let drawings = || std::iter::once(UNKNOWN).chain(GLYPHS.iter().map(|(_, drawing)| *drawing));
    let mut outlines = GlyfLocaBuilder::new();
    let mut metrics = Vec::new();
    for drawing in drawings() {
        let glyph = outline(drawing);
        outlines.add_glyph(&glyph)?;
        metrics.push(LongMetric::new(units(advance_px(drawing)) as u16, glyph.bbox.x_min));
    }
    let (glyf, loca, loca_format) = outlines.build();
    let widest = units(drawings().map(advance_px).max().unwrap_or(0));
    let most_contours = drawings().map(|drawing| marks(drawing).count()).max().unwrap_or(0);
    let characters = GLYPHS.iter().zip(1..).map(|(glyph, id)| (glyph.0, GlyphId::new(id)));
    let mut font = FontBuilder::new();
    font.add_table(&head(widest, loca_format as i16))?
        .add_table(&horizontal_header(widest, metrics.len() as u16))?
        .add_table(&maximums(metrics.len() as u16, most_contours as u16))?
        .add_table(&Hmtx::new(metrics, Vec::new()))?
        .add_table(&Cmap::from_mappings(characters)?)?
        .add_table(&glyf)?
        .add_table(&loca)?
        .add_table(&names())?
        .add_table(&windows_metrics())?
        .add_table(&Post { version: Version16Dot16::VERSION_3_0, ..Post::default() })?;
    Ok(font.build())
}

fn units(pixels: i32) -> i16 {
    (pixels * UNITS_PER_PX) as i16
}

fn advance_px(drawing: &str) -> i32 {
    drawing.find(' ').unwrap_or(drawing.len()) as i32 + 1
}

/// One clockwise square for each pixel.
fn outline(drawing: &str) -> SimpleGlyph {
    let square = |(x, row, _)| {
        let top = CAPITAL_PX - row;
        let corners = [(x, top), (x + 1, top), (x + 1, top - 1), (x, top - 1)];
        Contour::from(corners.map(|(x, y)| CurvePoint::on_curve(units(x), units(y))).to_vec())
    };
    let mut glyph =
        SimpleGlyph { contours: marks(drawing).map(square).collect(), ..SimpleGlyph::default() };
    glyph.recompute_bounding_box();
    glyph
}

fn head(widest: i16, index_to_loc_format: i16) -> Head {
    Head {
        units_per_em: units(FONT_EM_PX.into()) as u16,
        y_min: units(-DESCENT_PX),
        x_max: widest,
        y_max: units(CAPITAL_PX),
        lowest_rec_ppem: FONT_EM_PX,
        index_to_loc_format,
        ..Head::default()
    }
}

fn horizontal_header(widest: i16, glyph_count: u16) -> Hhea {
    Hhea {
        ascender: units(ASCENT_PX).into(),
        descender: units(-DESCENT_PX).into(),
        advance_width_max: (widest as u16).into(),
        x_max_extent: widest.into(),
        caret_slope_rise: 1,
        number_of_h_metrics: glyph_count,
        ..Hhea::default()
    }
}

fn maximums(num_glyphs: u16, most_contours: u16) -> Maxp {
    Maxp {
        num_glyphs,
        max_points: Some(most_contours * 4),
        max_contours: Some(most_contours),
        max_composite_points: Some(0),
        max_composite_contours: Some(0),
        max_zones: Some(1),
        max_twilight_points: Some(0),
        max_storage: Some(0),
        max_function_defs: Some(0),
        max_instruction_defs: Some(0),
        max_stack_elements: Some(0),
        max_size_of_instructions: Some(0),
        max_component_elements: Some(0),
        max_component_depth: Some(0),
    }
}

fn windows_metrics() -> Os2 {
    Os2 {
        s_typo_ascender: units(ASCENT_PX),
        s_typo_descender: units(-DESCENT_PX),
        us_win_ascent: units(ASCENT_PX) as u16,
        us_win_descent: units(DESCENT_PX) as u16,
        ..Os2::default()
    }
}

fn names() -> Name {
    let (windows, unicode, english) = (3, 1, 0x409);
    let record = |(id, text): (NameId, &str)| {
        NameRecord::new(windows, unicode, english, id, text.to_owned().into())
    };
    let names = [
        (NameId::FAMILY_NAME, "Gloam"),
        (NameId::SUBFAMILY_NAME, "Regular"),
        (NameId::FULL_NAME, "Gloam Regular"),
        (NameId::POSTSCRIPT_NAME, "Gloam-Regular"),
    ];
    Name::new(names.map(record).to_vec())
}

#[cfg(test)]
mod tests {
    use write_fonts::read::tables::glyf::Glyph;
    use write_fonts::read::{FontRef, TableProvider};

    use super::*;

    #[test]
    fn the_file_maps_every_printable_character_to_its_own_outline() {
        let bytes = ttf();
        let font = FontRef::new(&bytes).unwrap();
        let (loca, glyf) = (font.loca(None).unwrap(), font.glyf().unwrap());
        let mut seen = Vec::new();
        for character in '!'..='~' {
            let id = font.cmap().unwrap().map_codepoint(character).unwrap();
            let Ok(Some(Glyph::Simple(glyph))) = loca.get_glyf(id, &glyf) else {
                panic!("{character} has no outline");
            };
            let points: Vec<_> = glyph.points().collect();
            assert!(!seen.contains(&points), "{character} looks like another character");
            seen.push(points);
        }
    }

    #[test]
    fn drawings_are_rectangles_that_fit_the_line() {
        for (character, drawing) in GLYPHS {
            let widths: Vec<_> = drawing.split_whitespace().map(str::len).collect();
            assert!(widths.iter().all(|width| *width == widths[0]), "{character}");
            assert!(widths.len() as i32 <= CAPITAL_PX + DESCENT_PX, "{character}");
        }
    }

    #[test]
    fn every_glyph_can_be_found() {
        assert!(GLYPHS.iter().all(|glyph| has_glyph(glyph.0)) && !has_glyph('\u{e9}'));
    }

    #[test]
    fn digits_share_a_width_so_that_counters_hold_still() {
        let width = |digit: char| lettering(&digit.to_string(), Rgb::WHITE).width();
        assert!(('1'..='9').all(|digit| width(digit) == width('0')));
    }
}
