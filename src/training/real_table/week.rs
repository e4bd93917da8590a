//! A week's practice, for the minutes that the player has.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Assessment, Exercise, RealRecord, Skill};
use crate::calendar::Day;
use crate::files::shot::TableChoice;
use crate::matches::rating::Weakness;
use crate::physics::TableName;
use crate::rules::Playfield;
use crate::skill::Rating;
use crate::text::{Text, tr};
use crate::training::puzzle::Puzzle;

const DAYS: u32 = 7;
/// A placement test is due again after these days.
const TEST_LASTS: u32 = 42;
/// With the putting back of the balls.
const TEST_MINUTES: u16 = 30;
const ROUND_MINUTES: u16 = 7;
const RUN_MINUTES: u16 = 20;
const GHOST_MINUTES: u16 = 35;
const MISTAKE_MINUTES: u16 = 6;
const MINUTES_FOR_A_REPEAT: u16 = 30;
const MOST_MISTAKES: usize = 4;
const MOST_ITEMS: usize = 20;
/// The time that a skill is worth at the player's own rating, and the points below that which double
/// it. Then what the rest are worth.
const FOR_A_SKILL: f64 = 2.0;
const DOUBLES_TIME: f64 = 80.0;
const FOR_THE_SCREENS_WEAKEST: f64 = 2.8;
const FOR_PACE: f64 = 2.9;
const FOR_A_MISTAKE: f64 = 3.2;
const FOR_THE_TABLE: f64 = 2.5;
const FOR_RUNNING_OUT: f64 = 1.9;
const FOR_THE_UNTRIED: f64 = 2.1;
/// The share by which a table must differ from the usual one for that to be practised.
const MARKED: f64 = 0.07;
/// From this rating and these minutes a week, a run starts with a break.
const PLAYS_THE_GHOST: (Rating, u16) = (Rating(500), 150);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Week {
    pub first_day: Day,
    pub minutes: u16,
    pub items: Vec<Item>,
    /// It was made before its placement test was taken, and is to be made again after that.
    #[serde(default)]
    pub awaits_test: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Item {
    pub exercise: Exercise,
    pub rounds: u8,
    /// For all of them.
    pub minutes: u16,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Reason {
    FirstTest,
    TestAgain,
    TestTaken,
    /// With the skill's rating, and then the player's.
    Weakest(Skill, Rating, Rating),
    Weak(Skill, Rating, Rating),
    KeepUp(Skill, Rating),
    Even(Skill),
    WeakOnScreen(Skill),
    Untried(Skill),
    Pace {
        short: u32,
        long: u32,
        is_long: bool,
    },
    Mistake,
    /// In per cent, against a usual table.
    Cloth(i16),
    Pockets(i16),
    Cushions(i16),
    OwnTable,
    RunOut,
}

/// What a plan is made from.
pub(crate) struct PlanSources<'a> {
    pub record: &'a RealRecord,
    pub assessment: &'a Assessment,
    pub due_mistakes: Vec<&'a Puzzle>,
    pub weakest_on_screen: Option<Weakness>,
    pub table: TableChoice,
    /// Whether My table has fitted it.
    pub is_measured: bool,
}

struct Wish {
    item: Item,
    each: u16,
    weight: f64,
    most: u8,
}

impl Wish {
    fn new(exercise: Exercise, reason: Reason, each: u16, weight: f64) -> Self {
        let is_drill = matches!(exercise, Exercise::Drill(_));
        Self {
            item: Item {
                exercise,
                rounds: 0,
                minutes: 0,
                reason,
            },
            each,
            weight,
            most: if is_drill { Week::MOST_ROUNDS } else { 1 },
        }
    }

    fn drill(id: &str, reason: Reason, weight: f64) -> Self {
        Self::new(Exercise::Drill(id.into()), reason, ROUND_MINUTES, weight)
    }

    fn claim(&self) -> f64 {
        self.weight / f64::from(self.item.rounds + 1)
    }
}

impl Week {
    pub(crate) const MINUTES: RangeInclusive<u16> = 15..=300;
    pub(crate) const USUAL_MINUTES: u16 = 90;
    /// Of one drill: the rows of boxes that its sheet has room for.
    pub(super) const MOST_ROUNDS: u8 = 6;

    /// Rounds are shared out as seats are by D'Hondt's method, until no more fit.
    pub(crate) fn planned(sources: &PlanSources, first_day: Day, minutes: u16) -> Self {
        let mut wishes: Vec<Wish> = Vec::new();
        for wish in sources.wishes(first_day, minutes) {
            match wishes
                .iter_mut()
                .find(|it| it.item.exercise == wish.item.exercise)
            {
                Some(same) => same.weight = same.weight.max(wish.weight),
                None => wishes.push(wish),
            }
        }
        // No one drill takes over a short week.
        let (mut left, most) = (minutes, (minutes / MINUTES_FOR_A_REPEAT).max(2) as u8);
        loop {
            let fitting = wishes
                .iter_mut()
                .rev()
                .filter(|it| it.each <= left && it.item.rounds < it.most.min(most));
            let Some(wish) = fitting.max_by(|a, b| a.claim().total_cmp(&b.claim())) else {
                break;
            };
            wish.item.rounds += 1;
            wish.item.minutes += wish.each;
            left -= wish.each;
        }
        wishes.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        // Single shots come before the runs that are made of them.
        wishes.sort_by_key(|it| it.item.reason == Reason::RunOut);
        let items = wishes
            .into_iter()
            .map(|it| it.item)
            .filter(|it| it.rounds > 0)
            .collect();
        let awaits_test = sources
            .test(first_day)
            .is_some_and(|it| it.item.reason != Reason::TestTaken);
        Self {
            first_day,
            minutes,
            items,
            awaits_test,
        }
    }

    /// With the minutes that are planned.
    pub(crate) fn dates(&self, text: &Text) -> String {
        let minutes: u32 = self.items.iter().map(|it| u32::from(it.minutes)).sum();
        tr!(
            text,
            "real-week-dates",
            first = self.first_day.to_string(),
            last = self.last_day().to_string(),
            minutes = minutes
        )
    }

    pub(crate) fn last_day(&self) -> Day {
        self.first_day.later(DAYS - 1)
    }

    pub(crate) fn includes(&self, day: Day) -> bool {
        (self.first_day..=self.last_day()).contains(&day)
    }

    /// The rounds of an item that have been played in the week.
    pub(crate) fn done(&self, item: &Item, record: &RealRecord) -> u8 {
        let rounds = record
            .finished(&item.exercise)
            .filter(|it| self.includes(it.day));
        rounds.take(item.rounds.into()).count() as u8
    }

    pub(super) fn check(&self) -> Result<(), String> {
        let is_sound =
            |it: &Item| (1..=Self::MOST_ROUNDS).contains(&it.rounds) && it.minutes <= self.minutes;
        if !Self::MINUTES.contains(&self.minutes)
            || self.items.len() > MOST_ITEMS
            || !self.items.iter().all(is_sound)
        {
            return Err("the week's minutes or rounds are out of range".into());
        }
        self.items.iter().try_for_each(|it| it.exercise.check())
    }
}

impl PlanSources<'_> {
    /// Where two want one drill, the earlier gives the reason.
    fn wishes(&self, first_day: Day, minutes: u16) -> Vec<Wish> {
        let assessment = self.assessment;
        // A skill with several drills takes them in turn.
        let in_turn = |skill: Skill, later: usize| {
            let drills = skill.drills();
            drills[((first_day.0 / DAYS) as usize + later) % drills.len()]
        };
        let mut wishes = Vec::from_iter(self.test(first_day));
        if assessment.overrun.abs() >= Assessment::MARKED_OVERRUN {
            let (short, long, is_long) =
                (assessment.short, assessment.long, assessment.overrun > 0.0);
            wishes.push(Wish::drill(
                "speed",
                Reason::Pace {
                    short,
                    long,
                    is_long,
                },
                FOR_PACE,
            ));
        }
        let overall = assessment.overall.map(|it| it.rating());
        let known = if overall.is_some() {
            &assessment.skills[..]
        } else {
            &[]
        };
        for standing in known {
            let (skill, own, overall) = (
                standing.skill,
                standing.estimate.rating(),
                overall.unwrap_or(Rating::LOWEST),
            );
            let below = overall.points() - own.points();
            let weight = FOR_A_SKILL * libm::exp2(below / DOUBLES_TIME);
            let reason = match below / standing.estimate.std_dev {
                _ if assessment.clear_weakness() == Some(skill) => {
                    Reason::Weakest(skill, own, overall)
                }
                1.0.. => Reason::Weak(skill, own, overall),
                ..-1.0 => Reason::KeepUp(skill, own),
                _ => Reason::Even(skill),
            };
            wishes.push(Wish::drill(in_turn(skill, 0), reason, weight));
            wishes.push(Wish::drill(in_turn(skill, 1), reason, weight / 3.0));
        }
        let on_screen = self
            .weakest_on_screen
            .and_then(|it| Skill::of_drill(it.drill()));
        for skill in Skill::ALL
            .into_iter()
            .filter(|&it| known.iter().all(|known| known.skill != it))
        {
            wishes.push(match on_screen == Some(skill) {
                true => Wish::drill(
                    in_turn(skill, 0),
                    Reason::WeakOnScreen(skill),
                    FOR_THE_SCREENS_WEAKEST,
                ),
                false => Wish::drill(in_turn(skill, 0), Reason::Untried(skill), FOR_THE_UNTRIED),
            });
        }
        wishes.extend(self.mistakes(first_day));
        // Its reason is the more particular one.
        let for_table = self.for_table(&wishes);
        wishes.retain(|it| {
            for_table
                .as_ref()
                .is_none_or(|own| own.item.exercise != it.item.exercise)
        });
        wishes.extend(for_table);
        let (run, each) = match overall >= Some(PLAYS_THE_GHOST.0) && minutes >= PLAYS_THE_GHOST.1 {
            true => ("ghost", GHOST_MINUTES),
            false => ("run-out", RUN_MINUTES),
        };
        wishes.push(Wish::new(
            Exercise::Drill(run.into()),
            Reason::RunOut,
            each,
            FOR_RUNNING_OUT,
        ));
        wishes
    }

    /// One that is taken in the week stays in the plan, as done.
    fn test(&self, first_day: Day) -> Option<Wish> {
        let last = self
            .record
            .finished(&Exercise::Placement)
            .rfind(|it| it.day < first_day);
        let reason = match last {
            _ if self
                .record
                .finished(&Exercise::Placement)
                .any(|it| it.day >= first_day) =>
            {
                Reason::TestTaken
            }
            None => Reason::FirstTest,
            Some(last) if last.day.later(TEST_LASTS) <= first_day => Reason::TestAgain,
            Some(_) => return None,
        };
        Some(Wish::new(
            Exercise::Placement,
            reason,
            TEST_MINUTES,
            f64::MAX,
        ))
    }

    /// But for those that have been made at a real table in an earlier week.
    fn mistakes(&self, first_day: Day) -> impl Iterator<Item = Wish> {
        let exercises = self
            .due_mistakes
            .iter()
            .rev()
            .map(|&it| Exercise::Puzzle(it.clone().into()));
        let open = exercises.filter(move |it| {
            !self
                .record
                .finished(it)
                .any(|it| it.day < first_day && it.made() > 0)
        });
        let wish = |(exercise, rank): (_, u8)| {
            Wish::new(
                exercise,
                Reason::Mistake,
                MISTAKE_MINUTES,
                FOR_A_MISTAKE / f64::from(rank),
            )
        };
        open.take(MOST_MISTAKES).zip(1..).map(wish)
    }

    /// For whatever differs most from a usual table.
    fn for_table(&self, others: &[Wish]) -> Option<Wish> {
        let (own, usual) = (
            self.table.playfield().ok()?,
            Playfield::standard(TableName::NineFoot),
        );
        let mouth = |it: &Playfield| it.spec.pockets.map_or(1.0, |it| it.corner.mouth);
        let roll = usual.equipment.rolling_friction / own.equipment.rolling_friction - 1.0;
        let tightness = (1.0 - mouth(&own) / mouth(&usual)).max(0.0);
        let bounce = own.spec.factors.cushion_restitution - 1.0;
        let percent = |share: f64| (100.0 * share).round() as i16;
        // Cloths differ by far more than pockets and cushions do.
        let differences = [
            (
                roll.abs() / 2.0,
                ["speed", "follow"],
                Reason::Cloth(percent(roll)),
            ),
            (
                tightness,
                ["along-the-rail", "cut"],
                Reason::Pockets(percent(tightness)),
            ),
            (
                2.0 * bounce.abs(),
                ["kick", "bank"],
                Reason::Cushions(percent(bounce)),
            ),
        ];
        let marked = differences
            .into_iter()
            .filter(|it| it.0 >= MARKED)
            .max_by(|a, b| a.0.total_cmp(&b.0));
        let plain = self
            .is_measured
            .then_some((0.0, ["two-rails", "one-rail"], Reason::OwnTable));
        let (_, drills, reason) = marked.or(plain)?;
        let is_free = |id: &&str| {
            !others.iter().any(|it| {
                it.item.exercise == Exercise::Drill((*id).into()) && it.weight >= FOR_THE_TABLE
            })
        };
        Some(Wish::drill(
            drills.into_iter().find(is_free)?,
            reason,
            FOR_THE_TABLE,
        ))
    }
}
