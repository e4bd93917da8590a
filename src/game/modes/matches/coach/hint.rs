//! Hint: the best shots for the player's skill, ready to be set up.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::coach_of;
use crate::coach::Advice;
use crate::game::coaching::{AdviceList, Consultation, Faces};
use crate::game::controls::{Control, Cue, Gesture, Gestures, Shortcuts};
use crate::game::mode::Mode;
use crate::game::mode_scope::ModeScope;
use crate::game::modes::Ledger;
use crate::game::modes::matches::calling::Calling;
use crate::game::modes::matches::{
    CurrentMatch, InMatch, MatchAndRemote, MatchRequest, MatchScreen, ShownMatch, words,
};
use crate::game::platform::{Settings, View, Wake};
use crate::game::shot_cycle::ShotCycle;
use crate::game::step::Step;
use crate::game::ui::widgets::{self, wide_button};
use crate::game::ui::{Device, Draw, Screen, Text, theme, tr};
use crate::jobs::HintQuestion;
use crate::matches::rating::rated_opponent;
use crate::matches::{Action, Due, Match};
use crate::physics::Stroke;
use crate::rules::{Call, Calls};
use crate::text_key::key;

/// Asks for a hint, and then sets it up.
const KEY: egui::Key = egui::Key::G;

#[derive(Resource, Default)]
pub enum Hint {
    #[default]
    Unasked,
    /// The player is told what a hint would cost, and has yet to answer.
    Warning(Stake),
    Asked(Box<Consultation>),
}

/// What the first hint of a rack gives up.
#[derive(Clone, Copy)]
pub enum Stake {
    Rating,
    RatingAndGoals,
}

impl Stake {
    fn of(shown: &Match, ledger: &Ledger) -> Option<Self> {
        let is_first = !shown.was_hinted() && !ledger.help_shown(shown).hinted;
        rated_opponent(shown).filter(|_| is_first)?;
        Some(match ledger.career.is_next_match(shown) {
            true => Self::RatingAndGoals,
            false => Self::Rating,
        })
    }

    fn warn(self, ui: &mut Ui, text: &Text, device: Device) -> Option<HintRequest> {
        let stake = match self {
            Self::Rating => "rating",
            Self::RatingAndGoals => "goals",
        };
        ui.colored_label(theme::ACCENT, tr!(text, "hint-cost", stake = stake));
        if device == Device::Gamepad {
            widgets::focus_on_appearing(ui, "hint cost");
        }
        let answers = [
            (key!("hint-anyway"), HintRequest::Ask),
            (key!("hint-decline"), HintRequest::Close),
        ];
        let pressed = answers.map(|(key, request)| {
            let button = wide_button(ui, tr!(text, key, device = device.name()));
            button.clicked().then_some(request)
        });
        pressed.into_iter().flatten().next()
    }
}

#[derive(Message, Clone, Copy, PartialEq)]
pub enum HintRequest {
    Ask,
    Choose(usize),
    SetUp,
    Close,
}

impl Hint {
    pub fn options(&self) -> Option<&AdviceList> {
        match self {
            Self::Asked(asked) => asked.answer.as_ref(),
            Self::Unasked | Self::Warning(_) => None,
        }
    }

    /// With its final answer.
    #[cfg(test)]
    pub fn is_ready(&self) -> bool {
        self.options().is_some_and(|it| !it.is_provisional)
    }

    /// It has the panel to itself.
    pub fn is_open(&self) -> bool {
        self.options().is_some() || matches!(self, Self::Warning(_))
    }

    /// The button that asks for it, or else the hint itself.
    pub(in crate::game::modes::matches) fn show(
        &self,
        ui: &mut Ui,
        text: &Text,
        device: Device,
        calling: &Calling,
        cue: &Cue,
    ) -> Option<HintRequest> {
        let (choices, rating) = match self {
            Self::Asked(asked) if let Some(choices) = &asked.answer => (choices, asked.rating()),
            Self::Unasked => {
                return wide_button(ui, tr!(text, "hint-ask", device = device.name()))
                    .clicked()
                    .then_some(HintRequest::Ask);
            }
            Self::Warning(stake) => return stake.warn(ui, text, device),
            Self::Asked(_) => {
                wide_button(ui, tr!(text, "hint-thinking"));
                return None;
            }
        };
        widgets::heading(ui, tr!(text, "hint", rating = rating.0));
        let advice = &choices.current().advice;
        let (own, advised) = (cue.stroke, advice.plan.stroke);
        // The cue may have risen over something.
        let is_set = cue.power_set
            && Stroke {
                elevation: advised.elevation,
                ..own
            } == advised;
        let buttons = |ui: &mut Ui| match is_set {
            true => AdviceList::buttons_when_set(ui, text, device),
            false => AdviceList::buttons(ui, text, device, advice.pick.is_some()),
        };
        // A sheet shows only its first few rows.
        let is_sheet = widgets::is_for_fingers(ui);
        let first = is_sheet.then(|| buttons(ui));
        let chosen = choices.show(ui, text);
        if let Some(own) = overruling(advice, calling) {
            let call = words::call(text, &advice.situation, own);
            let words = tr!(text, "hint-overruled", call = call);
            ui.label(widgets::sized(words, theme::SMALL + 1.0).color(theme::ACCENT));
        }
        let pressed = first.unwrap_or_else(|| buttons(ui));
        let request = pressed.map(|set_up| match set_up {
            true => HintRequest::SetUp,
            false => HintRequest::Close,
        });
        request.or(chosen.map(HintRequest::Choose))
    }
}

