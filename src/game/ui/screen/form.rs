//! Which of the two layouts the window has, and how large a point is in it.

use bevy::prelude::*;

use super::Screen;
use crate::game::platform::Settings;
use crate::game::ui::{Device, theme};

/// The window that is drawn at one point to a pixel.
const NOMINAL_WINDOW: Vec2 = Vec2::new(1280.0, 720.0);
/// Widgets grow more slowly than the window: by this power of its size.
const GROWTH: f32 = 0.6;
/// No scale leaves the desktop's layout less room than this, in points.
pub const LEAST_ROOM: Vec2 = Vec2::new(1060.0, 596.0);
/// No desktop's window is this small, in the system's points.
const SMALL_WINDOW: Vec2 = Vec2::new(950.0, 530.0);
/// On a tablet, widgets grow until its shorter side has this many points, up to this scale.
const TABLET_SIDE: f32 = 640.0;
const LARGEST_TOUCH_SCALE: f32 = 1.25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Desktop,
    /// For fingers, in a window that is wider than it is tall.
    Sideways,
    /// For fingers, with the table's head at the bottom.
    Upright,
}

impl Form {
    fn of(window: Vec2, is_touched: bool) -> Self {
        // A minimised window has no size.
        let is_small = window.cmplt(SMALL_WINDOW).any() && window.min_element() > 1.0;
        match (is_small || is_touched, window.y > window.x) {
            (false, _) => Self::Desktop,
            (true, false) => Self::Sideways,
            (true, true) => Self::Upright,
        }
    }
}

impl Screen {
    /// The layout is for fingers: large targets, and panels as sheets.
    pub fn is_handheld(&self) -> bool {
        self.form != Form::Desktop
    }

    pub fn is_upright(&self) -> bool {
        self.form == Form::Upright
    }

    /// From the window's right and up to the table's, seen from above.
    pub fn overhead_turn(&self) -> Quat {
        match self.form {
            Form::Upright => Quat::from_rotation_z(-std::f32::consts::FRAC_PI_2),
            Form::Desktop | Form::Sideways => Quat::IDENTITY,
        }
    }
}

pub(super) fn scale_with_window(
    window: Single<&Window>,
    settings: Res<Settings>,
    screen: Res<Screen>,
) {
    let (size, chosen) = (window.size(), f32::from(settings.ui_scale) / 100.0);
    let fit = |room: Vec2| (size / room).min_element();
    let wanted = match Form::of(size, screen.is_touched) {
        Form::Desktop => (fit(NOMINAL_WINDOW).powf(GROWTH) * chosen).min(fit(LEAST_ROOM)),
        _ => (size.min_element() / TABLET_SIDE * chosen).clamp(1.0, LARGEST_TOUCH_SCALE),
    };
    if wanted > 0.0 {
        screen.ctx.set_zoom_factor(wanted);
    }
}

pub(super) fn choose(mut screen: ResMut<Screen>, mut device: ResMut<Device>) {
    let size = screen.ctx.content_rect().size() * screen.ctx.zoom_factor();
    let form = Form::of(Vec2::new(size.x, size.y), screen.is_touched);
    let was_handheld = screen.is_handheld();
    screen.form = form;
    if screen.is_handheld() != was_handheld {
        theme::size_for(&screen.ctx, !was_handheld);
        // A phone's first prompt comes before its first touch.
        if !was_handheld {
            *device = Device::Touch;
        } else if *device == Device::Touch {
            *device = Device::Mouse;
        }
    }
}
