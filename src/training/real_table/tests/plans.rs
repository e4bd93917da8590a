use super::super::week::Reason;
use super::*;
use crate::files::shot::TableChoice;
use crate::training::puzzle::SHIPPED;

pub(super) fn plan(record: &RealRecord, table: TableChoice, mistakes: usize, minutes: u16) -> Week {
    let sources = PlanSources {
        record,
        assessment: &Assessment::of(record.entries()),
        due_mistakes: SHIPPED.iter().take(mistakes).collect(),
        weakest_on_screen: None,
        table,
        is_measured: false,
    };
    Week::planned(&sources, Day(7), minutes)
}

#[test]
fn a_plan_fills_its_minutes_and_a_newcomers_begins_with_the_test() {
    for record in [RealRecord::default(), record_of(None)] {
        for minutes in Week::MINUTES.step_by(15) {
            let week = plan(&record, TableChoice::default(), 9, minutes);
            let planned: u16 = week.items.iter().map(|it| it.minutes).sum();
            assert!(
                (minutes - 7..=minutes).contains(&planned),
                "{planned} of {minutes}"
            );
            let has_test = week.items[0].exercise == Exercise::Placement;
            assert_eq!(has_test, record.entries().is_empty() && minutes >= 30);
            assert_eq!(week.check(), Ok(()));
        }
    }
}

#[test]
fn a_plan_comes_from_the_weakest_skill_the_due_mistakes_and_the_table() {
    let mut fast = TableName::EightFoot.spec();
    fast.factors.rolling_friction = 0.8;
    let week = plan(&record_of(Some(Flaw::Crooked)), fast.into(), 1, 90);
    let first = &week.items[0];
    assert_eq!(first.exercise, drill("long-pot"));
    assert!(week.items.iter().all(|it| it.rounds <= first.rounds));
    assert!(words::reason(&english(), first).starts_with("Long pots: your weakest skill"));
    let with = |reason| {
        &week
            .items
            .iter()
            .find(|it| it.reason == reason)
            .unwrap()
            .exercise
    };
    assert_eq!(
        *with(Reason::Mistake),
        Exercise::Puzzle(SHIPPED[0].clone().into())
    );
    assert!([drill("speed"), drill("follow")].contains(with(Reason::Cloth(25))));

    let week = plan(&record_of(Some(Flaw::Heavy)), TableChoice::default(), 0, 60);
    let speed = week
        .items
        .iter()
        .find(|it| it.exercise == drill("speed"))
        .unwrap();
    assert!(words::reason(&english(), speed).starts_with("You overrun position"));
}
