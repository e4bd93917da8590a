//! Two games on loopback, worked through their widgets.

use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::egui;

use super::{LobbyRequest, Online};
use crate::files::players::{PlayerChange, Players};
use crate::files::store::Store;
use crate::files::store::tests::Scratch;
use crate::game::controls::{Control, Cue, Gesture};
use crate::game::mode::Mode;
use crate::game::modes::matches::{CurrentMatch, MatchScreen, ShownMatch};
use crate::game::platform::{Language, Launch, RackHistory, Saved, Settings};
use crate::game::shot_cycle::ShotCycle;
use crate::game::testing::{TestGame, WindowSize};
use crate::game::ui::{LEAST_ROOM, Overlay, Text, tr};
use crate::matches::{Action, Aids, Delivery, ShotAction};
use crate::online::tests::{MockRelay, offer};
use crate::online::{LinkStatus, Move, Offer};
use crate::physics::Stroke;
use crate::rules::tests::{EIGHT_BALL, NINE_BALL};
use crate::rules::{CUE, Call, Game};
use crate::skill::Rating;
use crate::text_key::{TextKey, key};

fn launch(store: Store, language: Language) -> TestGame {
    let launch = Launch {
        language: Some(language),
        bind: Some(Ipv4Addr::LOCALHOST.into()),
        ..default()
    };
    let mut game = TestGame::launch(launch, store);
    game.get_mut::<Settings>().relay = "off".into();
    game.insert_resource(WindowSize(LEAST_ROOM));
    game.frames(5);
    game
}

trait OnlineGame {
    fn press(&mut self, key: TextKey);
    fn code(&self) -> Option<String>;
    fn status(&self) -> Option<LinkStatus>;
    fn is_playing(&self) -> bool;
    fn shots_shown(&self) -> usize;
}

impl OnlineGame for TestGame {
    fn press(&mut self, key: TextKey) {
        self.frames(3);
        self.assert_readable(key.name());
        let words = tr!(
            self.get::<Text>(),
            key,
            device = "mouse",
            unit = tr!(self.get::<Text>(), "unit-rack")
        );
        self.click_on(&words);
    }

    fn code(&self) -> Option<String> {
        let online_match = self.get::<Online>().active.as_ref()?;
        online_match.code().map(ToString::to_string)
    }

    fn status(&self) -> Option<LinkStatus> {
        Some(self.get::<Online>().active.as_ref()?.status().clone())
    }

    fn is_playing(&self) -> bool {
        let screen = self.world().get_resource::<State<MatchScreen>>();
        screen.is_some_and(|it| **it == MatchScreen::Playing)
            && !self.get::<ShotCycle>().is_under_way()
            && self.get::<CurrentMatch>().is_online()
    }

    fn shots_shown(&self) -> usize {
        self.get::<ShownMatch>().shot_count()
    }
}

#[track_caller]
fn both_until([host, guest]: &mut [TestGame; 2], done: impl Fn(&TestGame, &TestGame) -> bool) {
    let started = Instant::now();
    while !done(host, guest) {
        assert!(
            started.elapsed() < Duration::from_secs(200),
            "only a hang takes this long"
        );
        host.update();
        guest.update();
    }
    host.frames(3);
    guest.frames(3);
}

fn has_offer(_: &TestGame, guest: &TestGame) -> bool {
    let session = guest.get::<Online>().session();
    session.is_some_and(|it| it.offer().is_some())
}

fn are_playing(host: &TestGame, guest: &TestGame) -> bool {
    host.is_playing() && guest.is_playing()
}

fn offered(stores: [Store; 2], language: Language, offer: Offer) -> [TestGame; 2] {
    let mut pair = stores.map(|store| launch(store, language));
    pair[0]
        .world_mut()
        .write_message(LobbyRequest::Invite(offer));
    both_until(&mut pair, |host, _| host.code().is_some());
    let code = pair[0].code().unwrap().parse().unwrap();
    pair[1]
        .insert_resource(Overlay::Online)
        .world_mut()
        .write_message(LobbyRequest::Join(code));
    both_until(&mut pair, has_offer);
    pair
}

fn at_table(stores: [Store; 2], offer: Offer) -> [TestGame; 2] {
    let mut pair = offered(stores, Language::English, offer);
    pair[1].press(key!("online-accept"));
    both_until(&mut pair, are_playing);
    pair
}

