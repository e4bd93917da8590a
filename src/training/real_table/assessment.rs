//! What the tries at a real table say of a player: a rating, one for each skill, and their pace.
//!
//! It is a hierarchical Bayesian model, worked out on a grid. Each skill's rating lies about the
//! player's own, so a few tries move it little, and much practice of one skill does not stand for all.

use std::array::from_fn;

use serde::{Deserialize, Serialize};

use super::record::Try;
use super::{Entry, NotedMatch, Outcome};
use crate::calendar::Day;
use crate::matches::Terms;
use crate::math::sigmoid;
use crate::rules::{Game, Paint, Situation};
use crate::skill::{Habits, Rating};

/// The ratings that are tried, from the lowest.
const POINTS: usize = 41;
const STEP: f64 = 20.0;
/// The overruns that are tried, in the player's standard deviations of speed.
const PACES: usize = 13;
const PACE_STEP: f64 = 0.25;
/// The mean and the standard deviation of what is believed at first. The rest are deviations too.
const FIRST_GUESS: (f64, f64) = (470.0, 240.0);
const SKILL_SPREAD: f64 = 90.0;
const OVERRUN_SPREAD: f64 = 0.6;
/// An overrun is believed only from this many of its own deviations.
const CLEAR_OF_CHANCE: f64 = 1.6;
/// A weakness is at least this share of the skill's deviation, and these points.
const CLEARLY_WEAK: f64 = 0.7;
const LEAST_WEAKNESS: f64 = 35.0;
/// The deviation of an opponent's rating, which is often a guess.
const GUESSED: f64 = 80.0;
/// The days after which a try counts half, since people get better.
const HALF_LIFE: f64 = 60.0;
/// Fewer tries and racks than these give no rating.
const FEWEST: u32 = 20;
/// No habit adds or takes more points of steadiness.
const WIDEST_HABIT: f64 = 300.0;
const MOST_PLOTTED: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Skill {
    LongPots,
    Cuts,
    Position,
    Cushions,
    Safeties,
}

const SKILLS: usize = Skill::ALL.len();

impl Skill {
    pub(crate) const ALL: [Self; 5] = [
        Self::LongPots,
        Self::Cuts,
        Self::Position,
        Self::Cushions,
        Self::Safeties,
    ];

    /// The shipped drills that train it, and that it is judged by.
    pub(super) fn drills(self) -> &'static [&'static str] {
        match self {
            Self::LongPots => &["long-pot"],
            Self::Cuts => &["cut", "along-the-rail"],
            Self::Position => &[
                "stop",
                "follow",
                "draw",
                "one-rail",
                "stun",
                "two-rails",
                "speed",
            ],
            Self::Cushions => &["bank", "kick"],
            Self::Safeties => &["safety"],
        }
    }

    pub(super) fn of_drill(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.drills().contains(&id))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    pub mean: f64,
    pub std_dev: f64,
}

impl Estimate {
    pub(crate) fn rating(self) -> Rating {
        Rating::nearest(self.mean)
    }

