//! A photo and what has been read from it, with the player's corrections.

use bevy::math::DVec2;
use bevy_egui::egui;

use super::super::undo::UndoStack;
use super::preview::Preview;
use crate::jobs::{PhotoJob, PhotoSource, ReadPhoto};
use crate::photo::{Camera, Corners, PhotoBall, Reading, SetBall, ball_set};
use crate::rules::{Paint, Playfield};

/// As shares of the picture, where corners start if no table was found: a view from one end.
const GUESSED_CORNERS: [[f64; 2]; 4] = [[0.85, 0.8], [0.7, 0.25], [0.3, 0.25], [0.15, 0.8]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DraftStep {
    Corners,
    Balls,
}

#[derive(Clone)]
struct Version {
    field: Playfield,
    /// Finding it racks every game of the table, which is too much for each ball in each frame.
    set: Vec<SetBall>,
    reading: Reading,
    /// The balls were found for this table and these corners.
    is_read: bool,
    /// The player has changed a ball.
    is_corrected: bool,
}

pub(super) struct PhotoDraft {
    source: PhotoSource,
    pub preview: Preview,
    pub has_found_table: bool,
    pub step: DraftStep,
    /// The corner or the ball that is being corrected.
    pub selected: Option<usize>,
    history: UndoStack<Version>,
    /// Further moves of this corner or ball join the latest step of undo.
    moving: Option<usize>,
}

impl PhotoDraft {
    pub fn new(
        ctx: &egui::Context,
        source: PhotoSource,
        field: Playfield,
        read: ReadPhoto,
    ) -> Self {
        let is_read = read.reading.is_some();
        let reading = read.reading.unwrap_or_else(|| Reading {
            corners: Corners(GUESSED_CORNERS.map(|it| DVec2::from(it) * read.size)),
            balls: Vec::new(),
        });
        Self {
            source,
            preview: Preview::new(ctx, &read.preview, read.size),
            has_found_table: is_read,
            step: DraftStep::Corners,
            selected: None,
            history: UndoStack::new(Version {
                set: ball_set(&field),
                field,
                reading,
                is_read,
                is_corrected: false,
            }),
            moving: None,
        }
    }

    pub fn field(&self) -> &Playfield {
        &self.history.now.field
    }

    pub fn set(&self) -> &[SetBall] {
        &self.history.now.set
    }

    pub fn reading(&self) -> &Reading {
        &self.history.now.reading
    }

    pub fn is_read(&self) -> bool {
        self.history.now.is_read
    }

    pub fn camera(&self) -> Option<Camera> {
        Camera::solve(self.reading().corners, self.preview.size, self.field())
    }

    pub fn job(&self) -> PhotoJob {
        PhotoJob {
            source: self.source.clone(),
            field: self.field().clone(),
            corners: Some(self.reading().corners),
        }
    }

    /// Balls that the player has corrected stay as they are in the photo, under the new corners.
    pub fn take_balls(&mut self, read: ReadPhoto) {
        let (camera, now) = (self.camera(), &mut self.history.now);
        match camera.filter(|_| now.is_corrected) {
            Some(camera) => {
                let reach = now.field.reach();
                for ball in &mut now.reading.balls {
                    ball.position = camera.place_of(ball.pixel).clamp(-reach, reach);
                }
            }
            None => now.reading = read.reading.unwrap_or_else(|| now.reading.clone()),
        }
        now.is_read = true;
        self.go_to(DraftStep::Balls);
    }

    pub fn go_to(&mut self, step: DraftStep) {
        (self.step, self.selected, self.moving) = (step, None, None);
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn undo(&mut self) {
        self.history.undo();
        self.go_to(if self.is_read() {
            self.step
        } else {
            DraftStep::Corners
        });
    }

    /// The version to change, in a new step of undo unless the same thing is still being moved.
    fn edit(&mut self, moving: Option<usize>) -> &mut Version {
        if std::mem::replace(&mut self.moving, moving).is_none_or(|it| Some(it) != moving) {
            self.history.push(self.history.now.clone());
        }
        &mut self.history.now
    }

    fn edit_balls(&mut self, moving: Option<usize>) -> &mut Vec<PhotoBall> {
        let now = self.edit(moving);
        now.is_corrected = true;
        &mut now.reading.balls
    }

    pub fn end_move(&mut self) {
        self.moving = None;
    }

    pub fn set_table(&mut self, field: Playfield) {
        let now = self.edit(None);
        let set = ball_set(&field);
        now.is_corrected &= set
            .iter()
            .map(|it| &it.id)
            .eq(now.set.iter().map(|it| &it.id));
        (now.field, now.set, now.is_read) = (field, set, false);
    }

    pub fn move_corner(&mut self, corner: usize, pixel: DVec2) {
        let now = self.edit(Some(corner));
        (now.reading.corners.0[corner], now.is_read) = (pixel, false);
    }

    pub fn swap_sides(&mut self) {
        let now = self.edit(None);
        (now.reading.corners, now.is_read) = (now.reading.corners.turned(), false);
    }

    pub fn turn_round(&mut self) {
        let now = self.edit(None);
        now.reading = now.reading.clone().end_for_end();
    }

    pub fn move_ball(&mut self, ball: usize, place: DVec2) {
        let (reach, camera) = (self.field().reach(), self.camera());
        let ball = &mut self.edit_balls(Some(ball))[ball];
        ball.position = place.clamp(-reach, reach);
        ball.pixel = camera.map_or(ball.pixel, |it| it.pixel_of(ball.position));
    }

    fn holder_of(&self, id: &str) -> Option<usize> {
        self.reading().balls.iter().position(|it| it.id == id)
    }

    /// The balls of the set that are not on the table.
    pub fn spare_balls(&self) -> impl Iterator<Item = SetBall> {
        self.set()
            .iter()
            .filter(|it| self.holder_of(&it.id).is_none())
            .cloned()
    }

    /// With no paint it takes the first spare name, and is marked until it is given one.
    pub fn add(&mut self, paint: Option<Paint>, place: DVec2) {
        let Some(spare) = self
            .spare_balls()
            .find(|it| paint.is_none_or(|paint| it.paint == paint))
        else {
            return;
        };
        let index = self.reading().balls.len();
        self.edit_balls(Some(index)).push(PhotoBall {
            id: spare.id,
            position: place,
            pixel: DVec2::ZERO,
            doubtful: paint.is_none() && spare.paint != Paint::Cue,
        });
        self.move_ball(index, place);
        self.selected = Some(index);
    }

    pub fn remove(&mut self, ball: usize) {
        self.edit_balls(None).remove(ball);
        self.selected = None;
    }

    pub fn paint_of(&self, ball: usize) -> Paint {
        let id = &self.reading().balls[ball].id;
        let member = self.set().iter().find(|it| it.id == *id);
        member.map_or(Paint::Plain, |it| it.paint)
    }

    /// A name that is taken is swapped, and the other ball is marked, since it may be neither.
    pub fn rename(&mut self, ball: usize, paint: Paint) {
        let spare = self.spare_balls().find(|it| it.paint == paint);
        let holder = (0..self.reading().balls.len()).rfind(|&it| self.paint_of(it) == paint);
        let keeps_name = self.paint_of(ball) == paint;
        let balls = self.edit_balls(None);
        match (spare, holder) {
            _ if keeps_name => {}
            (Some(spare), _) => balls[ball].id = spare.id,
            (None, Some(holder)) => {
                let given_up = balls[ball].id.clone();
                balls[ball].id = std::mem::replace(&mut balls[holder].id, given_up);
                balls[holder].doubtful = true;
            }
            (None, None) => {}
        }
        balls[ball].doubtful = false;
        self.selected = None;
    }
}
