//! The side panel during a rack: what just happened, and what the player to act can do.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::banter::Banter;
use super::calling::Calling;
use super::coach::{Comment, Hint, HintRequest};
use super::{InMatch, MatchAndRemote, MatchRequest, MatchScreen, ShownMatch, words};
use crate::game::controls::{Control, Cue, Gestures};
use crate::game::mode::Mode;
use crate::game::mode_scope::ModeScope;
use crate::game::shot_cycle::ShotCycle;
use crate::game::step::Step;
use crate::game::ui::widgets::{section, wide_button};
use crate::game::ui::{Device, Draw, Screen, Text, theme, tr, widgets};
use crate::matches::{Action, Due, Entry, Match, Seat};
use crate::rules::{Call, Calls, Player, Situation, Stage};
use crate::text_key::key;

/// Concede has been pressed, and asks what to concede.
#[derive(Resource, Default)]
pub(super) struct Conceding(bool);

pub(super) fn plugin(app: &mut App) {
    let draw = draw.run_if(|screen: Option<Res<State<MatchScreen>>>| {
        screen.is_some_and(|it| !it.looks_back())
    });
    app.init_in_modes::<Conceding>(Mode::matches())
        .add_systems(Update, think_better.in_set(Step::Intercept).in_set(InMatch))
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Draw::Panels).in_set(InMatch),
        );
}

fn think_better(
    shown: Res<ShownMatch>,
    mut gestures: ResMut<Gestures>,
    mut conceding: ResMut<Conceding>,
) {
    // The other side plays on meanwhile, and that is no answer.
    let is_own = |entry: &Entry| shown.terms().seats[entry.player] == Seat::Local;
    let is_settled =
        shown.situation().winner().is_some() || shown.entries().last().is_none_or(is_own);
    if conceding.0 && (shown.is_changed() && is_settled || gestures.take_back()) {
        conceding.0 = false;
    }
}

/// What the coach puts on the panel.
#[derive(SystemParam)]
pub(super) struct CoachOnPanel<'w> {
    hint: Res<'w, Hint>,
    comment: Res<'w, Comment>,
    banter: Res<'w, Banter>,
    hints: MessageWriter<'w, HintRequest>,
    device: Res<'w, Device>,
    table: MatchAndRemote<'w>,
}

