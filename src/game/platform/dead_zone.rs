//! The tilt of a stick that counts for nothing.

use bevy::math::Vec2;

/// A worn stick rests up to this far from its centre. Microsoft advises about as much for XInput.
pub(super) const DEAD_ZONE: f32 = 0.25;

/// A stick's tilt, which grows from nothing at the edge of the dead zone.
pub fn beyond_dead_zone(tilt: Vec2) -> Vec2 {
    tilt.normalize_or_zero() * ((tilt.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0)
}
