//! An upright picture, and squares of it at any scale. A pixel's centre is at a half.

use std::io::{self, Cursor, Read};

use glam::{DVec2, UVec2, Vec3};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage};
use serde::{Deserialize, Serialize};

use super::PhotoError;

pub(super) const MAX_MEGAPIXELS: u64 = 100;
pub(super) const MAX_BYTES: u64 = 300_000_000;
/// Halving stops at this side, in pixels.
const SMALLEST_SIDE: u32 = 32;
/// Rows and columns are skipped beyond this many pixels for each that is made.
const LONGEST_STEP: f64 = 1.5;
const FORMATS: [ImageFormat; 3] = [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP];

/// Red, green and blue, row by row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pixels {
    pub size: UVec2,
    #[serde(with = "crate::attachment")]
    pub rgb: Vec<u8>,
}

pub(crate) struct Picture {
    /// Each half the size of the one before.
    levels: Vec<RgbImage>,
}

/// A rectangle of a picture, as a network is to see it.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub middle: DVec2,
    /// Pixels of the picture for each of the patch. A negative `x` mirrors it.
    pub step: DVec2,
    pub size: UVec2,
}

impl Patch {
    pub(super) fn square(middle: DVec2, step: f64, side: u32) -> Self {
        let (step, size) = (DVec2::splat(step), UVec2::splat(side));
        Self { middle, step, size }
    }

    pub(super) fn mirrored(mut self) -> Self {
        self.step.x *= -1.0;
        self
    }

    pub(super) fn in_picture(&self, point: DVec2) -> DVec2 {
        self.middle + (point - self.size.as_dvec2() / 2.0) * self.step
    }
}

/// Stops one byte past the limit, which [`Picture::decode`] then refuses.
pub(crate) fn read_bytes(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn is_heic(bytes: &[u8]) -> bool {
    let brands: [&[u8]; 6] = [b"heic", b"heix", b"hevc", b"mif1", b"msf1", b"avif"];
    bytes.get(4..8) == Some(b"ftyp") && bytes.get(8..12).is_some_and(|it| brands.contains(&it))
}

/// The decoder would fill in the rest of a JPEG with grey, and a table would be read from half of it.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    // The segments before the scan may hold a whole thumbnail.
    let mut rest = jpeg.get(2..).unwrap_or_default();
    while let [0xff, marker @ ..=0xfe, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        let length = usize::from(u16::from_be_bytes([high, low]));
        rest = rest.get(2 + length..).unwrap_or_default();
    }
    !rest.windows(2).any(|it| it == END_OF_IMAGE)
}

fn check_size(size: UVec2) -> Result<(), PhotoError> {
    match size.as_u64vec2().element_product() {
        0 => Err(PhotoError::Damaged),
        pixels if pixels > MAX_MEGAPIXELS * 1_000_000 => Err(PhotoError::TooManyPixels),
        _ => Ok(()),
    }
}

impl Picture {
    /// Whether a file that begins with these bytes is meant as a picture, of whatever format.
    pub(crate) fn begins_with(bytes: &[u8]) -> bool {
        is_heic(bytes) || image::guess_format(bytes).is_ok()
    }

    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, PhotoError> {
        if is_heic(bytes) {
            return Err(PhotoError::Heic);
        }
        let format = image::guess_format(bytes)
            .ok()
            .filter(|it| FORMATS.contains(it));
        let format = format.ok_or(PhotoError::NotAPicture)?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(PhotoError::TooManyBytes);
        }
        let refused = |error| match error {
            ImageError::Limits(_) => PhotoError::TooManyPixels,
            _ => PhotoError::Damaged,
        };
        let reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut decoder = reader.into_decoder().map_err(refused)?;
        check_size(decoder.dimensions().into())?;
        if format == ImageFormat::Jpeg && is_cut_short(bytes) {
            return Err(PhotoError::Damaged);
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let mut image = DynamicImage::from_decoder(decoder).map_err(refused)?;
        image.apply_orientation(orientation);
        Ok(Self::of(image.into_rgb8()))
    }

    pub(crate) fn from_pixels(Pixels { size, rgb }: Pixels) -> Result<Self, PhotoError> {
        check_size(size)?;
        let image = RgbImage::from_raw(size.x, size.y, rgb);
        image.map(Self::of).ok_or(PhotoError::Damaged)
    }

    fn of(image: RgbImage) -> Self {
        let levels = std::iter::successors(Some(image), |last| {
            (last.width().max(last.height()) > SMALLEST_SIDE).then(|| halved(last))
        });
        let levels = levels.collect();
        Self { levels }
    }

    pub(crate) fn size(&self) -> DVec2 {
        UVec2::from(self.levels[0].dimensions()).as_dvec2()
    }

    pub(super) fn contains(&self, pixel: DVec2) -> bool {
        pixel.cmpge(DVec2::ZERO).all() && pixel.cmple(self.size()).all()
    }

    /// Halved until neither side is longer than this.
    pub(crate) fn preview(&self, longest_side: u32) -> Pixels {
        let too_large = |it: &RgbImage| it.width().max(it.height()) > longest_side;
        let level = &self.levels[self
            .levels
            .partition_point(too_large)
            .min(self.levels.len() - 1)];
        Pixels {
            size: level.dimensions().into(),
            rgb: level.to_vec(),
        }
    }

    /// Appends a plane each of red, green and blue, from -0.5 to 0.5. Outside the picture is black.
    pub(super) fn sample(&self, patch: &Patch, planes: &mut Vec<f32>) {
        let halvings = libm::log2(2.0 * patch.step.y / LONGEST_STEP) as usize;
        let halvings = halvings.min(self.levels.len() - 1);
        let (level, scale) = (&self.levels[halvings], f64::from(1 << halvings));
        let colour = |x: f64, y: f64| {
            let pixel = (x >= 0.0 && y >= 0.0).then(|| level.get_pixel_checked(x as u32, y as u32));
            pixel
                .flatten()
                .map_or(Vec3::ZERO, |it| it.0.map(f32::from).into())
        };
        let (start, width, area) = (planes.len(), patch.size.x, patch.size.element_product());
        planes.resize(start + 3 * area as usize, 0.0);
        for index in 0..area {
            let point = UVec2::new(index % width, index / width).as_dvec2() + 0.5;
            let at = patch.in_picture(point) / scale - 0.5;
            let (corner, share) = (at.floor(), at.fract_gl().as_vec2());
            let row = |y| colour(corner.x, y).lerp(colour(corner.x + 1.0, y), share.x);
            let value = row(corner.y).lerp(row(corner.y + 1.0), share.y) / 255.0 - 0.5;
            for (plane, part) in (0..).zip(value.to_array()) {
                planes[start + (plane * area + index) as usize] = part;
            }
        }
    }
}

/// An odd row or column is dropped, so that the scale is exactly two.
fn halved(image: &RgbImage) -> RgbImage {
    let (width, height) = image.dimensions();
    RgbImage::from_fn((width / 2).max(1), (height / 2).max(1), |x, y| {
        let at = |right, down| {
            image.get_pixel(
                u32::min(2 * x + right, width - 1),
                u32::min(2 * y + down, height - 1),
            )
        };
        let four = [at(0, 0), at(1, 0), at(0, 1), at(1, 1)];
        let mean = |part: usize| (four.iter().map(|it| u16::from(it[part])).sum::<u16>() + 2) / 4;
        [0, 1, 2].map(|part| mean(part) as u8).into()
    })
}
