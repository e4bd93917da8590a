mod other_games;
mod sequences;

use super::judge::CushionCount;
use super::library::{Library, SHIPPED};
use super::*;
use crate::files::store::tests::{Scratch, as_windows_saves, mutations};
use crate::physics::DVec2;

const SAMPLE: &str = include_str!("../../../../tests/fixtures/drill.toml");
const ADVICE: &str =
    "run `cargo run --release --no-default-features -- drills --solve assets/drills/*`";

fn shipped() -> impl Iterator<Item = (&'static str, Drill)> {
    (SHIPPED.iter()).map(|&(id, text)| (id, Drill::parse(text).expect(id)))
}

fn single_shots(drill: &Drill) -> impl Iterator<Item = &DrillLevel> {
    drill
        .levels
        .iter()
        .filter(|level| level.goal.clear.is_none())
}

#[test]
fn every_level_ships_with_a_stroke_that_solves_it_with_room_to_spare() {
    for (id, drill) in shipped() {
        assert!(drill.levels.len() == 5 || drill.lesson.is_some(), "{id}");
        for (number, level) in (1..).zip(single_shots(&drill)) {
            let mut runner = LevelRunner::new(level, &drill.field);
            let stroke = level.solution.unwrap();
            assert_eq!(
                runner.own_solution(),
                Some(stroke),
                "{id} {number}: {ADVICE}"
            );
            assert!(runner.margin(stroke) > 0.25, "{id} {number}: {ADVICE}");
        }
    }
}

#[test]
fn every_lesson_of_several_shots_is_demonstrated_to_its_end() {
    for (id, drill) in shipped().filter(|it| it.1.lesson.is_some()) {
        for level in drill.levels.iter().filter(|it| !it.then.is_empty()) {
            let mut standing = Some(level.clone());
            while let Some(level) = standing {
                let shot = level.demonstration(&drill.field).expect(id);
                standing = level.after(&drill.field, shot).expect(id);
            }
        }
    }
}

#[test]
fn a_level_may_have_a_task_of_its_own() {
    let with_task = |task| {
        Drill::parse(&SAMPLE.replacen("[[level]]", &format!("[[level]]\nTask = '{task}'"), 1))
    };
    let task = with_task(" Stop Here ").unwrap().levels[0].task.clone();
    assert_eq!(task.as_deref(), Some("Stop Here"));
    assert!(with_task("").unwrap_err().contains("`task` must have"));
}

#[test]
fn every_drill_in_the_folder_is_shipped() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/drills");
    assert_eq!(std::fs::read_dir(folder).unwrap().count(), SHIPPED.len());
}

#[test]
fn a_careless_stroke_solves_no_level() {
    for (id, drill) in shipped() {
        for level in single_shots(&drill) {
            let mut stroke = level.solution.unwrap();
            (stroke.aim, stroke.speed) = (stroke.aim + 20.0, 0.1);
            assert!(
                LevelRunner::new(level, &drill.field).play(stroke).is_err(),
                "{id}"
            );
        }
    }
}

/// Plays up the table's short way, from 30 cm behind the 1, which is 30 cm from a side pocket.
fn verdict(goal: &str, aim: f64, speed: f64, up: f64, elevation: f64) -> Result<(), Miss> {
    let drill = Drill::parse(&format!(
        "version = 1\nname = 'a'\ntask = 'b'\ntable = '7ft'\n[[level]]\ncue = [0, -0.1]\n\
         balls = {{ 1 = [0, 0.2], 2 = [0.5, -0.1], 3 = [0.9, -0.1] }}\ngoal = {{ {goal} }}"
    ))
    .unwrap();
    let tip = DVec2::new(0.0, up);
    LevelRunner::new(&drill.levels[0], &drill.field).play(Stroke {
        aim,
        speed,
        tip,
        elevation,
    })
}

#[test]
fn a_stroke_through_the_rail_is_no_solution_and_the_solver_raises_it() {
    let drill = Drill::parse(
        "version = 1\nname = 'a'\ntask = 'b'\n[[level]]\ncue = [0.5, -0.55]\n\
         balls.1 = [0.5, 0]\ngoal.hit = 1\nstroke = { aim = 90.0, speed = 1.0 }",
    )
    .unwrap();
    let mut runner = LevelRunner::new(&drill.levels[0], &drill.field);
    assert_eq!(runner.play(drill.levels[0].solution.unwrap()), Ok(()));
    assert_eq!(runner.own_solution(), None);
    let solved = runner.solve().unwrap();
    assert!((9.0..10.5).contains(&solved.elevation), "{solved:?}");
}