fn concede_rack(game: &mut TestGame) {
    game.press(key!("match-concede"));
    game.press(key!("match-concede-rack"));
}

fn type_in_chat(game: &mut TestGame, words: &str) {
    game.chord(&[], KeyCode::KeyT, Some("t"));
    game.frames(4);
    game.send(egui::Event::Text(words.into()));
    game.tap(KeyCode::Enter);
    game.frames(3);
}

fn break_off(host: &mut TestGame) {
    for gesture in [
        Gesture::Press(Some(DVec2::new(-0.6, 0.0))),
        Gesture::Release,
        Gesture::SetPower(0.8),
        Gesture::Press(None),
        Gesture::Release,
    ] {
        host.gesture(gesture);
    }
}

#[test]
fn an_invitation_is_made_joined_and_left_through_the_lobby_in_both_languages() {
    for language in [Language::English, Language::Chinese] {
        let mut pair = [(); 2].map(|()| launch(Store::default(), language));
        for game in &mut pair {
            game.press(key!("menu"));
            game.press(key!("online"));
            assert_eq!(game.status(), None);
        }
        pair[0].press(key!("online-invite"));
        for game in Game::all().chain([NINE_BALL]) {
            pair[0].press(game.about().title.name);
        }
        pair[0].press(key!("online-allow-hints"));
        pair[0].press(key!("online-make-code"));
        both_until(&mut pair, |host, _| host.code().is_some());
        pair[0].press(key!("online-copy"));

        let message = format!("Fancy a game? {} :)", pair[0].code().unwrap());
        pair[1].press(key!("online-paste-and-join"));
        assert!(pair[1].shows("runoutjoin"), "there is no clipboard here");
        pair[1].press(key!("online-code-hint"));
        pair[1].send(egui::Event::Paste(message));
        pair[1].tap(KeyCode::Enter);
        both_until(&mut pair, has_offer);
        pair[1].press(key!("online-allow-hints"));
        pair[1].press(key!("online-accept"));
        both_until(&mut pair, are_playing);
        assert!(
            pair.iter()
                .all(|it| **it.get::<State<Mode>>() == Mode::Match(NINE_BALL))
        );
        assert!(pair[0].shows(&tr!(pair[0].get::<Text>(), "hint-ask", device = "mouse")));

        for key in [
            key!("chat"),
            key!("menu"),
            key!("online"),
            key!("online-leave"),
            key!("online-leave"),
        ] {
            pair[1].press(key);
        }
        both_until(&mut pair, |host, _| {
            matches!(host.status(), Some(LinkStatus::Ended(_)))
        });
        assert_eq!(
            (*pair[0].get::<Control>(), pair[1].status()),
            (Control::Wait, None)
        );
        pair[0].press(key!("online-options"));
        pair[0].press(key!("online-leave"));
        assert_eq!(**pair[0].get::<State<Mode>>(), Mode::Classic);
    }
}

#[test]
fn each_sees_the_others_cue_and_the_same_shot_with_the_agreed_aids_and_no_hint() {
    let mut pair = at_table(default(), offer(EIGHT_BALL));
    pair[0].world_mut().resource_mut::<Settings>().real_stroke = Some(Rating(400));
    pair[0].gesture(Gesture::Press(Some(DVec2::new(-0.7, 0.2))));
    for gesture in [
        Gesture::Release,
        Gesture::Turn(-9.0),
        Gesture::SetPower(0.8),
    ] {
        pair[0].gesture(gesture);
    }
    let meant = pair[0].get::<Cue>().stroke;
    both_until(&mut pair, |_, guest| {
        guest.get::<Cue>().stroke.speed == meant.speed
    });
    pair[1].frames(30);
    assert!(
        ((pair[1].get::<Cue>().stroke.aim - meant.aim + 180.0).rem_euclid(360.0) - 180.0).abs()
            < 1e-6
    );
    assert_eq!(
        (*pair[1].get::<Control>(), pair[1].balls()),
        (Control::Watch, pair[0].balls())
    );
    pair[0].tap(KeyCode::KeyG);
    assert!(!pair[0].shows("Hint") && !pair[0].shows("coach"));

    pair[0].gesture(Gesture::Press(None));
    pair[0].gesture(Gesture::Release);
    both_until(&mut pair, |host, guest| {
        host.shots_shown() == 1 && guest.shots_shown() == 1
    });
    assert_eq!(pair[0].finish_shot().stroke, pair[1].finish_shot().stroke);
    assert_eq!(pair[0].balls(), pair[1].balls());
    let shot = *pair[1].get::<ShownMatch>().shots().last().unwrap().action;
    assert!(shot.meant == meant.into() && shot.played != shot.meant);
    assert_eq!(
        (shot.help.unwrap().aids, shot.delivery),
        (Aids::GhostBall, Some(Delivery::Erring(Rating(400))))
    );
}

