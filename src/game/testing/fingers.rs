//! Touches, and the checks of the layout for fingers.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::{self, Event, Pos2};
use bevy_egui::input::EguiInputEvent;

use super::{TestGame, WindowSize, Words};
use crate::game::mode::Mode;
use crate::game::platform::Language;
use crate::game::ui::{Screen, theme};

/// A phone upright and on its side, and a tablet likewise, in points at its scale.
pub const HANDHELD_SIZES: [Vec2; 4] = [
    Vec2::new(390.0, 844.0),
    Vec2::new(844.0, 390.0),
    Vec2::new(656.0, 944.0),
    Vec2::new(944.0, 656.0),
];

impl TestGame {
    pub fn handheld(mode: Mode, language: Language, size: Vec2) -> Self {
        let mut game = Self::in_least_room(mode, language);
        game.resize(size);
        game
    }

    /// Finger 0 also moves egui's pointer, as bevy_egui has the first finger do.
    pub fn touch(&mut self, id: u64, phase: TouchPhase, pos: Pos2) {
        let (window, position) = (Entity::PLACEHOLDER, Vec2::new(pos.x, pos.y));
        self.post(TouchInput {
            phase,
            position,
            window,
            force: None,
            id,
        });
        let (button, modifiers) = (egui::PointerButton::Primary, default());
        let press = |pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers,
        };
        let events = match phase {
            _ if id > 0 => vec![],
            TouchPhase::Started => vec![Event::PointerMoved(pos), press(true)],
            TouchPhase::Moved => vec![Event::PointerMoved(pos)],
            TouchPhase::Ended => vec![press(false), Event::PointerGone],
            TouchPhase::Canceled => vec![Event::PointerGone],
        };
        for event in events {
            self.post(EguiInputEvent {
                context: window,
                event,
            });
        }
        self.update();
    }

    pub fn touch_tap(&mut self, at: Pos2) {
        self.touch(0, TouchPhase::Started, at);
        self.touch(0, TouchPhase::Ended, at);
        self.frames(4);
    }

    pub fn touch_on(&mut self, words: &str) {
        self.touch_tap(self.place_of_words(words));
    }

    pub fn swipe(&mut self, from: Pos2, to: Pos2) {
        self.touch(0, TouchPhase::Started, from);
        for step in 1..=8_u8 {
            self.touch(0, TouchPhase::Moved, from.lerp(to, f32::from(step) / 8.0));
        }
        self.touch(0, TouchPhase::Ended, to);
        self.frames(4);
    }

    /// At every size for fingers, with its sheet open.
    pub fn assert_fits_handhelds(&mut self, screen: &str) {
        let (usual, mut faults) = (self.get::<WindowSize>().0, Vec::new());
        for size in HANDHELD_SIZES {
            self.resize(size);
            self.get_mut::<Screen>().set_sheet_open();
            self.frames(6);
            let found = self.handheld_faults().into_iter();
            faults.extend(found.map(|it| format!("{screen} at {size}: {it}")));
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
        self.resize(usual);
    }

    /// Words that are cut off at a side, and buttons that are too low for a finger.
    pub fn handheld_faults(&self) -> Vec<String> {
        let (ctx, words) = (self.get::<Screen>().ctx(), &self.get::<Words>().0);
        let cut = words.iter().filter(|(_, place, clip)| {
            let shown = clip.intersect(ctx.content_rect()).x_range().expand(1.0);
            place.is_positive() && !(shown.contains(place.left()) && shown.contains(place.right()))
        });
        let mut faults = Vec::from_iter(cut.map(|it| format!("{:?} is cut off", it.0)));
        ctx.viewport(|viewport| {
            let all = viewport.prev_pass.widgets.layers().flat_map(|it| it.1);
            let buttons =
                all.filter(|it| it.enabled && it.sense.is_focusable() && it.sense.senses_click());
            for button in buttons.filter(|it| it.rect.height() < theme::FINGER - 0.5) {
                let label = words.iter().rfind(|it| button.rect.contains(it.1.center()));
                faults.push(format!(
                    "{:?} at {} is too low",
                    label.map(|it| &it.0),
                    button.rect
                ));
            }
        });
        faults
    }
}
