//! Classic: fifteen yellow balls, any ball into any pocket, and a combo for pots in a row.

mod lessons;
mod save;
mod scoreboard;
#[cfg(test)]
mod tests;

use super::prelude::*;
use crate::rules::classic::Verdict;
use crate::rules::placement::{nearest_free, spot};
use crate::rules::rack;
use save::{Rack, Records};

/// Seconds from the end of a scratch until the balls come back.
const SCRATCH_PAUSE: f32 = 0.5;
/// A combo is announced from this length.
const NOTABLE_COMBO: u32 = 2;

#[derive(Resource, Default)]
struct Classic {
    /// As it stands after the last finished shot.
    rack: Rack,
    /// Seconds until that is set out on the table.
    pause: Option<f32>,
    /// The rack was cleared in fewer shots than any before it.
    is_record: bool,
}

#[derive(Message, Deref)]
struct Judged(Verdict);

pub(super) fn plugin(app: &mut App) {
    let turn = (rack_again, bring_back, judge, track_combo, keep).chain();
    app.init_resource::<Classic>()
        .init_resource::<Saved<Rack>>()
        .init_resource::<Saved<Records>>()
        .add_message::<Judged>()
        .add_plugins((scoreboard::plugin, lessons::plugin))
        .add_systems(OnEnter(Mode::Classic), enter)
        .add_systems(
            Update,
            turn.in_set(Step::Turn).run_if(in_state(Mode::Classic)),
        );
}

fn enter(saved: Res<Saved<Rack>>, mut seeds: ResMut<Seeds>, mut commands: Commands) {
    let Venue { table, equipment } = Venue::default();
    commands.set_table(table, equipment);
    let resumed = seeds.allow_resuming() && !saved.balls.is_empty();
    start(
        if resumed {
            Rack::clone(&saved)
        } else {
            fresh(&mut seeds)
        },
        &mut commands,
    );
}

fn rack_again(
    mut requests: MessageReader<NewGame>,
    mut seeds: ResMut<Seeds>,
    mut saved: ResMut<Saved<Rack>>,
    mut commands: Commands,
) {
    if requests.read().count() > 0 {
        let rack = fresh(&mut seeds);
        saved.replace(rack.clone());
        start(rack, &mut commands);
    }
}

fn fresh(seeds: &mut Seeds) -> Rack {
    let (Venue { table, equipment }, seed) = (Venue::default(), seeds.next());
    let radius = equipment.ball_radius;
    let balls = rack::triangle(&table, radius, seed)
        .map(Into::into)
        .to_vec();
    let cue_ball = (table.head_spot() - DVec2::X * 2.0 * radius).into();
    Rack {
        seed,
        cue_ball,
        balls,
        ..default()
    }
}

fn start(rack: Rack, commands: &mut Commands) {
    commands.insert_resource(Cue::default());
    set_out(&rack, commands);
    commands.insert_resource(Classic { rack, ..default() });
}

fn set_out(rack: &Rack, commands: &mut Commands) {
    commands.set_balls(rack.on_table());
    commands.insert_resource(match (rack.score.shots, rack.balls.len()) {
        (0, _) => Control::Place(Area::BehindHeadString),
        (_, 0) => Control::Wait,
        _ => Control::Aim,
    });
}

/// Works out where every ball will stand for the next shot.
fn judge(
    mut finished: MessageReader<ShotFinished>,
    (venue, balls): (Res<Venue>, Balls),
    mut classic: ResMut<Classic>,
    mut judged: MessageWriter<Judged>,
    mut commands: Commands,
) {
    for shot in finished.read() {
        let verdict = Verdict::of(&shot.outcome.events, shot.cue);
        let (table, radius) = (&venue.table, venue.equipment.ball_radius);
        let yellows = balls.in_play().into_iter().filter(|it| it.0 != Face::Cue);
        let mut places: Vec<_> = yellows.map(|it| it.1.position.truncate()).collect();
        for _ in &verdict.to_spot {
            places.push(spot(table, radius, &places, balls.cue_ball()));
        }
        let returned = || nearest_free(table, radius, Area::Anywhere, table.head_spot(), &places);
        classic.rack.cue_ball = balls.cue_ball().unwrap_or_else(returned).into();
        classic.rack.balls = places.iter().map(DVec2::to_array).collect();
        classic.rack.shots.push(shot.into());
        classic.rack.score.record(&verdict);
        match verdict.scratch {
            true => classic.pause = Some(SCRATCH_PAUSE),
            false => set_out(&classic.rack, &mut commands),
        }
        judged.write(Judged(verdict));
    }
}

fn track_combo(
    mut judged: MessageReader<Judged>,
    (classic, text): (Res<Classic>, Res<Text>),
    (mut banners, mut notices): (MessageWriter<Banner>, MessageWriter<Notice>),
) {
    for verdict in judged.read() {
        let combo = classic.rack.score.combo;
        if combo >= NOTABLE_COMBO && !classic.rack.balls.is_empty() {
            banners.write(Banner(tr!(text, "classic-combo", count = combo)));
        }
        if !verdict.to_spot.is_empty() {
            notices.write(Notice(tr!(text, "classic-off-table")));
        } else if verdict.scratch {
            notices.write(Notice(tr!(text, "classic-scratch")));
        }
    }
}

fn bring_back(time: Res<Time>, mut classic: ResMut<Classic>, mut commands: Commands) {
    classic.pause = classic.pause.map(|left| left - time.delta_secs());
    if classic.pause.take_if(|left| *left <= 0.0).is_some() {
        set_out(&classic.rack, &mut commands);
    }
}

fn keep(
    mut judged: MessageReader<Judged>,
    mut classic: ResMut<Classic>,
    (mut saved, mut records): (ResMut<Saved<Rack>>, ResMut<Saved<Records>>),
    mut wake: ResMut<Wake>,
) {
    if classic.pause.is_some() {
        wake.now();
    }
    if judged.read().count() == 0 {
        return;
    }
    let (score, cleared) = (classic.rack.score, classic.rack.balls.is_empty());
    classic.is_record = cleared
        && records
            .fewest_shots
            .is_some_and(|fewest| score.shots < fewest);
    if cleared || score.best_combo > records.best_combo {
        records.update(move |records| records.note(score, cleared));
    }
    saved.replace(classic.rack.clone());
}