#[test]
fn a_stroke_whose_aiming_was_not_seen_is_lined_up_before_it_is_played() {
    let mut pair = at_table(default(), offer(NINE_BALL));
    let [host, guest] = &mut pair;
    break_off(host);
    host.wait_while(|host| host.shots_shown() == 0);
    guest.wait_while(|guest| {
        *guest.get::<Control>() != Control::Watch && !guest.get::<ShotCycle>().is_under_way()
    });
    assert_eq!(*guest.get::<Control>(), Control::Watch);
    assert_eq!(guest.finish_shot().stroke, host.finish_shot().stroke);
}

#[test]
fn a_gamepad_accepts_and_chats_and_a_mute_hides_the_friends_words() {
    let mut pair = offered(default(), Language::English, offer(NINE_BALL));
    pair[1].tap_pad(GamepadButton::South);
    both_until(&mut pair, are_playing);
    type_in_chat(&mut pair[0], "{ $x } <b>hello");
    both_until(&mut pair, |host, guest| {
        host.shows("You: { $x }") && guest.shows("hello")
    });
    assert!(pair[0].shows("You: { $x } <b>hello") && pair[1].shows("{ $x } <b>hello"));

    pair[1].press_with_gamepad("Chat");
    pair[1].press_with_gamepad("Thanks");
    both_until(&mut pair, |_, guest| guest.shows("You: Thanks"));
    pair[1].press_with_gamepad("Mute");
    assert!(!pair[1].shows("hello"));
}

#[test]
fn a_rematch_waits_for_both() {
    let mut pair = at_table(
        default(),
        Offer {
            race: 1,
            ..offer(NINE_BALL)
        },
    );
    let seed = pair[0].get::<ShownMatch>().seed();
    concede_rack(&mut pair[1]);
    both_until(&mut pair, |host, guest| {
        [host, guest]
            .iter()
            .all(|it| it.get::<ShownMatch>().winner() == Some(0))
    });
    assert!(pair[0].shows("You won the match") && pair[1].shows("Your friend won the match"));
    pair[1].press(key!("match-rematch"));
    both_until(&mut pair, |host, _| {
        host.get::<Online>().session().unwrap().pending().is_some()
    });
    assert!(pair[0].shows("wants a rematch") && pair[1].shows("Waiting for"));
    pair[0].press(key!("match-rematch"));
    both_until(&mut pair, |host, guest| {
        [host, guest]
            .iter()
            .all(|it| it.get::<ShownMatch>().winner().is_none())
    });
    assert_ne!(pair[0].get::<ShownMatch>().seed(), seed);
}

#[test]
fn the_shot_clock_gives_the_turn_away() {
    let mut pair = at_table(
        default(),
        Offer {
            shot_clock: Some(20),
            ..offer(NINE_BALL)
        },
    );
    assert!(pair[0].shows("0:20") || pair[0].shows("0:19"));
    both_until(&mut pair, |_, guest| {
        !guest.get::<ShownMatch>().entries().is_empty()
    });
    assert_eq!(
        pair[1].get::<ShownMatch>().entries()[0].action,
        Action::RunOutOfTime
    );
    assert!(
        pair[1].shows("ran out of time") && pair[1].get::<ShownMatch>().person_to_act().is_some()
    );
}

