//! PNG files with a palette, which are a third of the size.

use png::{BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter};

use crate::picture::grid;
use crate::{Picture, Rgb};

/// An opaque picture as a PNG file. One with over 256 colours keeps all its channels.
pub(super) fn png(picture: &Picture) -> Vec<u8> {
    let mut palette: Vec<Rgb> = Vec::new();
    let indices = grid(picture.width(), picture.height()).map(|(x, y)| {
        let colour = picture.get(x, y)?;
        let known = palette.iter().position(|&other| other == colour);
        let index = known.unwrap_or_else(|| {
            palette.push(colour);
            palette.len() - 1
        });
        u8::try_from(index).ok()
    });
    let Some(indices) = indices.collect::<Option<Vec<_>>>() else { return picture.png() };
    // Rows as they are suit a busy map, and differences between rows suit a wide, plain one.
    let [plain, differenced] = [Filter::NoFilter, Filter::Up].map(|filter| {
        encode(picture, &palette, &indices, filter).expect("memory accepts any write")
    });
    std::cmp::min_by_key(plain, differenced, Vec::len)
}

fn encode(
    picture: &Picture,
    palette: &[Rgb],
    indices: &[u8],
    filter: Filter,
) -> Result<Vec<u8>, EncodingError> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, picture.width() as u32, picture.height() as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_palette(palette.iter().flat_map(|colour| colour.0).collect::<Vec<_>>());
    encoder.set_deflate_compression(DeflateCompression::Level(9));
    encoder.set_filter(filter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(indices)?;
    writer.finish()?;
    Ok(file)
}
