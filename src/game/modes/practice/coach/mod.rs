//! The coach at the practice table: the best shot, or ways to play one that the player names.

mod page;

use bevy::ecs::system::SystemParam;
use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::egui;

pub(super) use page::{draw_marks, draw_page};

use super::Practice;
use super::edit::Edit;
use super::game_change::GameChange;
use crate::coach::{Leave, PotQuestion, open_table};
use crate::game::coaching::{AdviceList, Consultation, Faces};
use crate::game::controls::{Control, Cue, Gesture, Gestures, Pointer, Shortcuts};
use crate::game::platform::{Settings, Wake};
use crate::game::ui::Notices;
use crate::jobs::{CoachSetup, HintQuestion};
use crate::physics::PocketId;
use crate::rules::{BallSet, Call, Number, Playfield, Situation};
use crate::text_key::key;

/// In metres: a zone's radius, its move for a step of the keys, and a click's reach from a pocket.
const ZONE_RADIUS: f64 = 0.16;
const ZONE_STEP: f64 = 0.02;
const POCKET_REACH: f64 = 0.09;

/// Exists while the coach's page is open. It is about the balls as they lay when it opened,
/// and follows a change of game.
#[derive(Resource)]
pub(super) struct CoachPage {
    /// The balls with no rules, for a question about any of them.
    situation: Situation,
    /// The rack that is advised on. None in free play.
    game: Option<Situation>,
    faces: Faces,
    /// None on a table without pockets.
    question: Option<PotQuestion>,
    wants_best: bool,
    /// About the latest question that the coach has taken up.
    asked: Option<Consultation>,
}

#[derive(Message, Clone, Copy, PartialEq)]
pub(super) enum CoachRequest {
    Open,
    SetUp,
    Close,
}

impl CoachPage {
    fn about(practice: &Practice) -> Option<Self> {
        let (field, stroke) = (practice.layout().field(), practice.layout().stroke);
        let game = practice.layout().rack_in_play();
        let (faces, layout) = match &game {
            Some(game) => (Faces::of(game), game.layout),
            None => Faces::numbering(field, practice.layout().balls())?,
        };
        let situation = open_table(field, layout)?;
        let question = match Call::inferred(field, &situation, stroke) {
            Call::Pot { ball, pocket } => Some(PotQuestion {
                ball,
                pocket,
                leave: Leave::Anywhere,
            }),
            _ => None,
        };
        Some(Self {
            situation,
            game,
            faces,
            question,
            wants_best: true,
            asked: None,
        })
    }

    fn wanted(&self) -> Option<PotQuestion> {
        self.question.filter(|_| !self.wants_best)
    }

    fn hint_question(&self) -> HintQuestion {
        match (self.wanted(), self.game) {
            (Some(question), _) => HintQuestion::Ways(question),
            (None, Some(_)) => HintQuestion::BestShot,
            (None, None) => HintQuestion::BestPot,
        }
    }

    /// None until there is a first answer, or it is known that there is none.
    pub(super) fn answer(&self) -> Option<Option<&AdviceList>> {
        let asked = (self.asked.as_ref()).filter(|it| it.question() == self.hint_question())?;
        (asked.answer.is_some() || !asked.is_thinking()).then_some(asked.answer.as_ref())
    }

    fn ball_at(&self, field: &Playfield, place: DVec2) -> Option<Number> {
        let mut balls = self.situation.layout.among(BallSet::OBJECT_BALLS);
        balls
            .find(|it| it.1.distance(place) < field.diameter())
            .map(|it| it.0)
    }

    fn change(&mut self, edit: impl FnOnce(&mut PotQuestion)) {
        if let Some(question) = &mut self.question {
            edit(question);
            if question.leave == Leave::On(question.ball) {
                question.leave = Leave::Anywhere;
            }
            self.wants_best = false;
        }
    }
}

fn zone_at(field: &Playfield, place: DVec2) -> Leave {
    Leave::Zone {
        centre: place.clamp(-field.reach(), field.reach()),
        radius: ZONE_RADIUS,
    }
}

fn pocket_at(field: &Playfield, place: DVec2) -> Option<PocketId> {
    let mut pockets = field.table.pockets.iter();
    pockets
        .find(|it| it.centre.distance(place).min(it.mouth.distance(place)) < POCKET_REACH)
        .map(|it| it.id)
}

/// What says that the balls are no longer those that the page is about.
#[derive(SystemParam)]
pub(super) struct TableChanges<'w, 's> {
    edits: MessageReader<'w, 's, Edit>,
    practice: Res<'w, Practice>,
    control: Res<'w, Control>,
}

