//! `runout photo`: a picture in, a position out.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::{Value, json};

use super::{fail, ignore_broken_pipe, shot_input, table_names};
use crate::files::shot::CUE;
use crate::photo::{self, Camera, Network, PhotoError, Picture, Reading};
use crate::physics::TableName;
use crate::rules::Playfield;
use crate::text::{Language, Text};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A JPEG, PNG or WebP picture of a table; `-` is standard input
    file: PathBuf,
    /// The table in the picture, whose size gives the scale
    #[arg(long, default_value = "9ft", ignore_case = true, value_parser = table_names())]
    table: TableName,
    /// Print the table's corners and each ball's pixel, in place of a shot
    #[arg(long)]
    report: bool,
    /// Weights from scripts/photo/train.py, in place of those built in
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments) -> ExitCode {
    let printed = answer(arguments).and_then(|answer| writeln!(io::stdout(), "{answer}"));
    ignore_broken_pipe(printed).map_or_else(fail, |()| ExitCode::SUCCESS)
}

fn answer(arguments: &Arguments) -> io::Result<Value> {
    let read = |path| {
        let (input, _) = shot_input::open(path)?;
        photo::read_bytes(input).map_err(|error| shot_input::unreadable(path, error))
    };
    let refused = |error: PhotoError| {
        let text = Text::with_terms(Language::English, String::new());
        io::Error::other(error.in_words(&text))
    };
    let network = match &arguments.weights {
        Some(path) => Network::load(read(path)?),
        None => Network::built_in(),
    };
    let network = network.map_err(refused)?;
    let picture = Picture::decode(&read(&arguments.file)?).map_err(refused)?;
    let field = Playfield::standard(arguments.table);
    let reading = Reading::of(&network, &picture, &field).map_err(refused)?;
    let shot = reading.shot(&field);
    for warning in warnings(&reading, &picture) {
        writeln!(io::stderr(), "runout: {warning}")?;
    }
    if arguments.report {
        let camera = Camera::solve(reading.corners, picture.size(), &field);
        let balls = reading.balls.iter().zip(&shot.balls).map(|(ball, placed)| {
            json!({"id": ball.id, "position": placed.position, "pixel": ball.pixel, "doubtful": ball.doubtful})
        });
        let corners = camera.map(|it| it.bed_corners(&field));
        return Ok(json!({"corners": corners, "balls": Vec::from_iter(balls)}));
    }
    Ok(serde_json::to_value(shot)?)
}

fn warnings(reading: &Reading, picture: &Picture) -> impl Iterator<Item = String> {
    let doubtful = reading.balls.iter().filter(|it| it.doubtful);
    let doubtful = Vec::from_iter(doubtful.map(|it| it.id.as_str())).join(", ");
    let has_cue_ball = reading.balls.iter().any(|it| it.id == CUE);
    let warnings = [
        (reading.corners.is_cut_off(picture.size())).then(|| {
            "a whole side of the table is out of the picture, so the places are guesses".into()
        }),
        (!doubtful.is_empty())
            .then(|| format!("check these balls, which were hard to make out: {doubtful}")),
        (reading.is_unconvincing())
            .then(|| "if this is another game's table, name it with --table".into()),
        (!has_cue_ball).then(|| "no cue ball was seen: add it, or give the coach --in-hand".into()),
    ];
    warnings.into_iter().flatten()
}
