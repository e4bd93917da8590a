//! The window opens where it was left, and never larger than the desktop has room for.

use bevy::ecs::system::{NonSendMarker, SystemParam};
use bevy::prelude::*;
use bevy::window::{WindowCreated, WindowMode, WindowResized};
use bevy::winit::WINIT_WINDOWS;
use serde::{Deserialize, Serialize};

use crate::files::store::Document;
use crate::game::platform::{Saved, Wake};

/// The most that a title bar and a task bar take of a screen's height, in points. Winit does not
/// give the work area, so a first window that might not fit is maximised, which the desktop fits exactly.
const BARS: f32 = 96.0;
/// This much of the window's corner has to be on a screen, in pixels.
const VISIBLE_CORNER: i32 = 64;
/// Seconds of rest after a move before it is saved.
const SETTLING: f32 = 0.4;
const SIDES: std::ops::RangeInclusive<f32> = 100.0..=16384.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WindowPlace {
    /// In points. This and the corner are those of the window when it is not maximised.
    size: Option<[f32; 2]>,
    /// In pixels.
    corner: Option<[i32; 2]>,
    maximised: bool,
}

impl Document for WindowPlace {
    const FILE: &'static str = "window.json";
    const VERSION: u64 = 1;

    fn check(&self) -> Result<(), String> {
        let has_size = self.size.iter().flatten().all(|side| SIDES.contains(side));
        let has_corner = (self.corner.iter().flatten()).all(|&at| i16::try_from(at).is_ok());
        (has_size && has_corner)
            .then_some(())
            .ok_or("`size` or `corner` is beyond any screen".into())
    }
}

impl WindowPlace {
    /// Both in points.
    fn is_to_be_maximised(&self, window: Vec2, screen: Vec2) -> bool {
        let bars = if self.size.is_some() { 0.0 } else { BARS };
        self.maximised || window.cmpgt(screen - Vec2::Y * bars).any()
    }

    fn is_off_screen(&self, screens: impl IntoIterator<Item = IRect>) -> bool {
        let grip = self
            .corner
            .map(|corner| IVec2::from(corner) + VISIBLE_CORNER);
        grip.is_some_and(|grip| !screens.into_iter().any(|screen| screen.contains(grip)))
    }
}

pub fn plugin(app: &mut App) {
    let world = app.init_resource::<Saved<WindowPlace>>().world_mut();
    let place = ***world.resource::<Saved<WindowPlace>>();
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        if let Some([width, height]) = place.size {
            window.resolution.set(width, height);
        }
        window.position = match place.corner {
            Some(corner) => WindowPosition::At(corner.into()),
            // It would stagger new windows down the screen.
            None if cfg!(windows) => WindowPosition::Centered(MonitorSelection::Primary),
            None => WindowPosition::Automatic,
        };
    }
    app.add_systems(
        Update,
        (fit_screen.run_if(on_message::<WindowCreated>), remember).chain(),
    );
}

fn fit_screen(
    window: Single<(Entity, &mut Window)>,
    saved: Res<Saved<WindowPlace>>,
    _: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    WINIT_WINDOWS.with_borrow(|windows| {
        let Some(native) = windows.get_window(entity) else {
            return;
        };
        let screens = native.available_monitors().map(|screen| {
            let corner = IVec2::from_array(screen.position().into());
            IRect::from_corners(corner, corner + IVec2::from_array(screen.size().into()))
        });
        if saved.is_off_screen(screens) {
            window.position = WindowPosition::Centered(MonitorSelection::Primary);
        }
        let room = native.current_monitor().map_or(Vec2::INFINITY, |screen| {
            <[f32; 2]>::from(screen.size().to_logical::<f32>(screen.scale_factor())).into()
        });
        if saved.is_to_be_maximised(window.size(), room) {
            window.set_maximized(true);
        }
    });
}

#[derive(SystemParam)]
struct WindowChanges<'w, 's> {
    moves: MessageReader<'w, 's, WindowMoved>,
    resizes: MessageReader<'w, 's, WindowResized>,
}

fn remember(
    mut changes: WindowChanges,
    window: Single<(Entity, &Window)>,
    time: Res<Time<Real>>,
    mut saved: ResMut<Saved<WindowPlace>>,
    mut wake: ResMut<Wake>,
    mut settling: Local<Option<Timer>>,
    _: NonSendMarker,
) {
    let is_settled = settling.take_if(|timer| wake.tick(timer, &time)).is_some();
    if changes.moves.read().count() + changes.resizes.read().count() > 0 {
        *settling = Some(Timer::from_seconds(SETTLING, TimerMode::Once));
        return wake.after(SETTLING);
    }
    let (entity, window) = *window;
    if !is_settled || window.mode != WindowMode::Windowed {
        return;
    }
    let place = WINIT_WINDOWS.with_borrow(|windows| {
        let native = windows
            .get_window(entity)
            .filter(|native| native.is_minimized() != Some(true))?;
        Some(match native.is_maximized() {
            true => WindowPlace {
                maximised: true,
                ..***saved
            },
            false => WindowPlace {
                size: Some(window.size().into()),
                corner: native.outer_position().ok().map(Into::into),
                maximised: false,
            },
        })
    });
    if let Some(place) = place.filter(|place| *place != ***saved && place.check().is_ok()) {
        saved.replace(place);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::store::tests::open_fixture;

    #[test]
    fn a_first_window_is_maximised_on_a_small_laptop_and_at_a_large_scale() {
        let maximised = |screen: [f32; 2]| {
            WindowPlace::default().is_to_be_maximised(Vec2::new(1280.0, 720.0), screen.into())
        };
        assert!(maximised([1366.0, 768.0]) && maximised([1280.0, 720.0]));
        assert!(!maximised([1536.0, 864.0]) && !maximised([1920.0, 1080.0]));
    }

    #[test]
    fn a_stored_place_is_kept_while_its_screen_is_there() {
        let place: WindowPlace =
            open_fixture(include_str!("../../../../tests/fixtures/window.json"));
        let [main, second] = [IRect::new(0, 0, 1920, 1080), IRect::new(1920, 0, 3286, 768)];
        assert!(!place.is_off_screen([main, second]) && place.is_off_screen([main]));
        assert!(!place.is_to_be_maximised(place.size.unwrap().into(), Vec2::new(1366.0, 768.0)));
    }
}
