//! The guide as far as the player has got. It outlasts its page, so that closing that loses nothing.

use bevy::prelude::*;

use crate::physics::TableName;
use crate::text::{METRES_PER_INCH, Units};
use crate::training::my_table::{
    AnswerUnit, Answers, Fit, Guide, GuideStep, Measurement, OutOfRange, Picture,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Page {
    Kind,
    Step(GuideStep),
    Outcome,
}

/// Why an answer is not as the player gave it.
pub(super) enum AnswerProblem {
    Refused(OutOfRange),
    NotANumber,
    /// Answers that no longer fit the table's size.
    Dropped(Vec<Measurement>),
}

#[derive(Resource)]
pub(super) struct GuideDraft {
    pub guide: Guide,
    pub page: Page,
    /// A copy of the setting.
    pub units: Units,
    /// None until the player has named it.
    pub name: Option<String>,
    pub problem: Option<AnswerProblem>,
    /// These three follow the guide and the page.
    pub usual: Answers,
    pub picture: Picture,
    pub fit: Option<Fit>,
}

impl Default for GuideDraft {
    fn default() -> Self {
        Self::of(Guide::new(TableName::SevenFoot))
    }
}

impl GuideDraft {
    pub fn of(guide: Guide) -> Self {
        Self {
            guide,
            page: Page::Kind,
            units: default(),
            name: None,
            problem: None,
            usual: default(),
            picture: default(),
            fit: None,
        }
    }

    pub fn pages(&self) -> Vec<Page> {
        let steps = self.guide.steps().into_iter().map(Page::Step);
        [Page::Kind]
            .into_iter()
            .chain(steps)
            .chain([Page::Outcome])
            .collect()
    }

    pub fn turn_to(&mut self, page: Page) {
        (self.page, self.problem) = (page, None);
        self.refresh();
    }

    /// Keeps every answer that a table of that kind could give.
    pub fn set_kind(&mut self, like: TableName) {
        let earlier = std::mem::replace(&mut self.guide, Guide::new(like));
        let asked: Vec<_> = self
            .guide
            .steps()
            .into_iter()
            .flat_map(GuideStep::questions)
            .collect();
        let dropped = earlier.answers().iter().filter(|&(question, &answer)| {
            !asked.contains(&question) || self.guide.answer(*question, answer).is_err()
        });
        self.problem = AnswerProblem::of_dropped(dropped.map(|it| *it.0).collect());
    }

    /// None takes the answer back.
    pub fn answer(&mut self, question: Measurement, answer: Option<f64>) {
        let dropped = match answer {
            Some(answer) => self.guide.answer(question, answer),
            None => Ok(self.guide.skip(question)),
        };
        self.problem = dropped.map_or_else(
            |it| Some(AnswerProblem::Refused(it)),
            AnswerProblem::of_dropped,
        );
        self.refresh();
    }

    /// The unit that the player reads, and how many of the question's own it is.
    pub fn unit(&self, question: Measurement) -> (&'static str, f64) {
        match question.unit() {
            AnswerUnit::Seconds => ("seconds", 1.0),
            AnswerUnit::Metres if self.units == Units::Inches => ("inches", METRES_PER_INCH),
            AnswerUnit::Metres => ("centimetres", 0.01),
        }
    }

    fn refresh(&mut self) {
        self.usual = self.guide.usual_answers();
        self.picture = match self.page {
            Page::Step(step) => self.guide.picture(step),
            Page::Kind | Page::Outcome => default(),
        };
        self.fit = (self.page == Page::Outcome).then(|| self.guide.fit());
    }
}

impl AnswerProblem {
    fn of_dropped(questions: Vec<Measurement>) -> Option<Self> {
        (!questions.is_empty()).then_some(Self::Dropped(questions))
    }
}
