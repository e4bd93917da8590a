//! Sparks for a combo, and confetti for a win.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::{Color32, Vec2, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::notices::draw_banner;
use crate::game::platform::{Settings, Wake};
use crate::game::step::Step;
use crate::game::ui::{Draw, PaintExt, Screen, theme};

const COLOURS: [Color32; 5] = [
    theme::ACCENT,
    theme::TEXT,
    theme::GOOD,
    theme::BAD,
    theme::CHALK,
];
/// The air slows a scrap by this share a second, and it ends by falling so many points a second.
const DRAG: f32 = 2.6;
const FALL: f32 = 130.0;

/// It is heard as well as seen.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Celebration {
    /// So many in a row.
    Combo(u32),
    Win,
    /// A run-out, a title or three stars.
    Triumph,
}

impl Celebration {
    /// How many scraps there are, how fast they start in points a second, and for how many seconds.
    fn burst(self) -> (u32, f32, f32) {
        match self {
            Self::Combo(count) => (7 * count.min(10), 900.0, 1.0),
            Self::Win => (90, 1400.0, 2.0),
            Self::Triumph => (240, 1900.0, 3.2),
        }
    }
}

#[derive(Resource, Default)]
struct Burst(Option<(Celebration, Timer)>);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Celebration>()
        .init_resource::<Burst>()
        .add_systems(Update, advance.in_set(Step::View))
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Draw::Overlay).after(draw_banner),
        );
}

fn advance(
    mut celebrations: MessageReader<Celebration>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut burst: ResMut<Burst>,
    mut wake: ResMut<Wake>,
) {
    burst.0.take_if(|it| it.1.tick(time.delta()).is_finished());
    let latest = celebrations.read().last();
    if let Some(&celebration) = latest.filter(|_| !settings.reduced_motion) {
        let life = Timer::from_seconds(celebration.burst().2, TimerMode::Once);
        burst.0 = Some((celebration, life));
    }
    if burst.0.is_some() {
        wake.now();
    }
}

fn draw(burst: Res<Burst>, screen: Res<Screen>) {
    let Some((celebration, timer)) = &burst.0 else {
        return;
    };
    let ((count, fastest, _), time) = (celebration.burst(), timer.elapsed_secs());
    // Play goes on after a combo, so its sparks keep to the bar that has its banner.
    let (mut painter, origin, colours) = match celebration {
        Celebration::Combo(_) => {
            let bar = screen
                .ctx()
                .content_rect()
                .with_max_y(screen.table_area().top());
            let painter = screen.topmost_painter().with_clip_rect(bar);
            (painter, screen.scoreboard.center(), &COLOURS[..2])
        }
        Celebration::Win | Celebration::Triumph => {
            let origin = screen.clear_area().lerp_inside([0.5, 0.34]);
            (screen.topmost_painter(), origin, &COLOURS[..])
        }
    };
    let height = if let Celebration::Combo(_) = celebration {
        0.12
    } else {
        1.0
    };
    painter.set_opacity((3.0 * timer.fraction_remaining()).min(1.0));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let flown = (1.0 - (-DRAG * time).exp()) / DRAG;
    for scrap in 0..count as usize {
        let [way, speed, spin]: [f32; 3] = rng.random();
        let velocity =
            Vec2::angled(std::f32::consts::TAU * way) * vec2(1.0, 0.6) * fastest * speed.sqrt();
        let moved = velocity * flown + Vec2::DOWN * FALL * (0.5 + spin) * (time - flown);
        let centre = origin + moved * vec2(1.0, height);
        let angle = 40.0 * way + (4.0 + 6.0 * spin) * time;
        let half = vec2(10.0, 1.5 + 5.0 * (1.7 * angle).sin().abs()) / 2.0;
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|(x, y)| centre + Rot2::from_angle(angle) * (half * vec2(x, y)));
        painter.polygon(corners, colours[scrap % colours.len()]);
    }
}
