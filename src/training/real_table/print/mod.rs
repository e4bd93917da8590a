//! Sheets to take to the table, as a PDF: a week's plan, and each exercise with its layouts and
//! boxes for the scores.

mod block;
mod fonts;
mod pdf;

use std::error::Error;

use glam::DVec2;

use super::figure::{self, Mark, Palette, Pen};
use super::{Brief, Card, Course, Exercise, Figure, Paper, SetOutCourse, Week, words};
use crate::text::{Text, tr};
use crate::text_key::key;
use block::{Block, GREY, Type};
use fonts::Fonts;

/// All in points.
const MARGIN: f64 = 34.0;
const FOOT: f64 = 12.0;
const GUTTER: f64 = 16.0;
const GAP: f64 = 7.0;
const LARGEST_BOX: f64 = 26.0;
/// For several levels: the size of the type, and the share of its column that a picture takes.
/// The first that keeps them on one page is used.
const FITS: [(f64, f64); 4] = [(9.0, 1.0), (8.0, 1.0), (8.0, 0.88), (7.5, 0.76)];
const ONE_LEVEL: (f64, f64) = (11.0, 1.0);
/// The rows of boxes for a drill that is printed by itself.
const USUAL_ROUNDS: u8 = Week::MOST_ROUNDS;

pub(crate) struct Printout<'a> {
    pub text: &'a Text,
    pub paper: Paper,
    /// With a course for each of its items.
    pub week: Option<&'a Week>,
    pub courses: Vec<Sheet>,
    /// The player's name and rating, as far as they are known.
    pub player: String,
}

pub(crate) struct Sheet {
    pub set_out: SetOutCourse,
    pub table_name: String,
    /// The rounds of it that have been played this week. With none left, it is only listed.
    pub done: u8,
}

struct Layout<'a> {
    text: &'a Text,
    fonts: Fonts,
    /// Within the margins.
    room: DVec2,
    pages: Vec<Block>,
}

impl Printout<'_> {
    pub(crate) fn pdf(&self) -> Result<Vec<u8>, Box<dyn Error>> {
        let (size, text) = (self.paper.size(), self.text);
        let mut layout = Layout {
            text,
            fonts: Fonts::new(),
            room: size - DVec2::new(2.0 * MARGIN, 2.0 * MARGIN + FOOT),
            pages: Vec::new(),
        };
        let first = self.courses.first().ok_or("there is nothing to print")?;
        let title = match self.week {
            Some(week) => {
                layout.plan(week, &self.courses, &self.player);
                tr!(text, "real-week")
            }
            None => words::title(text, &first.set_out.course),
        };
        for (index, sheet) in self.courses.iter().enumerate() {
            let item = self.week.and_then(|it| it.items.get(index));
            let number = item.map_or(String::new(), |_| format!("{}. ", index + 1));
            let is_test = sheet.set_out.course.exercise == Exercise::Placement;
            let rounds = item.map_or(if is_test { 1 } else { USUAL_ROUNDS }, |it| {
                it.rounds.saturating_sub(sheet.done)
            });
            for station in (0..sheet.set_out.cards.len()).filter(|_| rounds > 0) {
                layout.station(sheet, station, &number, rounds);
            }
        }
        let Layout {
            fonts,
            room,
            mut pages,
            ..
        } = layout;
        let count = pages.len();
        for (index, page) in pages.iter_mut().enumerate() {
            page.height = room.y + FOOT / 2.0;
            page.write(
                &fonts,
                &format!("Runout · {title} · {} / {count}", index + 1),
                Type::grey(7.5),
            );
        }
        pdf::written(&title, &pages, size, MARGIN, fonts)
    }
}

impl Paper {
    fn size(self) -> DVec2 {
        match self {
            Self::A4 => DVec2::new(595.28, 841.89),
            Self::Letter => DVec2::new(612.0, 792.0),
        }
    }
}

