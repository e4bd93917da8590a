//! A card as a picture on the diamond grid, in plain marks that the screen and a PDF both draw.

use std::f64::consts::FRAC_PI_2;

use glam::DVec2;

use super::Card;
use super::course::Station;
use super::grid::{DIAMONDS, Grid, QUARTER};
use crate::files::diagram::colour::{self, Colour};
use crate::files::diagram::{Outline, legs, picture_size, table_parts};
use crate::math::unit;
use crate::physics::simulate;
use crate::rules::{CUE, Lineup, Paint, Playfield};
use crate::training::drill::DrillLevel;

const WHITE: Colour = [255; 3];
const BLACK: Colour = [0; 3];
/// In the size of the grid's numbers: the margin that they stand in, and the least radius of a ball.
const MARGIN: f64 = 1.35;
const LEAST_BALL: f64 = 0.62;
/// In points: a finer grid than this, or a number on a smaller ball, is only a blur.
const FINEST_GRID: f64 = 6.5;
const LEAST_NUMBERED: f64 = 3.0;

/// In points, with y running down.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    /// It is convex.
    Polygon(Vec<DVec2>, Colour),
    Disc(DVec2, f64, Colour),
    Ring(DVec2, f64, Pen),
    Line(Vec<DVec2>, Pen),
    /// Strong type of this size, centred.
    Label(DVec2, String, f64, Colour),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub width: f64,
    pub colour: Colour,
    /// The length of a dash, and of a gap.
    pub dash: Option<f64>,
}

impl Pen {
    pub(crate) fn solid(width: f64, colour: Colour) -> Self {
        Self {
            width,
            colour,
            dash: None,
        }
    }

    fn dashed(self) -> Self {
        let dash = Some(3.0 * self.width);
        Self { dash, ..self }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Palette {
    cloth: Colour,
    /// None for the wood's own.
    rails: Option<Colour>,
    /// Of lines on the cloth, of the grid's numbers, and of what the goal names.
    chalk: Colour,
    numbers: Colour,
    goal: Colour,
}

impl Palette {
    /// It spares ink, and reads in grey.
    pub(super) const PAPER: Self = Self {
        cloth: WHITE,
        rails: Some([232; 3]),
        chalk: BLACK,
        numbers: BLACK,
        goal: [214, 140, 0],
    };

    pub(crate) fn on_screen(cloth: Colour, numbers: Colour, goal: Colour) -> Self {
        Self {
            cloth: mix(cloth, BLACK, 0.3),
            rails: None,
            chalk: WHITE,
            numbers,
            goal,
        }
    }
}

fn mix(from: Colour, to: Colour, share: f64) -> Colour {
    std::array::from_fn(|it| {
        (f64::from(from[it]) * (1.0 - share) + f64::from(to[it]) * share) as u8
    })
}

pub(crate) struct Figure<'a> {
    field: &'a Playfield,
    ringed: &'a [u8],
    palette: Palette,
    type_size: f64,
    /// Points for each metre, and where the middle of the table is.
    scale: f64,
    origin: DVec2,
    marks: Vec<Mark>,
}

impl<'a> Figure<'a> {
    /// As large as fits `room`, from the corner at zero, with numbers of `type_size`.
    pub(crate) fn new(station: &'a Station, room: DVec2, type_size: f64, palette: Palette) -> Self {
        let (field, margin) = (station.field(), MARGIN * type_size);
        let size = picture_size(&field.table);
        let scale = ((room - margin).max(DVec2::ONE) / size).min_element();
        Self {
            field,
            ringed: &station.ringed,
            palette,
            type_size,
            scale,
            origin: size * scale / 2.0 + DVec2::X * margin,
            marks: Vec::new(),
        }
    }

    pub(crate) fn size(&self) -> DVec2 {
        picture_size(&self.field.table) * self.scale + MARGIN * self.type_size
    }

    /// From the bottom up. Without a card, the bare table.
    pub(crate) fn marks(mut self, card: Option<&Card>) -> Vec<Mark> {
        let level = card.map(|it| &it.level);
        self.table();
        level.inspect(|it| self.zone(it));
        self.grid();
        if let Some(level) = level {
            self.paths(level);
            self.balls(level);
        }
        self.marks
    }

    fn point(&self, place: DVec2) -> DVec2 {
        self.origin + place * DVec2::new(self.scale, -self.scale)
    }

    fn points(&self, places: &[DVec2]) -> Vec<DVec2> {
        places.iter().map(|&it| self.point(it)).collect()
    }

    /// A usual line is about a ninth of the type.
    fn pen(&self, weight: f64, colour: Colour) -> Pen {
        Pen::solid(weight * self.type_size / 9.0, colour)
    }

