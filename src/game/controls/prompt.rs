//! The words in the dock: what to do next, and a tip.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, RichText};
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::game::controls::{Control, Cue, CueOnTable, ExactStroke, Gesture, Gestures};
use crate::game::mode_scope::ModeScope;
use crate::game::platform::{Settings, StrokeStyle, Wake};
use crate::game::table::{Balls, Face, Playback, TableInPlay};
use crate::game::ui::{Canvas, Device, Dock, Draw, Text, theme, tr, widgets};
use crate::rules::cue_body::Obstacle;
use crate::rules::placement::Area;
use crate::text_key::{TextKey, key};

/// Only the first speaks of a pocket.
const TIPS: [TextKey; 4] = [
    key!("tip-line-up"),
    key!("tip-soft"),
    key!("tip-spin"),
    key!("tip-cue-ball"),
];
const SECONDS_PER_TIP: f32 = 3.0;

#[derive(Resource, Default)]
pub struct Prompt {
    /// A mode's own sentence, shown instead of the usual one.
    pub sentence: Option<String>,
    /// A mode's warning about the stroke, shown instead of either.
    pub warning: Option<String>,
    /// Shown in place of the tips.
    pub lesson: Option<String>,
    /// Names a button that does what Esc does.
    pub way_back: Option<TextKey>,
    /// A word on the last shot, shown in place of the tips until its time is up.
    pub miss_explanation: Option<(String, Timer)>,
}

pub fn plugin(app: &mut App) {
    let systems = (Dock::reserve, prompt, rotate_tips)
        .chain()
        .run_if(Control::has_cue);
    app.reset_with_mode::<Prompt>()
        .add_systems(EguiPrimaryContextPass, systems.in_set(Draw::Bars));
}

/// What the usual sentence depends on, beside the cue.
#[derive(SystemParam)]
struct PromptContext<'w> {
    settings: Res<'w, Settings>,
    playback: Res<'w, Playback>,
    exact: Option<Res<'w, ExactStroke>>,
}

fn prompt(
    canvas: Canvas,
    table: CueOnTable,
    context: PromptContext,
    dock: Res<Dock>,
    prompt: Res<Prompt>,
    mut gestures: ResMut<Gestures>,
) {
    let (screen, text, device) = (&canvas.screen, &*canvas.text, *canvas.device);
    let (control, cue) = (*table.control, &*table.cue);
    let (settings, is_exact) = (&context.settings, context.exact.is_some());
    let is_by_hand = settings.stroke == StrokeStyle::ByHand && device != Device::Keyboard;
    let key = match control {
        Control::Place(Area::BehindHeadString) => Some(key!("prompt-place-behind")),
        Control::Place(Area::D) => Some(key!("prompt-place-in-d")),
        Control::Place(Area::Anywhere) => Some(key!("prompt-place")),
        Control::Aim if device == Device::Touch && !cue.is_drawn_back() && !cue.power_set => {
            Some(key!("prompt-aim"))
        }
        Control::Aim if cue.backswing().is_some() => Some(key!("prompt-push-through")),
        Control::Aim if cue.is_drawn_back() => Some(key!("prompt-release")),
        Control::Aim if cue.power_set => Some(key!("prompt-power-set")),
        Control::Aim if !screen.is_overhead() && device == Device::Mouse => Some(if is_by_hand {
            key!("prompt-down-the-cue-by-hand")
        } else if settings.stroke == StrokeStyle::PullBack {
            key!("prompt-down-the-cue-pull-back")
        } else {
            key!("prompt-down-the-cue")
        }),
        Control::Aim if cue.pinned => Some(key!("prompt-pinned")),
        Control::Aim if cue.aim_kept => Some(key!("prompt-aim-kept")),
        Control::Aim if settings.stroke == StrokeStyle::PullBack => Some(key!("prompt-pull-back")),
        Control::Aim if is_by_hand => Some(key!("prompt-by-hand")),
        Control::Aim => Some(key!("prompt-aim")),
        Control::Off | Control::Wait | Control::Watch => None,
    };
    let usual = key.map(|key| tr!(text, key, device = device.name()));
    let action = if context.playback.is_running() {
        Some((key!("fast-forward"), Gesture::FastForward))
    } else {
        (control == Control::Aim && cue.may_pick_up())
            .then_some((key!("pick-up"), Gesture::PickUp))
            .or(prompt.way_back.map(|key| (key, Gesture::Back)))
    };
    let warning = obstacle_warning(cue, &table.balls, is_exact, text).or(prompt.warning.clone());
    let warning = warning
        .filter(|_| control == Control::Aim)
        .map(|words| RichText::new(words).color(theme::BAD));
    // With no row for tips, a word on the last shot or a lesson comes before the usual sentence.
    let aside = (prompt.miss_explanation.as_ref().map(|it| &it.0)).or(prompt.lesson.as_ref());
    let aside = aside.filter(|_| {
        screen.is_handheld() && !cue.is_drawn_back() && !matches!(control, Control::Place(_))
    });
    let sentence = (warning.or(prompt.sentence.clone().map(RichText::new)))
        .or(aside.map(|words| RichText::new(words).color(theme::ACCENT)))
        .or(usual.map(RichText::new));

    let size = if screen.is_handheld() {
        theme::SMALL + 1.0
    } else {
        theme::BODY
    };
    let layout = match dock.words.aspect_ratio() < 1.0 {
        true => Layout::top_down(Align::Min),
        false => Layout::left_to_right(Align::Center),
    };
    let mut ui = screen.ui("prompt", dock.prompt_row(), layout);
    if let Some((key, gesture)) = action
        && ui.button(tr!(text, key, device = device.name())).clicked()
    {
        gestures.push(gesture);
    }
    if let Some(sentence) = sentence {
        ui.add(egui::Label::new(sentence.font(theme::strong(size))).wrap());
    }
}