#[test]
fn each_way_to_miss_is_told_apart() {
    let stop = |goal| verdict(goal, 90.0, 1.5, -0.15, 0.0);
    let count = |met, wanted| CushionCount { met, wanted };
    let all = "hit = 1, pot = 1, pocket = 'Side-Left', banks = 0, kicks = 0, rails = 0, \
               jump = false, avoid = [2], zone = { centre = [0, 0.15], radius = 0.1 }";
    assert_eq!(stop(all), Ok(()));
    assert_eq!(stop("hit = 2"), Err(Miss::NotHit(2)));
    assert_eq!(stop("pot = 2"), Err(Miss::NotPotted(2)));
    assert_eq!(stop("hit = 2, avoid = [1]"), Err(Miss::Disturbed(1)));
    assert_eq!(
        stop("pot = 1, pocket = 'foot-left'"),
        Err(Miss::WrongPocket)
    );
    assert_eq!(stop("pot = 1, banks = 1"), Err(Miss::Banks(count(0, 1))));
    assert_eq!(stop("hit = 1, kicks = 2"), Err(Miss::Kicks(count(0, 2))));
    assert_eq!(stop("hit = 1, rails = 1"), Err(Miss::Rails(count(0, 1))));
    assert_eq!(stop("hit = 1, spread = 1"), Ok(()));
    assert_eq!(stop("hit = 1, spread = 2"), Err(Miss::Spread(count(1, 2))));
    assert_eq!(stop("hit = 1, jump = true"), Err(Miss::NoJump));
    assert_eq!(verdict("pot = 1", 90.0, 1.5, 0.4, 0.0), Err(Miss::Scratch));
    let jump = verdict(
        "zone = { centre = [0, 0], radius = 0.5 }, jump = false",
        180.0,
        3.0,
        0.0,
        45.0,
    );
    assert_eq!(jump, Err(Miss::Jumped));
    let leap = verdict(
        "zone = { centre = [0, 0], radius = 0.5 }",
        180.0,
        7.0,
        0.0,
        45.0,
    );
    assert_eq!(leap, Err(Miss::OffTable));
    assert_eq!(stop("hit = 1, second = 2"), Err(Miss::NotSecond(2)));
    assert_eq!(stop("hide = 2"), Err(Miss::NotHidden(2)));
    assert_eq!(
        verdict("hide = 2", 90.0, 0.25, 0.2, 0.0),
        Err(Miss::NoCushion)
    );
    assert_eq!(
        verdict("clear = 'any-order'", 180.0, 0.2, 0.0, 0.0),
        Err(Miss::NothingPotted)
    );
    assert_eq!(
        verdict("clear = 'in-order'", 0.0, 1.0, 0.0, 0.0),
        Err(Miss::NotHit(1))
    );
    for (x, pace) in [
        (-0.9, ZoneMiss::Short),
        (-0.05, ZoneMiss::Long),
        (0.0, ZoneMiss::OffLine),
    ] {
        let y = if pace == ZoneMiss::OffLine { 0.4 } else { -0.1 };
        let rolled = verdict(
            &format!("zone = {{ centre = [{x}, {y}], radius = 0.03 }}"),
            180.0,
            0.3,
            0.0,
            0.0,
        );
        assert!(
            matches!(rolled, Err(Miss::OutsideZone(_, found)) if found == pace),
            "{rolled:?}"
        );
    }
    let far = stop("zone = { centre = [0.6, 0.15], size = [0.4, 0.4] }");
    assert!(matches!(far, Err(Miss::OutsideZone(by, _)) if (by - 0.4).abs() < 1e-6));
}

#[test]
fn with_no_ball_to_hit_every_cushion_is_one_of_the_rails() {
    let zone = "zone = { centre = [0, 0], size = [1.9, 0.9] }";
    let off_one = |goal: &str| verdict(&format!("{zone}, {goal}"), 180.0, 0.6, 0.3, 0.0);
    let miss = |wanted| Err(Miss::Rails(CushionCount { met: 1, wanted }));
    assert_eq!(["rails = 1", "rails = 0"].map(off_one), [Ok(()), miss(0)]);
    let avoiding =
        ["kicks = 1", "kicks = 2"].map(|it| off_one(&format!("{it}, avoid = [1, 2, 3]")));
    assert_eq!(avoiding, [Ok(()), miss(2)]);
}

