//! Sharing the window between panels and the table, and mapping between points and metres.

mod dodging;
mod form;
mod panels;
mod sheet;
mod stage;

use bevy::ecs::system::SystemParam;
use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::egui::{Id, LayerId, Order, Painter, Pos2, Rect};
use bevy_egui::{EguiContext, EguiPrimaryContextPass, PrimaryEguiContext, egui};

use crate::game::table::{TableInPlay, outer_size};
use crate::game::ui::{
    Device, Draw, Framing, Lens, Overlay, TableMapping, TablePainter, Text, theme,
};
use form::Form;
#[cfg(test)]
pub use form::LEAST_ROOM;
use sheet::Sheet;

const HAS_DIALOG: &str = "has dialog";
/// Between the table and whatever is around it, in points.
const TABLE_MARGIN: f32 = 10.0;
/// Marks are this large on the cloth when it is seen in perspective, in points for each metre.
const MARKS_SCALE: f32 = 620.0;
/// A pointer above the horizon points this far, in metres.
const HORIZON: f32 = 10.0;

#[derive(Resource, Clone)]
pub struct Screen {
    ctx: egui::Context,
    form: Form,
    /// The player has turned to a touch screen, so even a large window is laid out for fingers.
    pub is_touched: bool,
    pub(super) sheet: Sheet,
    /// What the panels so far have left for the table.
    free: Rect,
    /// The width that a side card takes from the right of it, when the whole table is shown.
    card_width: f32,
    foot_height: f32,
    /// In the last pass, for what is drawn before this one's dialog.
    pub had_dialog: bool,
    /// The side card of this pass is being read, so it may move but never fades.
    pub is_card_needed: bool,
    /// Where the pockets in play were in the last pass.
    kept_in_view: Vec<Rect>,
    /// The middle of the top bar, which belongs to the mode.
    pub(super) scoreboard: Rect,
    /// Room for one more button in the top bar.
    pub(super) beside_help: Rect,
    pub mapping: TableMapping,
    /// The camera's wish, which takes effect when the panels have been laid out.
    pub framing: Framing,
    lens: Option<Lens>,
    ball_radius: f32,
}

/// What a system draws with: the window, the player's language, and the device that prompts name.
#[derive(SystemParam)]
pub struct Canvas<'w> {
    pub screen: ResMut<'w, Screen>,
    pub text: Res<'w, Text>,
    pub device: Res<'w, Device>,
}

impl Default for Screen {
    fn default() -> Self {
        Self {
            ctx: default(),
            form: default(),
            is_touched: false,
            sheet: default(),
            free: Rect::ZERO,
            scoreboard: Rect::ZERO,
            beside_help: Rect::ZERO,
            mapping: TableMapping {
                origin: Pos2::ZERO,
                points_per_metre: 1.0,
                is_upright: false,
            },
            card_width: 0.0,
            foot_height: 0.0,
            had_dialog: false,
            is_card_needed: false,
            kept_in_view: Vec::new(),
            framing: Framing::Overhead {
                zoom: 1.0,
                pan: Vec2::ZERO,
            },
            lens: None,
            ball_radius: 0.0,
        }
    }
}

impl Screen {
    pub fn ctx(&self) -> &egui::Context {
        &self.ctx
    }

    /// The part of the window that shows the table.
    pub fn table_area(&self) -> Rect {
        self.free
    }

    /// The same, less a side card's column.
    pub fn clear_area(&self) -> Rect {
        self.free.with_max_x(self.free.right() - self.card_width)
    }

    /// None overhead.
    pub fn lens(&self) -> Option<Lens> {
        self.lens
    }

    pub fn is_overhead(&self) -> bool {
        self.lens.is_none()
    }

    /// Paints on the cloth, at the places that [`Self::point`] gives. Overhead those are the window's
    /// own. In perspective the marks are [lifted](Self::lift_marks) and laid on the cloth in the room.
    pub fn painter(&self) -> TablePainter {
        let painter = match self.lens {
            None => self.upright_painter(),
            Some(_) => Painter::new(self.ctx.clone(), Self::marks_layer(), Rect::EVERYTHING),
        };
        let mapping = self.mapping;
        TablePainter { painter, mapping }
    }

    fn marks_layer() -> LayerId {
        LayerId::new(Order::Background, Id::new("marks"))
    }

    /// Takes what has been painted on the cloth in perspective, so that egui does not draw it.
    pub fn take_cloth_marks(&self) -> Vec<egui::Shape> {
        let layer = Self::marks_layer();
        let marks = self.ctx.graphics_mut(|it| std::mem::take(it.entry(layer)));
        marks.all_entries().map(|it| it.shape.clone()).collect()
    }

