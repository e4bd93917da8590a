//! From a photo to the practice table: opening it, reading it, and the player's corrections.

mod balls_view;
mod corners_view;
mod draft;
mod handles;
mod page;
mod preview;
mod sources;

use bevy::prelude::*;
use bevy::tasks::Task;
use bevy_egui::EguiPrimaryContextPass;

pub(super) use sources::{from_clipboard, from_file};

use super::Practice;
use super::arrangement::Arrangement;
use super::coach::CoachRequest;
use crate::files::shot::TableChoice;
use crate::game::mode::Mode;
use crate::game::modes::{OpenOnPractice, ShowPhoto};
use crate::game::platform::{Saved, Wake, camera};
use crate::game::step::Step;
use crate::game::ui::{Draw, Overlay, Screen, Text};
use crate::jobs::{PhotoJob, PhotoSource, ReadPhoto};
use crate::photo::PhotoError;
use crate::rules::Playfield;
use crate::training::my_table::MyTables;
use draft::PhotoDraft;

#[derive(Message, Clone)]
pub(super) enum PhotoRequest {
    Read(PhotoSource),
    /// Looks for balls within the corners as they now stand.
    FindBalls,
    SetUp {
        with_advice: bool,
    },
}

/// It keeps the last photo, so that a mistake which shows on the table can still be corrected.
#[derive(Resource, Default)]
pub(super) struct PhotoPage {
    is_open: bool,
    draft: Option<PhotoDraft>,
    /// A new photo, until it has been read.
    arriving: Option<(PhotoSource, Playfield)>,
    task: Option<Task<Result<ReadPhoto, PhotoError>>>,
    /// Why the last request came to nothing.
    refusal: Option<String>,
    wants_advice: bool,
}

#[cfg(test)]
impl PhotoPage {
    pub(super) fn is_reading(&self) -> bool {
        self.task.is_some()
    }
}

pub(super) fn plugin(app: &mut App) {
    let advise = ask_coach.run_if(in_state(Mode::Practice));
    let systems = (sources::ask, handle_requests, collect, advise).chain();
    app.add_message::<PhotoRequest>()
        .add_message::<sources::PhotoDialog>()
        .init_resource::<PhotoPage>()
        .add_systems(Update, systems.in_set(Step::Input))
        .add_systems(EguiPrimaryContextPass, page::draw.in_set(Draw::Overlay));
}

fn handle_requests(
    (mut requests, mut showings): (MessageReader<PhotoRequest>, MessageReader<ShowPhoto>),
    (practice, own_tables): (Res<Practice>, Res<Saved<MyTables>>),
    mut page: ResMut<PhotoPage>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    let page = &mut *page;
    let mut opens = showings.read().count() > 0;
    if opens && page.draft.is_none() && camera().is_some() {
        commands.write_message(sources::PhotoDialog::Camera);
    }
    for request in requests.read() {
        page.refusal = None;
        match (request, &page.draft) {
            (PhotoRequest::Read(source), draft) => {
                let field = draft.as_ref().map_or_else(
                    || likeliest_table(practice.layout(), &own_tables),
                    |it| it.field().clone(),
                );
                page.task = Some(wake.start(PhotoJob {
                    source: source.clone(),
                    field: field.clone(),
                    corners: None,
                }));
                (page.arriving, opens) = (Some((source.clone(), field)), true);
            }
            (PhotoRequest::FindBalls, Some(draft)) => page.task = Some(wake.start(draft.job())),
            (&PhotoRequest::SetUp { with_advice }, Some(draft)) => {
                commands.write_message(OpenOnPractice(draft.reading().shot(draft.field())));
                commands.write_message(CoachRequest::Close);
                (page.is_open, page.wants_advice) = (false, with_advice);
            }
            (_, None) => {}
        }
    }
    if opens {
        page.is_open = true;
        commands.insert_resource(Overlay::Closed);
    }
}

/// The practice table's own, once the player has used it. Before that, one that they have measured.
fn likeliest_table(layout: &Arrangement, own: &MyTables) -> Playfield {
    let is_chosen =
        *layout != Arrangement::default() && !matches!(layout.table(), TableChoice::Box { .. });
    let table = (is_chosen.then(|| layout.table())).or(own.all().first().map(|it| it.table));
    Playfield::of(table.unwrap_or_default().spec())
}

fn collect(
    mut page: ResMut<PhotoPage>,
    mut wake: ResMut<Wake>,
    screen: Res<Screen>,
    text: Res<Text>,
) {
    let page = &mut *page;
    let Some(answer) = wake.collect(&mut page.task) else {
        return;
    };
    match (answer, page.arriving.take(), &mut page.draft) {
        (Err(error), ..) => page.refusal = Some(error.in_words(&text)),
        (Ok(read), Some((source, field)), draft) => {
            *draft = Some(PhotoDraft::new(screen.ctx(), source, field, read));
        }
        (Ok(read), None, Some(draft)) => draft.take_balls(read),
        (Ok(_), None, None) => {}
    }
}

/// Waits until the photo's balls are on the table, which may take a change of mode.
fn ask_coach(
    mut page: ResMut<PhotoPage>,
    practice: Res<Practice>,
    mut arrivals: MessageReader<OpenOnPractice>,
    mut requests: MessageWriter<CoachRequest>,
) {
    if arrivals.read().count() == 0 && page.wants_advice && !practice.needs_setting_out {
        page.wants_advice = false;
        requests.write(CoachRequest::Open);
    }
}
