//! The cue's widgets for fingers: a slider to pull, a wheel for fine aim, and a large picker for the tip.
//! The first two are only pictures, which `devices::touch` works.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Id, Layout, Painter, Rect, Sense, Shape, pos2, vec2};

use super::dock_widget::DockWidget;
use super::{PowerScale, elevation, tip};
use crate::game::controls::{Control, Gesture};
use crate::game::platform::Appearance;
use crate::game::ui::{PaintExt, modal, theme, tr, widgets};
use crate::text_key::key;

/// All in points.
const TRACK_WIDTH: f32 = 30.0;
const RIDGE_PITCH: f32 = 11.0;
/// The wheel's face moves with the finger.
const POINTS_PER_DEGREE: f64 = 50.0;
const LARGEST_BALL: f32 = 300.0;
const DIAL: f32 = 150.0;
const PICKER_WIDTH: f32 = 760.0;

#[derive(Resource, Default)]
pub(super) struct TipPicker {
    is_open: bool,
}

pub(super) fn slider(widget: DockWidget, scale: Res<PowerScale>) {
    let (strip, length) = (widget.dock.slider, widget.dock.pull_length());
    let painter = widget.painter("slider", strip);
    let track = Rect::from_center_size(strip.center(), vec2(TRACK_WIDTH, length));
    let (cue, down) = (&widget.cue, |share: f64| {
        egui::lerp(track.y_range(), share as f32)
    });
    let share = scale.share(cue.stroke.speed);
    let pulled = if cue.is_drawn_back() || *widget.control != Control::Aim {
        share
    } else {
        0.0
    };
    painter.framed(track.expand(3.0), 8, theme::BACKDROP, theme::LINE);
    let (soft, hard) = track.split_top_bottom_at_fraction(0.55);
    for (half, colours) in [
        (soft, [theme::GOOD, theme::ACCENT]),
        (hard, [theme::ACCENT, theme::BAD]),
    ] {
        let ramp = |colours| Shape::gradient_rect(half, egui::Direction::TopDown, colours);
        painter.add(ramp(colours.map(|colour| colour.gamma_multiply(0.22))));
        painter
            .with_clip_rect(track.with_max_y(down(pulled)))
            .add(ramp(colours));
    }
    paint_cue(
        &painter.with_clip_rect(track.expand2(vec2(9.0, 2.0))),
        track,
        down(pulled),
    );
    let last = widget
        .last
        .made
        .filter(|_| widget.last.scale == *scale)
        .map(|it| it.1.speed);
    for (speed, ink) in [(last, theme::MUTED), (cue.set_speed(), theme::ACCENT)] {
        if let Some(y) = speed.map(|it| down(scale.share(it))) {
            for (edge, way) in [(track.left(), 1.0), (track.right(), -1.0)] {
                let corners = [(-6.0, -5.0), (4.0, 0.0), (-6.0, 5.0)];
                painter.polygon(corners.map(|(x, dy)| pos2(edge + way * x, y + dy)), ink);
            }
        }
    }
    let above = track.center_top() - vec2(0.0, 16.0);
    match share > 0.0 {
        true => painter.label(
            above,
            widget.text.percent(share),
            theme::BODY - 1.0,
            theme::TEXT,
        ),
        false => painter.label(above, '▼', theme::BODY, theme::ACCENT),
    }
}

/// With its tip at `top`.
fn paint_cue(painter: &Painter, track: Rect, top: f32) {
    let piece = |[from, to]: [f32; 2], colour| {
        let edge = |share: f32, side: f32| {
            pos2(
                track.center().x + side * (3.0 + 5.0 * share),
                top + share * track.height(),
            )
        };
        painter.polygon(
            [
                edge(from, -1.0),
                edge(from, 1.0),
                edge(to, 1.0),
                edge(to, -1.0),
            ],
            colour,
        );
    };
    piece([0.0, 0.015], theme::CHALK);
    piece([0.015, 0.05], theme::TEXT);
    piece([0.05, 0.62], elevation::WOOD);
    piece([0.62, 1.0], Color32::from_rgb(112, 52, 30));
}

