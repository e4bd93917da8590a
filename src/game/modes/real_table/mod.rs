//! The pages for a real table: the week's plan, the drills, the scores, and the shot that is being
//! played. They fill the window over whatever mode is on the table, down to a phone's size.

mod cards;
mod drills_page;
mod frame;
mod marks;
mod match_page;
mod parts;
mod print_order;
mod printing;
mod requests;
mod scores_page;
mod setup_page;
mod shot_page;
#[cfg(test)]
mod tests;
mod week_page;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::ToRealTable;
use crate::calendar::Day;
use crate::files::shot::TableChoice;
use crate::game::platform::{Launch, PerPlayer, Saved, Settings, keep_screen_awake};
use crate::game::step::Step;
use crate::game::ui::{Draw, Overlay, Text, tables, tr};
use crate::text::Units;
use crate::training::drill::library::Library;
use crate::training::my_table::MyTables;
use crate::training::real_table::{Assessment, Course, Exercise, Paper, RealRecord, RealRound};
use cards::Cards;
use requests::Request;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Page {
    #[default]
    Week,
    Drills,
    Scores,
    Setup,
    NoteMatch,
}

#[derive(Resource, Default)]
struct RealTable {
    page: Page,
    /// It covers the page.
    playing: Option<Playing>,
    /// Read afresh each time that the pages open.
    library: Library,
    /// On the player's tables: the test, every drill, and the rest of the week's plan.
    courses: Vec<Course>,
    /// A word on what was last asked for.
    news: Option<String>,
    /// Where closing goes.
    way_back: Overlay,
}

struct Playing {
    course: Course,
    round: RealRound,
    /// The round before, which undo goes back to from the start of this one.
    previous: Option<RealRound>,
    /// It was taken from another mode, so leaving it closes the pages.
    is_taken: bool,
}

#[derive(Resource, Default, Deref)]
struct Assessed(Assessment);

/// What the pages read.
#[derive(SystemParam)]
struct Shown<'w> {
    text: Res<'w, Text>,
    real: Res<'w, RealTable>,
    record: Res<'w, Saved<RealRecord>>,
    assessment: Res<'w, Assessed>,
    own_tables: Res<'w, Saved<MyTables>>,
    settings: Res<'w, Settings>,
    cards: Res<'w, Cards>,
}

impl RealTable {
    fn course(&self, exercise: &Exercise) -> Option<&Course> {
        self.courses.iter().find(|it| it.exercise == *exercise)
    }
}

impl Shown<'_> {
    fn table_name(&self, table: TableChoice) -> String {
        let (text, listed) = (&*self.text, tables::as_listed(table, &self.own_tables));
        let named = tables::all(text, &self.own_tables).find(|it| it.0 == listed);
        let (spec, length) = (table.spec(), |metres| text.long_length(metres));
        let name = named.map_or_else(
            || format!("{} × {}", length(spec.length), length(spec.width)),
            |it| it.1,
        );
        tr!(text, "real-table-named", name = name)
    }

    fn paper(&self) -> Paper {
        self.record.paper.unwrap_or(match self.settings.units {
            Units::Centimetres => Paper::A4,
            Units::Inches => Paper::Letter,
        })
    }

    fn rating_words(&self) -> Option<String> {
        let (overall, text) = (self.assessment.overall?, &self.text);
        Some(tr!(
            text,
            "real-rating-is",
            rating = overall.rating().0,
            doubt = overall.std_dev.round()
        ))
    }
}

fn is_open(overlay: Res<Overlay>) -> bool {
    *overlay == Overlay::RealTable
}

/// A phone lies on the rail for minutes between two touches.
fn keep_awake(overlay: Res<Overlay>, mut is_kept: Local<bool>) {
    let is_wanted = is_open(overlay);
    if std::mem::replace(&mut *is_kept, is_wanted) != is_wanted {
        keep_screen_awake(is_wanted);
    }
}

pub fn plugin(app: &mut App) {
    let systems = (
        requests::open,
        assess,
        requests::handle,
        assess,
        cards::set_out,
        printing::finish,
        keep_awake,
    );
    // What the pages hide is not laid out, since their scale leaves it no room.
    let hidden = (Draw::Bars, Draw::Panels, Draw::Table).run_if(not(is_open));
    app.save_per_player::<RealRecord>()
        .init_resource::<RealTable>()
        .init_resource::<Assessed>()
        .init_resource::<Cards>()
        .add_message::<Request>()
        .configure_sets(EguiPrimaryContextPass, hidden)
        .add_systems(Startup, resume)
        .add_systems(Update, systems.chain().in_set(Step::View))
        .add_systems(First, frame::scale_with_window.run_if(is_open))
        .add_systems(
            EguiPrimaryContextPass,
            frame::draw.in_set(Draw::Overlay).run_if(is_open),
        );
}

/// Goes back to a round that was on the screen earlier today, unless something else is asked for.
fn resume(launch: Res<Launch>, record: Res<Saved<RealRecord>>, mut commands: Commands) {
    let is_asked = launch.mode.is_some() || launch.seed.is_some() || launch.file.is_some();
    let is_under_way = |exercise: &&Exercise| {
        let latest = record
            .rounds()
            .next_back()
            .filter(|it| it.exercise == **exercise);
        !is_asked && latest.is_some_and(|it| it.score.is_none() && it.day == Day::today())
    };
    if let Some(exercise) = record.showing.as_ref().filter(is_under_way) {
        commands.write_message(ToRealTable::Drills);
        commands.write_message(Request::Start(exercise.clone()));
    }
}

fn assess(
    record: Res<Saved<RealRecord>>,
    mut assessed: ResMut<Assessed>,
    mut settings: ResMut<Settings>,
) {
    if record.is_changed() {
        assessed.0 = Assessment::of(record.entries());
        let player = assessed.player().filter(|_| record.tunes_coach);
        if settings.real_player != player {
            settings.real_player = player;
        }
    }
}