pub(super) fn draw(
    (shown, state): (Res<ShownMatch>, Res<State<MatchScreen>>),
    (mut screen, text): (ResMut<Screen>, Res<Text>),
    (control, cue, cycle): (Res<Control>, Res<Cue>, Res<ShotCycle>),
    (mut calling, mut conceding): (ResMut<Calling>, ResMut<Conceding>),
    mut coach: CoachOnPanel,
    mut requests: MessageWriter<MatchRequest>,
) {
    // Those have a card of their own.
    if **state == MatchScreen::SettingUp || shown.situation().winner().is_some() {
        return screen.leave_side_free();
    }
    let hint = &*coach.hint;
    let (situation, due) = (shown.situation(), shown.due());
    let is_playing = **state == MatchScreen::Playing && !cycle.is_under_way();
    let may_take_keyboard = !screen.is_covered();
    let mut chosen = None;
    screen.is_card_needed = hint.is_open() || conceding.0;
    let is_warned = situation.game.warning(shown.field(), situation).is_some();
    match due {
        _ if hint.is_open() && is_playing => screen.open_sheet_for("hint"),
        _ if shown.person_to_act().is_none() || !is_playing => {}
        Due::Shot(_) if !is_warned && situation.stage != Stage::MayPushOut => {}
        _ => screen.open_sheet_for("choice"),
    }
    screen.side_card("match", |ui| {
        if conceding.0 {
            chosen = concede(ui, &text, &shown, &mut conceding);
            return;
        }
        if !hint.is_open() {
            table_figures(ui, &text, situation);
            story(ui, &text, &shown, is_playing);
            coach.comment.show(ui, &text);
            coach.banter.show(ui, &text);
        }
        if let (Some(warning), Due::Shot(_)) =
            (situation.game.warning(shown.field(), situation), due)
        {
            widgets::verdict(ui, tr!(text, warning), theme::BAD);
        }
        match (shown.person_to_act(), due) {
            (None, _) => announce_call(ui, &text, situation, &calling),
            (Some(_), Due::Lag(_)) => {}
            (Some(player), Due::Shot(_)) => {
                let may_act =
                    matches!(*control, Control::Aim | Control::Place(_)) && !cue.is_drawn_back();
                ui.add_enabled_ui(may_act, |ui| {
                    // In a sheet the calls would push the hint's button out of sight.
                    let calls_first = !widgets::is_for_fingers(ui);
                    if calls_first && !hint.is_open() {
                        declarations(ui, &text, &shown, &mut calling);
                    }
                    if coach.table.has_hints() {
                        coach.hints.write_batch(hint.show(
                            ui,
                            &text,
                            *coach.device,
                            &calling,
                            &cue,
                        ));
                    }
                    if !calls_first && !hint.is_open() {
                        declarations(ui, &text, &shown, &mut calling);
                    }
                    if shown.may_offer_stalemate()
                        && wide_button(ui, tr!(text, "match-stalemate")).clicked()
                    {
                        chosen = Some((player, Action::OfferStalemate));
                    }
                });
            }
            (Some(player), _) => {
                if !hint.is_open() {
                    chosen =
                        offer(ui, &text, &shown, may_take_keyboard).map(|action| (player, action));
                }
                if coach.table.has_hints() && !situation.picks().is_empty() {
                    (coach.hints).write_batch(hint.show(ui, &text, *coach.device, &calling, &cue));
                }
            }
        }
        if is_playing && due.player().is_some() && !hint.is_open() {
            // There is nothing to concede in a rack that counts for nothing.
            let is_played_on = shown.terms().position.is_some();
            let label = match is_played_on {
                true => tr!(text, "board-return"),
                false => tr!(text, "match-concede"),
            };
            let button = egui::Button::new(RichText::new(label).color(theme::MUTED));
            let button = ui.add_sized(
                widgets::target_size(ui, ui.available_width(), 24.0),
                button.fill(theme::PANEL),
            );
            conceding.0 = button.clicked() && !is_played_on;
            if button.clicked() && is_played_on {
                requests.write(MatchRequest::OpenPractice);
            }
        }
    });
    requests.write_batch(chosen.map(|(player, action)| MatchRequest::Act(player, action)));
}

/// What the scoreboard says of the table rather than of a player.
fn table_figures(ui: &mut Ui, text: &Text, situation: &Situation) {
    if let Some(board) = situation.game.scoreboard(situation) {
        let line = words::figures(text, &board.table);
        ui.label(widgets::strong(line, theme::SMALL + 1.5).color(theme::ACCENT));
    }
}

/// The last shot; before the first, how the game goes.
fn story(ui: &mut Ui, text: &Text, shown: &Match, is_playing: bool) {
    let news: Vec<_> = words::latest(shown)
        .iter()
        .filter_map(|entry| Some((entry, words::news(text, shown, entry)?)))
        .collect();
    let game = shown.terms().game;
    if let Due::Lag(_) = shown.due() {
        widgets::heading(ui, tr!(text, "lag"));
        ui.label(tr!(text, "lag-rules"));
    } else if news.is_empty() && shown.terms().position.is_some() {
        ui.label(tr!(text, "board-unrated"));
    } else if news.is_empty() {
        // A break that is called has a warning of its own, and needs the room.
        let is_called_break =
            shown.situation().stage == Stage::Break && shown.situation().calls() != Calls::Nothing;
        if is_called_break && is_playing {
            return;
        }
        widgets::heading(ui, tr!(text, "match-rules"));
        ui.label(tr!(text, game.about().how_to_play));
        for option in game.options() {
            ui.weak(tr!(text, option.title.name));
        }
    } else {
        widgets::heading(ui, tr!(text, "match-last-shot"));
    }
    for (entry, words) in news {
        ui.colored_label(entry.foul.map_or(theme::TEXT, |_| theme::BAD), words);
    }
}