#[test]
fn no_shipped_goal_speaks_of_a_hit_that_its_stroke_does_not_make() {
    for (id, drill) in shipped() {
        for level in single_shots(&drill) {
            let facts = LevelRunner::new(level, &drill.field)
                .facts(level.solution.unwrap())
                .unwrap();
            let (before_hit, after_hit) = facts.split_at_first_hit();
            assert!(level.goal.kicks.is_none() || !after_hit.is_empty(), "{id}");
            // The words for `rails` do not say that they count from the hit.
            let kicks = crate::rules::cushions_of(0, before_hit).count();
            assert!(
                level.goal.rails.is_none() || after_hit.is_empty() || kicks == 0,
                "{id}"
            );
        }
    }
}

#[test]
fn a_ball_to_avoid_may_not_be_touched_by_an_object_ball_either() {
    let combination = verdict("hit = 2, avoid = [3]", 0.0, 1.5, -0.2, 0.0);
    assert_eq!(combination, Err(Miss::Disturbed(3)));
}

#[test]
fn the_solver_writes_strokes_that_work_and_leaves_the_rest_of_the_file() {
    let drill = Drill::parse(SAMPLE).unwrap();
    let solve = |level| LevelRunner::new(level, &drill.field).solve();
    let strokes: Vec<_> = drill.levels.iter().map(solve).collect();
    let text = with_strokes(SAMPLE, &strokes).unwrap();
    for level in &Drill::parse(&text).unwrap().levels {
        let played = LevelRunner::new(level, &drill.field).play(level.solution.unwrap());
        assert_eq!(played, Ok(()));
    }
    let others = |text: &str| {
        let lines = text.lines().filter(|line| !line.starts_with("stroke"));
        lines.collect::<String>()
    };
    assert_eq!(others(&text), others(SAMPLE));
}

#[test]
fn the_solver_finds_the_plain_stroke_that_never_fails() {
    for (cue, ball, pocket, stop) in [
        (
            [0.9525, 0.5801],
            [1.1113, 0.588],
            "foot-left",
            [1.0542, 0.585],
        ),
        ([0.0, 0.2], [0.0, 0.4], "side-left", [0.0, 0.343]),
        (
            [-0.9, -0.265],
            [-1.05, -0.415],
            "head-right",
            [-1.01, -0.375],
        ),
    ] {
        let drill = Drill::parse(&format!(
            "version = 1\nname = 'a'\ntask = 'b'\n[[level]]\ncue = {cue:?}\nballs.1 = {ball:?}\n\
             goal = {{ pot = 1, pocket = '{pocket}', zone = {{ centre = {stop:?}, radius = 0.0572 }} }}"
        ))
        .unwrap();
        let mut runner = LevelRunner::new(&drill.levels[0], &drill.field);
        let stroke = runner.solve().unwrap();
        assert!(runner.margin(stroke) >= 0.98, "{stroke:?}");
        assert!(
            stroke.tip.x.abs() < 0.03 && stroke.speed < 2.5,
            "{stroke:?}"
        );
    }
}

#[test]
fn a_drill_is_played_with_the_equipment_of_its_table() {
    let drill = |table: &str| {
        Drill::parse(&format!(
            "version = 1\nname = 'a'\ntask = 'b'\ntable = {table}\n[[level]]\ncue = [0, 0]\n\
             goal.zone = {{ centre = [0, 0], radius = 0.01 }}"
        ))
    };
    let run = |table| {
        let drill = drill(table).unwrap();
        let stroke = Stroke {
            speed: 0.2,
            ..Stroke::default()
        };
        match LevelRunner::new(&drill.levels[0], &drill.field).play(stroke) {
            Err(Miss::OutsideZone(metres, _)) => metres,
            other => panic!("{other:?}"),
        }
    };
    assert!(run("'Snooker'") < run("'9ft'") && run("'9ft'") < run("'carom'"));
    assert!(run("{ like = '9ft', factors.rolling_friction = 2 }") < 0.6 * run("'9ft'"));
    let refusal = drill("{ like = '9ft', length = 9 }").unwrap_err();
    assert!(refusal.starts_with("table.length: 9.0 m"), "{refusal}");
}

#[test]
fn a_whole_number_may_have_a_fraction_of_zero() {
    let drill = |fraction: &str| {
        let text = "version = 1#\nname = 'a'\ntask = 'b'\n[[level]]\ncue = [0, 0]\n\
                    balls = { 1 = [0, 0.2], 2 = [0.5, 0] }\n\
                    goal = { hit = 1#, pot = 1#, banks = 0#, kicks = 1#, rails = 2#, avoid = [2#] }";
        Drill::parse(&text.replace('#', fraction))
    };
    assert_eq!(drill(".0").unwrap(), drill("").unwrap());
    assert!(drill(".5").unwrap_err().contains("a whole number"));
}