    /// Paints what faces the player, such as words, over the table and under every widget.
    pub fn upright_painter(&self) -> Painter {
        Painter::new(self.ctx.clone(), LayerId::background(), self.free)
    }

    /// Where a ball at `place` appears in the window, and the points for each metre there.
    pub fn project(&self, place: DVec2) -> Option<(Pos2, f32)> {
        match self.lens {
            None => Some((self.point(place), self.length(1.0))),
            Some(lens) => lens.project(place.as_vec2().extend(self.ball_radius)),
        }
    }

    pub fn topmost_painter(&self) -> Painter {
        (self.ctx).layer_painter(LayerId::new(Order::Tooltip, Id::new("topmost")))
    }

    pub fn point(&self, place: DVec2) -> Pos2 {
        self.mapping.point(place)
    }

    pub fn length(&self, metres: f64) -> f32 {
        self.mapping.length(metres)
    }

    /// The place of a ball that appears at this point of the window.
    pub fn on_table(&self, point: Pos2) -> DVec2 {
        match self.lens {
            None => self.mapping.place(point),
            Some(lens) => lens.place_at(point, self.ball_radius, HORIZON).as_dvec2(),
        }
    }

    /// Whether a click at `point` is meant for the table rather than a widget.
    pub fn is_table(&self, point: Pos2) -> bool {
        let layer = self.ctx.layer_id_at(point);
        self.free.contains(point)
            && layer.is_none_or(|layer| layer.order == Order::Background)
            && !self.is_covered()
            && !self.ctx.any_popup_open()
    }

    pub fn has_dialog(&self) -> bool {
        self.ctx.data(|data| data.get_temp(Id::new(HAS_DIALOG))) == Some(true)
    }

    /// An overlay is open.
    pub fn is_covered(&self) -> bool {
        self.ctx.memory(|memory| memory.top_modal_layer().is_some())
    }

    /// Keys go to the widgets rather than the cue.
    pub fn has_keyboard(&self) -> bool {
        self.is_covered() || self.ctx.memory(|memory| memory.focused().is_some())
    }

    /// Gives the keyboard back to the cue.
    pub fn release_focus(&self) {
        self.ctx.memory_mut(egui::Memory::stop_text_input);
    }
}

pub(super) fn plugin(app: &mut App) {
    let layout = (
        (form::choose, begin).chain().before(Draw::Bars),
        fit_table.after(Draw::Panels).before(Draw::Table),
    );
    let has_usual_scale = |overlay: Res<Overlay>| *overlay != Overlay::RealTable;
    app.init_resource::<Screen>()
        .add_systems(
            First,
            (
                adopt_context,
                form::scale_with_window.run_if(has_usual_scale),
            )
                .chain(),
        )
        .add_systems(EguiPrimaryContextPass, layout);
}

fn adopt_context(
    mut context: Single<&mut EguiContext, Added<PrimaryEguiContext>>,
    mut screen: ResMut<Screen>,
) {
    screen.ctx = context.get_mut().clone();
    theme::install(&screen.ctx);
}

fn begin(mut screen: ResMut<Screen>) {
    (screen.had_dialog, screen.is_card_needed) = (screen.has_dialog(), false);
    screen.sheet.begin_pass();
    screen.kept_in_view = screen.take_kept_in_view();
    (screen.free, screen.card_width, screen.foot_height) = (screen.ctx.content_rect(), 0.0, 0.0);
    screen
        .ctx
        .data_mut(|data| data.insert_temp(Id::new(HAS_DIALOG), false));
}

fn fit_table(field: Res<TableInPlay>, mut screen: ResMut<Screen>) {
    let (area, size) = (screen.clear_area(), outer_size(&field.table));
    let is_upright = screen.is_upright() && matches!(screen.framing, Framing::Overhead { .. });
    let margin = if screen.is_handheld() {
        2.0
    } else {
        TABLE_MARGIN
    };
    let room = area.shrink(margin).size().max(egui::Vec2::ONE);
    let room = if is_upright { room.yx() } else { room };
    screen.ball_radius = field.radius() as f32;
    let mut mapping = TableMapping {
        origin: Pos2::ZERO,
        points_per_metre: MARKS_SCALE,
        is_upright,
    };
    screen.lens = match screen.framing {
        Framing::Overhead { zoom, pan } => {
            mapping.points_per_metre = zoom * (room.x / size.x).min(room.y / size.y);
            mapping.origin = area.center() - mapping.point(pan.as_dvec2()).to_vec2();
            None
        }
        Framing::Perspective(eye) => Some(Lens::new(eye, screen.free)),
    };
    screen.mapping = mapping;
}
