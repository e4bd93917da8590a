//! Review: each of the player's shots beside the coach's choice, with the costliest marked.

use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use egui::{Color32, RichText, Sense, Ui, vec2};

use super::advice::{Advice, COACH, PLAYER, percent};
use crate::game::practice::OpenOnPractice;
use crate::game::prelude::*;
use crate::game::ui::Dock;
use crate::game::ui::widgets::{section, wide_button};
use crate::game::versus::computer::POLL;
use crate::game::versus::contest::Contest;
use crate::game::versus::{InMatch, Request, Scene, Versus, balls_of, words};
use crate::opponent::coach::{Comparison, Turn, costliest};

#[derive(Resource, Default)]
pub(in crate::game::versus) struct Review {
    /// The shots studied so far, in order.
    pub(in crate::game::versus) comparisons: Vec<Comparison>,
    studying: Option<Task<Comparison>>,
    selected: usize,
    /// The shot whose position is on the table, and its paths once it has been studied.
    laid_out: Option<usize>,
    advice: Option<[Advice; 2]>,
}

impl Review {
    /// The shot that is being looked at.
    pub(in crate::game::versus) fn turn<'a>(&self, contest: &'a Contest) -> Option<&'a Turn> {
        contest.reviewable().nth(self.selected)
    }
}

pub(super) fn plugin(app: &mut App) {
    let reviewing =
        |versus: Option<Res<Versus>>| versus.is_some_and(|it| it.scene == Scene::Reviewing);
    let drawing = (
        (panel, strip).chain().in_set(Draw::Panels),
        paths.in_set(Draw::Table),
    );
    app.init_resource::<Review>()
        .add_systems(
            Update,
            (step, study, lay_out)
                .chain()
                .run_if(reviewing)
                .in_set(Step::Intercept)
                .in_set(InMatch),
        )
        .add_systems(
            EguiPrimaryContextPass,
            drawing.run_if(reviewing).in_set(InMatch),
        );
}

/// The arrows step through the shots.
fn step(
    (versus, screen): (Res<Versus>, Res<Screen>),
    shortcuts: Res<Shortcuts>,
    mut review: ResMut<Review>,
) {
    let pressed = |key| usize::from(shortcuts.pressed(key) && !screen.has_keyboard());
    let last = versus.contest.reviewable().count().saturating_sub(1);
    let forward = (review.selected + pressed(KeyCode::ArrowRight)).min(last);
    review.selected = forward.saturating_sub(pressed(KeyCode::ArrowLeft));
}

/// One shot at a time, so that the first can be read while the rest are searched.
fn study(versus: Res<Versus>, mut review: ResMut<Review>, mut wake: ResMut<Wake>) {
    if let Some(comparison) = review.studying.as_mut().and_then(check_ready) {
        review.comparisons.push(comparison);
        review.studying = None;
    }
    if let Some(&turn) = versus.contest.reviewable().nth(review.comparisons.len()) {
        wake.after(POLL);
        review.studying.get_or_insert_with(|| {
            let field = versus.contest.field.clone();
            AsyncComputeTaskPool::get().spawn(async move { Comparison::of(&field, &turn) })
        });
    }
}

fn lay_out(
    versus: Res<Versus>,
    mut review: ResMut<Review>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    let (contest, selected) = (&versus.contest, review.selected);
    let Some(Turn { situation, .. }) = review.turn(contest) else {
        return;
    };
    if review.laid_out.replace(selected) != Some(selected) {
        commands.set_balls(balls_of(situation));
        review.advice = None;
        wake.now();
    }
    if let (None, Some(shot)) = (&review.advice, review.comparisons.get(selected)) {
        let plans = [(shot.played, PLAYER), (shot.best, COACH)];
        let advice =
            plans.map(|(plan, colour)| Advice::new(&contest.field, *situation, plan, colour));
        review.advice = Some(advice);
    }
}

