//! A ball's rebound from one cushion.

use crate::physics::ball::{SPIN_RESPONSE, grip};
use crate::physics::tolerances::STEPS_PER_COMPRESSION;
use crate::physics::{Ball, DVec2, DVec3, Equipment};

/// Friction can feed the compression from a ball's spin; this bounds how long it may.
const MAX_STEPS: u32 = 400;

/// `outward` is the cushion's normal at the contact.
pub(super) fn rebound(ball: &mut Ball, outward: DVec3, equipment: &Equipment) {
    let closing = -ball.velocity.dot(outward);
    if closing <= 0.0 {
        return;
    }
    let restitution = equipment.cushion_restitution.at(closing);
    if ball.is_on_cloth() && !equipment.flat {
        rebound_on_cloth(ball, outward.truncate(), restitution, equipment);
    } else {
        let push = (1.0 + restitution) * closing;
        let slip = ball.surface_velocity(-outward) + outward * closing;
        let rub = slip * grip(equipment.cushion_friction * push, slip.length());
        ball.kick(-outward, outward * push - rub);
    }
    if equipment.flat {
        ball.velocity.z = 0.0;
    }
}

/// After Mathavan, Jackson and Parkin (2010). The nose meets the ball above its centre and holds
/// it down, so it rubs on both the nose and the cloth. Both slips turn during the impact, which is
/// therefore followed in steps of impulse until the cushion has given back its share of the work.
fn rebound_on_cloth(ball: &mut Ball, outward: DVec2, restitution: f64, equipment: &Equipment) {
    let sin = equipment.nose_rise;
    let cos = (1.0 - sin * sin).sqrt();
    // In the cushion's frame: x away from it, y along it. Spins are surface speeds.
    let into_frame = DVec2::new(outward.x, -outward.y);
    let mut velocity = into_frame.rotate(ball.velocity.truncate());
    let mut spin = into_frame.rotate(ball.spin.truncate()).extend(ball.spin.z) * ball.radius;

    let energy = |velocity: DVec2, spin: DVec3| {
        velocity.length_squared() + spin.length_squared() / SPIN_RESPONSE
    };
    let energy_before = energy(velocity, spin);
    let slip_along = |velocity: DVec2, spin: DVec3| velocity.y - spin.x * sin - spin.z * cos;
    // Rubber that grips is sheared along the rail and springs back, so the slip reverses.
    let spring_back = equipment.cushion_shear_restitution * slip_along(velocity, spin);

    let mut rub = |velocity: &mut DVec2, push: f64| {
        let normal_push = push / cos;
        // At the nose, up the ball's surface and along the cushion.
        let slip = DVec2::new(
            velocity.x * sin + spin.y,
            slip_along(*velocity, spin) + spring_back,
        );
        let nose = slip * -grip(equipment.cushion_friction * normal_push, slip.length());
        *velocity += DVec2::new(nose.x * sin, nose.y);
        spin += DVec3::new(-nose.y * sin, nose.x, -nose.y * cos) * SPIN_RESPONSE;

        let load = (normal_push * sin - nose.x * cos).max(0.0);
        let slip = *velocity + spin.truncate().perp();
        let cloth = slip * -grip(equipment.sliding_friction * load, slip.length());
        *velocity += cloth;
        spin -= cloth.perp().extend(0.0) * SPIN_RESPONSE;
    };

    let step = -velocity.x / STEPS_PER_COMPRESSION;
    // Twice the work that the cushion has still to give back, per unit mass.
    let mut owed = 0.0;
    // Each rub stands for the half pushes on either side of it, which makes the steps second order.
    let mut half_push = 0.0;
    for _ in 0..MAX_STEPS {
        rub(&mut velocity, half_push + 0.5 * step);
        let (before, after) = (velocity.x, velocity.x + step);
        let squared_below = |speed: f64| if speed < 0.0 { speed * speed } else { 0.0 };
        owed += restitution * restitution * (squared_below(before) - squared_below(after));
        if after > 0.0 {
            let leaving = before.max(0.0);
            let last_squared = leaving * leaving + owed;
            owed = last_squared - after * after;
            if owed <= 0.0 {
                velocity.x = last_squared.sqrt();
                let unrubbed = velocity.x - before - 0.5 * step;
                rub(&mut velocity, unrubbed.max(0.0));
                break;
            }
        }
        velocity.x = after;
        half_push = 0.5 * step;
    }
    velocity.x = velocity.x.max(0.0);
    // With no other loss, the spring-back could return a little more than the shear took.
    let kept = energy_before / energy(velocity, spin);
    if kept < 1.0 {
        velocity *= kept.sqrt();
        spin *= kept.sqrt();
    }

    ball.velocity = outward.rotate(velocity).extend(0.0);
    ball.spin = outward.rotate(spin.truncate()).extend(spin.z) / ball.radius;
}