fn call_heading(ui: &mut Ui, text: &Text, situation: &Situation) {
    match situation.calls() {
        Calls::Ball => section(ui, tr!(text, "match-nominated")),
        _ => section(ui, tr!(text, "match-call")),
    }
}

fn announce_call(ui: &mut Ui, text: &Text, situation: &Situation, calling: &Calling) {
    if let Some(call) = calling
        .shown()
        .filter(|_| situation.calls() != Calls::Nothing)
    {
        call_heading(ui, text, situation);
        ui.label(words::declaration(text, situation, call));
    }
}

/// The choices sit beside the table, which the chooser needs to see.
fn offer(ui: &mut Ui, text: &Text, shown: &Match, may_take_keyboard: bool) -> Option<Action> {
    let situation = shown.situation();
    let (question, answers) = match situation.stage {
        Stage::Choose(choice) => (
            choice.question,
            Vec::from_iter(
                situation
                    .picks()
                    .into_iter()
                    .map(|pick| (pick.words().name, Action::Pick(pick))),
            ),
        ),
        _ => (
            key!("match-stalemate-question"),
            vec![
                (key!("match-agree"), Action::AcceptStalemate),
                (key!("match-decline"), Action::DeclineStalemate),
            ],
        ),
    };
    section(ui, tr!(text, "match-choose"));
    ui.colored_label(theme::ACCENT, tr!(text, question));
    if may_take_keyboard {
        widgets::focus_on_appearing(ui, question.name());
    }
    let pressed = answers
        .into_iter()
        .map(|(key, action)| wide_button(ui, tr!(text, key)).clicked().then_some(action));
    pressed.fold(None, Option::or)
}

fn declarations(ui: &mut Ui, text: &Text, shown: &Match, calling: &mut Calling) {
    let situation = shown.situation();
    if situation.calls() != Calls::Nothing {
        call_heading(ui, text, situation);
        ui.label(match calling.shown() {
            Some(call) => words::declaration(text, situation, call),
            None => tr!(text, "match-call-follows"),
        });
        calling.ball_picker(ui, situation);
    }
    if matches!(situation.calls(), Calls::Pot | Calls::PotOrSafety) {
        match widgets::is_for_fingers(ui) {
            true => widgets::small_print(ui, tr!(text, "match-tap-pocket"), theme::MUTED),
            false => calling.pocket_picker(ui, shown.field()),
        }
    }
    if situation.calls() == Calls::PotOrSafety {
        calling.switch(ui, Call::Safety, tr!(text, "call-safety"));
    }
    if situation.stage == Stage::MayPushOut {
        let about = tr!(text, "match-push-out-about");
        if situation.calls() == Calls::Nothing {
            section(ui, tr!(text, "call-push-out"));
            ui.weak(about);
        }
        calling.switch(ui, Call::PushOut, tr!(text, "match-push-out"));
    }
}

/// Of two people, the one at the table concedes.
fn concede(
    ui: &mut Ui,
    text: &Text,
    shown: &Match,
    conceding: &mut Conceding,
) -> Option<(Player, Action)> {
    let alone = (0..2).find(|&player| words::is_alone(shown, player));
    let player = alone.or(shown.due().player())?;
    widgets::heading(ui, tr!(text, "match-concede"));
    ui.label(tr!(
        text,
        "match-concede-question",
        player = words::name(text, shown, player),
        unit = words::unit(text, shown)
    ));
    widgets::focus_on_appearing(ui, "concede");
    conceding.0 = !wide_button(ui, tr!(text, "match-play-on")).clicked()
        && !ui.input(|input| input.key_pressed(egui::Key::Escape));
    let answers = [
        (key!("match-concede-rack"), Action::ConcedeRack),
        (key!("match-concede-match"), Action::ConcedeMatch),
    ];
    let pressed = answers.map(|(key, action)| {
        wide_button(ui, tr!(text, key, unit = words::unit(text, shown)))
            .clicked()
            .then_some((player, action))
    });
    pressed.into_iter().flatten().next()
}
