//! A diagram as a PNG, for the places that take no SVG.

use std::error::Error;

use resvg::{tiny_skia, usvg};

/// Pixels for each of the SVG's, which keeps thin lines sharp when a chat enlarges it.
const SCALE: f32 = 1.6;

pub(crate) fn rasterise(svg: &str) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut options = usvg::Options::default();
    for (_, bytes) in crate::files::fonts::of_weight(false) {
        options.fontdb_mut().load_font_data(bytes.into());
    }
    let tree = usvg::Tree::from_str(svg, &options)?;
    let size = tree.size().to_int_size().scale_by(SCALE);
    let mut pixels = size
        .and_then(|size| tiny_skia::Pixmap::new(size.width(), size.height()))
        .ok_or("the picture has no size")?;
    resvg::render(
        &tree,
        tiny_skia::Transform::from_scale(SCALE, SCALE),
        &mut pixels.as_mut(),
    );
    Ok(pixels.encode_png()?)
}
