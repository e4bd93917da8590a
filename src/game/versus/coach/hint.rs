//! Hint: the best shot for a person's level of error, ready to be set up.

use bevy::ecs::system::SystemParam;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use egui::Ui;

use super::advice::{Advice, COACH};
use crate::game::prelude::*;
use crate::game::ui::widgets::wide_button;
use crate::game::versus::calling::Calling;
use crate::game::versus::computer::POLL;
use crate::game::versus::contest::Contest;
use crate::game::versus::{InMatch, Versus};
use crate::opponent::coach;

/// Asks for a hint, and then sets it up.
const KEY: KeyCode = KeyCode::KeyG;

#[derive(Resource, Default)]
pub(in crate::game::versus) struct Hint(Stage);

#[derive(Default)]
enum Stage {
    #[default]
    Unasked,
    Thinking(Task<Advice>),
    Ready(Box<Advice>),
}

/// What a person at the table controls.
#[derive(SystemParam)]
pub(in crate::game::versus) struct Shooter<'w> {
    pub(in crate::game::versus) calling: ResMut<'w, Calling>,
    control: ResMut<'w, Control>,
    cue: ResMut<'w, Cue>,
    gestures: ResMut<'w, Gestures>,
}

impl Shooter<'_> {
    pub(in crate::game::versus) fn may_act(&self) -> bool {
        matches!(*self.control, Control::Aim | Control::Place(_)) && !self.cue.is_drawn_back()
    }

    /// Leaves the player only the click that plays it.
    fn take_up(
        &mut self,
        Advice {
            plan, situation, ..
        }: &Advice,
    ) {
        if let Some(area) = situation.in_hand {
            *self.control = Control::Place(area);
            self.gestures.push(Gesture::Press(Some(plan.place)));
        }
        self.cue.set(plan.stroke);
        self.calling.take_from_coach(plan.call);
    }
}

impl Hint {
    pub(in crate::game::versus) fn is_ready(&self) -> bool {
        matches!(self.0, Stage::Ready(_))
    }

    fn ask(&mut self, contest: &Contest) {
        let (field, situation) = (contest.field.clone(), contest.situation);
        self.0 = Stage::Thinking(AsyncComputeTaskPool::get().spawn(async move {
            Advice::new(&field, situation, coach::hint(&field, &situation), COACH)
        }));
    }

    pub(in crate::game::versus) fn button(
        &mut self,
        ui: &mut Ui,
        (text, device): (&Text, Device),
        contest: &Contest,
    ) {
        let unasked = matches!(self.0, Stage::Unasked);
        let label = tr!(
            text,
            if unasked { "hint-ask" } else { "hint-thinking" },
            device = device.name()
        );
        if wide_button(ui, label).clicked() && unasked {
            self.ask(contest);
        }
    }

    pub(in crate::game::versus) fn card(
        &mut self,
        ui: &mut Ui,
        (text, device): (&Text, Device),
        shooter: &mut Shooter,
    ) {
        let Stage::Ready(advice) = &self.0 else {
            return;
        };
        widgets::heading(ui, tr!(text, "hint"));
        advice.describe(ui, text);
        ui.weak(tr!(text, "hint-about"));
        if device == Device::Gamepad {
            widgets::focus_on_appearing(ui, "hint");
        }
        let label = tr!(text, "hint-set-up", device = device.name());
        let set_up = ui
            .vertical_centered_justified(|ui| widgets::primary_button(ui, label))
            .inner;
        if set_up.clicked() {
            set_up.surrender_focus();
            shooter.take_up(advice);
        }
        if wide_button(ui, tr!(text, "hint-close")).clicked() {
            self.0 = Stage::Unasked;
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_systems(Update, attend.in_set(Step::Intercept).in_set(InMatch))
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Draw::Table).in_set(InMatch),
        );
}

fn attend(
    (versus, shortcuts): (Res<Versus>, Res<Shortcuts>),
    (mut hint, mut wake): (ResMut<Hint>, ResMut<Wake>),
    mut shooter: Shooter,
) {
    let pressed = shortcuts.pressed(KEY) && shooter.may_act();
    match &mut hint.0 {
        Stage::Unasked if pressed => hint.ask(&versus.contest),
        Stage::Ready(advice) if pressed => shooter.take_up(advice),
        Stage::Thinking(search) => match check_ready(search) {
            Some(advice) => {
                hint.0 = Stage::Ready(Box::new(advice));
                wake.now();
            }
            None => wake.after(POLL),
        },
        Stage::Unasked | Stage::Ready(_) => {}
    }
}

fn draw(hint: Res<Hint>, control: Res<Control>, screen: Res<Screen>) {
    if let (Stage::Ready(advice), Control::Aim | Control::Place(_)) = (&hint.0, *control) {
        advice.draw_paths(&screen);
    }
}
