//! Turn tracking: judging each shot, saving the match, and setting up what comes next.

use super::calling::Calling;
use super::computer::Computer;
use super::contest::{Contest, News};
use super::save::{Matches, SavedMatch};
use super::{InMatch, Request, Scene, Versus, balls_of, coach, words};
use crate::game::prelude::*;
use crate::opponent::coach::Turn;
use crate::rules::{CUE, Game, Stage};

/// Seconds from the end of a shot until balls come back to the table.
const RETURN_PAUSE: f32 = 0.5;

const MODES: [(Mode, Game); 3] = [
    (Mode::ClassicMatch, Game::Classic),
    (Mode::EightBall, Game::EightBall),
    (Mode::NineBall, Game::NineBall),
];

pub(super) fn plugin(app: &mut App) {
    for (mode, game) in MODES {
        app.add_systems(OnEnter(mode), (move || game).pipe(enter))
            .add_systems(OnExit(mode), |mut commands: Commands| {
                commands.remove_resource::<Versus>();
            });
    }
    let on_change = (keep, stage).run_if(resource_exists_and_changed::<Versus>);
    let turn = (judge, wait, answer, on_change, prompt).chain();
    app.init_resource::<Saved<Matches>>()
        .add_systems(Update, turn.in_set(Step::Turn).in_set(InMatch));
}

fn enter(
    In(game): In<Game>,
    saved: Res<Saved<Matches>>,
    seeds: Res<Seeds>,
    mut commands: Commands,
) {
    let earlier = saved.of(game);
    let terms = earlier
        .as_ref()
        .map_or_else(default, |contest| contest.terms);
    commands.insert_resource(match earlier.filter(|_| seeds.allow_resuming()) {
        Some(contest) => {
            let scene = Scene::Playing;
            Versus { contest, scene }
        }
        // This rack is only the backdrop of the dialog.
        None => Versus {
            contest: Contest::new(game, terms, 0),
            scene: Scene::SettingUp { may_resume: false },
        },
    });
}

fn judge(
    mut finished: MessageReader<ShotFinished>,
    (calling, text): (Res<Calling>, Res<Text>),
    mut versus: ResMut<Versus>,
    mut notices: MessageWriter<Notice>,
) {
    for shot in finished.read() {
        let contest = &mut versus.contest;
        let mut situation = contest.situation;
        situation
            .layout
            .put(CUE, shot.start[shot.cue].position.truncate());
        let turn = Turn {
            situation,
            stroke: shot.stroke,
            call: calling.call(&contest.field, &situation, shot.stroke),
        };
        let balls_return = contest.play(turn, &shot.outcome);
        if let [news @ News::Shot(_, verdict)] = &contest.news[..]
            && verdict.foul.is_some()
            && contest.is_open()
        {
            notices.write(Notice(words::news(&text, contest, news)));
        }
        if balls_return {
            versus.scene = Scene::Pausing(RETURN_PAUSE);
        }
    }
}

fn wait(time: Res<Time>, mut versus: ResMut<Versus>, mut wake: ResMut<Wake>) {
    if let Scene::Pausing(left) = &mut versus.bypass_change_detection().scene {
        wake.now();
        *left -= time.delta_secs();
        if *left <= 0.0 {
            versus.scene = Scene::Playing;
        }
    }
}

fn answer(
    mut requests: MessageReader<Request>,
    mut new_game: MessageReader<NewGame>,
    mut versus: ResMut<Versus>,
    mut seeds: ResMut<Seeds>,
) {
    for &request in requests.read() {
        let Versus { contest, scene } = &mut *versus;
        match request {
            Request::Start(terms) => {
                *contest = Contest::new(contest.game(), terms, seeds.next());
                *scene = Scene::Playing;
            }
            Request::Pick(pick) => contest.pick(pick),
            Request::Stalemate => contest.propose_stalemate(),
            Request::NextRack => contest.next_rack(),
            Request::Show(other) => *scene = other,
        }
    }
    if new_game.read().count() > 0 && !matches!(versus.scene, Scene::SettingUp { .. }) {
        versus.scene = Scene::SettingUp { may_resume: true };
    }
}

fn keep(
    versus: Res<Versus>,
    mut saved: ResMut<Saved<Matches>>,
    mut last: Local<Option<SavedMatch>>,
) {
    if matches!(versus.scene, Scene::SettingUp { .. }) {
        return;
    }
    let now = SavedMatch::from(&versus.contest);
    if last.replace(now.clone()).as_ref() != Some(&now) {
        saved.update(move |matches| matches.keep(now.clone()));
    }
}

/// Makes the table, the cue and everything that belongs to one turn match the contest.
fn stage(versus: Res<Versus>, mut wake: ResMut<Wake>, mut commands: Commands) {
    let (contest, situation) = (&versus.contest, &versus.contest.situation);
    wake.now();
    if let Scene::Pausing(_) = versus.scene {
        return;
    }
    commands.set_table(contest.field.table.clone(), contest.field.equipment);
    commands.set_balls(balls_of(situation));
    commands.insert_resource(match (versus.scene, situation.stage) {
        (Scene::Reviewing, _) => Control::Off,
        (_, Stage::Choose(_)) => Control::Wait,
        _ if !versus.awaits_person() => Control::Wait,
        _ => situation.in_hand.map_or(Control::Aim, Control::Place),
    });
    if situation.stage == Stage::Break {
        commands.insert_resource(Cue::default());
    }
    commands.insert_resource(Calling::default());
    commands.insert_resource(Computer::default());
    coach::forget(&mut commands);
}

fn prompt(
    versus: Res<Versus>,
    computer: Res<Computer>,
    text: Res<Text>,
    mut prompt: ResMut<Prompt>,
) {
    let choosing = matches!(versus.contest.situation.stage, Stage::Choose(_));
    prompt.0 = match *computer {
        Computer::Thinking { .. } => Some(tr!(text, "versus-thinking")),
        Computer::Stroking { .. } => Some(tr!(text, "versus-lining-up")),
        _ if choosing && versus.awaits_person() => Some(tr!(text, "versus-choose-prompt")),
        _ => None,
    };
}
