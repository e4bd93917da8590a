//! Where the balls go, the goal, and the stroke, in words.

use bevy::math::DVec2;
use bevy_egui::egui::{self, RichText, Ui};

use super::ShotPage;
use crate::game::modes::real_table::marks;
use crate::game::modes::real_table::parts::{self, GAP, SMALL_TYPE};
use crate::game::ui::{theme, tr, widgets};
use crate::training::real_table::{Exercise, figure, words};

impl ShotPage<'_, '_> {
    /// What has changed, beyond the level.
    fn news(&self) -> Option<String> {
        let (text, course) = (&*self.shown.text, &self.playing.course);
        let (station, tries) = (self.standing.station, self.standing.made.len());
        match (station, tries) {
            (0, 0) if course.exercise == Exercise::Placement => Some(tr!(
                text,
                "real-test-start",
                table = self.shown.table_name(course.table())
            )),
            (1.., 0) => Some(tr!(text, "real-next-part")),
            _ => (course.stations[station].changes_sides_after() == Some(tries))
                .then(|| tr!(text, "real-other-side")),
        }
    }

    pub(super) fn words(&self, ui: &mut Ui, with_stroke: bool) {
        let Some((_, brief)) = &self.card else { return };
        let (text, course) = (&*self.shown.text, &self.playing.course);
        if let Some(news) = self.news() {
            ui.label(widgets::strong(news, SMALL_TYPE + 1.0).color(theme::GOOD));
        }
        for places in brief.places.chunks(4) {
            parts::readable(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                for it in places {
                    ui.horizontal_top(|ui| {
                        let icon = ui.allocate_space(egui::Vec2::splat(1.2 * self.type_size)).1;
                        let radius = f64::from(icon.width()) / 2.0 - 1.0;
                        let ball = it
                            .ball
                            .map(|paint| figure::ball(DVec2::ZERO, radius, paint));
                        marks::paint(ui.painter(), icon.center(), ball.unwrap_or_default());
                        if it.is_zone {
                            ui.painter().circle(
                                icon.center(),
                                radius as f32,
                                theme::ACCENT.gamma_multiply(0.3),
                                (1.5, theme::ACCENT),
                            );
                        }
                        let mut line = egui::text::LayoutJob::default();
                        let format = |font, color| egui::TextFormat {
                            font_id: font,
                            color,
                            ..Default::default()
                        };
                        line.append(
                            &it.name,
                            0.0,
                            format(theme::regular(self.type_size - 2.0), theme::MUTED),
                        );
                        line.append(
                            &it.place,
                            GAP,
                            format(theme::strong(self.type_size), theme::TEXT),
                        );
                        ui.add(egui::Label::new(line).wrap());
                    });
                }
            });
        }
        parts::readable(ui, |ui| {
            ui.label(RichText::new(text.paragraph(&brief.goals)).color(theme::ACCENT));
            if with_stroke {
                self.stroke(ui);
            }
        });
        parts::readable(ui, |ui| {
            if let Some(task) = &brief.task {
                ui.label(widgets::sized(task, SMALL_TYPE + 1.0));
            }
            if self.tells_pace() {
                ui.label(widgets::sized(tr!(text, "real-pace-how"), SMALL_TYPE));
            }
            let legend = words::legend(text, &course.stations[self.standing.station]);
            parts::aside(
                ui,
                format!("{} · {legend}", self.shown.table_name(course.table())),
            );
        });
    }

    pub(super) fn stroke(&self, ui: &mut Ui) {
        if self.standing.is_over {
            return;
        }
        let Some((card, brief)) = &self.card else {
            return;
        };
        let Some((words, stroke)) = brief.stroke.as_ref().zip(card.level.solution) else {
            return;
        };
        ui.horizontal_top(|ui| {
            let icon = ui.allocate_space(egui::Vec2::splat(2.3 * self.type_size)).1;
            marks::paint(
                ui.painter(),
                icon.center(),
                figure::tip(DVec2::ZERO, f64::from(icon.width()) / 2.0, stroke.tip),
            );
            // A long one is smaller, to keep to two or three lines.
            let lines = words.len() as f32 * self.type_size / 2.0 / ui.available_width();
            let size = if lines > 2.0 {
                self.type_size - 3.0
            } else {
                self.type_size
            };
            ui.add(egui::Label::new(widgets::strong(words, size)).wrap());
        });
    }
}
