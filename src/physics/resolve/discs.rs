//! The collision lab's textbook impacts, for flat discs that meet strictly two at a time.
//!
//! Either rule leaves a pair parting at least as fast as it closed, and the loss then scales both
//! velocities alike. No pair stays in contact, so a crowd cannot collapse into endless impacts.

use super::Resolver;
use crate::physics::{Ball, DVec2, DVec3, Equipment, Event, GRAVITY, Motion};

/// What two discs do to each other along their line of centres.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exchange {
    /// Each disc that moves toward the other bounces as if off a wall. Momentum is not kept.
    Mirror,
    /// The elastic exchange by mass.
    Momentum,
}

impl Exchange {
    /// The two velocities after a lossless impact; `normal` points from `a` to `b`.
    fn apply(self, a: &Ball, b: &Ball, normal: DVec3) -> [DVec3; 2] {
        let (along_a, along_b) = (a.velocity.dot(normal), b.velocity.dot(normal));
        let (loses, gains) = match self {
            Self::Mirror => (along_a.max(0.0), -along_b.min(0.0)),
            Self::Momentum => {
                let share = (along_a - along_b).max(0.0) / (a.mass + b.mass);
                (share * b.mass, share * a.mass)
            }
        };
        [
            a.velocity - normal * (2.0 * loses),
            b.velocity + normal * (2.0 * gains),
        ]
    }
}

/// Replaces the laws of balls and cushions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DiscRule {
    pub exchange: Exchange,
    /// From 0 to 1: what each hit, on a disc or a wall, multiplies a disc's speed by.
    pub speed_kept: f64,
}

impl Equipment {
    /// For discs that follow `rule`, and slow down by `drag` m/s² in between.
    pub(crate) fn discs(rule: DiscRule, drag: f64) -> Self {
        Self {
            rolling_friction: drag / GRAVITY,
            disc_rule: Some(rule),
            ..Self::IDEAL
        }
    }
}

impl Ball {
    /// The same ball rolling at `velocity`. To the cloth, a disc is a ball that never slides.
    pub(crate) fn rolling_at(self, velocity: DVec2) -> Self {
        Self {
            velocity: velocity.extend(0.0),
            spin: (velocity.perp() / self.radius).extend(0.0),
            ..self
        }
    }
}

impl Resolver {
    #[cold]
    pub(super) fn collide_discs(
        &mut self,
        rule: DiscRule,
        [a, b]: [usize; 2],
        normal: DVec3,
        motions: &mut [Motion],
        equipment: &Equipment,
    ) -> &Event {
        let [first, second] = [a, b].map(|index| motions[index].at(self.event.time));
        let [one, other] = rule.exchange.apply(&first, &second, normal);
        self.event.first_touches.push((a, b));
        self.send_disc(a, one * rule.speed_kept, motions, equipment);
        self.send_disc(b, other * rule.speed_kept, motions, equipment);
        &self.event
    }

    #[cold]
    pub(super) fn bounce_disc(
        &mut self,
        rule: DiscRule,
        index: usize,
        outward: DVec3,
        motions: &mut [Motion],
        equipment: &Equipment,
    ) -> &Event {
        let velocity = motions[index].at(self.event.time).velocity;
        let mirrored = velocity - outward * (2.0 * velocity.dot(outward).min(0.0));
        self.send_disc(index, mirrored * rule.speed_kept, motions, equipment);
        &self.event
    }

    fn send_disc(
        &mut self,
        index: usize,
        velocity: DVec3,
        motions: &mut [Motion],
        equipment: &Equipment,
    ) {
        let disc = motions[index].at(self.event.time);
        self.relaunch(
            index,
            disc.rolling_at(velocity.truncate()),
            motions,
            equipment,
        );
    }
}