pub(super) fn wheel(widget: DockWidget) {
    let wheel = widget.dock.wheel;
    let (painter, along) = (
        widget.painter("wheel", wheel),
        usize::from(wheel.height() > wheel.width()),
    );
    let face = wheel.shrink(3.0);
    painter.framed(face, 9, theme::BACKDROP, theme::LINE);
    let rolled = (-widget.cue.stroke.aim * POINTS_PER_DEGREE).rem_euclid(RIDGE_PITCH.into()) as f32;
    let radius = face.size()[along] / 2.0 - 4.0;
    let ridge = |place: f32, half: f32, pen: (f32, Color32)| {
        let mut ends = [face.center(); 2];
        for (end, side) in ends.iter_mut().zip([-1.0, 1.0]) {
            end[along] += place;
            end[1 - along] += side * half;
        }
        painter.line_segment(ends, pen);
    };
    let (count, half) = (
        (1.5 * radius / RIDGE_PITCH) as i16,
        face.size()[1 - along] / 2.0,
    );
    for index in -count..count {
        let angle = (f32::from(index) * RIDGE_PITCH + rolled) / radius;
        let ink = theme::MUTED.gamma_multiply(angle.cos().max(0.0));
        ridge(radius * angle.sin(), half - 9.0, (2.0, ink));
    }
    ridge(0.0, half - 2.0, (2.0, theme::ACCENT));
}

pub(super) fn tip_button(widget: DockWidget, mut picker: ResMut<TipPicker>) {
    let place = widget.dock.tip;
    let ui = widget.screen.ui("tip button", place, Layout::default());
    let is_pressed = ui
        .interact(place, Id::new("tip button"), Sense::click())
        .clicked();
    picker.is_open = (picker.is_open || is_pressed) && *widget.control == Control::Aim;
    let painter = widget.painter("tip", place);
    tip::paint(&painter, place.shrink(2.0), &widget);
    let degrees = widget.cue.stroke.elevation.round();
    if degrees > 0.0 {
        let (words, font) = (
            tr!(widget.text, "degrees", amount = degrees),
            theme::strong(theme::SMALL - 1.0),
        );
        let words = painter.layout_no_wrap(words, font, theme::TEXT);
        let badge = Align2::RIGHT_BOTTOM.anchor_size(place.right_bottom(), words.size());
        painter.rect_filled(badge.expand2(vec2(3.0, 0.0)), 5, theme::RAISED);
        painter.galley(badge.min, words, theme::TEXT);
    }
}

pub(super) fn tip_picker(
    mut widget: DockWidget,
    appearance: Res<Appearance>,
    mut picker: ResMut<TipPicker>,
) {
    if !picker.is_open {
        return;
    }
    let (text, mut made, mut is_done) = (&*widget.text, Vec::new(), false);
    let side = (widget.screen.ctx().content_rect().height() - 96.0).min(LARGEST_BALL);
    let closed = modal(
        &widget.screen,
        text,
        key!("tip-picker"),
        PICKER_WIDTH,
        |ui| {
            widgets::two_columns(ui, 0.5, |ui, is_first| {
                ui.vertical_centered(|ui| {
                    if is_first {
                        let (ball, touch) = ui.allocate_exact_size(
                            egui::Vec2::splat(side),
                            Sense::CLICK | Sense::DRAG,
                        );
                        made.extend(
                            touch
                                .interact_pointer_pos()
                                .map(|it| tip::chosen_at(ball, it)),
                        );
                        return tip::paint(ui.painter(), ball, &widget);
                    }
                    let raised = tr!(
                        text,
                        "degrees",
                        amount = widget.cue.stroke.elevation.round()
                    );
                    let words = format!(
                        "{}  ·  {} {raised}",
                        tip::names(&widget).join(" + "),
                        tr!(text, "elevation")
                    );
                    ui.label(widgets::strong(words, theme::BODY + 1.0));
                    let (dial, touch) =
                        ui.allocate_exact_size(egui::Vec2::splat(DIAL), Sense::CLICK | Sense::DRAG);
                    made.extend(
                        touch
                            .interact_pointer_pos()
                            .map(|it| elevation::chosen_at(dial, it)),
                    );
                    elevation::paint(ui.painter(), dial, &widget, &appearance);
                    if widgets::wide_button(ui, tr!(text, "tip-reset")).clicked() {
                        made.extend([Gesture::SetTip(default()), Gesture::SetElevation(0.0)]);
                    }
                    is_done = widgets::lead_button(ui, tr!(text, "review-done")).clicked();
                });
            });
        },
    );
    picker.is_open = !closed && !is_done;
    made.into_iter()
        .for_each(|gesture| widget.gestures.push(gesture));
}
