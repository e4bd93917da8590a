//! A level as it is set out on a real table: its balls on the grid, and a stroke that works from there.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::difficulty::Difficulty;
use super::grid::{EIGHTH, Grid, QUARTER, TOUCHING, anchors};
use crate::physics::Stroke;
use crate::rules::{CUE, Layout, Lineup, Playfield};
use crate::search::can_see;
use crate::skill::Rating;
use crate::training::drill::{DrillLevel, LevelRunner, Zone};

/// The stroke is the one that such a player makes most often.
const PLAYER: Rating = Rating(550);
/// How many places of the cue ball and of its target are paired, and how many pairs are played.
const PLACES: usize = 9;
const PAIRS: usize = 4;
/// The metres that the two balls may be moved to keep a degree of the cut, and of a straight shot.
const FOR_A_DEGREE: f64 = 0.008;
const FOR_STAYING_STRAIGHT: f64 = 0.025;
const STRAIGHT: f64 = 3.0;
/// The same for each of their figures that is then a whole or a half diamond.
const FOR_A_HALF: f64 = 0.02;
/// A zone of a smaller radius, in metres, is set to an eighth.
const WIDE_ZONE: f64 = 0.12;
const ROUNDING: f64 = 1e-9;

/// What a [`Card`] is made from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CardOrder {
    pub level: DrillLevel,
    /// Balls that the cue ball cannot see, and must not once it is on the grid.
    pub hidden: Vec<u8>,
    /// Those that it must not see after the shot.
    pub covered: Vec<u8>,
    pub is_rated: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Card {
    pub level: DrillLevel,
    pub difficulty: Option<Difficulty>,
}

impl Card {
    /// The same shot on the other side of the table, which is just as hard.
    pub(crate) fn mirrored(&self, field: &Playfield) -> Self {
        let (mut card, pockets) = (self.clone(), &field.table.pockets);
        let level = &mut card.level;
        level.balls.iter_mut().for_each(|it| it.position.y *= -1.0);
        if let Some(stroke) = &mut level.solution {
            (stroke.aim, stroke.tip.x) = (-stroke.aim, -stroke.tip.x);
        }
        if let Some(zone) = &mut level.goal.zone {
            zone.centre[1] *= -1.0;
        }
        let own = pockets.iter().find(|it| Some(it.id) == level.goal.pocket);
        let across = own.map(|it| it.mouth.with_y(-it.mouth.y));
        let opposite = pockets
            .iter()
            .find(|it| across.is_some_and(|at| at.distance(it.mouth) < it.radius));
        level.goal.pocket = opposite.map(|it| it.id);
        card
    }
}

impl CardOrder {
    /// Takes the coarsest grid on which the shot is still the same shot, or else none.
    pub(crate) fn set_out(&self, field: &Playfield) -> Card {
        let on_grid = [QUARTER, EIGHTH]
            .into_iter()
            .flat_map(|step| self.on_grid(field, step));
        let mut levels = Vec::from_iter(on_grid.filter(|it| self.hides_as_much(field, it)));
        levels.push(self.level.clone());
        let runner = |level| LevelRunner::new(level, field).for_player(PLAYER.into());
        let with = |level: &DrillLevel, stroke: Option<Stroke>| {
            let stroke = stroke.filter(|&it| self.leaves_covered(field, level, it));
            stroke.map(|_| level.with_solution(stroke))
        };
        let solved = self
            .level
            .solution
            .filter(|_| !self.level.is_break)
            .and_then(|_| {
                (levels.iter().find_map(|it| with(it, runner(it).reaim())))
                    .or_else(|| with(&levels[0], runner(&levels[0]).solve()))
                    .or_else(|| with(&self.level, runner(&self.level).own_solution()))
            });
        let level = solved.unwrap_or_else(|| levels[0].with_solution(None));
        let difficulty = self
            .is_rated
            .then(|| Difficulty::of(&level, field))
            .flatten();
        Card { level, difficulty }
    }

    fn leaves_covered(&self, field: &Playfield, level: &DrillLevel, stroke: Stroke) -> bool {
        let is_seen = |left: &Layout, ball: u8| {
            left.get(ball.into()).is_none() || can_see(field, left, ball.into())
        };
        let facts = Lineup::new(field, &level.layout()).play_once(stroke);
        facts.is_ok_and(|facts| !self.covered.iter().any(|&it| is_seen(&facts.layout(), it)))
    }

    fn hides_as_much(&self, field: &Playfield, moved: &DrillLevel) -> bool {
        let sees = |level: &DrillLevel, ball: u8| can_see(field, &level.layout(), ball.into());
        let target = self.level.goal.hit.or(self.level.goal.pot);
        (self.hidden.iter().copied().chain(target))
            .all(|ball| sees(&self.level, ball) == sees(moved, ball))
    }

