//! Where the table is seen from, and a pinhole camera's mapping between metres and points.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};

/// Nothing nearer than this is seen, in metres.
pub const NEAR: f32 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Framing {
    /// With the place `pan` in the middle, `zoom` times as large as the whole table is.
    Overhead {
        zoom: f32,
        pan: Vec2,
    },
    Perspective(Eye),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eye {
    /// Above the cloth.
    pub position: Vec3,
    /// It looks along its own −z, with y up.
    pub rotation: Quat,
    /// The tangent of half the angle that it sees from top to bottom.
    pub tan_half_fov: f32,
}

/// An eye, with a part of the window to fill.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub eye: Eye,
    pub centre: Pos2,
    /// Points for each metre, at a distance of one.
    pub focal_length: f32,
}

impl Lens {
    pub fn new(eye: Eye, area: egui::Rect) -> Self {
        Self {
            eye,
            centre: area.center(),
            focal_length: Self::filled_height(area) / 2.0 / eye.tan_half_fov,
        }
    }

    /// What the eye's angle spans. An upright phone shows more above and below, and not less at the sides.
    pub fn filled_height(area: egui::Rect) -> f32 {
        area.height().min(1.4 * area.width()).max(1.0)
    }

    /// Where a point in front of the eye appears, and the points for each metre there.
    pub fn project(&self, point: Vec3) -> Option<(Pos2, f32)> {
        let seen = self.eye.rotation.inverse() * (point - self.eye.position);
        let scale = self.focal_length / -seen.z;
        (-seen.z > NEAR).then(|| (self.centre + egui::vec2(seen.x, -seen.y) * scale, scale))
    }

    /// The place at `height` that is seen at `point`; toward the horizon, the one at `farthest`.
    pub fn place_at(&self, point: Pos2, height: f32, farthest: f32) -> Vec2 {
        let offset = (point - self.centre) / self.focal_length;
        let way = self.eye.rotation * Vec3::new(offset.x, -offset.y, -1.0);
        let reach = (self.eye.position.z - height) * way.xy().length() / (-way.z).max(f32::EPSILON);
        self.eye.position.xy() + way.xy().normalize_or_zero() * reach.min(farthest)
    }
}