/// The player's own call, where one is needed and it is not the coach's.
fn overruling(advice: &Advice, calling: &Calling) -> Option<Call> {
    calling
        .shown()
        .filter(|_| advice.pick.is_none())
        .filter(|&call| match advice.situation.calls() {
            Calls::Nothing => false,
            Calls::Ball => call.ball() != advice.plan.call.ball(),
            Calls::Pot | Calls::PotOrSafety => call != advice.call(),
        })
}

pub(super) fn plugin(app: &mut App) {
    let is_allowed = resource_exists::<CurrentMatch>.and_then(|it: MatchAndRemote| it.has_hints());
    let attend = handle_requests
        .run_if(in_state(MatchScreen::Playing))
        .run_if(is_allowed);
    app.init_in_modes::<Hint>(Mode::matches())
        .add_message::<HintRequest>()
        .add_systems(Update, attend.in_set(Step::Intercept).in_set(InMatch))
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Draw::Table).in_set(InMatch),
        );
}

fn handle_requests(
    mut requests: MessageReader<HintRequest>,
    (shown, shortcuts, settings): (Res<ShownMatch>, Res<Shortcuts>, Res<Settings>),
    (mut hint, mut calling): (ResMut<Hint>, ResMut<Calling>),
    (mut control, mut cue): (ResMut<Control>, ResMut<Cue>),
    (mut gestures, mut wake): (ResMut<Gestures>, ResMut<Wake>),
    (mut cycle, ledger, mut picks): (ResMut<ShotCycle>, Ledger, MessageWriter<MatchRequest>),
) {
    let by_key = shortcuts
        .pressed(KEY)
        .then_some(if hint.options().is_some() {
            HintRequest::SetUp
        } else {
            HintRequest::Ask
        });
    let mut request = requests.read().last().copied().or(by_key);
    let may_act = matches!(*control, Control::Aim | Control::Place(_)) && !cue.is_drawn_back();
    let is_choosing = shown.person_to_act().is_some() && !shown.situation().picks().is_empty();
    let is_shooting = may_act && matches!(shown.due(), Due::Shot(_));
    if !is_choosing && !is_shooting {
        return;
    }
    // Esc frees a stroke that was set up before it closes the hint.
    if hint.is_open() && !cue.pinned && !cue.power_set && gestures.take_back() {
        request = Some(HintRequest::Close);
    }
    match (&mut *hint, request) {
        (Hint::Unasked, Some(HintRequest::Ask)) if let Some(stake) = Stake::of(&shown, &ledger) => {
            *hint = Hint::Warning(stake);
        }
        (Hint::Warning(_), Some(HintRequest::Close)) => *hint = Hint::Unasked,
        (Hint::Unasked | Hint::Warning(_), Some(HintRequest::Ask)) => {
            let (coach, situation) = (coach_of(&shown, &settings), *shown.situation());
            let (question, faces) = (HintQuestion::BestShot, Faces::of(&situation));
            *hint = Hint::Asked(Box::new(Consultation::start(
                &mut wake, coach, situation, question, faces,
            )));
        }
        (Hint::Asked(asked), request) => {
            let is_new = asked.poll(&mut wake);
            let Some(choices) = &mut asked.answer else {
                return;
            };
            if let Some(HintRequest::Choose(index)) = request {
                choices.chosen = index.min(choices.all.len() - 1);
            }
            let advice = &choices.current().advice;
            if is_new {
                cycle.note_hint();
            }
            let may_have_changed_view = settings.is_changed() && !cue.power_set;
            match (request, advice.pick) {
                (Some(HintRequest::SetUp), Some(pick)) => {
                    picks.write(MatchRequest::Act(
                        shown.situation().player,
                        Action::Pick(pick),
                    ));
                }
                // This leaves the player only the click that plays it.
                (Some(HintRequest::SetUp), None) => {
                    if let Some(area) = advice.situation.in_hand {
                        *control = Control::Place(area);
                        gestures.push(Gesture::Press(Some(advice.plan.place)));
                    }
                    cue.set(advice.plan.stroke);
                    calling.suggest(advice.call(), cue.stroke.aim);
                    asked.stop_thinking();
                }
                (Some(HintRequest::Close), _) => {
                    if cue.stroke != advice.plan.stroke {
                        calling.drop_suggestion();
                    }
                    *hint = Hint::Unasked;
                }
                (_, None)
                    if is_new
                        || may_have_changed_view
                        || matches!(request, Some(HintRequest::Choose(_))) =>
                {
                    // Down the cue only what is aimed at can be seen.
                    if settings.view == View::DownTheCue && advice.situation.in_hand.is_none() {
                        (cue.stroke.aim, cue.power_set, cue.pinned) =
                            (advice.plan.stroke.aim, false, false);
                    }
                    calling.suggest(advice.call(), cue.stroke.aim);
                }
                _ => {}
            }
        }
        _ => {}
    }
}

fn draw(
    hint: Res<Hint>,
    current: Res<ShownMatch>,
    calling: Res<Calling>,
    control: Res<Control>,
    (screen, text): (Res<Screen>, Res<Text>),
) {
    let is_at_table = matches!(*control, Control::Aim | Control::Place(_));
    let shown = hint.options().map(AdviceList::current);
    let Some(shown) = shown.filter(|it| is_at_table || it.advice.pick.is_some()) else {
        return;
    };
    // A pick may lead to another table than the one that is shown.
    if shown.advice.situation.layout.object_positions()
        != current.situation().layout.object_positions()
    {
        return;
    }
    match overruling(&shown.advice, &calling) {
        Some(_) => shown.draw_faintly(&screen),
        None => shown.draw(
            &screen,
            &text,
            matches!(shown.advice.situation.calls(), Calls::Nothing | Calls::Ball),
        ),
    }
}