#[test]
fn a_game_that_was_closed_opens_no_link_until_asked_and_then_has_the_shot_that_it_missed() {
    let folder = Scratch::new();
    let [mut host, guest] = at_table([Store::default(), folder.store()], offer(NINE_BALL));
    drop(guest);
    host.wait_while(|host| host.status() == Some(LinkStatus::Connected));
    break_off(&mut host);
    assert!(*host.get::<Control>() == Control::Wait && host.shows("Reconnecting"));

    let mut pair = [host, launch(folder.store(), Language::English)];
    assert_eq!(
        (*pair[1].get::<Overlay>(), pair[1].status()),
        (Overlay::Online, Some(LinkStatus::Offline))
    );
    pair[1].tap(KeyCode::Enter);
    both_until(&mut pair, |host, guest| {
        guest.is_playing() && host.shots_shown() == 1 && guest.shots_shown() == 1
    });
    assert_eq!(pair[0].balls(), pair[1].balls());
}

#[test]
fn the_shot_clock_runs_during_a_replay_and_the_player_is_told() {
    let timed = Offer {
        shot_clock: Some(20),
        ..offer(NINE_BALL)
    };
    let mut pair = at_table(default(), timed);
    let act = |game: &mut TestGame, action| {
        let mut online = game.world_mut().resource_mut::<Online>();
        online
            .active
            .as_mut()
            .unwrap()
            .play(Move::Act(action, None))
            .unwrap();
    };
    // A soft break pots nothing, so the turn passes.
    let place = pair[0].get::<ShownMatch>().situation().layout[CUE];
    let soft = Stroke {
        speed: 0.2,
        elevation: 5.0,
        ..default()
    };
    act(
        &mut pair[0],
        Action::Shoot(ShotAction::exact(place, soft, Call::Safety)),
    );
    both_until(&mut pair, |host, guest| {
        host.shots_shown() == 1 && guest.shots_shown() == 1
    });
    pair[0].run_until(|host| host.shows("is at the table"));
    pair[0].tap(KeyCode::KeyR);
    assert_eq!(*pair[0].get::<Control>(), Control::Off);

    act(&mut pair[1], Action::RunOutOfTime);
    both_until(&mut pair, |host, _| {
        host.shows("your turn in the online match, with 20 s")
    });
    both_until(&mut pair, |host, _| host.shows("with 10 s"));
    both_until(&mut pair, |_, guest| {
        guest.get::<ShownMatch>().entries().len() == 3
    });
    let last = &pair[1].get::<ShownMatch>().entries()[2];
    assert_eq!((last.player, last.action), (0, Action::RunOutOfTime));
    assert_eq!(*pair[0].get::<Control>(), Control::Off);
}

#[test]
fn a_chat_line_is_marked_until_it_arrives_and_refused_if_it_cannot_be_drawn() {
    let [mut host, guest] = at_table(default(), offer(NINE_BALL));
    drop(guest);
    type_in_chat(&mut host, "hello");
    assert!(host.shows("hello (sending") && !host.shows("You: hello"));
    type_in_chat(&mut host, "한");
    assert!(host.shows("U+D55C"));
    let chat = host.get::<Online>().active.as_ref().unwrap().chat();
    assert_eq!(Vec::from_iter(chat.undelivered()), ["hello"]);
}

#[test]
fn a_match_and_its_racks_stay_with_the_player_who_joined() {
    let folder = Scratch::new();
    let mut pair = at_table([Store::default(), folder.store()], offer(NINE_BALL));
    let change_players = |game: &mut TestGame, change| {
        game.world_mut()
            .resource_mut::<Saved<Players>>()
            .apply(change, &Store::default());
        game.frames(3);
    };
    let racks = |game: &TestGame| game.get::<RackHistory>().files().len();
    change_players(&mut pair[1], PlayerChange::Add("Cy".into()));
    concede_rack(&mut pair[0]);
    both_until(&mut pair, |host, _| {
        host.status() == Some(LinkStatus::Connecting)
    });
    assert_eq!((pair[1].status(), racks(&pair[1])), (None, 0));

    change_players(&mut pair[1], PlayerChange::Choose(0));
    assert_eq!(pair[1].status(), Some(LinkStatus::Offline));
    pair[1].insert_resource(Overlay::Online);
    pair[1].press(key!("online-reconnect"));
    both_until(&mut pair, |_, guest| racks(guest) == 1);
}

