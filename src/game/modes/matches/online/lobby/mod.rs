//! The page on which an online match is begun, taken up again or left.

mod code_entry;
mod invitation;
mod layout;
mod link;
mod recovery;
mod relay;
mod start;
mod terms;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{LobbyRequest, Online};
use crate::game::step::Step;
use crate::game::ui::{Draw, Overlay, Screen, modal, widgets};
use crate::text_key::key;
use layout::LobbyContext;
use link::LinkedInvitation;

const WIDTH: f32 = 860.0;
const HEIGHT: f32 = 360.0;
const FULL_HEIGHT: f32 = 450.0;

/// What has been chosen or typed since the lobby opened.
#[derive(Default)]
struct LobbyForms {
    start: code_entry::CodeForm,
    terms: Option<terms::TermsForm>,
    invitation: invitation::InvitationForm,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LinkedInvitation>()
        .add_systems(Update, link::follow.in_set(Step::Input))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Overlay));
}

fn draw(
    screen: Res<Screen>,
    (online, mut linked): (Res<Online>, ResMut<LinkedInvitation>),
    mut lobby: LobbyContext,
    mut overlay: ResMut<Overlay>,
    mut forms: Local<LobbyForms>,
    mut way_back: Local<Overlay>,
    mut requests: MessageWriter<LobbyRequest>,
) {
    if *overlay != Overlay::Online {
        return (*forms, *way_back) = (default(), overlay.way_back());
    }
    let (text, mut request) = (lobby.text.clone(), None);
    let forms = &mut *forms;
    if let Some(code) = linked.0.take_if(|_| online.active.is_none()) {
        (forms.start, forms.terms) = (code_entry::CodeForm::holding(&code), None);
    }
    let closed = modal(&screen, &text, key!("online"), WIDTH, |ui| {
        let is_full =
            forms.terms.is_some() || online.active.as_ref().is_some_and(recovery::is_needed);
        let height = if is_full { FULL_HEIGHT } else { HEIGHT };
        let mut fixed = (!screen.is_handheld()).then(|| {
            let (_, page) = ui.allocate_space([WIDTH, height].into());
            widgets::part(ui, page)
        });
        let ui = fixed.as_mut().unwrap_or(ui);
        request = match (&online.active, forms.terms.is_some()) {
            (Some(online_match), _) => invitation::page(
                ui,
                &mut lobby,
                online_match,
                online.warning.as_deref(),
                &mut forms.invitation,
            ),
            (None, true) => terms::page(ui, &lobby, &mut forms.terms),
            (None, false) => start::page(ui, &mut lobby, &mut forms.start, &mut forms.terms),
        };
    });
    if let Some(request) = request {
        requests.write(request);
        *forms = default();
    }
    if closed && forms.terms.take().is_none() && !std::mem::take(&mut forms.invitation.is_leaving) {
        *overlay = *way_back;
    }
}
