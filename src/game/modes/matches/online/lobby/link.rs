//! An invitation that came as a link. Nobody is contacted until the player presses Join.

use bevy::prelude::*;

use crate::game::modes::matches::online::{Online, words};
use crate::game::platform::{FollowedLink, LinkKind};
use crate::game::ui::{Notice, Overlay, Text, tr};
use crate::online::InviteCode;

/// It waits here until the lobby's first page takes it.
#[derive(Resource, Default)]
pub(super) struct LinkedInvitation(pub Option<InviteCode>);

pub(super) fn follow(
    mut links: MessageReader<FollowedLink>,
    (online, text): (Res<Online>, Res<Text>),
    mut linked: ResMut<LinkedInvitation>,
    mut overlay: ResMut<Overlay>,
    mut notices: MessageWriter<Notice>,
) {
    for link in links.read().filter_map(|it| it.to(LinkKind::Invitation)) {
        let code = match link.parse() {
            Ok(code) => code,
            Err(error) => {
                notices.write(Notice(words::code_error(&text, error)));
                continue;
            }
        };
        *overlay = Overlay::Online;
        match &online.active {
            Some(active) if active.is_guest_of(&code) => continue,
            Some(_) => _ = notices.write(Notice(tr!(text, "code-of-another-match"))),
            None => {}
        }
        linked.0 = Some(code);
    }
}