    /// From the most like the level.
    fn on_grid(&self, field: &Playfield, step: f64) -> Vec<DrillLevel> {
        let (level, grid) = (&self.level, Grid(field));
        let (places, anchors) = (level.places(), anchors(level));
        let target = (level.goal.hit.or(level.goal.pot)).and_then(|it| level.index_of(it));
        let (cue, object) = (anchors[CUE], anchors[target.unwrap_or(CUE)]);
        let shifts = |anchor: usize| {
            let near = grid.places_near(places[anchor], step).into_iter();
            Vec::from_iter(near.map(|it| it - places[anchor]))
        };
        let [cue_shifts, object_shifts] = [cue, object].map(shifts);
        let mut pairs = Vec::new();
        for &of_cue in cue_shifts.iter().take(PLACES) {
            let own = object_shifts
                .iter()
                .take(PLACES)
                .filter(|&&it| object != cue || it == of_cue);
            pairs.extend(own.map(|&of_object| [of_cue, of_object]));
        }
        let cut = |[of_cue, of_object]: [DVec2; 2]| {
            let pocket = field
                .table
                .pockets
                .iter()
                .find(|it| Some(it.id) == level.goal.pocket)?;
            let ball = places[target.filter(|_| {
                level
                    .ball_to_hit()
                    .is_none_or(|it| Some(it) == level.goal.pot)
            })?] + of_object;
            let onward = (pocket.mouth - ball).normalize_or_zero();
            Some(
                (ball - onward * field.diameter() - places[CUE] - of_cue)
                    .angle_to(onward)
                    .to_degrees(),
            )
        };
        let cost = |pair: &[DVec2; 2]| {
            let turned = cut([DVec2::ZERO; 2])
                .zip(cut(*pair))
                .map_or(0.0, |(before, after)| {
                    let weight = if before.abs() < STRAIGHT {
                        FOR_STAYING_STRAIGHT
                    } else {
                        FOR_A_DEGREE
                    };
                    weight * (after - before).abs()
                });
            let fine = [places[cue] + pair[0], places[object] + pair[1]].map(|it| {
                (2.0 * grid.rounded(it, EIGHTH))
                    .fract()
                    .ceil()
                    .element_sum()
            });
            pair[0].length() + pair[1].length() + turned + FOR_A_HALF * (fine[0] + fine[1])
        };
        pairs.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
        let arranged = |&[of_cue, of_object]: &[DVec2; 2]| {
            let mut moved: Vec<Option<DVec2>> = vec![None; places.len()];
            for anchor in [cue, object].into_iter().chain(anchors.iter().copied()) {
                if moved[anchor].is_some() {
                    continue;
                }
                let cluster = || (0..places.len()).filter(|&it| anchors[it] == anchor);
                let taken = Vec::from_iter(moved.iter().flatten().copied());
                // Unlike a ball in hand, these may be against a cushion.
                let is_free = |place: DVec2| {
                    place.abs().cmple(field.reach() + ROUNDING).all()
                        && taken
                            .iter()
                            .all(|it| it.distance(place) > field.diameter() + TOUCHING)
                };
                let fits = |shift: &DVec2| cluster().all(|it| is_free(places[it] + *shift));
                let shift = match anchor {
                    _ if anchor == cue => Some(of_cue).filter(fits),
                    _ if anchor == object => Some(of_object).filter(fits),
                    _ => shifts(anchor).into_iter().find(fits),
                }?;
                cluster().for_each(|it| {
                    moved[it] = Some((places[it] + shift).clamp(-field.reach(), field.reach()))
                });
            }
            let mut level = level.moved_to(field, &Vec::from_iter(moved.into_iter().flatten()));
            let with_target = target.map_or(DVec2::ZERO, |_| of_object);
            level.goal.zone = level
                .goal
                .zone
                .map(|zone| zone_on_grid(grid, zone, with_target, step));
            Some(level)
        };
        pairs.iter().filter_map(arranged).take(PAIRS).collect()
    }
}

fn zone_on_grid(grid: Grid, zone: Zone, shift: DVec2, step: f64) -> Zone {
    let centre = DVec2::from(zone.centre) + shift;
    let on_grid = |place, step| grid.crossing(grid.rounded(place, step));
    if zone.size == [0.0; 2] {
        let step = if zone.radius < WIDE_ZONE {
            EIGHTH
        } else {
            step
        };
        let centre = on_grid(centre, step).into();
        let eighth = EIGHTH * grid.square().x;
        let radius = (zone.radius / eighth).round().max(1.0) * eighth;
        return Zone {
            centre,
            radius,
            ..zone
        };
    }
    let [low, high] = [-0.5, 0.5].map(|side| on_grid(centre + zone.extent() * side, step));
    Zone {
        centre: low.midpoint(high).into(),
        size: (high - low).max(grid.square() * step).into(),
        radius: 0.0,
    }
}