    fn table(&mut self) {
        let Palette {
            cloth,
            rails,
            chalk,
            ..
        } = self.palette;
        for part in table_parts(&self.field.table, &self.field.spec, cloth) {
            let colour = match (part.name, rails) {
                ("rails", Some(rails)) => rails,
                ("diamond", _) => chalk,
                ("spot" | "line", _) => mix(cloth, chalk, 0.55),
                _ => part.colour,
            };
            self.marks.push(match part.outline {
                Outline::Rectangle(corner, radius) => {
                    Mark::Polygon(self.points(&rounded(DVec2::ZERO, corner, radius)), colour)
                }
                Outline::Disc(at, radius) => Mark::Disc(
                    self.point(at),
                    (radius * self.scale).max(self.type_size / 7.0),
                    colour,
                ),
                Outline::Polygon(corners) => Mark::Polygon(self.points(&corners), colour),
                Outline::Line(places) => Mark::Line(self.points(&places), self.pen(0.6, colour)),
            });
        }
    }

    fn grid(&mut self) {
        let (grid, Palette { cloth, chalk, .. }) = (Grid(self.field), self.palette);
        let has_quarters = grid.square().min_element() * QUARTER * self.scale >= FINEST_GRID;
        // The finest first, so that the whole diamonds lie on top.
        for (every, strength) in [(1, 0.1), (2, 0.2), (4, 0.45)]
            .into_iter()
            .skip((!has_quarters).into())
        {
            for axis in 0..2 {
                for quarter in (every..4 * DIAMONDS[axis] as usize).step_by(every) {
                    let from = DVec2::AXES[axis] * quarter as f64 * QUARTER;
                    let ends =
                        [from, from + DVec2::AXES[1 - axis] * DIAMONDS].map(|it| grid.crossing(it));
                    self.marks.push(Mark::Line(
                        self.points(&ends),
                        self.pen(0.5, mix(cloth, chalk, strength)),
                    ));
                }
            }
        }
        let outside =
            picture_size(&self.field.table) / 2.0 + MARGIN * self.type_size / 1.8 / self.scale;
        for axis in 0..2 {
            for number in 0..=DIAMONDS[axis] as u8 {
                let mut place = -outside;
                place[axis] = grid.crossing(DVec2::splat(number.into()))[axis];
                self.marks.push(Mark::Label(
                    self.point(place),
                    number.to_string(),
                    self.type_size,
                    self.palette.numbers,
                ));
            }
        }
    }

    fn zone(&mut self, level: &DrillLevel) {
        let Some(zone) = level.goal.zone else { return };
        let cloth = self.field.table.corner();
        let outline = rounded(zone.centre.into(), zone.extent() / 2.0, zone.radius);
        let mut outline = self.points(&Vec::from_iter(
            outline.iter().map(|it| it.clamp(-cloth, cloth)),
        ));
        outline.dedup();
        let Palette { cloth, goal, .. } = self.palette;
        self.marks
            .push(Mark::Polygon(outline.clone(), mix(cloth, goal, 0.3)));
        outline.push(outline[0]);
        self.marks.push(Mark::Line(outline, self.pen(0.9, goal)));
    }

    /// The cue ball's is solid, and ends in a ring.
    fn paths(&mut self, level: &DrillLevel) {
        let lineup = Lineup::new(self.field, &level.layout());
        let Some(Ok(outcome)) = level.solution.map(|it| simulate(&lineup.struck(it))) else {
            return;
        };
        let pen = self.pen(1.1, self.palette.chalk);
        for ball in (0..lineup.balls.len()).rev() {
            let places = legs(&outcome, ball, 0.0..outcome.duration)
                .into_iter()
                .flat_map(|it| it.points);
            let mut points = self.points(&Vec::from_iter(places));
            points.dedup();
            if points.len() > 1 {
                self.marks.push(Mark::Line(
                    points,
                    if ball == CUE { pen } else { pen.dashed() },
                ));
            }
        }
        // An arrowhead on each straight run tells the way out from the way back.
        let runs = Vec::from_iter(
            legs(&outcome, CUE, 0.0..outcome.duration)
                .into_iter()
                .flat_map(|it| it.points),
        );
        let runs = self.points(&runs);
        for run in runs
            .windows(2)
            .filter(|it| it[0].distance(it[1]) > 3.0 * self.type_size)
        {
            let (at, way) = (
                run[0].lerp(run[1], 0.6),
                (run[1] - run[0]).normalize() * self.type_size * 0.55,
            );
            let corners = vec![
                at,
                at - way + way.perp() * 0.45,
                at - way - way.perp() * 0.45,
            ];
            self.marks.push(Mark::Polygon(corners, self.palette.chalk));
        }
        let rest = self.point(outcome.ball_at(CUE, outcome.duration).position.truncate());
        self.marks.push(Mark::Ring(
            rest,
            self.field.radius() * self.scale,
            self.pen(0.8, self.palette.chalk),
        ));
    }