/// Why the stroke could not be made at a real table.
fn obstacle_warning(cue: &Cue, balls: &Balls, is_exact: bool, text: &Text) -> Option<String> {
    let obstacle = cue.rise.map_or_else(Some, |rise| {
        rise.over.filter(|_| rise.degrees > cue.stroke.elevation)
    })?;
    let what = match obstacle {
        Obstacle::Rail => tr!(text, "obstacle-rail"),
        Obstacle::Ball(index) => match balls.in_play().get(index)?.0 {
            Face::Number(number) => tr!(text, "obstacle-named", ball = number),
            Face::Colour(colour) => tr!(text, "obstacle-named", ball = colour.id()),
            _ => tr!(text, "obstacle-ball"),
        },
    };
    match cue.rise {
        Err(_) => Some(tr!(text, "prompt-no-room", obstacle = what)),
        // Nearly every stroke that was typed as level touches a rail, so that alone is no news.
        Ok(_) => (is_exact && obstacle != Obstacle::Rail)
            .then(|| tr!(text, "prompt-passes-through", obstacle = what)),
    }
}

fn rotate_tips(
    Canvas { screen, text, .. }: Canvas,
    dock: Res<Dock>,
    settings: Res<Settings>,
    field: Res<TableInPlay>,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
    mut prompt: ResMut<Prompt>,
) {
    let mut ui = screen.ui("tips", dock.tip_row(), Layout::left_to_right(Align::Center));
    let mut show = |words, ink| widgets::small_print(&mut ui, words, ink);
    prompt
        .miss_explanation
        .take_if(|(_, timer)| wake.tick(timer, &time));
    if screen.is_handheld() {
        return;
    }
    if let Some((words, _)) = &prompt.miss_explanation {
        return show(words.clone(), theme::ACCENT);
    }
    if let Some(words) = &prompt.lesson {
        return show(words.clone(), theme::ACCENT);
    }
    if !settings.tips || screen.had_dialog {
        return;
    }
    let turns = time.elapsed_secs() / SECONDS_PER_TIP;
    wake.after((1.0 - turns.fract()) * SECONDS_PER_TIP);
    let tips = &TIPS[usize::from(field.table.pockets.is_empty())..];
    show(tr!(text, tips[turns as usize % tips.len()]), theme::MUTED);
}
