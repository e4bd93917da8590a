//! The call: read from the aim, shown on the pocket, and changed with a click.

use egui::{Align2, Color32, Sense, Ui, vec2};

use super::{InMatch, Scene, Versus, face};
use crate::game::prelude::*;
use crate::physics::{Pocket, PocketId};
use crate::rules::{CUE, Call, Game, Number, Playfield, Situation, Stage};

/// How near a pocket's centre a click calls it, in metres. No ghost ball can be there.
const POCKET_REACH: f64 = 0.062;
/// The plan of the table in the panel, and each pocket on it, in points.
const PLAN_HEIGHT: f32 = 62.0;
const PLAN_POCKET: f32 = 22.0;
const BALL_BUTTON: f32 = 24.0;

/// What the shooter has said. The aim supplies the rest.
#[derive(Resource, Default)]
pub(super) struct Calling {
    ball: Option<Number>,
    pocket: Option<PocketId>,
    /// A safety or a push-out.
    no_pot: Option<Call>,
    /// The call for the cue as it points now.
    shown: Option<Call>,
}

impl Calling {
    pub(super) fn call(&self, field: &Playfield, situation: &Situation, stroke: Stroke) -> Call {
        if let Some(call) = self.no_pot.filter(|_| situation.stage != Stage::Break) {
            return call;
        }
        match Call::inferred(field, situation, stroke) {
            Call::Pot { ball, pocket } if situation.stage != Stage::Break => Call::Pot {
                ball: self.ball.unwrap_or(ball),
                pocket: self.pocket.unwrap_or(pocket),
            },
            _ => Call::Safety,
        }
    }

    pub(super) fn declare(&mut self, call: Call) {
        let shown = Some(call);
        *self = match call {
            Call::Pot { ball, pocket } => Self {
                ball: Some(ball),
                pocket: Some(pocket),
                no_pot: None,
                shown,
            },
            _ => Self {
                no_pot: shown,
                shown,
                ..default()
            },
        };
    }

    pub(super) fn shown(&self) -> Option<Call> {
        self.shown
    }

    fn toggle_pocket(&mut self, pocket: PocketId) {
        toggle(&mut self.pocket, pocket);
        self.no_pot = None;
    }

    /// A button that declares `call`, or takes it back.
    pub(super) fn switch(&mut self, ui: &mut Ui, call: Call, label: String) {
        let button = egui::Button::new(label).selected(self.no_pot == Some(call));
        if ui.add_sized([ui.available_width(), 28.0], button).clicked() {
            toggle(&mut self.no_pot, call);
        }
    }

    /// The legal balls and a plan of the table, to overrule the aim with.
    pub(super) fn picker(&mut self, ui: &mut Ui, field: &Playfield, situation: &Situation) {
        let (called_ball, called_pocket) = match self.shown {
            Some(Call::Pot { ball, pocket }) => (Some(ball), Some(pocket)),
            _ => (None, None),
        };
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(3.0, 0.0);
            for ball in situation.targets(situation.player).iter() {
                let (rect, button) =
                    ui.allocate_exact_size(egui::Vec2::splat(BALL_BUTTON), Sense::click());
                let (centre, radius) = (rect.center(), BALL_BUTTON / 2.0);
                widgets::paint_ball(
                    ui.painter(),
                    centre,
                    radius - 1.5,
                    face(situation.game, ball),
                );
                if called_ball == Some(ball) {
                    ui.painter()
                        .circle_stroke(centre, radius, ring(self.ball.is_some()));
                }
                if button.clicked() {
                    toggle(&mut self.ball, ball);
                    self.no_pot = None;
                }
            }
        });
        let size = vec2(ui.available_width(), PLAN_HEIGHT + PLAN_POCKET);
        let centre = ui.allocate_space(size).1.center();
        let cloth = egui::Rect::from_center_size(centre, vec2(2.0, 1.0) * PLAN_HEIGHT);
        ui.painter().rect_filled(cloth, 4, theme::RAISED);
        for pocket in &field.table.pockets {
            let side = (pocket.centre / field.reach()).round().as_vec2();
            let at = centre + vec2(side.x, -side.y) * cloth.size() / 2.0;
            let rect = egui::Rect::from_center_size(at, egui::Vec2::splat(PLAN_POCKET));
            let button = ui.interact(rect, ui.id().with(pocket.id), Sense::click());
            let edge = if button.hovered() {
                theme::TEXT
            } else {
                theme::MUTED
            };
            ui.painter()
                .circle(at, PLAN_POCKET / 2.0 - 3.0, theme::BACKDROP, (1.0, edge));
            if called_pocket == Some(pocket.id) {
                ui.painter().circle(
                    at,
                    PLAN_POCKET / 2.0 - 3.0,
                    theme::ACCENT,
                    ring(self.pocket.is_some()),
                );
            }
            if button.clicked() {
                self.toggle_pocket(pocket.id);
            }
        }
    }
}

