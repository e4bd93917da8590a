use super::super::grid::{Grid, Place};
use super::*;
use crate::files::shot::Shot;
use crate::text::Units;
use crate::training::drill::LevelRunner;
use crate::training::drill::library::Library;
use crate::training::puzzle::{SHIPPED, Theme};

fn is_set_by_eye(station: &Station, card: &Card) -> bool {
    let places = Grid(station.field()).places(&card.level);
    !places.iter().any(|it| matches!(it, Place::Measured(_)))
}

#[test]
fn every_shipped_level_is_on_the_grid_with_a_stroke_that_makes_it() {
    let mut faults = Vec::new();
    for (id, written) in Library::load(&Default::default()).drills {
        let SetOutCourse { course, cards } = on_nine_foot(&drill(&id));
        let station = &course.stations[0];
        for (number, (card, written)) in (1..).zip(cards[0].iter().zip(&written.levels)) {
            let has_stroke = LevelRunner::new(&card.level, station.field())
                .own_solution()
                .is_some();
            let needs_stroke = written.solution.is_some() && !written.is_break;
            if !is_set_by_eye(station, card) || has_stroke != needs_stroke {
                faults.push(format!("{id} {number} {has_stroke}"));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_brief_gives_places_in_diamonds_and_lengths_in_the_players_units() {
    let (mut text, card) = (english(), &TEST.cards[0][1]);
    let brief = Brief::of(&text, &TEST.course, 0, card);
    let places = Vec::from_iter(
        brief
            .places
            .iter()
            .map(|it| format!("{}: {}", it.name, it.place)),
    );
    assert_eq!(
        places,
        ["Cue ball: 3 along, 1½ up", "2 ball: 6 along, 3 up"]
    );
    assert!(brief.stroke.unwrap().contains("Full ball · "));
    text.units = Units::Inches;
    let zone = Brief::of(&text, &TEST.course, 2, &TEST.cards[2][0])
        .places
        .pop()
        .unwrap();
    assert!(zone.place.ends_with("\u{a0}in)"), "{zone:?}");
    assert!(words::legend(&text, &TEST.course.stations[0]).contains("12.5 in"));
}

#[test]
fn a_puzzle_on_the_grid_is_still_solved_by_the_stroke_that_is_shown() {
    for theme in Theme::ALL {
        for puzzle in SHIPPED.iter().filter(|it| it.theme == theme).take(4) {
            let table = puzzle.field().spec.into();
            let set_out =
                SetOutCourse::of(&Exercise::Puzzle(puzzle.clone().into()), table).unwrap();
            let (station, level) = (&set_out.course.stations[0], &set_out.cards[0][0].level);
            let mut start = puzzle.start;
            for (ball, place) in puzzle.start.layout.iter() {
                let index = station.levels()[0]
                    .places()
                    .iter()
                    .position(|&it| it == place);
                start.layout.put(ball, level.places()[index.unwrap()]);
            }
            let after = puzzle.after(station.field(), &start, 0, level.solution.unwrap());
            assert!(after.is_ok(), "{theme:?} {}: {after:?}", puzzle.id());
        }
    }
}

#[test]
fn a_position_whose_stroke_does_nothing_has_places_and_no_stroke() {
    let shot = r#"{"balls": [{"id": "cue", "position": [-0.61, 0.02]}, {"id": "9", "position": [0.4, 0.606]}],
        "stroke": {"aim": 180, "speed": 0.2}}"#;
    let SetOutCourse { course, cards } =
        on_nine_foot(&Exercise::Position(Shot::parse(shot).unwrap().into()));
    let brief = Brief::of(&english(), &course, 0, &cards[0][0]);
    assert_eq!(brief.stroke, None);
    assert_eq!(brief.places[1].place, "5¼ along, 4 up, on the cushion");
}

#[test]
fn the_other_side_is_the_same_shot_into_the_other_corner() {
    for (station, cards) in TEST.course.stations.iter().zip(&TEST.cards).take(4) {
        let (card, field) = (&cards[2], station.field());
        let other = card.mirrored(field);
        assert_ne!(other.level.goal.pocket, card.level.goal.pocket);
        assert!(
            LevelRunner::new(&other.level, field)
                .own_solution()
                .is_some()
        );
    }
}