    fn of(values: impl Fn(usize) -> f64, weights: &[f64]) -> Self {
        let total: f64 = weights.iter().sum();
        let moment = |power| {
            (weights
                .iter()
                .enumerate()
                .map(|(at, it)| it * values(at).powi(power)))
            .sum::<f64>()
                / total
        };
        let mean = moment(1);
        let std_dev = (moment(2) - mean * mean).max(0.0).sqrt();
        Self { mean, std_dev }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SkillStanding {
    pub skill: Skill,
    pub estimate: Estimate,
    pub made: u32,
    pub tried: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Assessment {
    /// None until there is enough to go by.
    pub overall: Option<Estimate>,
    /// Those that have been tried, from the weakest.
    pub skills: Vec<SkillStanding>,
    /// As [`Habits::overrun`], and the misses that were said to be short and long.
    pub overrun: f64,
    pub short: u32,
    pub long: u32,
    /// The rating and its deviation after each of the latest rounds and matches that count.
    pub history: Vec<[i16; 2]>,
}

impl Assessment {
    /// From this overrun, either way, it is worth a word.
    pub(super) const MARKED_OVERRUN: f64 = 0.35;

    pub(crate) fn of(entries: &[Entry]) -> Self {
        let counted = Vec::from_iter(entries.iter().filter(|entry| match entry {
            Entry::Round(round) => round.tries.iter().any(|it| it.rated.is_some()),
            Entry::Match(noted) => noted.is_rated(),
        }));
        let (mut evidence, mut history) = (Evidence::new(), Vec::new());
        for (index, entry) in counted.iter().enumerate() {
            evidence.age_to(entry.day());
            match entry {
                Entry::Round(round) => round.tries.iter().for_each(|it| evidence.count(it)),
                Entry::Match(noted) => evidence.count_match(noted),
            }
            if index + MOST_PLOTTED >= counted.len() && evidence.count >= FEWEST {
                let overall = evidence.ratings().0;
                history.push([overall.mean, overall.std_dev].map(|it| it.round() as i16));
            }
        }
        let (overall, estimates) = evidence.ratings();
        let standing = |skill: Skill| {
            let [made, tried] = evidence.tallies[skill as usize];
            let estimate = estimates[skill as usize];
            (tried > 0).then_some(SkillStanding {
                skill,
                estimate,
                made,
                tried,
            })
        };
        let mut skills = Vec::from_iter(Skill::ALL.into_iter().filter_map(standing));
        skills.sort_by(|a, b| a.estimate.mean.total_cmp(&b.estimate.mean));
        let [short, long] = evidence.short_and_long;
        Self {
            overall: (evidence.count >= FEWEST).then_some(overall),
            skills,
            overrun: evidence.overrun(),
            short,
            long,
            history,
        }
    }

    /// The weakest skill, if it is further below the player's rating than chance would put it.
    pub(crate) fn clear_weakness(&self) -> Option<Skill> {
        let (overall, weakest) = (self.overall?, self.skills.first()?);
        let least = (CLEARLY_WEAK * weakest.estimate.std_dev).max(LEAST_WEAKNESS);
        (overall.mean - weakest.estimate.mean > least).then_some(weakest.skill)
    }

    /// As the coach models them.
    pub(crate) fn player(&self) -> Option<(Rating, Habits)> {
        let rating = self.overall?.rating();
        let beyond = |skill| {
            let own = self.skills.iter().find(|it| it.skill == skill);
            let points = own.map_or(0.0, |it| {
                it.estimate.rating().steadiness().0 - rating.steadiness().0
            });
            points.clamp(-WIDEST_HABIT, WIDEST_HABIT)
        };
        let habits = Habits {
            long_pots: beyond(Skill::LongPots),
            cuts: beyond(Skill::Cuts),
            position: beyond(Skill::Position),
            cushions: beyond(Skill::Cushions),
            overrun: self.overrun,
        };
        Some((rating, habits))
    }
}

impl NotedMatch {
    /// Those that are scored in racks or frames at a real table.
    pub(crate) fn games() -> impl Iterator<Item = Game> {
        Game::all().filter(|&game| {
            let start = racked(game);
            let is_real = start
                .layout
                .iter()
                .all(|it| start.paint(it.0) != Paint::Plain);
            is_real && (start.objective().is_clearance() || start.objective().alternates())
        })
    }

    /// The scale is that of racks of pool.
    pub(crate) fn is_rated(&self) -> bool {
        self.rating.is_some() && racked(self.game).objective().is_clearance()
    }
}

fn racked(game: Game) -> Situation {
    Situation::racked(game, &Terms::usual(game).table, 0, 0)
}

/// Log likelihoods, by rating and by overrun.
struct Evidence {
    skills: [[f64; POINTS]; SKILLS],
    matches: [f64; POINTS],
    pace: [f64; PACES],
    day: Day,
    count: u32,
    /// Made and tried.
    tallies: [[u32; 2]; SKILLS],
    short_and_long: [u32; 2],
}

fn rating_at(index: usize) -> f64 {
    Rating::LOWEST.points() + STEP * index as f64
}

fn overrun_at(index: usize) -> f64 {
    PACE_STEP * (index as f64 - (PACES / 2) as f64)
}

fn log_normal(off: f64, std_dev: f64) -> f64 {
    -0.5 * (off / std_dev).powi(2)
}

fn log_chance(chance: f64, happened: bool) -> f64 {
    libm::log(if happened { chance } else { 1.0 - chance })
}

/// In proportion to the chances that have these logarithms.
fn weights<const N: usize>(logs: [f64; N]) -> [f64; N] {
    let highest = logs.into_iter().fold(f64::MIN, f64::max);
    logs.map(|it| libm::exp(it - highest))
}

impl Evidence {
    fn new() -> Self {
        Self {
            skills: [[0.0; POINTS]; SKILLS],
            matches: [0.0; POINTS],
            pace: [0.0; PACES],
            day: Day(0),
            count: 0,
            tallies: [[0; 2]; SKILLS],
            short_and_long: [0; 2],
        }
    }

    fn age_to(&mut self, day: Day) {
        let kept = libm::exp2(-f64::from(day.0.saturating_sub(self.day.0)) / HALF_LIFE);
        let all = self
            .skills
            .iter_mut()
            .flatten()
            .chain(&mut self.matches)
            .chain(&mut self.pace);
        all.for_each(|it| *it *= kept);
        self.day = day;
    }

    fn count(&mut self, &Try { outcome, rated }: &Try) {
        let Some((skill, difficulty)) = rated else {
            return;
        };
        let (is_made, is_long) = (outcome == Outcome::Made, outcome == Outcome::Long);
        for (at, sum) in self.skills[skill as usize].iter_mut().enumerate() {
            *sum += log_chance(difficulty.chance(rating_at(at)), is_made);
        }
        self.tallies[skill as usize][0] += u32::from(is_made);
        self.tallies[skill as usize][1] += 1;
        self.count += 1;
        // Only which way a miss went is used, so it does no harm to leave that unsaid.
        if is_long || outcome == Outcome::Short {
            self.short_and_long[usize::from(is_long)] += 1;
            for (at, sum) in self.pace.iter_mut().enumerate() {
                *sum += (difficulty.chance_of_long(overrun_at(at)))
                    .map_or(0.0, |it| log_chance(it, is_long));
            }
        }
    }

    fn count_match(&mut self, noted: &NotedMatch) {
        let theirs = noted.rating.map_or(0.0, Rating::points);
        let [won, lost] = [noted.won, noted.lost].map(f64::from);
        // However long the match, it says no more than is known of the opponent.
        let weight = (1.0 + (won + lost) * (Rating::LOG_ODDS * GUESSED).powi(2) / 4.0).recip();
        for (at, sum) in self.matches.iter_mut().enumerate() {
            let chance = sigmoid(Rating::LOG_ODDS * (rating_at(at) - theirs));
            *sum += weight * (won * log_chance(chance, true) + lost * log_chance(chance, false));
        }
        self.count += u32::from(noted.won) + u32::from(noted.lost);
    }

    /// The player's, and each skill's.
    fn ratings(&self) -> (Estimate, [Estimate; SKILLS]) {
        let likelihoods = self.skills.map(weights);
        // For each overall rating, the chance of each rating of a skill.
        let spread: [[f64; POINTS]; POINTS] = from_fn(|overall| {
            let row: [f64; POINTS] = weights(from_fn(|own| {
                log_normal(rating_at(own) - rating_at(overall), SKILL_SPREAD)
            }));
            let total: f64 = row.iter().sum();
            row.map(|it| it / total)
        });
        let marginals = likelihoods
            .map(|own| spread.map(|row| row.iter().zip(own).map(|(a, b)| a * b).sum::<f64>()));
        let overall: [f64; POINTS] = weights(from_fn(|at| {
            let skills: f64 = marginals.iter().map(|it| libm::log(it[at])).sum();
            log_normal(rating_at(at) - FIRST_GUESS.0, FIRST_GUESS.1) + self.matches[at] + skills
        }));
        let skills = from_fn(|skill| {
            let own: [f64; POINTS] = from_fn(|own| {
                let by_overall =
                    (0..POINTS).map(|at| overall[at] * spread[at][own] / marginals[skill][at]);
                likelihoods[skill][own] * by_overall.sum::<f64>()
            });
            Estimate::of(rating_at, &own)
        });
        (Estimate::of(rating_at, &overall), skills)
    }

    fn overrun(&self) -> f64 {
        let logs: [f64; PACES] =
            from_fn(|at| self.pace[at] + log_normal(overrun_at(at), OVERRUN_SPREAD));
        let Estimate { mean, std_dev } = Estimate::of(overrun_at, &weights(logs));
        if mean.abs() > CLEAR_OF_CHANCE * std_dev {
            mean
        } else {
            0.0
        }
    }
}