fn paths(review: Res<Review>, screen: Res<Screen>) {
    for advice in review.advice.iter().flatten().rev() {
        advice.draw_paths(&screen);
    }
}

fn panel(
    (versus, review, text): (Res<Versus>, Res<Review>, Res<Text>),
    mut screen: ResMut<Screen>,
    mut open: MessageWriter<OpenOnPractice>,
) {
    let contest = &versus.contest;
    let Some(turn) = review.turn(contest) else {
        return;
    };
    screen.side_panel("review", Screen::SIDE_PANEL_WIDTH, |ui| {
        let (Some(advice), Some(shot)) = (&review.advice, review.comparisons.get(review.selected))
        else {
            return section(ui, tr!(text, "review-studying"));
        };
        let player = words::name(&text, contest, turn.situation.player);
        for (advice, author) in advice.iter().zip([player, tr!(text, "review-coach")]) {
            legend(ui, advice.colour, author);
            advice.describe(ui, &text);
            ui.weak(tr!(
                text,
                "review-win-chance",
                chance = percent(&text, advice.plan.value)
            ));
            if wide_button(ui, tr!(text, "review-practise")).clicked() {
                let balls = balls_of(&advice.situation);
                open.write(OpenOnPractice::position(
                    &contest.field.table,
                    &balls,
                    advice.plan.stroke,
                ));
            }
        }
        ui.add_space(6.0);
        let points = (shot.cost() * 100.0).round();
        match shot.is_sound() {
            true => ui.colored_label(theme::GOOD, tr!(text, "review-sound")),
            false => ui.colored_label(theme::BAD, tr!(text, "review-cost", points = points)),
        };
    });
}

/// A heading with a sample of the author's line.
fn legend(ui: &mut Ui, colour: Color32, author: String) {
    ui.horizontal(|ui| {
        let sample = ui.allocate_exact_size(vec2(31.0, 12.0), Sense::hover()).0;
        ui.painter()
            .hline(sample.x_range(), sample.center().y, (3.0, colour));
        widgets::heading(ui, author);
    });
}

/// A button for each shot, in the place of the cue's widgets.
fn strip(
    (versus, text): (Res<Versus>, Res<Text>),
    (mut review, mut screen): (ResMut<Review>, ResMut<Screen>),
    mut requests: MessageWriter<Request>,
) {
    let count = versus.contest.reviewable().count();
    let (marked, mut selected) = (costliest(&review.comparisons), review.selected);
    screen.bottom_panel("review strip", Dock::HEIGHT, |ui| {
        ui.horizontal(|ui| {
            if widgets::primary_button(ui, tr!(text, "review-done")).clicked() {
                requests.write(Request::Show(Scene::Playing));
            }
            let steps = [
                ("review-previous", selected.checked_sub(1)),
                (
                    "review-next",
                    Some(selected + 1).filter(|&next| next < count),
                ),
                ("review-costliest", marked.first().copied()),
            ];
            for (key, goal) in steps {
                let button = ui.add_enabled(goal.is_some(), egui::Button::new(tr!(text, key)));
                selected = goal.filter(|_| button.clicked()).unwrap_or(selected);
            }
            ui.label(tr!(
                text,
                "review-shot",
                number = selected + 1,
                count = count
            ));
        });
        egui::ScrollArea::horizontal().show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                for shot in 0..count {
                    let is_marked = marked.contains(&shot);
                    let mark = if is_marked { " !" } else { "" };
                    let label = RichText::new(format!("{}{mark}", shot + 1));
                    let label = match is_marked {
                        // Red cannot be read on the selected button's brass.
                        true if shot != selected => label.color(theme::BAD),
                        false if shot >= review.comparisons.len() => label.weak(),
                        _ => label,
                    };
                    if ui
                        .add(egui::Button::new(label).selected(shot == selected))
                        .clicked()
                    {
                        selected = shot;
                    }
                }
            });
        });
    });
    review.selected = selected;
}
