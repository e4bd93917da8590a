//! The button that opens a replay, and the controls that take the dock's place during one.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Button, Layout, Slider, Ui};
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::playback::{RATES, Replay};
use super::{ReplayRequest, ShotList};
use crate::game::controls::{Control, Cue, share_of_speed};
use crate::game::mode::Mode;
use crate::game::table::Playback;
use crate::game::ui::{Canvas, Device, Dock, Draw, Screen, Text, theme, tr, widgets};
use crate::game::view::tracks;
use crate::physics::EventKind;
use crate::text_key::key;

const PLAY_WIDTH: f32 = 84.0;
const CLOCK_WIDTH: f32 = 112.0;

pub(super) fn plugin(app: &mut App) {
    let panels = (choose_shot, controls).chain();
    let watching = (
        panels.after(Draw::Bars).before(Draw::Panels),
        draw_tracks.after(Draw::Table).before(Draw::Overlay),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (
            offer.after(Draw::Bars).before(choose_shot),
            watching.run_if(resource_exists::<Replay>),
        ),
    );
}

fn offer(
    Canvas { screen, text, .. }: Canvas,
    replay: Option<Res<Replay>>,
    mut list: ShotList,
    playback: Res<Playback>,
    cue: Res<Cue>,
    control: Res<Control>,
    mut requests: MessageWriter<ReplayRequest>,
) {
    if *control == Control::Off && replay.is_none() && list.shots().is_empty() {
        return;
    }
    let button = Button::new(tr!(text, "replay")).selected(replay.is_some());
    let is_offered = replay.is_some() || list.may_open(&playback, &cue);
    let button = screen.beside_help(|ui| ui.add_enabled(is_offered, button));
    if button.on_hover_text(tr!(text, "replay-about")).clicked() {
        requests.write(ReplayRequest::OpenOrClose);
    }
}

fn choose_shot(
    Canvas { screen, text, .. }: Canvas,
    replay: Res<Replay>,
    mut requests: MessageWriter<ReplayRequest>,
) {
    let (count, stroke) = (replay.shots.len(), replay.shot().stroke);
    let mut step = |ui: &mut Ui, key, index: Option<usize>| {
        let button = ui.add_enabled(index.is_some(), Button::new(tr!(text, key)));
        requests.write_batch(index.filter(|_| button.clicked()).map(ReplayRequest::Watch));
    };
    screen.top_bar(|ui| {
        widgets::centred(ui, "shot", |ui| {
            step(ui, key!("replay-earlier"), replay.index.checked_sub(1));
            let place = format!("{} / {count}", replay.index + 1);
            widgets::stat(ui, tr!(text, "replay-shot"), place);
            let power = text.percent(share_of_speed(stroke.speed));
            widgets::stat(ui, tr!(text, "power"), power);
            let later = Some(replay.index + 1).filter(|&index| index < count);
            step(ui, key!("replay-later"), later);
        });
    });
}

fn controls(
    mut canvas: Canvas,
    mode: Res<State<Mode>>,
    mut replay: ResMut<Replay>,
    mut commands: Commands,
) {
    let (text, device) = (&*canvas.text, *canvas.device);
    canvas.screen.bottom_panel("replay", Dock::HEIGHT, |ui| {
        let is_narrow = widgets::is_narrow(ui);
        ui.add_space(3.0);
        ui.horizontal(|ui| scrubber(ui, text, &mut replay));
        ui.add_space(2.0);
        ui.horizontal(|ui| {
            let rates = RATES.map(|rate| (rate, tr!(text, "replay-rate", rate = rate)));
            widgets::choice(ui, &mut replay.rate, rates);
            ui.add_space(8.0);
            widgets::tick_box(ui, &mut replay.tracks, tr!(text, "replay-tracks"));
            if is_narrow {
                return;
            }
            ui.add_space(12.0);
            match device {
                Device::Mouse if !widgets::is_for_fingers(ui) => tracks::legend(ui, text),
                Device::Mouse | Device::Touch => {}
                Device::Keyboard | Device::Gamepad => {
                    let keys = tr!(text, "replay-keys", device = device.name());
                    ui.weak(widgets::sized(keys, theme::SMALL + 1.5));
                }
            }
            ways_out(ui, text, **mode, &replay, &mut commands);
        });
        if is_narrow {
            ui.horizontal(|ui| ways_out(ui, text, **mode, &replay, &mut commands));
        }
    });
}

fn ways_out(ui: &mut Ui, text: &Text, mode: Mode, replay: &Replay, commands: &mut Commands) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if ui.button(tr!(text, "close")).clicked() {
            commands.write_message(ReplayRequest::OpenOrClose);
        }
        if mode != Mode::Practice && ui.button(tr!(text, "replay-practise")).clicked() {
            commands.write_message(replay.to_practise());
        }
    });
}

fn scrubber(ui: &mut Ui, text: &Text, replay: &mut Replay) {
    let label = match replay.is_playing() {
        true => tr!(text, "replay-pause"),
        false => tr!(text, "replay-play"),
    };
    if (ui.add(Button::new(label).min_size(egui::vec2(PLAY_WIDTH, 0.0)))).clicked() {
        replay.play_or_pause();
    }
    let (mut time, length) = (replay.time(), replay.length());
    ui.spacing_mut().slider_width = ui.available_width() - CLOCK_WIDTH;
    let slider = Slider::new(&mut time, 0.0..=length);
    let slider = ui.add(slider.show_value(false).smart_aim(false));
    if slider.changed() || slider.is_pointer_button_down_on() {
        replay.scrub_to(time);
    }
    // The handle's radius, as egui has it.
    let travel = slider.rect.x_range().shrink(slider.rect.height() / 2.5);
    // A slider misses a tap that begins and ends within one frame.
    let (tap, is_pressed) = ui.input(|it| (it.pointer.latest_pos(), it.pointer.primary_pressed()));
    if let Some(tap) = tap.filter(|_| is_pressed && slider.contains_pointer()) {
        replay.scrub_to(length * f64::from(egui::remap(tap.x, travel, 0.0..=1.0)));
    }
    let travel = slider.rect.with_min_x(travel.min).with_max_x(travel.max);
    mark_impacts(ui, travel, replay);
    let [time, length] = [time, length].map(|seconds| format!("{seconds:.2}"));
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.label(tr!(text, "replay-clock", time = time, length = length));
    });
}

/// A tick under the scrubber for each impact, and the ball for each pot.
fn mark_impacts(ui: &Ui, slider: egui::Rect, replay: &Replay) {
    let mut last_x = f32::NEG_INFINITY;
    for event in &replay.shot().outcome.events {
        let x = egui::lerp(slider.x_range(), (event.time / replay.length()) as f32);
        match (event.kind, event.after.first()) {
            (EventKind::Ball | EventKind::Cushion(_), _) if x > last_x + 2.0 => {
                let under = slider.bottom() - 7.0..=slider.bottom() - 1.0;
                ui.painter().vline(x, under, (1.0, theme::MUTED));
                last_x = x;
            }
            (EventKind::Pocket(_), Some(&(ball, _))) => {
                let (above, face) = (egui::pos2(x, slider.top()), replay.shot().faces[ball]);
                widgets::paint_ball(ui.painter(), above, 7.0, face);
            }
            _ => {}
        }
    }
}

fn draw_tracks(screen: Res<Screen>, replay: Res<Replay>) {
    if replay.tracks {
        tracks::draw_until(&screen, replay.shot(), replay.time(), None);
    }
}
