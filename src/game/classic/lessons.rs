//! The first rack teaches the controls, one for each shot, beside the widget that it is about.

use egui::{Align2, pos2};
use serde::{Deserialize, Serialize};

use crate::files::store::{Document, Kind};
use crate::game::prelude::*;
use crate::game::ui::Dock;

const BUBBLE_WIDTH: f32 = 380.0;
/// In metres.
const POCKET_ROOM: f64 = 0.11;

/// Where a lesson points: the middle of a widget in the dock.
type Subject = Option<fn(&Dock) -> f32>;

const LESSONS: [(&str, Subject); 6] = [
    ("lesson-break", Some(|dock| dock.power.center().x)),
    ("lesson-ghost", None),
    ("lesson-fine-aim", None),
    (
        "lesson-tip",
        Some(|dock| dock.tip.left() + dock.tip.height() / 2.0),
    ),
    (
        "lesson-elevation",
        Some(|dock| dock.elevation.left() + dock.elevation.height() / 2.0),
    ),
    ("lesson-help", None),
];

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Lessons {
    pub(super) learned: usize,
}

impl Document for Lessons {
    const FILE: &'static str = "lessons.json";
    const KIND: Kind = Kind::Data;
    const VERSION: u64 = 1;
}

pub(super) fn plugin(app: &mut App) {
    let shown = in_state(Mode::Classic).and_then(resource_equals(Control::Aim));
    app.init_resource::<Saved<Lessons>>()
        .add_systems(
            Update,
            advance.in_set(Step::Turn).run_if(in_state(Mode::Classic)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            teach.after(Draw::Table).before(Draw::Overlay).run_if(shown),
        );
}

fn advance(mut finished: MessageReader<ShotFinished>, mut lessons: ResMut<Saved<Lessons>>) {
    if finished.read().count() > 0 && lessons.learned < LESSONS.len() {
        let learned = lessons.learned + 1;
        lessons.replace(Lessons { learned });
    }
}

fn teach(
    (screen, dock, text): (Res<Screen>, Res<Dock>, Res<Text>),
    (lessons, settings, device): (Res<Saved<Lessons>>, Res<Settings>, Res<Device>),
) {
    let Some(&(key, subject)) = LESSONS.get(lessons.learned).filter(|_| settings.tips) else {
        return;
    };
    let room = screen.table_area().shrink(10.0);
    // Bubbles stand to one side of the side pocket, so as not to hide it.
    let aside = BUBBLE_WIDTH / 2.0 + screen.length(POCKET_ROOM);
    let x = subject.map_or(room.center().x - aside, |subject| subject(&dock));
    let middle = subject.map_or(x, |_| x.max(room.center().x + aside));
    let middle = pos2(
        middle.min(room.right() - BUBBLE_WIDTH / 2.0 - 16.0),
        room.bottom(),
    );
    let (painter, words) = (screen.painter(), tr!(text, key, device = device.name()));
    widgets::bubble(
        &painter,
        (middle, Align2::CENTER_BOTTOM),
        &words,
        BUBBLE_WIDTH,
        theme::ACCENT,
    );
    if subject.is_some() {
        let arrow =
            [(-8.0, 0.0), (8.0, 0.0), (0.0, 9.0)].map(|(dx, dy)| pos2(x + dx, middle.y + dy));
        painter.add(egui::Shape::convex_polygon(
            arrow.to_vec(),
            theme::ACCENT,
            egui::Stroke::NONE,
        ));
    }
}