pub(super) fn handle_requests(
    mut requests: MessageReader<CoachRequest>,
    mut table: TableChanges,
    shortcuts: Res<Shortcuts>,
    page: Option<Res<CoachPage>>,
    mut notices: Notices,
    mut cue: ResMut<Cue>,
    mut commands: Commands,
) {
    let by_key = shortcuts.pressed(egui::Key::G).then_some(match page {
        Some(_) => CoachRequest::SetUp,
        None => CoachRequest::Open,
    });
    let request = requests.read().last().copied().or(by_key);
    let is_outdated = (table.edits.read().filter(|it| !matches!(it, Edit::Game(_)))).count() > 0
        || table.practice.needs_setting_out
        || *table.control != Control::Aim;
    match request {
        _ if is_outdated => commands.remove_resource::<CoachPage>(),
        Some(CoachRequest::Open) => match CoachPage::about(&table.practice) {
            Some(page) => commands.insert_resource(page),
            None => notices.post(key!("ask-cannot")),
        },
        Some(CoachRequest::SetUp) => {
            if let Some((page, Some(choices))) =
                page.as_ref().and_then(|it| Some((it, it.answer()?)))
            {
                let advice = &choices.current().advice;
                if let Some(pick) = advice.pick {
                    commands.write_message(Edit::Game(GameChange::Pick(pick)));
                    return;
                }
                cue.set(advice.plan.stroke);
                if page.game.is_some() && page.wanted().is_none() {
                    let (placed, stroke) = (advice.situation.into(), advice.plan.stroke);
                    commands.write_message(Edit::SetUp(placed, stroke, advice.call()));
                }
                commands.remove_resource::<CoachPage>();
            }
        }
        Some(CoachRequest::Close) => commands.remove_resource::<CoachPage>(),
        None => {}
    }
}

/// The pointer and the arrows put the question, and leave the cue alone.
pub(super) fn point(
    practice: Res<Practice>,
    pointer: Res<Pointer>,
    mut page: ResMut<CoachPage>,
    mut gestures: ResMut<Gestures>,
    mut requests: MessageWriter<CoachRequest>,
) {
    let field = practice.layout().field();
    gestures.intercept(|gesture| {
        match gesture {
            Gesture::Press(Some(place)) => {
                match (page.ball_at(field, place), pocket_at(field, place)) {
                    (Some(ball), _) => page.change(|it| it.ball = ball),
                    (_, Some(pocket)) => page.change(|it| it.pocket = pocket),
                    _ => page.change(|it| it.leave = zone_at(field, place)),
                }
            }
            Gesture::Press(None) => _ = requests.write(CoachRequest::SetUp),
            Gesture::Cancel => {
                let next = pointer.at.and_then(|place| page.ball_at(field, place));
                page.change(|it| it.leave = next.map_or(Leave::Anywhere, Leave::On));
            }
            Gesture::Steer(steps) => {
                if let Some(Leave::Zone { centre, .. }) = page.wanted().map(|it| it.leave) {
                    page.change(|it| it.leave = zone_at(field, centre + steps * ZONE_STEP));
                }
            }
            Gesture::Back => _ = requests.write(CoachRequest::Close),
            _ => return false,
        }
        true
    });
}

/// One search at a time, so that a moving zone does not pile them up.
pub(super) fn think(
    practice: Res<Practice>,
    settings: Res<Settings>,
    mut page: ResMut<CoachPage>,
    mut wake: ResMut<Wake>,
) {
    let wanted = page.hint_question();
    if let Some(asked) = &mut page.asked {
        if asked.question() != wanted {
            asked.look_no_deeper();
        }
        asked.poll(&mut wake);
    }
    if (page.asked.as_ref()).is_none_or(|it| it.question() != wanted && !it.is_thinking()) {
        let (rating, habits) = settings.coached_in_practice();
        let coach = CoachSetup {
            field: practice.layout().field().clone(),
            rating,
            habits,
            rival: None,
        };
        let game = page.game.filter(|_| wanted == HintQuestion::BestShot);
        let situation = game.unwrap_or(page.situation);
        page.asked = Some(Consultation::start(
            &mut wake, coach, situation, wanted, page.faces,
        ));
    }
}

/// The coach thinks again when the game bar is changed under its page.
pub(super) fn follow_game(
    practice: Res<Practice>,
    mut page: ResMut<CoachPage>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    if page.game != practice.layout().rack_in_play() {
        match CoachPage::about(&practice) {
            Some(afresh) => *page = afresh,
            None => commands.remove_resource::<CoachPage>(),
        }
        wake.now();
    }
}
