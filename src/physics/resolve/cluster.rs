//! An impact that reaches a third ball within its contact time.
//!
//! One impact after another is wrong for balls that touch, so the group is followed through the
//! few hundred microseconds of the contact with Hertz forces, on a scratch copy. Only velocities
//! and spins are kept. The balls move under a hundredth of their size against one another while
//! they press, so the normals are held fixed.

use super::pair::{reduced_mass, slip};
use crate::physics::ball::{SPIN_RESPONSE, grip};
use crate::physics::tolerances::{CLUSTER_REACH, FROZEN, RESIDUAL_SPEED, STEPS_PER_CONTACT};
use crate::physics::{Ball, DVec3, Equipment, Motion};
use std::f64::consts::PI;

/// N/m^1.5. It gives pool balls the measured contact time of 284 µs at 1 m/s.
const STIFFNESS: f64 = 1.16e9;

/// Long enough for a pulse to cross two hundred frozen balls.
const MAX_STEPS: u32 = 1500;

/// A cluster can begin with a graze and go on to a hard hit. One that closes this many times faster
/// lasts half as long, and needs shorter steps.
const OUTPACING: f64 = 32.0;

/// Hertz's duration of a lossless impact.
fn contact_time(reduced_mass: f64, closing: f64) -> f64 {
    let deepest = libm::pow(1.25 * reduced_mass * closing * closing / STIFFNESS, 0.4);
    2.943 * deepest / closing
}

#[derive(Clone, Debug)]
struct Member {
    index: usize,
    before: Ball,
    ball: Ball,
    /// This step's impulse, and its moment divided by the radius.
    impulse: DVec3,
    moment: DVec3,
    /// Whether a force has reached it. Only then are its own neighbours looked for.
    struck: bool,
    linked: bool,
}

#[derive(Clone, Debug)]
struct Link {
    a: usize,
    b: usize,
    /// From `a` to `b`.
    normal: DVec3,
    /// Negative while there is a gap.
    depth: f64,
    reduced_mass: f64,
    damping: f64,
    /// Set by the slip when the surfaces first meet, as for two balls alone.
    friction: Option<f64>,
}

/// Scratch space for one cluster at a time.
#[derive(Clone, Debug, Default)]
pub(super) struct Cluster {
    members: Vec<Member>,
    links: Vec<Link>,
    /// Balls that were hit or are near one that was, with each ball's place in `members`.
    member_of: Vec<Option<u32>>,
    /// Every ball's centre at the impact; infinitely far for one that is out of play.
    centres: Vec<DVec3>,
    /// The highest closing speed that any link began with.
    fastest: f64,
}

/// A contact of two balls at one instant.
#[derive(Clone, Copy)]
pub(super) struct Impact<'a> {
    pub time: f64,
    pub balls: [usize; 2],
    pub closing: f64,
    pub motions: &'a [Motion],
}

impl Impact<'_> {
    fn duration(&self) -> f64 {
        let [a, b] = self.balls.map(|index| &self.motions[index].anchor);
        contact_time(reduced_mass(a, b), self.closing)
    }

    /// Whether either ball, as it is `before` or `after` a lone impact, would reach a third one
    /// before that impact was over.
    pub fn involves_more(&self, before: &[Ball; 2], after: &[Ball; 2]) -> bool {
        let mut duration = None;
        let middle = before[0].position.midpoint(before[1].position);
        let pair_reach = 2.0 * before[0].radius.max(before[1].radius) + CLUSTER_REACH;
        for (index, motion) in self.motions.iter().enumerate() {
            let reach = pair_reach + motion.anchor.radius;
            let centre = motion.position_after(motion.elapsed(self.time));
            if centre.distance_squared(middle) > reach * reach
                || self.balls.contains(&index)
                || !motion.phase.is_on_table()
            {
                continue;
            }
            let third = motion.at(self.time);
            for (before, after) in before.iter().zip(after) {
                let gap = before.gap_to(&third);
                if gap > CLUSTER_REACH {
                    continue;
                }
                let normal = (third.position - before.position).normalize();
                let [early, late] =
                    [before, after].map(|it| (it.velocity - third.velocity).dot(normal));
                let closing = early.max(late);
                if closing > RESIDUAL_SPEED
                    && gap < closing * *duration.get_or_insert_with(|| self.duration())
                {
                    return true;
                }
            }
        }
        false
    }
}