fn toggle<T: PartialEq>(slot: &mut Option<T>, value: T) {
    *slot = Some(value).filter(|value| slot.as_ref() != Some(value));
}

/// What the player has fixed is ringed more boldly than what follows the aim.
fn ring(fixed: bool) -> egui::Stroke {
    match fixed {
        true => (3.0, Color32::WHITE).into(),
        false => (2.0, theme::ACCENT).into(),
    }
}

pub(super) fn plugin(app: &mut App) {
    let aiming = || resource_equals(Control::Aim);
    app.init_resource::<Calling>()
        .add_systems(
            Update,
            (
                click_pocket.run_if(aiming()).in_set(Step::Intercept),
                follow_aim.run_if(aiming()).in_set(Step::View),
            )
                .in_set(InMatch),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (mark, invite.run_if(aiming()))
                .chain()
                .in_set(Draw::Table)
                .in_set(InMatch),
        );
}

fn pocket_at(versus: &Versus, place: DVec2) -> Option<&Pocket> {
    let mut pockets = versus.contest.field.table.pockets.iter();
    let found = pockets.find(|pocket| pocket.centre.distance(place) < POCKET_REACH);
    found.filter(|_| versus.contest.situation.needs_call())
}

fn click_pocket(versus: Res<Versus>, mut gestures: ResMut<Gestures>, mut calling: ResMut<Calling>) {
    gestures.intercept(|gesture| {
        let Gesture::Press(Some(place)) = gesture else {
            return false;
        };
        let pocket = pocket_at(&versus, place);
        pocket
            .inspect(|pocket| calling.toggle_pocket(pocket.id))
            .is_some()
    });
}

fn follow_aim(versus: Res<Versus>, cue: Res<Cue>, balls: Balls, mut calling: ResMut<Calling>) {
    let (field, mut situation) = (&versus.contest.field, versus.contest.situation);
    if let Some(place) = balls.cue_ball() {
        situation.layout.put(CUE, place);
        calling.shown = Some(calling.call(field, &situation, cue.stroke));
    }
}

/// Rings the called ball and pocket; in 9-ball, the ball that must be hit first.
fn mark(versus: Res<Versus>, calling: Res<Calling>, playback: Res<Playback>, screen: Res<Screen>) {
    let (field, situation) = (&versus.contest.field, &versus.contest.situation);
    if versus.scene != Scene::Playing || !versus.contest.is_open() {
        return;
    }
    let (painter, radius) = (screen.painter(), screen.length(field.radius()));
    let mut ringed = (situation.targets(situation.player).lowest())
        .filter(|_| situation.game == Game::NineBall && situation.stage != Stage::Break);
    if let Some(Call::Pot { ball, pocket }) = calling.shown.filter(|_| situation.needs_call()) {
        let centre = screen.point(field.table.pockets[pocket as usize].centre);
        painter.circle_stroke(
            centre,
            screen.length(POCKET_REACH) * 0.8,
            ring(calling.pocket.is_some()),
        );
        if !playback.is_running() {
            widgets::paint_ball(&painter, centre, radius * 0.85, face(situation.game, ball));
        }
        ringed = Some(ball);
    }
    if let Some(ball) = ringed.filter(|_| !playback.is_running()) {
        painter.circle_stroke(
            screen.point(situation.layout[ball]),
            radius + 3.5,
            ring(false),
        );
    }
}

/// Says what a click on the pocket under the pointer does, since it does not shoot.
fn invite(
    (versus, calling, pointer): (Res<Versus>, Res<Calling>, Res<Pointer>),
    (screen, text): (Res<Screen>, Res<Text>),
) {
    let Some(pocket) = pointer.at.and_then(|place| pocket_at(&versus, place)) else {
        return;
    };
    let key = match calling.pocket == Some(pocket.id) {
        true => "versus-uncall-pocket",
        false => "versus-call-pocket",
    };
    let side = |along: f64| match along {
        ..-0.1 => egui::Align::Min,
        0.1.. => egui::Align::Max,
        _ => egui::Align::Center,
    };
    let anchor = (
        screen.point(pocket.mouth),
        Align2([side(pocket.centre.x), side(-pocket.centre.y)]),
    );
    widgets::bubble(
        &screen.painter(),
        anchor,
        &tr!(text, key),
        f32::INFINITY,
        theme::ACCENT,
    );
}
