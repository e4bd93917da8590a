//! The page on which a meeting is begun, taken up again or left.

mod invitation;
mod parts;
mod relay;
mod start;
mod terms;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::{LobbyRequest, Online};
use crate::game::ui::{Draw, Overlay, Screen, modal, widgets};
use crate::text_key::key;
use parts::Lobby;

const WIDTH: f32 = 860.0;
const HEIGHT: f32 = 360.0;
const TERMS_HEIGHT: f32 = 450.0;

/// What has been chosen or typed since the lobby opened.
#[derive(Default)]
struct Draft {
    start: start::Draft,
    terms: Option<terms::Draft>,
    invitation: invitation::Draft,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Overlay));
}

fn draw(
    (screen, online, mut lobby): (Res<Screen>, Res<Online>, Lobby),
    mut overlay: ResMut<Overlay>,
    (mut draft, mut way_back): (Local<Draft>, Local<Overlay>),
    mut requests: MessageWriter<LobbyRequest>,
) {
    if *overlay != Overlay::Online {
        return (*draft, *way_back) = (default(), overlay.way_back());
    }
    let (text, mut request) = (lobby.text.clone(), None);
    let draft = &mut *draft;
    let closed = modal(&screen, &text, key!("online"), WIDTH, |ui| {
        let height = if draft.terms.is_some() {
            TERMS_HEIGHT
        } else {
            HEIGHT
        };
        let page = ui.allocate_space(egui::vec2(WIDTH, height)).1;
        let ui = &mut widgets::part(ui, page);
        request = match (&online.meeting, draft.terms.is_some()) {
            (Some(meeting), _) => invitation::page(
                ui,
                &mut lobby,
                meeting,
                online.warning.as_deref(),
                &mut draft.invitation,
            ),
            (None, true) => terms::page(ui, &lobby, &mut draft.terms),
            (None, false) => start::page(ui, &mut lobby, &mut draft.start, &mut draft.terms),
        };
    });
    if let Some(request) = request {
        requests.write(request);
        *draft = default();
    }
    if closed && draft.terms.take().is_none() && !std::mem::take(&mut draft.invitation.is_leaving) {
        *overlay = *way_back;
    }
}
