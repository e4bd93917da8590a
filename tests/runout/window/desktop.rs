//! A virtual desktop, and the state that the game logs while it runs there.

use serde::Deserialize;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

/// Only a hang takes this long, even with software rendering on a busy machine.
const PATIENCE: Duration = Duration::from_secs(120);

struct KilledOnDrop(Child);

impl Drop for KilledOnDrop {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    _server: KilledOnDrop,
    display: String,
}

impl Desktop {
    pub fn new() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -noreset -nolisten tcp -screen 0 1280x720x24".split(' '));
        let started = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = KilledOnDrop(started.expect("the README's packages include Xvfb"));
        let mut lines = BufReader::new(server.0.stdout.take().unwrap()).lines();
        Self {
            display: format!(":{}", lines.next().unwrap().unwrap()),
            _server: server,
        }
    }

    pub fn display(&self) -> &str {
        &self.display
    }

    pub fn xdotool(&self, words: &str) -> String {
        let mut xdotool = Command::new("xdotool");
        xdotool.args(words.split(' ')).env("DISPLAY", &self.display);
        let done = xdotool
            .output()
            .expect("the README's packages include xdotool");
        assert!(done.status.success(), "xdotool {words}: {done:?}");
        String::from_utf8(done.stdout).unwrap()
    }

    pub fn open(&self, mut game: Command) -> Window<'_> {
        game.env("DISPLAY", &self.display);
        game.env("WINIT_X11_SCALE_FACTOR", "1");
        game.env("RUST_LOG", "error,runout=debug")
            .env("NO_COLOR", "1");
        let mut game = KilledOnDrop(game.stderr(Stdio::piped()).spawn().unwrap());
        let log = BufReader::new(game.0.stderr.take().unwrap());
        let (sender, lines) = channel();
        std::thread::spawn(move || log.lines().try_for_each(|it| sender.send(it.ok()?).ok()));
        Window {
            game,
            desktop: self,
            lines,
            state: State::default(),
        }
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct State {
    pub control: String,
    pub moving: bool,
    pub drawn_back: bool,
    pub aim: f64,
    pub speed: f64,
    pub tip: [f64; 2],
    pub balls: Vec<(String, f64, f64)>,
    pub tip_pixel: [f64; 2],
    origin_pixel: [f64; 2],
    one_metre_pixel: [f64; 2],
}

impl State {
    pub fn is_cue_ball_near(&self, [x, y]: [f64; 2]) -> bool {
        let mut balls = self.balls.iter();
        balls.any(|it| it.0 == "Cue" && (it.1 - x).hypot(it.2 - y) < 0.005)
    }

    fn is_laid_out(&self) -> bool {
        self.one_metre_pixel[0] - self.origin_pixel[0] > 100.0 && self.tip_pixel[0] > 0.0
    }
}

pub struct Window<'a> {
    game: KilledOnDrop,
    desktop: &'a Desktop,
    lines: Receiver<String>,
    state: State,
}

impl Window<'_> {
    /// Tests wait for a state and never for a length of time, as frames can be very slow.
    pub fn wait_for(&mut self, what: &str, wanted: impl Fn(&State) -> bool) -> State {
        let deadline = Instant::now() + PATIENCE;
        while !(self.state.is_laid_out() && wanted(&self.state)) {
            let left = deadline.saturating_duration_since(Instant::now());
            let line = self.lines.recv_timeout(left);
            let line = line.unwrap_or_else(|why| panic!("{what}: {why}, in {:?}", self.state));
            match line.split_once(" state ") {
                Some((_, json)) => self.state = serde_json::from_str(json).unwrap(),
                None => {
                    let is_graphics = line.contains("pipeline") || line.contains("wgpu_core");
                    assert!(!(is_graphics && line.contains("ERROR")), "{line}");
                    println!("{line}");
                }
            }
        }
        self.state.clone()
    }

    pub fn network_sockets(&self) -> usize {
        let process = format!("/proc/{}", self.game.0.id());
        let tables = ["tcp", "tcp6", "udp", "udp6"]
            .map(|kind| {
                std::fs::read_to_string(format!("{process}/net/{kind}")).unwrap_or_default()
            })
            .concat();
        let known = Vec::from_iter(
            tables
                .lines()
                .filter_map(|row| Some(format!("socket:[{}]", row.split_whitespace().nth(9)?))),
        );
        let open = std::fs::read_dir(format!("{process}/fd"))
            .unwrap()
            .flatten();
        open.filter_map(|entry| std::fs::read_link(entry.path()).ok())
            .filter(|target| known.iter().any(|socket| target.as_os_str() == &socket[..]))
            .count()
    }

    pub fn point_at(&self, place: [f64; 2]) {
        let (origin, metre) = (self.state.origin_pixel, self.state.one_metre_pixel);
        self.point_at_pixel([0, 1].map(|it| origin[it] + (metre[it] - origin[it]) * place[it]));
    }

    pub fn point_at_pixel(&self, [x, y]: [f64; 2]) {
        let words = format!("search --name ^Runout$ mousemove --window %1 {x:.0} {y:.0}");
        self.desktop.xdotool(&words);
    }
}
