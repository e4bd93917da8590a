use super::*;
use crate::game::platform::{Language, Saved};
use crate::game::table::TableInPlay;
use crate::game::ui::{Text, tables, tr};
use crate::physics::TableName;
use crate::rules::{Game, Playfield};
use crate::training::my_table::MyTables;

/// Types over the figure that the page shows.
fn retype(game: &mut TestGame, shown: &str, typed: &str) {
    game.click_on(shown);
    game.send(egui::Event::Text(typed.into()));
    game.tap(KeyCode::Enter);
}

/// A 7 ft table that is 2 m long, on which a lag takes long to come back.
fn measure(game: &mut TestGame) {
    game.click_on("My table…");
    game.click_on("Next");
    retype(game, "198.1", "200");
    game.click_on("4  Lag");
    let figures = game.get::<crate::game::testing::Words>().0.iter().rev();
    let mut seconds =
        figures.filter(|it| it.0.len() == 4 && it.0.parse().is_ok_and(|it: f64| it > 3.0));
    let back = seconds.next().unwrap().0.clone();
    retype(
        game,
        &back,
        &format!("{:.1}", back.parse::<f64>().unwrap() * 1.15).replace('.', ","),
    );
    game.click_on("8  Result");
}

#[test]
fn every_standard_table_takes_the_position_with_its_own_balls() {
    let mut game = table();
    game.rack("8-ball");
    for name in TableName::ALL.into_iter().rev() {
        game.insert_resource(super::super::tables::TablesPage::List);
        game.frames(3);
        let label = tables::standard_name(game.get::<Text>(), name);
        game.click_on(&label);
        let (field, balls) = (Playfield::standard(name), game.balls());
        assert_eq!(game.get::<TableInPlay>().0, field);
        assert!(balls.len() == 16 && balls.iter().all(|it| it.1.radius == field.radius()));
        assert!(
            balls[2..].iter().any(|it| it.1.gap_to(&balls[1].1) < 1e-4),
            "{name:?}"
        );
    }
}

#[test]
fn a_measured_table_is_kept_and_offered_in_practice_drills_and_matches() {
    let scratch = Scratch::new();
    let mut game = table_in(&scratch);
    measure(&mut game);
    assert!(game.shows("matches your answers closely"));
    game.click_on("Save and use");
    let field = game.get::<TableInPlay>().0.clone();
    assert!(field.table.length == 2.0 && field.equipment.rolling_friction < 0.009);
    drop(game);

    let mut game = table_in(&scratch);
    game.enter(Mode::Drills);
    game.click_on("My table");
    game.click_on("Draw");
    assert_eq!(game.get::<TableInPlay>().0, field);
    game.enter(Mode::Match(Game::all().nth(1).unwrap()));
    game.click_on("My table");
    game.click_on("Start match");
    assert_eq!(game.get::<TableInPlay>().0, field);

    game.enter(Mode::Practice);
    game.insert_resource(super::super::tables::TablesPage::List);
    game.frames(3);
    game.click_on("Delete");
    assert_eq!(game.get::<Saved<MyTables>>().all().len(), 1);
    game.click_on("Press again to delete");
    assert!(game.get::<Saved<MyTables>>().all().is_empty());
    game.tap(KeyCode::Escape);
    game.enter(Mode::Match(Game::all().nth(1).unwrap()));
    assert_eq!(game.get::<TableInPlay>().0, field);
}

#[test]
fn an_answer_in_the_wrong_unit_is_refused_with_its_limits() {
    let mut game = table();
    game.click_on("My table…");
    game.click_on("Next");
    retype(&mut game, "198.1", "78");
    assert!(game.shows("78.0 cm is outside 150.0 cm to 370.0 cm") && game.shows("198.1"));
}

#[test]
fn every_page_of_the_guide_fits_in_both_languages() {
    for language in [Language::English, Language::Chinese] {
        let mut game = TestGame::in_least_room(Mode::Practice, language);
        let [open, next] = [
            tr!(game.get::<Text>(), "my-table-open"),
            tr!(game.get::<Text>(), "my-table-next"),
        ];
        game.click_on(&open);
        for _ in 0..7 {
            game.frames(5);
            game.assert_readable("the guide");
            game.assert_fits_handhelds("the guide");
            game.click_on(&next);
        }
        game.assert_readable("the result");
        game.assert_fits_handhelds("the result");
        assert!(game.shows(&tr!(game.get::<Text>(), "my-table-save")));
    }
}

#[test]
fn each_table_brings_its_own_balls_and_racks() {
    use crate::physics::TableName;
    use crate::rules::Colour;

    let mut game = table();
    for (table, rack, count, face) in [
        (
            TableName::Snooker,
            "Six-red snooker",
            13,
            Face::Colour(Colour::Pink),
        ),
        (
            TableName::Carom,
            "Three-cushion",
            3,
            Face::Colour(Colour::Red),
        ),
        (TableName::Heyball, "Heyball", 16, Face::Number(8)),
        (TableName::NineFoot, "Straight pool", 16, Face::Number(15)),
    ] {
        game.ask(edit::Edit::Table(table.into()));
        game.rack(rack);
        assert_eq!(game.balls().len(), count);
        assert!(game.place_of(face).is_some(), "{rack}");
        let set = tray_balls::of(game.layout().field());
        let mut racked = game.balls().into_iter().skip(1);
        assert!(racked.all(|(face, _)| set.iter().any(|it| it.face == face)));
    }
}

#[test]
fn a_pool_table_takes_either_cloth_in_practice_drills_and_matches() {
    let is_tournament = |game: &TestGame| {
        let field = game.get::<TableInPlay>();
        (field.spec.like, field.equipment)
            == (TableName::SevenFoot, crate::physics::Equipment::TOURNAMENT)
    };
    let mut game = table();
    game.click_on("More tables…");
    game.click_on("7 ft");
    game.click_on("More tables…");
    game.click_on("Tournament cloth");
    assert!(is_tournament(&game));

    let mut game = TestGame::new(Mode::Match(crate::rules::Game::USUAL));
    for words in ["Tournament cloth", "Start match"] {
        game.click_on(words);
    }
    assert!(is_tournament(&game));

    let mut game = TestGame::new(Mode::Drills);
    for words in ["7 ft", "Tournament cloth", "Stop shot"] {
        game.click_on(words);
    }
    assert!(is_tournament(&game));
}
