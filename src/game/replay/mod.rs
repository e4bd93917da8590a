//! Watching any shot again, in any mode. The mode stands still meanwhile, and lends its balls.

mod bar;
mod film;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::Arc;

use super::practice::OpenOnPractice;
use super::prelude::*;
use film::Film;

/// Several racks' worth.
const MOST_SHOTS: usize = 200;

/// The shots since the mode was entered or started afresh, oldest first.
#[derive(Resource, Default)]
struct Shots(VecDeque<Arc<(Venue, ShotFinished)>>);

/// What the mode had on the table when the replay opened.
#[derive(Resource)]
struct Borrowed {
    venue: Venue,
    balls: Vec<(Face, Ball)>,
    control: Control,
}

#[derive(Message, Clone, Copy, PartialEq)]
enum Request {
    OpenOrClose,
    /// This one of the [`Shots`].
    Watch(usize),
}

pub(super) fn plugin(app: &mut App) {
    let closed = || not(resource_exists::<Film>);
    let of_the_mode = (Step::Intercept, Step::Cue, Step::Physics, Step::Turn);
    let watching = (
        read_keys,
        open.run_if(closed()),
        (film::steer, change_shot, film::pose, close)
            .chain()
            .run_if(resource_exists::<Film>),
        forget.run_if(on_message::<NewGame>),
    );
    app.init_resource::<Shots>()
        .add_message::<Request>()
        .configure_sets(Update, of_the_mode.run_if(closed()))
        .configure_sets(
            EguiPrimaryContextPass,
            (Draw::Panels, Draw::Table).run_if(closed()),
        )
        .add_plugins(bar::plugin)
        .add_systems(
            Update,
            (
                watching.chain().after(Step::Input).before(Step::Intercept),
                record.after(Step::Physics).before(Step::Turn),
            ),
        );
    for mode in Mode::all() {
        app.add_systems(OnExit(mode), forget);
    }
}

fn record(mut finished: MessageReader<ShotFinished>, venue: Res<Venue>, mut shots: ResMut<Shots>) {
    for shot in finished.read() {
        if shots.0.len() == MOST_SHOTS {
            shots.0.pop_front();
        }
        shots.0.push_back(Arc::new((venue.clone(), shot.clone())));
    }
}

fn forget(mut shots: ResMut<Shots>, mut commands: Commands) {
    shots.0.clear();
    commands.remove_resource::<Film>();
}

fn may_open(shots: &Shots, playback: &Playback, cue: &Cue) -> bool {
    !shots.0.is_empty() && !playback.is_running() && !cue.is_drawn_back()
}

fn read_keys(
    shortcuts: Res<Shortcuts>,
    film: Option<Res<Film>>,
    mut requests: MessageWriter<Request>,
) {
    if shortcuts.pressed(KeyCode::KeyR) {
        requests.write(Request::OpenOrClose);
    }
    for (key, step) in [(KeyCode::PageUp, -1), (KeyCode::PageDown, 1)] {
        if let Some(film) = film.as_ref().filter(|_| shortcuts.pressed(key)) {
            requests.write_batch(film.index.checked_add_signed(step).map(Request::Watch));
        }
    }
}

fn open(
    (mut requests, mut strikes): (ResMut<Messages<Request>>, MessageReader<Strike>),
    (shots, playback, cue): (Res<Shots>, Res<Playback>, Res<Cue>),
    (venue, balls, control): (Res<Venue>, Balls, Res<Control>),
    mut commands: Commands,
) {
    let asked = requests.drain().any(|it| it == Request::OpenOrClose);
    // A strike on its way to the physics would be lost in the wait.
    let striking = strikes.read().count() > 0;
    if !asked || striking || !may_open(&shots, &playback, &cue) {
        return;
    }
    commands.insert_resource(Borrowed {
        venue: venue.clone(),
        balls: balls.in_play(),
        control: *control,
    });
    commands.insert_resource(Control::Off);
    let latest = shots.0.len() - 1;
    let film = Film::of(latest, shots.0[latest].clone());
    film.set_out(&mut commands);
    commands.insert_resource(film);
}

fn change_shot(
    mut requests: MessageReader<Request>,
    shots: Res<Shots>,
    mut film: ResMut<Film>,
    mut commands: Commands,
) {
    for request in requests.read() {
        if let Request::Watch(index) = *request
            && let Some(shot) = shots.0.get(index)
        {
            film.change_to(index, shot.clone());
            film.set_out(&mut commands);
        }
    }
}

/// Whatever wants the table closes the replay too.
fn close(
    mut requests: ResMut<Messages<Request>>,
    (mut new_games, mut openings): (MessageReader<NewGame>, MessageReader<OpenOnPractice>),
    borrowed: Res<Borrowed>,
    mut commands: Commands,
) {
    let asked = requests.drain().any(|it| it == Request::OpenOrClose);
    if asked || new_games.read().count() + openings.read().count() > 0 {
        commands.remove_resource::<Film>();
        commands.set_table(borrowed.venue.table.clone(), borrowed.venue.equipment);
        commands.set_balls(borrowed.balls.clone());
        commands.insert_resource(borrowed.control);
    }
}