impl Layout<'_> {
    fn new_page(&mut self) {
        self.pages.push(Block::new(self.room.x));
    }

    /// On a new page, if this one has no room for it.
    fn place(&mut self, block: Block) {
        let fits = |page: &Block| page.height == 0.0 || page.height + block.height <= self.room.y;
        if !self.pages.last().is_some_and(fits) {
            self.new_page();
        }
        if let Some(page) = self.pages.last_mut() {
            page.add(block);
            page.height += GAP;
        }
    }

    fn plan(&mut self, week: &Week, sheets: &[Sheet], player: &str) {
        let (text, width) = (self.text, self.room.x);
        let mut head = Block::new(width);
        head.write(&self.fonts, &tr!(text, "real-week"), Type::strong(24.0));
        let dates = week.dates(text);
        head.write(&self.fonts, &dates, Type::plain(11.0));
        head.write(&self.fonts, player, Type::plain(11.0));
        head.height += GAP;
        self.place(head);
        for (number, (item, sheet)) in (1..).zip(week.items.iter().zip(sheets)) {
            let (course, ticks_width) =
                (&sheet.set_out.course, f64::from(Week::MOST_ROUNDS) * 19.0);
            let (mut row, mut about, mut ticks) = (
                Block::new(width),
                Block::new(width - ticks_width - GUTTER),
                Block::new(ticks_width),
            );
            row.draw([Mark::Line(
                vec![DVec2::ZERO, DVec2::X * width],
                Pen::solid(0.4, [170; 3]),
            )]);
            row.height += GAP;
            about.write(
                &self.fonts,
                &format!("{number}. {}", words::title(text, course)),
                Type::strong(13.0),
            );
            about.write(
                &self.fonts,
                &words::amount(text, item, course),
                Type::plain(10.0),
            );
            about.write(&self.fonts, &words::reason(text, item), Type::grey(10.0));
            ticks.draw(
                (0..item.rounds)
                    .map(|it| square(DVec2::new(19.0 * f64::from(it), 3.0), DVec2::splat(14.0))),
            );
            ticks.draw((0..sheet.done).map(|it| {
                Mark::Label(
                    DVec2::new(19.0 * f64::from(it) + 7.0, 10.0),
                    "✓".into(),
                    11.0,
                    GREY,
                )
            }));
            row.row([(0.0, about), (width - ticks_width, ticks)]);
            self.place(row);
        }
        let mut foot = Block::new(width);
        foot.height += GAP;
        foot.write(&self.fonts, &tr!(text, "real-sheet-how"), Type::grey(9.5));
        self.place(foot);
    }

    fn station(&mut self, sheet: &Sheet, station: usize, number: &str, rounds: u8) {
        let (text, width, fonts) = (self.text, self.room.x, &self.fonts);
        let (course, cards) = (&sheet.set_out.course, &sheet.set_out.cards[station]);
        let mut briefs =
            Vec::from_iter(cards.iter().map(|it| Brief::of(text, course, station, it)));
        let mut head = Block::new(width);
        head.write(
            fonts,
            &(number.to_owned() + &words::station_title(text, course, station)),
            Type::strong(16.0),
        );
        // What all the levels have in common is said once.
        let mut goals = briefs[0].goals.clone();
        goals.retain(|goal| briefs.iter().all(|it| it.goals.contains(goal)));
        let task = briefs[0]
            .task
            .clone()
            .filter(|task| briefs.iter().all(|it| it.task.as_ref() == Some(task)));
        for brief in &mut briefs {
            brief.goals.retain(|it| !goals.contains(it));
            brief.task.take_if(|_| task.is_some());
        }
        head.write(fonts, &text.paragraph(&goals), Type::strong(9.5));
        head.write(fonts, &task.unwrap_or_default(), Type::plain(9.0));
        let legend = words::legend(text, &course.stations[station]);
        head.write(
            fonts,
            &format!("{} · {legend}", sheet.table_name),
            Type::grey(8.0),
        );

        let columns = cards.len().min(2);
        let cell_width = (width + GUTTER) / columns as f64 - GUTTER;
        let rows_at = |fit| {
            let levels = cards.iter().zip(&briefs).enumerate();
            let cells = levels.map(|(level, (card, brief))| {
                self.level(course, [station, level], (card, brief), cell_width, fit)
            });
            let mut cells = cells
                .chain([self.boxes(course, station, rounds, cell_width)])
                .peekable();
            let mut rows = Vec::new();
            while cells.peek().is_some() {
                let mut row = Block::new(width);
                row.row(
                    (0..columns)
                        .map(|it| it as f64 * (cell_width + GUTTER))
                        .zip(cells.by_ref()),
                );
                rows.push(row);
            }
            rows
        };
        let mut blocks = vec![head];
        if columns == 1 {
            // A single layout keeps its heading and its boxes.
            for row in rows_at(ONE_LEVEL) {
                blocks[0].add(row);
                blocks[0].height += GAP;
            }
        } else {
            let height = |rows: &[Block]| rows.iter().map(|it| it.height + GAP).sum::<f64>();
            let fitting = FITS
                .into_iter()
                .map(&rows_at)
                .find(|it| blocks[0].height + height(it) <= self.room.y);
            blocks.extend(fitting.unwrap_or_else(|| rows_at(FITS[0])));
            self.new_page();
        }
        blocks.into_iter().for_each(|it| self.place(it));
    }

    fn level(
        &self,
        course: &Course,
        [station, level]: [usize; 2],
        (card, brief): (&Card, &Brief),
        width: f64,
        (size, share): (f64, f64),
    ) -> Block {
        let (text, fonts, station) = (self.text, &self.fonts, &course.stations[station]);

        let mut block = Block::new(width);
        block.write(
            fonts,
            &words::level(text, station, level).unwrap_or_default(),
            Type::strong(size + 1.5),
        );
        let figure = Figure::new(
            station,
            DVec2::new(share * width, self.room.y / 2.0),
            size - 0.5,
            Palette::PAPER,
        );
        let height = figure.size().y;
        block.draw(figure.marks(Some(card)));
        block.height += height + 1.0;
        let places = brief
            .places
            .iter()
            .map(|it| tr!(text, "real-named-place", name = &it.name, place = &it.place));
        // A place is never broken between two lines.
        let mut lines: Vec<String> = Vec::new();
        for place in places {
            match lines.last_mut() {
                Some(line) if fonts.width(&format!("{line}     {place}"), size, true) <= width => {
                    line.extend(["     ", &place])
                }
                _ => lines.push(place),
            }
        }
        block.write(fonts, &lines.join("\n"), Type::strong(size));
        block.write(
            fonts,
            &text.paragraph(&Vec::from_iter(
                brief.goals.iter().chain(&brief.task).cloned(),
            )),
            Type::plain(size),
        );
        if let Some((words, stroke)) = brief.stroke.as_ref().zip(card.level.solution) {
            let (mut tip, mut how) = (Block::new(0.0), Block::new(width - 2.6 * size));
            tip.draw(figure::tip(DVec2::new(size, 1.3 * size), size, stroke.tip));
            tip.height = 2.4 * size;
            how.write(fonts, words, Type::plain(size));
            block.row([(0.0, tip), (2.6 * size, how)]);
        }
        block
    }

    /// A row for each round, with a box for each try and one for the score.
    fn boxes(&self, course: &Course, station: usize, rounds: u8, width: f64) -> Block {
        let (text, station) = (self.text, &course.stations[station]);
        let mut block = Block::new(width);
        block.write(&self.fonts, &tr!(text, "real-scores"), Type::strong(9.5));
        let how = match station.levels().len() {
            _ if course.is_lesson() => key!("real-boxes-lesson"),
            1 => key!("real-boxes-plain"),
            _ => key!("real-boxes-levels"),
        };
        let mut how = vec![tr!(text, how, start = station.drill.start + 1)];
        how.extend(
            station
                .changes_sides_after()
                .map(|tries| tr!(text, "real-boxes-sides", tries = tries)),
        );
        let tells_pace =
            station.skill.is_some() && station.levels().iter().any(|it| it.goal.zone.is_some());
        how.extend(tells_pace.then(|| tr!(text, "real-boxes-pace")));
        block.write(&self.fonts, &text.paragraph(&how), Type::plain(8.0));
        block.height += 3.0;
        let side = (width / (station.tries as f64 + 2.5)).min(LARGEST_BOX);
        let total = DVec2::X * side * (station.tries as f64 + 0.5);
        let tries = || (0..station.tries).map(|it| DVec2::X * side * it as f64);
        let label = |at: DVec2, words| Mark::Label(at + DVec2::Y * 4.0, words, 6.5, GREY);
        block.draw(
            tries()
                .zip(1..)
                .map(|(at, number): (_, u8)| label(at + DVec2::X * side / 2.0, number.to_string())),
        );
        block.draw([label(total + DVec2::X * side, tr!(text, "drills-score"))]);
        block.height += 9.0;
        for _ in 0..rounds {
            block.draw(tries().map(|at| square(at, DVec2::splat(side))));
            block.draw([square(total, DVec2::new(2.0 * side, side))]);
            block.height += side + 3.0;
        }
        block
    }
}

fn square(corner: DVec2, size: DVec2) -> Mark {
    let corners = [
        DVec2::ZERO,
        DVec2::X,
        DVec2::ONE,
        DVec2::Y,
        DVec2::ZERO,
        DVec2::X,
    ];
    Mark::Line(
        corners.map(|it| corner + it * size).into(),
        Pen::solid(0.6, GREY),
    )
}
