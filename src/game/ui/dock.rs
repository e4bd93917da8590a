//! The bar along the bottom: what to do next, a tip, and room for the cue's widgets.

use egui::{Align, Layout, Rect, RichText};

use crate::game::prelude::*;
use crate::game::settings::StrokeStyle;

/// The widths of the power, tip and elevation widgets, and the gap between them, in points.
const WIDGET_WIDTHS: [f32; 3] = [250.0, 140.0, 134.0];
const GAP: f32 = 22.0;
/// The share of the height that the prompt has, above the tip.
const PROMPT_SHARE: f32 = 0.58;

const TIPS: [&str; 4] = ["tip-line-up", "tip-soft", "tip-spin", "tip-cue-ball"];
const SECONDS_PER_TIP: f32 = 3.0;

/// A mode's own sentence, shown instead of the usual prompt.
#[derive(Resource, Default)]
pub(in crate::game) struct Prompt(pub(in crate::game) Option<String>);

/// Where the cue's widgets go.
#[derive(Resource)]
pub(in crate::game) struct Dock {
    words: Rect,
    pub(in crate::game) power: Rect,
    pub(in crate::game) tip: Rect,
    pub(in crate::game) elevation: Rect,
}

impl Dock {
    pub(in crate::game) const HEIGHT: f32 = 92.0;

    pub(in crate::game) fn is_shown(control: Res<Control>) -> bool {
        *control != Control::Off
    }

    /// A widget's painter, dimmed when nobody is aiming, and the pointer if it is held on it.
    pub(in crate::game) fn widget(
        screen: &Screen,
        id: &'static str,
        rect: Rect,
        control: Control,
    ) -> (egui::Painter, Option<egui::Pos2>) {
        let ui = screen.ui(id, rect, Layout::default());
        let mut painter = ui.painter().clone();
        if !matches!(control, Control::Aim | Control::Watch) {
            painter.set_opacity(0.55);
        }
        // Not focusable: each has keys of its own.
        let response = ui.interact(
            rect,
            egui::Id::new(id),
            egui::Sense::CLICK | egui::Sense::DRAG,
        );
        let response = response.on_hover_cursor(egui::CursorIcon::PointingHand);
        (painter, response.interact_pointer_pos())
    }

    /// A widget's name and value, to the right of it.
    pub(in crate::game) fn caption(painter: &egui::Painter, widget: Rect, name: &str, value: &str) {
        let (corner, align) = (
            widget.right_top() + egui::vec2(10.0, 13.0),
            egui::Align2::LEFT_TOP,
        );
        let font = theme::strong(theme::SMALL);
        let name = painter.text(corner, align, name.to_uppercase(), font, theme::MUTED);
        let corner = name.left_bottom() + egui::vec2(0.0, 3.0);
        painter.text(
            corner,
            align,
            value,
            theme::strong(theme::BODY),
            theme::TEXT,
        );
    }

    fn within(mut rest: Rect) -> Self {
        let [power, tip, elevation] = WIDGET_WIDTHS;
        let [elevation, tip, power] = [elevation, tip, power].map(|width| {
            let (left, widget) = rest.split_left_right_at_x(rest.right() - width);
            rest = left.with_max_x(left.right() - GAP);
            widget
        });
        let words = rest;
        Self {
            words,
            power,
            tip,
            elevation,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let systems = (reserve, prompt, rotate_tips)
        .chain()
        .run_if(Dock::is_shown);
    app.init_resource::<Prompt>()
        .insert_resource(Dock::within(Rect::ZERO))
        .add_systems(EguiPrimaryContextPass, systems.in_set(Draw::Bars));
}

fn reserve(mut screen: ResMut<Screen>, mut dock: ResMut<Dock>) {
    *dock = Dock::within(screen.bottom_panel("dock", Dock::HEIGHT, |ui| ui.max_rect()));
}

fn prompt(
    (screen, dock, text): (Res<Screen>, Res<Dock>, Res<Text>),
    (control, cue, playback): (Res<Control>, Res<Cue>, Res<Playback>),
    (prompt, device, settings): (Res<Prompt>, Res<Device>, Res<Settings>),
    mut gestures: ResMut<Gestures>,
) {
    let key = match *control {
        Control::Place(Area::BehindHeadString) => Some("prompt-place-behind"),
        Control::Place(Area::Anywhere) => Some("prompt-place"),
        Control::Aim if cue.is_drawn_back() => Some("prompt-release"),
        Control::Aim if cue.power_set => Some("prompt-power-set"),
        Control::Aim if cue.pinned => Some("prompt-pinned"),
        Control::Aim if settings.stroke == StrokeStyle::PullBack => Some("prompt-pull-back"),
        Control::Aim => Some("prompt-aim"),
        Control::Off | Control::Wait | Control::Watch => None,
    };
    let usual = key.map(|key| tr!(text, key, device = device.name()));
    let action = if playback.is_running() {
        Some(("fast-forward", Gesture::FastForward))
    } else {
        (*control == Control::Aim && cue.may_pick_up()).then_some(("pick-up", Gesture::PickUp))
    };
    let sentence = prompt.0.clone().or(usual);

    let (row, _) = dock.words.split_top_bottom_at_fraction(PROMPT_SHARE);
    let mut ui = screen.ui("prompt", row, Layout::left_to_right(Align::Center));
    if let Some((key, gesture)) = action
        && ui.button(tr!(text, key, device = device.name())).clicked()
    {
        gestures.push(gesture);
    }
    if let Some(sentence) = sentence {
        ui.add(egui::Label::new(RichText::new(sentence).font(theme::strong(theme::BODY))).wrap());
    }
}

fn rotate_tips(
    (screen, dock, text): (Res<Screen>, Res<Dock>, Res<Text>),
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
) {
    if !settings.tips {
        return;
    }
    let turns = time.elapsed_secs() / SECONDS_PER_TIP;
    wake.after((1.0 - turns.fract()) * SECONDS_PER_TIP);
    let tip = RichText::new(tr!(text, TIPS[turns as usize % TIPS.len()]));
    let (_, row) = dock.words.split_top_bottom_at_fraction(PROMPT_SHARE);
    let mut ui = screen.ui("tips", row, Layout::left_to_right(Align::Center));
    ui.add(egui::Label::new(tip.size(theme::SMALL + 1.5).color(theme::MUTED)).wrap());
}
