//! A page has no thread for the speaker, so it is served at the end of each frame.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc::Receiver;

use bevy::prelude::*;

use super::output::SystemOutput;
use super::speaker::{DEVICE_CHECK, Request, Speaker};
use crate::game::platform::browser;

struct Served(Rc<RefCell<Speaker<SystemOutput>>>, Receiver<Request>);

pub(super) fn serve(app: &mut App, speaker: Speaker<SystemOutput>, requests: Receiver<Request>) {
    let speaker = Rc::new(RefCell::new(speaker));
    app.insert_non_send(Served(speaker.clone(), requests))
        .add_systems(Last, handle_requests);
    browser::repeat(DEVICE_CHECK, move || speaker.borrow_mut().check_device());
}

fn handle_requests(served: NonSend<Served>) {
    let Served(speaker, requests) = &*served;
    (requests.try_iter()).for_each(|request| speaker.borrow_mut().handle(request));
}