#[test]
fn a_players_drill_opens_as_windows_editors_save_it() {
    for bytes in as_windows_saves(SAMPLE) {
        let scratch = Scratch::new();
        scratch.write("drills/Mine.TOML", bytes);
        scratch.write("drills/notes.txt", "not a drill");
        let library = Library::load(&scratch.store());
        assert_eq!(library.refused, []);
        let (id, drill) = &library.drills[SHIPPED.len()];
        assert_eq!(
            (id.as_str(), drill.name.as_str()),
            ("Mine.TOML", "Side pocket")
        );
        assert_eq!(drill.levels[1].numbers, [0, 1, 8]);
        assert_eq!(*drill, Drill::parse(SAMPLE).unwrap());
    }
}

#[test]
fn letter_case_counts_only_in_a_drills_name_and_task() {
    let (plain, loud) = (Drill::parse(SAMPLE), Drill::parse(&SAMPLE.to_uppercase()));
    let (plain, loud) = (plain.unwrap(), loud.unwrap());
    assert_eq!((&*plain.name, &*loud.name), ("Side pocket", "SIDE POCKET"));
    assert_eq!((plain.levels, plain.field), (loud.levels, loud.field));
}

#[test]
fn a_damaged_drill_is_refused_with_its_cause_and_the_others_still_load() {
    for (sound, damaged, cause) in [
        ("version = 1", "version = 4\nnew = 1", "not version 4"),
        ("version = 1", "", "missing field `version`"),
        ("goal.pot", "goal.pott", "unknown field `pott`"),
        (
            "goal.pot = 1",
            "goal.pot = 3",
            "level 1: the goal names ball 3",
        ),
        ("side-left", "middle", "\"middle\" is none of the pockets"),
        (
            "8 = [",
            "16 = [",
            "level 2: ball \"16\" is not of the drill's set, which is 1 to 15",
        ),
        (
            "1 = [0.0, 0.2]",
            "1 = [0.0, -0.09]",
            "overlaps ball \"cue\"",
        ),
        ("1 = [0.0, 0.2]", "1 = [0.0, nan]", "off the table"),
        ("radius = 0.15", "radius = 15", "`zone` needs"),
        ("speed = 1.5", "speed = 150", "stroke.speed"),
        ("\"Side pocket\"", "\" \"", "`name` must have"),
        ("table = ", "table ", "at line 4"),
    ] {
        let scratch = Scratch::new();
        scratch.write("drills/mine.toml", SAMPLE.replacen(sound, damaged, 1));
        let library = Library::load(&scratch.store());
        assert_eq!(library.drills.len(), SHIPPED.len(), "{damaged}");
        assert!(
            library.refused[0].1.contains(cause),
            "{:?}",
            library.refused
        );
    }
}

#[test]
fn a_mangled_drill_is_refused_or_can_be_played_and_rewritten() {
    let drills = mutations(SAMPLE).take(6000);
    let opened = drills.filter_map(|text| Some((Drill::parse(&text).ok()?, text)));
    let mut count = 0;
    for (drill, text) in opened {
        let strokes: Vec<_> = drill.levels.iter().map(|level| level.solution).collect();
        for level in &drill.levels {
            let played =
                LevelRunner::new(level, &drill.field).play(level.solution.unwrap_or_default());
            assert!(!matches!(played, Err(Miss::OutsideZone(by, _)) if !by.is_finite()));
        }
        assert_eq!(
            Drill::parse(&with_strokes(&text, &strokes).unwrap()),
            Ok(drill)
        );
        count += 1;
    }
    assert!(count > 100);
}

#[test]
fn every_pool_drill_fits_every_table_with_pockets_and_no_carom_drill_does() {
    use crate::physics::TableName;
    use crate::rules::Playfield;
    let pocketed = TableName::ALL
        .into_iter()
        .filter(|it| it.spec().pockets.is_some());
    for field in pocketed.map(Playfield::standard) {
        for (id, drill) in super::library::Library::load(&Default::default()).drills {
            if drill.field.spec.pockets.is_none() {
                assert!(drill.on(&field).is_none(), "{id}");
            }
            // Only a pool table has a choice of cloth.
            if drill.field.spec.cloth.is_none() {
                continue;
            }
            let moved = drill
                .on(&field)
                .unwrap_or_else(|| panic!("{id} on {:?}", field.spec.like));
            assert!(
                moved
                    .levels
                    .iter()
                    .all(|level| level.balls[0].radius == field.radius())
            );
        }
    }
}