impl Cluster {
    /// Follows the impact to its end, and lists the pairs that began it.
    pub fn resolve(
        &mut self,
        impact: &Impact,
        equipment: &Equipment,
        first_touches: &mut Vec<(usize, usize)>,
    ) {
        self.members.clear();
        self.links.clear();
        self.member_of.clear();
        self.member_of.resize(impact.motions.len(), None);
        self.centres.clear();
        let mut lightest = f64::INFINITY;
        self.centres.extend(impact.motions.iter().map(|motion| {
            if !motion.phase.is_on_table() {
                return DVec3::INFINITY;
            }
            lightest = lightest.min(motion.anchor.mass);
            motion.position_after(motion.elapsed(impact.time))
        }));
        let duration = impact.duration();
        let step_for = |closing| contact_time(lightest / 2.0, closing) / STEPS_PER_CONTACT;
        let (mut paced_for, mut step) = (impact.closing, step_for(impact.closing));
        self.fastest = impact.closing;
        // Damping in δ^¼·δ̇ gives one restitution at every speed; this much gives the equipment's.
        let log = libm::log(equipment.ball_restitution.max(f64::EPSILON));
        let damping = -log * (5.0 * STIFFNESS / (log * log + PI * PI)).sqrt();

        for index in impact.balls {
            let member = self.enrol(index, impact);
            self.members[member].struck = true;
        }
        self.link_struck(impact, duration, damping);
        first_touches.extend(self.links.iter().filter_map(|link| {
            let (a, b) = (&self.members[link.a], &self.members[link.b]);
            let closing = (a.ball.velocity - b.ball.velocity).dot(link.normal);
            (link.depth > -FROZEN && closing > RESIDUAL_SPEED).then_some((a.index, b.index))
        }));

        for _ in 0..MAX_STEPS {
            if self.fastest > OUTPACING * paced_for {
                (paced_for, step) = (self.fastest, step_for(self.fastest));
            }
            let (pressing, spread) = self.advance(step, equipment);
            if !pressing {
                break;
            }
            if spread {
                self.link_struck(impact, duration, damping);
            }
        }
        self.settle_energy(equipment);
    }

    /// The balls that the impact reached, as it left them.
    pub fn struck(&self) -> impl Iterator<Item = (usize, Ball)> {
        let struck = self.members.iter().filter(|member| member.struck);
        struck.map(|member| (member.index, member.ball))
    }

    fn enrol(&mut self, index: usize, impact: &Impact) -> usize {
        *self.member_of[index].get_or_insert_with(|| {
            let ball = impact.motions[index].at(impact.time);
            self.members.push(Member {
                index,
                before: ball,
                ball,
                impulse: DVec3::ZERO,
                moment: DVec3::ZERO,
                struck: false,
                linked: false,
            });
            self.members.len() as u32 - 1
        }) as usize
    }

