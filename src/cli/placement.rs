//! `runout placement`: simulated players take the real table's placement test.

use std::io::{self, Write};
use std::process::ExitCode;

use super::{fail, ignore_broken_pipe};
use crate::math::Ratio;
use crate::physics::TableName;
use crate::training::real_table::trial::{Flaw, Players};
use crate::training::real_table::{Exercise, RealTables, SetOutCourse};

const NEAR: f64 = 75.0;
/// The ratings of those whose own is to be found, and of those whose flaw is.
const ALL: [f64; 2] = [200.0, 800.0];
const LEAGUE: [f64; 2] = [400.0, 650.0];
const BANDS: usize = 3;
/// A flaw is looked for after one test, and after this many.
const MORE_TESTS: usize = 4;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// How many players there are in each trial
    #[arg(long, value_name = "N", default_value_t = 900, value_parser = clap::value_parser!(u32).range(3..=100_000))]
    players: u32,
    /// A pool table: 7ft, 8ft, 9ft, tournament or heyball
    #[arg(long, value_name = "NAME", default_value = "9ft", value_parser = pool_table)]
    table: TableName,
    /// The same seed gives the same result on any machine
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

fn pool_table(name: &str) -> Result<TableName, &'static str> {
    let table = TableName::from_name(name).filter(|&it| RealTables::is_for_pool(&it.into()));
    table.ok_or("expected 7ft, 8ft, 9ft, tournament or heyball")
}

pub(super) fn run(arguments: &Arguments) -> ExitCode {
    let Some(test) = SetOutCourse::of(&Exercise::Placement, arguments.table.into()) else {
        return fail("the test's drills cannot be read");
    };
    ignore_broken_pipe(report(&test, arguments)).map_or_else(fail, |()| ExitCode::SUCCESS)
}

fn share(values: impl Iterator<Item = bool>) -> String {
    Ratio::of(values).percent().unwrap_or_default()
}

fn report(test: &SetOutCourse, arguments: &Arguments) -> io::Result<()> {
    let (mut out, count) = (io::stdout(), arguments.players as usize);
    let even = Players {
        count,
        span: ALL,
        flaw: None,
        seed: arguments.seed,
    };
    let assessed = test.assessments(even, 1).into_iter();
    let found =
        Vec::from_iter(assessed.filter_map(|(truth, it)| Some((truth.points(), it.overall?))));
    writeln!(
        out,
        "rated    {:<20}{:<20}mean error  stated deviation",
        "within 75", "within deviation"
    )?;
    for band in found.chunks(count.div_ceil(BANDS)).chain([&found[..]]) {
        let errors = || band.iter().map(|(truth, it)| (it.mean - truth, it.std_dev));
        let mean = |of: fn((f64, f64)) -> f64| errors().map(of).sum::<f64>() / band.len() as f64;
        writeln!(
            out,
            "{}-{}  {:<20}{:<20}{:>+10.0}  {:>16.0}",
            band[0].0,
            band[band.len() - 1].0,
            share(errors().map(|it| it.0.abs() <= NEAR)),
            share(errors().map(|it| it.0.abs() <= it.1)),
            mean(|it| it.0),
            mean(|it| it.1),
        )?;
    }
    writeln!(
        out,
        "\n{:<58}{:<20}{:<20}said of others",
        "flaw: finding",
        "after one test",
        format!("after {MORE_TESTS}")
    )?;
    let of = |flaw, tests| {
        test.assessments(
            Players {
                span: LEAGUE,
                flaw,
                ..even
            },
            tests,
        )
    };
    let others = of(None, MORE_TESTS);
    for flaw in Flaw::ALL {
        let [one, more, others] = [&of(Some(flaw), 1), &of(Some(flaw), MORE_TESTS), &others]
            .map(|players| share(players.iter().map(|it| flaw.is_found_in(&it.1))));
        writeln!(out, "{:<58}{one:<20}{more:<20}{others}", flaw.name())?;
    }
    Ok(())
}
