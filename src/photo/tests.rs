//! The pictures are from `scripts/photo/render.py`, with seeds that training does not use.

use std::io::Cursor;

use glam::{DMat3, DVec2, DVec3, UVec2};
use image::{DynamicImage, ImageEncoder, ImageFormat, RgbImage};
use rand::{RngExt, SeedableRng};

use super::line::Line;
use super::network::{BallCell, HUES};
use super::*;
use crate::math::{Rng, unit};
use crate::physics::TableName;

pub(crate) const POOL: &[u8] = include_bytes!("../../tests/fixtures/photo-pool.jpg");
pub(crate) const POOL_TRUTH: &str = include_str!("../../tests/fixtures/photo-pool.json");
pub(crate) const SNOOKER: &[u8] = include_bytes!("../../tests/fixtures/photo-snooker.jpg");
pub(crate) const SNOOKER_TRUTH: &str = include_str!("../../tests/fixtures/photo-snooker.json");

fn nine_foot() -> Playfield {
    Playfield::standard(TableName::NineFoot)
}

fn read(bytes: &[u8], field: &Playfield) -> Result<Reading, PhotoError> {
    Reading::of(&Network::built_in()?, &Picture::decode(bytes)?, field)
}

fn encoded(image: RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub(crate) fn blank_png() -> Vec<u8> {
    encoded(
        RgbImage::from_pixel(320, 240, [90, 80, 70].into()),
        ImageFormat::Png,
    )
}

/// Each true ball has one of its colour or number within 2 cm, and there are no others.
pub(crate) fn assert_shows(read: &Shot, truth: &str) {
    let truth = Shot::parse(truth).unwrap();
    assert_eq!(
        (read.table, read.balls.len()),
        (truth.table, truth.balls.len())
    );
    let look = |id: &str| {
        if id.starts_with("red") {
            "red".into()
        } else {
            id.to_owned()
        }
    };
    for ball in &truth.balls {
        let alike = read
            .balls
            .iter()
            .filter(|it| look(&it.id) == look(&ball.id));
        let error = alike
            .map(|it| it.position.0.distance(ball.position.0))
            .fold(f64::MAX, f64::min);
        assert!(error < 0.02, "{} is {error} m out", ball.id);
    }
}

#[test]
fn a_photo_gives_its_balls_and_a_snooker_table_its_ends() {
    for (picture, truth) in [(POOL, POOL_TRUTH), (SNOOKER, SNOOKER_TRUTH)] {
        let field = Shot::parse(truth).unwrap().table.playfield().unwrap();
        let shot = read(picture, &field).unwrap().shot(&field);
        assert_shows(&shot, truth);
        shot.position().unwrap();
    }
}

#[test]
fn a_table_that_runs_out_of_the_picture_is_known_to() {
    let whole = image::load_from_memory(POOL).unwrap();
    for (height, is_cut_off) in [(1200, false), (700, true)] {
        let rgb = whole.crop_imm(0, 0, 1600, height).into_rgb8().into_raw();
        let size = UVec2::new(1600, height);
        let picture = Picture::from_pixels(Pixels { size, rgb }).unwrap();
        let reading = Reading::of(&Network::built_in().unwrap(), &picture, &nine_foot()).unwrap();
        assert_eq!(reading.corners.is_cut_off(picture.size()), is_cut_off);
    }
}

#[test]
fn every_format_and_exif_orientation_gives_the_upright_picture() {
    let upright = RgbImage::from_fn(64, 32, |x, y| [x as u8 * 4, y as u8 * 8, 90].into());
    let exif = |code| {
        [
            b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0",
            &[code][..],
            &[0; 6],
        ]
        .concat()
    };
    fn write(mut encoder: impl ImageEncoder, image: &DynamicImage, exif: Vec<u8>) {
        encoder.set_exif_metadata(exif).unwrap();
        image.write_with_encoder(encoder).unwrap();
    }
    // Each code, and the one that undoes it.
    for (code, inverse) in [
        (1, 1),
        (2, 2),
        (3, 3),
        (4, 4),
        (5, 5),
        (6, 8),
        (7, 7),
        (8, 6),
    ] {
        let mut stored = DynamicImage::from(upright.clone());
        stored.apply_orientation(image::metadata::Orientation::from_exif(inverse).unwrap());
        let [mut jpeg, mut png, mut webp] = [const { Vec::new() }; 3];
        write(
            image::codecs::jpeg::JpegEncoder::new_with_quality(&mut jpeg, 98),
            &stored,
            exif(code),
        );
        write(
            image::codecs::png::PngEncoder::new(&mut png),
            &stored,
            exif(code),
        );
        write(
            image::codecs::webp::WebPEncoder::new_lossless(&mut webp),
            &stored,
            exif(code),
        );
        for bytes in [jpeg, png, webp] {
            let read = Picture::decode(&bytes).unwrap().preview(64);
            assert_eq!(read.size, UVec2::new(64, 32), "{code}");
            assert!(
                read.rgb
                    .iter()
                    .zip(upright.iter())
                    .all(|(a, &b)| a.abs_diff(b) < 12),
                "{code}"
            );
        }
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let mut vast = POOL.to_vec();
    let frame = vast.windows(2).position(|it| it == [0xff, 0xc0]).unwrap();
    vast[frame + 5..frame + 9].copy_from_slice(&[10_001_u16.to_be_bytes(); 2].concat());
    let (blank, dot) = (blank_png(), encoded(RgbImage::new(1, 1), ImageFormat::Png));
    let sliver = encoded(RgbImage::new(5000, 1), ImageFormat::Png);
    for (bytes, error) in [
        (&b""[..], PhotoError::NotAPicture),
        (b"GIF89a and so on", PhotoError::NotAPicture),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", PhotoError::Heic),
        (&POOL[..200], PhotoError::Damaged),
        (&POOL[..POOL.len() / 2], PhotoError::Damaged),
        (&blank[..blank.len() / 2], PhotoError::Damaged),
        (&vast, PhotoError::TooManyPixels),
        (&blank, PhotoError::NoTable),
        (&dot, PhotoError::NoTable),
        (&sliver, PhotoError::NoTable),
    ] {
        assert_eq!(
            read(bytes, &nine_foot()),
            Err(error),
            "{} bytes",
            bytes.len()
        );
    }
    let with_video = [POOL, b"\xff\xda and whatever else a phone appends"].concat();
    assert!(Picture::decode(&with_video).is_ok());
    assert!(matches!(
        Network::load(POOL.to_vec()),
        Err(PhotoError::Weights(_))
    ));
}

#[test]
fn four_corners_give_the_place_of_a_ball_allowing_for_its_height() {
    let (mut rng, field, size) = (
        Rng::seed_from_u64(1),
        nine_foot(),
        DVec2::new(4000.0, 3000.0),
    );
    for _ in 0..200 {
        let bearing = unit(rng.random_range(0.0..std::f64::consts::TAU));
        let eye = (bearing * rng.random_range(2.2..4.0)).extend(rng.random_range(0.7..2.0));
        let (forward, focal) = (-eye.normalize(), rng.random_range(2200.0..6000.0));
        let right = forward.cross(DVec3::Z).normalize();
        let rotation = DMat3::from_cols(right, forward.cross(right), forward).transpose();
        let local =
            |place: DVec2, radii: f64| rotation * (place.extend(radii * field.radius()) - eye);
        let project = |it: DVec3| size / 2.0 + it.truncate() * focal / it.z;
        let corners = Corners(Camera::cloth_corners(&field).map(|it| project(local(it, 1.44))));
        let camera = Camera::solve(corners, size, &field).unwrap();

        let place =
            field.reach() * DVec2::new(rng.random_range(-1.0..1.0), rng.random_range(-1.0..1.0));
        let centre = local(place, 1.0);
        assert!(camera.place_of(project(centre)).distance(place) < 0.002);
        assert!((camera.radius_at(place) * centre.z / (focal * field.radius()) - 1.0).abs() < 0.05);
        let [a, b, c, d] = corners.0;
        for wrong in [
            [a, c, b, d],
            [d, c, b, a],
            [a, a, c, d],
            [a, b, c, DVec2::NAN],
        ] {
            assert!(Camera::solve(Corners(wrong), size, &field).is_none());
        }
    }
}

#[test]
fn a_line_ignores_the_points_that_are_off_it() {
    let point = |step: u8| {
        let stray = if step.is_multiple_of(3) {
            f64::from(step) + 5.0
        } else {
            0.0
        };
        (DVec2::new(step.into(), 2.0 * f64::from(step) + stray), 0.5)
    };
    let points = Vec::from_iter((0..20).map(point));
    assert!(
        Line::fitted(&points, 13)
            .unwrap()
            .offset(DVec2::new(50.0, 100.0))
            .abs()
            < 1e-9
    );
    assert!(Line::fitted(&points, 14).is_none());
}

/// Each ball is its chances of some hues, and of a stripe. A doubtful name ends in `?`.
fn names(table: TableName, looks: &[(&[(usize, f64)], f64)]) -> Vec<String> {
    let cell = |&(chances, striped): &(&[(usize, f64)], f64)| {
        let mut hues = [0.0; HUES];
        chances.iter().for_each(|&(hue, chance)| hues[hue] = chance);
        BallCell {
            chance: 0.99,
            striped,
            hues,
            ..BallCell::default()
        }
    };
    let named = naming::name(
        &Vec::from_iter(looks.iter().map(cell)),
        &Playfield::standard(table),
    );
    let word = |it: naming::Name| it.id + if it.doubtful { "?" } else { "" };
    named
        .into_iter()
        .map(|it| it.map_or("none".into(), word))
        .collect()
}

#[test]
fn each_number_is_given_once_and_the_ball_that_gives_way_is_marked() {
    let looks = [
        (&[(3, 0.7), (5, 0.3)][..], 0.0),
        (&[(3, 0.99)], 0.0),
        (&[(0, 1.0)], 0.0),
    ];
    assert_eq!(names(TableName::NineFoot, &looks), ["5?", "3", "cue"]);
}

#[test]
fn a_faint_stripe_is_believed_only_among_other_stripes() {
    let faint = (&[(4, 1.0)][..], 0.6);
    let nine_ball = [
        faint,
        (&[(0, 1.0)], 0.0),
        (&[(1, 1.0)], 1.0),
        (&[(8, 1.0)], 0.0),
    ];
    assert_eq!(
        names(TableName::NineFoot, &nine_ball),
        ["4", "cue", "9", "8"]
    );
    let eight_ball = [
        faint,
        (&[(0, 1.0)], 0.0),
        (&[(6, 1.0)], 1.0),
        (&[(3, 1.0)], 1.0),
    ];
    assert_eq!(
        names(TableName::NineFoot, &eight_ball),
        ["12?", "cue", "14", "11"]
    );
}

#[test]
fn snooker_and_carom_go_by_colour_and_have_no_more_balls_than_their_sets() {
    let hues = [0, 3, 1, 3, 4, 7].map(|hue| [(hue, 1.0)]);
    let looks = hues.each_ref().map(|it| (&it[..], 0.0));
    let mut snooker = names(TableName::Snooker, &looks);
    snooker.sort();
    assert_eq!(snooker, ["brown", "cue", "pink", "red1", "red2", "yellow"]);
    let mut carom = names(TableName::Carom, &looks);
    carom.sort();
    assert_eq!(carom, ["cue", "none", "none", "none", "red?", "yellow"]);
}

#[test]
fn balls_that_seem_to_overlap_a_cushion_or_each_other_still_make_a_position() {
    let ball = |id: &str, x| PhotoBall {
        id: id.into(),
        position: DVec2::new(x, 0.63),
        pixel: DVec2::ZERO,
        doubtful: false,
    };
    let reading = Reading {
        corners: Corners([DVec2::ZERO; 4]),
        balls: vec![ball("cue", 0.5), ball("9", 0.54)],
    };
    let shot = reading.shot(&nine_foot());
    shot.position().unwrap();
    assert!(
        shot.balls[1]
            .position
            .0
            .truncate()
            .distance(reading.balls[1].position)
            < 0.035
    );
}
