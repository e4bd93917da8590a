//! A shot's name, and how to play it.

use super::Wording;
use crate::coach::{Advice, Measure, ShotKind, SpokenStroke};
use crate::rules::Call;
use crate::search::{CaromKind, ShotPath};
use crate::text::tr;
use crate::text_key::{Described, TextKey, described, key};

/// A raised cue is mentioned from this many degrees.
const JACKED_UP: f64 = 10.0;
const BETWEEN_PARTS: &str = " · ";

impl Wording<'_> {
    pub fn title(&self, advice: &Advice) -> String {
        let pick = advice.pick.map(|it| tr!(self.text, it.words().name));
        let mut title = pick.unwrap_or_else(|| self.shot(advice));
        if let Some(first) = title.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        title
    }

    pub(super) fn shot(&self, advice: &Advice) -> String {
        let text = self.text;
        let off = |key, ball| tr!(text, key, ball = self.ball(ball));
        match (advice.kind, advice.hits.or(advice.plan.call.ball())) {
            (ShotKind::Break, _) if self.is_snooker => tr!(text, "coach-break-off"),
            (ShotKind::Break, _) => tr!(text, "coach-break"),
            (ShotKind::Carom(None), _) => tr!(text, "coach-carom"),
            (ShotKind::Carom(Some(route)), _) => {
                let kind = tr!(text, carom_words(route.kind).name);
                tr!(
                    text,
                    "coach-carom-off",
                    kind = kind,
                    ball = self.ball(route.first_ball)
                )
            }
            (ShotKind::Escape, Some(ball)) => off(key!("coach-escape"), ball),
            (ShotKind::Safety, Some(ball)) => off(key!("coach-safety-on"), ball),
            (ShotKind::KickSafety, Some(ball)) => off(key!("coach-kick-safety"), ball),
            _ => self.call(advice.plan.call),
        }
    }

    /// Of a pot, and the cue ball's cushions after it.
    pub fn kind(&self, advice: &Advice) -> Option<String> {
        let text = self.text;
        let kind = match advice.kind {
            ShotKind::Stop => tr!(text, "coach-stop"),
            ShotKind::Stun => tr!(text, "coach-stun"),
            ShotKind::Follow => tr!(
                text,
                self.either(key!("coach-follow"), key!("coach-run-through"))
            ),
            ShotKind::Draw => tr!(text, self.either(key!("coach-draw"), key!("coach-screw"))),
            ShotKind::Roll if advice.spoken.tips.y < 0.0 => tr!(text, "coach-drag"),
            ShotKind::Roll => tr!(text, "coach-roll"),
            ShotKind::CueBallCarom => {
                tr!(text, "coach-cue-ball-carom", ball = self.ball(advice.hits?))
            }
            ShotKind::OffAnotherBall => tr!(text, "coach-off-another"),
            ShotKind::Indirect(ShotPath::Bank) => {
                tr!(text, self.either(key!("coach-bank"), key!("coach-double")))
            }
            ShotKind::Indirect(ShotPath::Combination) => {
                let key = self.either(key!("coach-combination"), key!("coach-plant"));
                tr!(text, key, ball = self.ball(advice.hits?))
            }
            ShotKind::Indirect(ShotPath::Jump) => tr!(text, "coach-jump"),
            ShotKind::Indirect(_) => tr!(text, "coach-kick"),
            _ => return None,
        };
        // "Bank, two cushions" would be taken for the object ball's.
        let rails = if matches!(advice.kind, ShotKind::Indirect(_)) {
            0
        } else {
            advice.rails
        };
        Some(tr!(text, "coach-kind", kind = kind, rails = rails))
    }

    /// The hit, the spin and the speed.
    pub fn stroke(&self, advice: &Advice) -> String {
        self.stroke_parts(advice).join(BETWEEN_PARTS)
    }

    pub fn stroke_parts(&self, advice: &Advice) -> Vec<String> {
        let wears_off =
            advice.spoken.tips.y < 0.0 && matches!(advice.kind, ShotKind::Stun | ShotKind::Roll);
        self.parts(&advice.spoken, wears_off, advice.plan.stroke.elevation)
    }

    /// The same of a stroke that is nobody's advice.
    pub fn spoken(&self, spoken: &SpokenStroke, wears_off: bool, elevation: f64) -> String {
        self.parts(spoken, wears_off, elevation).join(BETWEEN_PARTS)
    }

    fn parts(&self, spoken: &SpokenStroke, wears_off: bool, elevation: f64) -> Vec<String> {
        let text = self.text;
        let hit = spoken.cut.zip(spoken.eighths()).map(|(cut, eighths)| {
            let way = if cut > 0.0 { "left" } else { "right" };
            tr!(
                text,
                "coach-cut",
                degrees = cut.abs().round(),
                way = way,
                eighths = eighths
            )
        });
        // A snooker table has no diamonds.
        let diamond = spoken.diamond.filter(|_| !self.is_snooker);
        let diamond = diamond.map(|it| {
            tr!(
                text,
                "coach-diamond",
                number = it.number,
                rail = text.rail(it.rail)
            )
        });
        let heights = self.either(["draw", "follow"], ["bottom", "top"]);
        let spins = [(spoken.tips.y, heights), (spoken.tips.x, ["left", "right"])];
        let spins = spins
            .into_iter()
            .filter(|it| it.0 != 0.0)
            .map(|(tips, ways)| {
                tr!(
                    text,
                    "coach-tips",
                    tips = tips.abs(),
                    way = ways[usize::from(tips > 0.0)]
                )
            });
        let spin = Some(self.list(spins)).filter(|it| !it.is_empty());
        let spin = match spin {
            Some(spin) if wears_off => tr!(text, "coach-wears-off", spin = spin),
            spin => spin.unwrap_or_else(|| tr!(text, "coach-centre")),
        };
        let parts = [
            diamond,
            (spoken.cushions_first > 1)
                .then(|| tr!(text, "coach-kick-cushions", count = spoken.cushions_first)),
            hit,
            Some(spin),
            Some(tr!(text, "coach-lengths", lengths = spoken.lengths)),
            (elevation >= JACKED_UP)
                .then(|| tr!(text, "coach-raised", degrees = elevation.round())),
        ];
        parts.into_iter().flatten().collect()
    }

    /// What the plan's chance is the chance of.
    pub fn chance_name(&self, advice: &Advice) -> TextKey {
        match (advice.kind, advice.plan.call) {
            (ShotKind::Carom(_), _) => key!("coach-chance-score"),
            _ if advice.measure == Measure::MakeWithPosition => key!("coach-chance-both"),
            (_, Call::Pot { .. }) => key!("coach-chance-pot"),
            (ShotKind::Break, _) if !advice.situation.objective().breaks_off() => {
                key!("coach-chance-pot")
            }
            (ShotKind::Break | ShotKind::Safety | ShotKind::KickSafety, _) => {
                key!("coach-chance-safe")
            }
            _ => key!("coach-chance-legal"),
        }
    }

    pub(super) fn either<T>(&self, pool: T, snooker: T) -> T {
        if self.is_snooker { snooker } else { pool }
    }
}

pub(super) fn carom_words(kind: CaromKind) -> Described {
    match kind {
        CaromKind::Natural => described!("carom-natural"),
        CaromKind::Lengthwise => described!("carom-lengthwise"),
        CaromKind::DoubleTheRail => described!("carom-double-the-rail"),
        CaromKind::CrossTable => described!("carom-cross-table"),
        CaromKind::TwiceRound => described!("carom-twice-round"),
        CaromKind::Ticky => described!("carom-ticky"),
        CaromKind::RailFirst => described!("carom-rail-first"),
        CaromKind::Bank => described!("carom-bank"),
        CaromKind::Other => described!("carom-other"),
    }
}
