//! Words that come and go over the table.

use egui::{Align2, Color32, vec2};

use crate::game::prelude::*;

/// All in seconds.
const FADE: f32 = 0.3;
const BANNER_TIME: f32 = 1.9;
const NOTICE_TIME: f32 = 2.5;
const READING_TIME_PER_BYTE: f32 = 0.05;

const MOST_NOTICES: usize = 3;
const NOTICE_WIDTH: f32 = 620.0;
const BANNER_SIZE: f32 = 58.0;
/// How far a banner drifts up in its life, in points.
const BANNER_DRIFT: f32 = 26.0;

/// A sentence to show for a few seconds at the top of the table.
#[derive(Message)]
pub(in crate::game) struct Notice(pub(in crate::game) String);

/// A few large words to fade in and out over the table.
#[derive(Message)]
pub(in crate::game) struct Banner(pub(in crate::game) String);

struct Showing {
    words: String,
    from: f32,
    until: f32,
}

impl Showing {
    fn new(words: &str, from: f32, seconds: f32) -> Self {
        let (words, until) = (words.to_owned(), from + seconds);
        Self { words, from, until }
    }

    /// Also asks for the frames that the fade needs.
    fn opacity(&self, now: f32, settings: &Settings, wake: &mut Wake) -> f32 {
        let opacity = match settings.reduced_motion {
            true => 1.0,
            false => ((now - self.from).min(self.until - now) / FADE).min(1.0),
        };
        wake.after(if opacity < 1.0 {
            0.0
        } else {
            self.until - FADE - now
        });
        opacity
    }
}

#[derive(Resource, Default)]
struct Board {
    notices: Vec<Showing>,
    banner: Option<Showing>,
}

pub(super) fn plugin(app: &mut App) {
    let drawing = (draw_banner, draw_notices).chain().in_set(Draw::Overlay);
    app.add_message::<Notice>()
        .add_message::<Banner>()
        .init_resource::<Board>()
        .add_systems(Update, post.after(Step::View))
        .add_systems(EguiPrimaryContextPass, drawing);
}

fn post(
    mut notices: MessageReader<Notice>,
    mut banners: MessageReader<Banner>,
    time: Res<Time<Real>>,
    mut board: ResMut<Board>,
) {
    let now = time.elapsed_secs();
    board.notices.retain(|notice| notice.until > now);
    board.banner.take_if(|banner| banner.until <= now);
    for Notice(words) in notices.read() {
        let seconds = NOTICE_TIME + READING_TIME_PER_BYTE * words.len() as f32;
        board.notices.retain(|notice| notice.words != *words);
        board.notices.push(Showing::new(words, now, seconds));
    }
    let excess = board.notices.len().saturating_sub(MOST_NOTICES);
    board.notices.drain(..excess);
    if let Some(Banner(words)) = banners.read().last() {
        board.banner = Some(Showing::new(words, now, BANNER_TIME));
    }
}

fn draw_banner(
    (board, screen, settings): (Res<Board>, Res<Screen>, Res<Settings>),
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
) {
    let Some(banner) = &board.banner else { return };
    let now = time.elapsed_secs();
    let mut painter = screen.painter();
    painter.set_opacity(banner.opacity(now, &settings, &mut wake));
    let mut centre = screen.table_area().lerp_inside([0.5, 0.36]);
    if !settings.reduced_motion {
        centre.y -= BANNER_DRIFT * (now - banner.from) / BANNER_TIME;
        wake.now();
    }
    for (drop, colour) in [(3.0, Color32::from_black_alpha(150)), (0.0, theme::ACCENT)] {
        let (at, font) = (centre + vec2(0.0, drop), theme::strong(BANNER_SIZE));
        painter.text(at, Align2::CENTER_CENTER, &banner.words, font, colour);
    }
}

fn draw_notices(
    (board, screen, settings): (Res<Board>, Res<Screen>, Res<Settings>),
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
) {
    let mut top = screen.table_area().center_top() + vec2(0.0, 12.0);
    for notice in &board.notices {
        let mut painter = screen.topmost_painter();
        painter.set_opacity(notice.opacity(time.elapsed_secs(), &settings, &mut wake));
        let anchor = (top, Align2::CENTER_TOP);
        let rect = widgets::bubble(&painter, anchor, &notice.words, NOTICE_WIDTH, theme::LINE);
        top.y = rect.bottom() + 6.0;
    }
}