    /// Links each newly struck ball to the neighbours that it could reach within one contact time.
    fn link_struck(&mut self, impact: &Impact, duration: f64, damping: f64) {
        for a in 0..self.members.len() {
            if !self.members[a].struck || self.members[a].linked {
                continue;
            }
            self.members[a].linked = true;
            let ball = self.members[a].before;
            for index in 0..self.centres.len() {
                let offset = self.centres[index] - ball.position;
                let touching = ball.radius + impact.motions[index].anchor.radius;
                if offset.length_squared() > (touching + CLUSTER_REACH).powi(2)
                    || self.member_of[index].is_some_and(|b| self.members[b as usize].linked)
                {
                    continue;
                }
                let distance = offset.length();
                let (gap, normal) = (distance - touching, offset / distance);
                let motion = &impact.motions[index];
                let velocity = motion.velocity_after(motion.elapsed(impact.time));
                let closing = (ball.velocity - velocity).dot(normal);
                if gap > (impact.closing + closing.max(0.0)) * duration {
                    continue;
                }
                self.fastest = self.fastest.max(closing);
                let b = self.enrol(index, impact);
                let reduced_mass = reduced_mass(&ball, &motion.anchor);
                self.links.push(Link {
                    a,
                    b,
                    normal,
                    depth: -gap.max(0.0),
                    reduced_mass,
                    damping: damping * reduced_mass.sqrt(),
                    friction: None,
                });
            }
        }
    }

    /// One leapfrog step. All forces come from the same state, so the links' order is immaterial.
    /// Says whether any surfaces press, and whether a force reached a new ball.
    fn advance(&mut self, step: f64, equipment: &Equipment) -> (bool, bool) {
        let (mut pressing, mut spread) = (false, false);
        for link in &mut self.links {
            let Ok([a, b]) = self.members.get_disjoint_mut([link.a, link.b]) else {
                continue;
            };
            let closing = (a.ball.velocity - b.ball.velocity).dot(link.normal);
            link.depth += closing * step;
            if link.depth <= 0.0 {
                continue;
            }
            let root = link.depth.sqrt();
            let push =
                (STIFFNESS * link.depth * root + link.damping * root.sqrt() * closing) * step;
            if push <= RESIDUAL_SPEED * RESIDUAL_SPEED {
                continue;
            }
            let slip = slip(&a.ball, &b.ball, link.normal);
            let slip_speed = slip.length();
            let friction = *link.friction.get_or_insert_with(|| {
                spread |= !b.struck;
                b.struck = true;
                equipment.ball_friction.at(slip_speed)
            });
            let rub =
                slip * (grip(friction * push / link.reduced_mass, slip_speed) * link.reduced_mass);
            let on_b = link.normal * push + rub;
            let moment = link.normal.cross(rub);
            a.impulse -= on_b;
            b.impulse += on_b;
            a.moment -= moment;
            b.moment -= moment;
            pressing = true;
        }
        for member in &mut self.members {
            let ball = &mut member.ball;
            let per_mass = ball.mass.recip();
            ball.velocity += std::mem::take(&mut member.impulse) * per_mass;
            ball.spin +=
                std::mem::take(&mut member.moment) * (per_mass * SPIN_RESPONSE / ball.radius);
        }
        (pressing, spread)
    }

    /// The steps leave an error of about 1e-4 in the energy. Scaling the motion about the centre
    /// of mass removes any gain, or any change at all if nothing is lossy, and keeps momentum.
    fn settle_energy(&mut self, equipment: &Equipment) {
        self.members.retain(|member| member.struck);
        let (mut mass, mut momentum, mut before, mut after) = (0.0, DVec3::ZERO, 0.0, 0.0);
        for member in &self.members {
            mass += member.ball.mass;
            momentum += member.ball.velocity * member.ball.mass;
            before += member.before.kinetic_energy();
            after += member.ball.kinetic_energy();
        }
        let frictionless = self
            .links
            .iter()
            .all(|link| link.friction.unwrap_or(0.0) == 0.0);
        let lossless = frictionless && equipment.ball_restitution == 1.0;
        if after <= before && !lossless {
            return;
        }
        let drift = momentum / mass;
        let relative = |member: &Member| member.ball.velocity - drift;
        let about_centre: f64 = (self.members.iter())
            .map(|member| 0.5 * member.ball.mass * relative(member).length_squared())
            .sum();
        if about_centre > 0.0 {
            let scale = (1.0 + (before - after) / about_centre).max(0.0).sqrt();
            for member in &mut self.members {
                member.ball.velocity = drift + relative(member) * scale;
            }
        }
    }
}
