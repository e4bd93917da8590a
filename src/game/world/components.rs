//! What balls, cushions and pockets are made of.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;

use crate::game::prelude::*;
use crate::physics::Motion;

/// A ball's centre in metres. `z` is its height above resting.
#[derive(Component, Clone, Copy, Debug, PartialEq, Deref, DerefMut)]
pub(in crate::game) struct Position(pub(in crate::game) DVec3);

/// In m/s.
#[derive(Component, Clone, Copy, Debug, PartialEq, Deref, DerefMut)]
pub(in crate::game) struct Velocity(pub(in crate::game) DVec3);

/// In rad/s.
#[derive(Component, Clone, Copy, Debug, PartialEq, Deref, DerefMut)]
pub(in crate::game) struct Spin(pub(in crate::game) DVec3);

#[derive(Component, Clone, Copy, Debug)]
pub(in crate::game) struct Body {
    pub(in crate::game) radius: f64,
    pub(in crate::game) mass: f64,
}

/// A ball's motion since its last event. Every state is evaluated from it afresh, so the frame
/// rate adds no rounding.
#[derive(Component, Clone, Copy, Debug, Deref)]
pub(in crate::game) struct Anchor(pub(in crate::game) Motion);

/// How a ball's paint is turned. It plays no part in the physics.
#[derive(Component, Clone, Copy, Debug, Default)]
pub(in crate::game) struct Orientation {
    pub(in crate::game) rotation: Quat,
    /// Spin in place that outlasted the shot, in rad/s. The view plays it out.
    pub(in crate::game) twirl: f32,
}

/// The index by which the engine and its events name a ball, a cushion or a pocket.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::game) struct Slot(pub(in crate::game) usize);

/// A ball that has dropped or left the table.
#[derive(Component)]
pub(in crate::game) struct Down;

#[derive(Component, Deref)]
pub(in crate::game) struct Cushion(pub(super) physics::Cushion);

#[derive(Component, Deref)]
pub(in crate::game) struct Pocket(pub(super) physics::Pocket);

/// Reads the cushions and pockets.
#[derive(SystemParam)]
pub(super) struct Fixtures<'w, 's> {
    cushions: Query<'w, 's, (&'static Cushion, &'static Slot)>,
    pockets: Query<'w, 's, (&'static Pocket, &'static Slot)>,
}

impl Fixtures<'_, '_> {
    /// The table that they make, on a bed of the same size as this one's.
    pub(super) fn within(&self, bed: &Table) -> Table {
        let (cushions, pockets) = (self.cushions.iter(), self.pockets.iter());
        Table {
            cushions: cushions.sort::<&Slot>().map(|it| **it.0).collect(),
            pockets: pockets.sort::<&Slot>().map(|it| **it.0).collect(),
            ..*bed
        }
    }
}

pub(super) fn components_of(ball: Ball) -> impl Bundle {
    let (radius, mass) = (ball.radius, ball.mass);
    (
        Position(ball.position),
        Velocity(ball.velocity),
        Spin(ball.spin),
        Body { radius, mass },
    )
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Moving {
    pub(super) position: &'static mut Position,
    pub(super) velocity: &'static mut Velocity,
    pub(super) spin: &'static mut Spin,
    pub(super) anchor: &'static mut Anchor,
}

impl MovingItem<'_, '_> {
    pub(super) fn move_to(&mut self, time: f64) {
        let ball = self.anchor.at(time);
        self.position.set_if_neq(Position(ball.position));
        self.velocity.set_if_neq(Velocity(ball.velocity));
        self.spin.set_if_neq(Spin(ball.spin));
    }
}

#[derive(QueryData)]
pub(in crate::game) struct Standing {
    entity: Entity,
    slot: &'static Slot,
    face: &'static Face,
    position: &'static Position,
    velocity: &'static Velocity,
    spin: &'static Spin,
    body: &'static Body,
}

/// Reads the balls that are in play.
#[derive(SystemParam)]
pub(in crate::game) struct Balls<'w, 's>(Query<'w, 's, Standing, Without<Down>>);

impl Balls<'_, '_> {
    /// In the order in which they were set up.
    pub(in crate::game) fn in_play(&self) -> Vec<(Face, Ball)> {
        self.with_entities().map(|(_, ball)| ball).collect()
    }

    pub(in crate::game) fn cue_ball(&self) -> Option<DVec2> {
        let found = self.0.iter().find(|it| *it.face == Face::Cue);
        found.map(|it| it.position.truncate())
    }

    pub(super) fn with_entities(&self) -> impl Iterator<Item = (Entity, (Face, Ball))> {
        self.0.iter().sort::<&Slot>().map(|it| {
            let ball = Ball {
                position: it.position.0,
                velocity: it.velocity.0,
                spin: it.spin.0,
                radius: it.body.radius,
                mass: it.body.mass,
            };
            (it.entity, (*it.face, ball))
        })
    }
}