#[test]
fn a_match_of_two_racks_is_called_so_and_may_be_drawn() {
    let two_racks = Offer {
        plays_all: true,
        ..offer(NINE_BALL)
    };
    let mut pair = offered(default(), Language::English, two_racks);
    assert!(pair[1].shows("2 racks"));
    pair[1].press(key!("online-accept"));
    both_until(&mut pair, are_playing);
    assert!(pair[1].shows("2 racks") && !pair[1].shows("Race to"));
    concede_rack(&mut pair[0]);
    both_until(&mut pair, |host, guest| {
        host.shows("Next rack") && guest.shows("Next rack")
    });
    pair.iter_mut()
        .for_each(|game| game.press(key!("match-next-rack")));
    both_until(&mut pair, |_, guest| {
        guest.get::<ShownMatch>().person_to_act().is_some()
    });
    concede_rack(&mut pair[1]);
    both_until(&mut pair, |_, guest| guest.shows("The match is drawn"));
    assert!(pair[1].shows("Rematch") && !pair[1].shows("Next rack"));
}

#[test]
fn the_lobby_names_a_relays_fault_and_a_new_code_resumes_the_match_in_both_languages() {
    for language in [Language::English, Language::Chinese] {
        let (relay, folders) = (MockRelay::start(), [Scratch::new(), Scratch::new()]);
        let use_relay = |game: &mut TestGame, url: String| {
            game.world_mut().resource_mut::<Settings>().relay = url
        };
        drop(at_table(
            folders.each_ref().map(Scratch::store),
            offer(NINE_BALL),
        ));
        let mut pair = folders.each_ref().map(|it| launch(it.store(), language));
        use_relay(&mut pair[0], relay.url_with_token("wrong").to_string());
        pair[0].press(key!("online-reconnect"));
        both_until(&mut pair, |host, _| {
            host.shows(&tr!(host.get::<Text>(), "relay-refused"))
        });
        pair[0].press(key!("online-link-options"));
        use_relay(&mut pair[0], relay.url().to_string());
        pair[0].press(key!("online-retry"));
        both_until(&mut pair, |host, _| host.code().is_some());
        pair[0].press(key!("online-copy"));

        use_relay(&mut pair[1], relay.url().to_string());
        let mut stranger = launch(Store::default(), language);
        stranger
            .world_mut()
            .write_message(LobbyRequest::Invite(offer(NINE_BALL)));
        stranger.wait_while(|it| it.code().is_none());
        pair[1].press(key!("online-code-hint"));
        pair[1].send(egui::Event::Paste(stranger.code().unwrap()));
        pair[1].tap(KeyCode::Enter);
        pair[1].frames(3);
        assert!(pair[1].shows(&tr!(pair[1].get::<Text>(), "code-of-another-match")));
        // That finds no clipboard here, and empties the field.
        let paste = tr!(pair[1].get::<Text>(), "online-paste-new-code");
        pair[1].click_on(&paste);
        pair[1].press(key!("online-code-hint"));
        pair[1].send(egui::Event::Paste(pair[0].code().unwrap()));
        pair[1].tap(KeyCode::Enter);
        both_until(&mut pair, |_, guest| {
            guest.status() == Some(LinkStatus::Connected)
        });
        pair[1].press(key!("match-back"));
        both_until(&mut pair, |_, guest| guest.is_playing());
    }
}

#[test]
fn a_break_that_is_made_before_the_guests_table_opens_is_still_shown() {
    let stores = [Store::default(), Store::default()];
    let mut pair = offered(stores, Language::English, offer(NINE_BALL));
    let [host, guest] = &mut pair;
    let accepted = guest.world_mut().resource_mut::<Online>().into_inner();
    let accept = Move::Accept { hints: false };
    accepted.active.as_mut().unwrap().play(accept).unwrap();
    host.wait_while(|host| !host.is_playing());
    break_off(host);
    host.wait_while(|host| host.shots_shown() == 0);
    guest.run_until(|guest| guest.get::<ShotCycle>().is_under_way());
    assert_eq!(guest.shots_shown(), 0);
    both_until(&mut pair, |_, guest| guest.shots_shown() == 1);
}

#[test]
fn the_lobby_fits_a_phone() {
    for language in [Language::English, Language::Chinese] {
        let mut game = launch(Store::default(), language);
        game.insert_resource(Overlay::Online);
        for button in [key!("online-invite"), key!("online-make-code")] {
            game.assert_fits_handhelds(button.name());
            game.press(button);
        }
        game.wait_while(|game| game.code().is_none());
        game.assert_fits_handhelds("the invitation");
    }
}