    fn balls(&mut self, level: &DrillLevel) {
        let (places, goal) = (level.places(), &level.goal);
        let own = self.field.radius() * self.scale;
        if let Some(pocket) = self
            .field
            .table
            .pockets
            .iter()
            .find(|it| Some(it.id) == goal.pocket)
        {
            let radius = pocket.radius * self.scale + self.type_size / 6.0;
            self.marks.push(Mark::Ring(
                self.point(pocket.centre),
                radius,
                self.pen(2.0, self.palette.goal),
            ));
        }
        for (index, &number) in level.numbers.iter().enumerate().skip(level.in_hand.into()) {
            // A ball is enlarged until its number can be read, where it has the room.
            let others = places.iter().enumerate().filter(|it| it.0 != index);
            let room = others.map(|it| it.1.distance(places[index]) * self.scale / 2.0);
            let radius = room.fold(LEAST_BALL * self.type_size, f64::min).max(own);
            let centre = self.point(places[index]);
            let ring = match number {
                _ if goal.avoid.contains(&number) => Some(self.pen(1.0, [226, 62, 52]).dashed()),
                _ if self.ringed.contains(&number) => Some(self.pen(1.1, self.palette.goal)),
                _ => None,
            };
            self.marks
                .extend(ring.map(|pen| Mark::Ring(centre, radius + self.type_size / 4.0, pen)));
            self.marks
                .extend(ball(centre, radius, level.kind.paint(number)));
        }
    }
}

/// With a number as large as it has room for.
pub(crate) fn ball(centre: DVec2, radius: f64, paint: Paint) -> Vec<Mark> {
    let own = colour::of_paint(paint);
    let mut marks = vec![Mark::Disc(centre, radius, own)];
    if let Paint::Number(number) = paint {
        if colour::is_stripe(number) {
            let arc = (-3..=3).map(|step| unit(0.23 * f64::from(step)) * radius);
            let band = arc.clone().chain(arc.map(|it| -it)).map(|it| centre + it);
            marks = vec![
                Mark::Disc(centre, radius, WHITE),
                Mark::Polygon(band.collect(), own),
            ];
        }
        let is_light = own
            .map(u32::from)
            .iter()
            .zip([2, 7, 1])
            .map(|(part, weight)| part * weight)
            .sum::<u32>()
            > 1250;
        let size = radius * if number < 10 { 1.45 } else { 1.2 };
        let ink = if is_light { BLACK } else { WHITE };
        marks.extend(
            (radius >= LEAST_NUMBERED).then(|| Mark::Label(centre, number.to_string(), size, ink)),
        );
    }
    // A black ball would be lost on a dark panel without an edge.
    let edge = if own.iter().all(|&it| it < 40) {
        [130; 3]
    } else {
        BLACK
    };
    marks.push(Mark::Ring(
        centre,
        radius,
        Pen::solid((radius / 9.0).min(1.0), edge),
    ));
    marks
}

/// The cue ball as the player sees it, with a dot where the tip goes.
pub(crate) fn tip(centre: DVec2, radius: f64, tip: DVec2) -> Vec<Mark> {
    let mut marks = ball(centre, radius, Paint::Cue);
    let cross = DVec2::AXES.map(|way| {
        Mark::Line(
            vec![centre - way * radius, centre + way * radius],
            Pen::solid(radius / 24.0, [170; 3]),
        )
    });
    marks.extend(cross);
    marks.push(Mark::Disc(
        centre + tip * DVec2::new(radius, -radius),
        radius / 4.0,
        [36, 104, 208],
    ));
    marks
}

/// The outline of a rounded rectangle that reaches `corner` from its centre.
fn rounded(centre: DVec2, corner: DVec2, radius: f64) -> Vec<DVec2> {
    const STEPS: u8 = 8;
    let arc = |quarter: u8| {
        let inner =
            centre + (corner - radius) * unit(FRAC_PI_2 * (f64::from(quarter) + 0.5)).signum();
        (0..=STEPS).map(move |step| {
            inner + unit(FRAC_PI_2 * f64::from(quarter * STEPS + step) / f64::from(STEPS)) * radius
        })
    };
    let mut outline = Vec::from_iter((0..4).flat_map(arc));
    outline.dedup_by(|a, b| a.distance(*b) < 1e-9);
    outline.pop_if(|last| corner.y == radius && last.distance(centre + DVec2::X * corner.x) < 1e-9);
    outline
}
