//! The `runout` program, without a window.

mod coach;
mod drills;
mod learn;
mod matches;
#[cfg(feature = "online")]
mod online;
#[cfg(feature = "photo")]
mod photo;
mod refusals;
mod simulate;
mod soak;

use serde_json::{Value, json};
use std::io::Write;
use std::process::{Command, Stdio};

struct Run {
    status: i32,
    output: String,
    errors: String,
}

impl Run {
    fn results(&self) -> Vec<Value> {
        let lines = self.output.lines();
        lines.map(|it| serde_json::from_str(it).unwrap()).collect()
    }
}

fn runout(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = Command::new(env!("CARGO_BIN_EXE_runout"))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // A program that refuses its arguments never reads.
    std::thread::spawn(move || pipe.write_all(&input).ok());
    let done = child.wait_with_output().unwrap();
    Run {
        status: done.status.code().unwrap(),
        output: String::from_utf8(done.stdout).unwrap(),
        errors: String::from_utf8(done.stderr).unwrap(),
    }
}

/// Pots the 1 in a side pocket.
fn pot() -> Value {
    json!({
        "version": 1,
        "table": "9ft",
        "balls": [{"id": "cue", "position": [0.0, 0.0]}, {"id": "1", "position": [0.0, 0.3]}],
        "stroke": {"aim": 90.0, "speed": 1.5, "tip": [0.0, -0.3]}
    })
}

/// [`pot`] with one field, named by a JSON pointer, replaced or added.
fn pot_with(pointer: &str, value: Value) -> Value {
    let mut shot = pot();
    let (parent, field) = pointer.rsplit_once('/').unwrap();
    shot.pointer_mut(parent).unwrap()[field] = value;
    shot
}

#[test]
fn no_command_minds_a_reader_that_has_left() {
    let file = |name| format!("{}/{name}", env!("CARGO_MANIFEST_DIR"));
    let (shot, drill) = (
        file("tests/fixtures/layout.json"),
        file("assets/drills/stop.toml"),
    );
    for arguments in [
        &["simulate", &shot][..],
        &["simulate", &shot, "--threads", "1"],
        &["soak", "--shots", "10"],
        &["drills", &drill, &drill],
        &["--help"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_runout"));
        let done = command.args(arguments).stdout(writer).output().unwrap();
        let errors = String::from_utf8(done.stderr).unwrap();
        assert_eq!(
            (done.status.code(), &*errors),
            (Some(0), ""),
            "{arguments:?}"
        );
    }
}

#[test]
fn the_version_is_the_crate_s() {
    let wanted = format!("runout {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(runout(&["--version"], "").output, wanted);
}

#[test]
fn the_serial_number_that_macos_passes_is_ignored() {
    assert_eq!(runout(&["-psn_0_774333", "--version"], "").status, 0);
}
