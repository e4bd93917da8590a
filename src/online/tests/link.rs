//! Real links on loopback.

use iroh::SecretKey;

use super::*;
use crate::files::store::Store;
use crate::files::store::tests::Scratch;
use crate::online::bytes::{Digest, Secret};
use crate::online::link::Frames;
use crate::online::message::{Door, Knock, decode};
use crate::online::network::ALPN;

fn hosting(store: &Store) -> (Meeting, Code) {
    let mut host = Meeting::invite(store, "Ana", offer(NINE_BALL));
    connect(&mut host);
    attend([&mut host], |[host]| host.code().is_some());
    let code = host.code().unwrap().clone();
    (host, code)
}

fn joining(store: &Store, code: &Code) -> Meeting {
    let mut guest = Meeting::join(store, "Bo", code.clone());
    connect(&mut guest);
    guest
}

fn begin(host: &mut Meeting, guest: &mut Meeting) {
    attend([host, guest], |[_, guest]| {
        guest.session().offer().is_some()
    });
    guest.play(Move::Accept { hints: false }).unwrap();
    settle(host, guest, 1);
}

fn settle(host: &mut Meeting, guest: &mut Meeting, steps: u64) {
    attend([host, guest], |both| {
        both.iter()
            .all(|it| it.session().steps() == steps && it.session().is_confirmed())
    });
}

fn ending(meeting: &Meeting) -> Option<&Ending> {
    match meeting.status() {
        Status::Ended(ending) => Some(ending),
        _ => None,
    }
}

#[test]
fn aim_and_chat_arrive_a_mute_silences_and_leaving_is_told() {
    let scratch = Scratch::new();
    let (mut host, code) = hosting(&Store::default());
    let mut guest = joining(&scratch.store(), &code);
    begin(&mut host, &mut guest);
    let aim = Aim {
        step: 1,
        place: [-0.6, 0.1],
        stroke: None,
        call: None,
    };
    host.show_aim(aim);
    attend([&mut host, &mut guest], |[_, guest]| {
        guest.their_aim() == Some(aim)
    });

    let mut hears = |guest: &mut Meeting, steps| {
        host.say("好球\n").unwrap();
        let player = host.session().current().unwrap().due().player();
        host.play(if player == Some(HOST) {
            beginners_move(host.session())
        } else {
            Move::Act(Action::ConcedeRack, None)
        })
        .unwrap();
        attend([&mut host, guest], |[_, guest]| {
            guest.session().steps() == steps
        })
        .contains(&News::Said("好球".into()))
    };
    assert!(hears(&mut guest, 2));
    guest.mute(true);
    assert!(guest.their_aim().is_none() && !hears(&mut guest, 3));
    guest.leave();
    attend([&mut host], |[host]| ending(host) == Some(&Ending::Left));
    assert!(Meeting::saved(&scratch.store()).is_none());
}

#[test]
fn either_side_comes_back_from_its_save_and_a_stroke_made_meanwhile_is_played_once() {
    let folders = [Scratch::new(), Scratch::new()];
    let (mut host, code) = hosting(&folders[HOST].store());
    let mut guest = joining(&folders[GUEST].store(), &code);
    begin(&mut host, &mut guest);
    guest.suspend().unwrap().join().unwrap();
    host.play(beginners_move(host.session())).unwrap();
    host.suspend().unwrap().join().unwrap();

    let [mut host, mut guest] = folders
        .each_ref()
        .map(|it| Meeting::saved(&it.store()).unwrap());
    assert_eq!(*host.status(), Status::Offline);
    connect(&mut guest);
    connect(&mut host);
    settle(&mut host, &mut guest, 2);
    assert_eq!(
        [&host, &guest].map(|it| it.session().current().unwrap().shot_count()),
        [1, 1]
    );
}

#[test]
fn nobody_joins_without_the_secret_or_takes_a_seat_that_is_taken() {
    let scratch = Scratch::new();
    let (mut host, code) = hosting(&scratch.store());
    let turned_away = |host: &mut Meeting, code: &Code| {
        let mut stranger = joining(&Store::default(), code);
        attend([host, &mut stranger], |[_, stranger]| {
            ending(stranger).is_some()
        });
        assert!(stranger.session().offer().is_none());
        ending(&stranger).cloned().unwrap()
    };
    assert_eq!(
        turned_away(
            &mut host,
            &Code {
                secret: Secret::random(),
                ..code.clone()
            }
        ),
        Ending::WrongSecret
    );
    let mut guest = joining(&Store::default(), &code);
    begin(&mut host, &mut guest);
    assert_eq!(turned_away(&mut host, &code), Ending::SeatTaken);
    assert_eq!(*host.status(), Status::Connected);

    drop((guest, host));
    let mut host = Meeting::saved(&scratch.store()).unwrap();
    connect(&mut host);
    assert_eq!(turned_away(&mut host, &code), Ending::SeatTaken);
}

/// A guest that is written by hand, on a thread of its own. Returns the host's reply and last message.
fn scripted_guest(
    code: Code,
    versions: Versions,
    script: impl AsyncFnOnce(&mut Frames) + Send + 'static,
) -> std::thread::JoinHandle<(Door, Option<Message>)> {
    let run = async move || {
        let loopback = Network {
            relay: Relay::Off,
            bind: Some(Ipv4Addr::LOCALHOST.into()),
        };
        let endpoint = loopback.open(SecretKey::generate(), 0).await.unwrap();
        let connection = endpoint.connect(code.host, ALPN).await.unwrap();
        let stream = connection.open_bi().await.unwrap();
        let mut frames = Frames::new(connection, stream);
        frames
            .writer
            .write(&Knock {
                versions,
                secret: code.secret,
            })
            .await;
        let door = decode(&frames.reader.read().await.unwrap().unwrap()).unwrap();
        script(&mut frames).await;
        let mut last = None;
        while let Some(Ok(bytes)) = frames.reader.read().await {
            last = Message::read(&bytes).ok();
        }
        endpoint.close().await;
        (door, last)
    };
    std::thread::spawn(move || {
        tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .unwrap()
            .block_on(run())
    })
}

#[test]
fn another_version_is_told_so_before_play_and_takes_no_seat() {
    let (mut host, code) = hosting(&Store::default());
    for versions in [
        Versions {
            protocol: 99,
            ..Versions::OWN
        },
        Versions {
            engine: 1,
            ..Versions::OWN
        },
    ] {
        let (door, last) = scripted_guest(code.clone(), versions, async |_| {})
            .join()
            .unwrap();
        assert_eq!((door.versions, last), (Versions::OWN, None));
        assert_eq!(host.next_news(), Some(News::TurnedAway(versions)));
    }
    begin(&mut host, &mut joining(&Store::default(), &code));
}

#[test]
fn a_breach_ends_the_link_with_its_reason_and_leaves_the_save_as_it_was() {
    let framed = |body: &[u8]| [&(body.len() as u32).to_be_bytes()[..], body].concat();
    let early = Message::Propose {
        step: 0,
        play: Move::Rematch,
        commitment: Digest::random(),
    };
    let aim = encode(&Aim {
        step: 0,
        place: [0.0; 2],
        stroke: None,
        call: None,
    });
    for (stream, datagram, breach) in [
        (u32::MAX.to_be_bytes().into(), None, Breach::Oversized),
        (framed(b"\xff{"), None, Breach::Malformed),
        (framed(&encode(&early)), None, Breach::OutOfTurn),
        (
            framed(&encode(&Message::Say("hi".into()))).repeat(1000),
            None,
            Breach::Flood,
        ),
        (Vec::new(), Some(b"[]".to_vec()), Breach::Malformed),
        (Vec::new(), Some(aim), Breach::Flood),
    ] {
        let scratch = Scratch::new();
        let (mut host, code) = hosting(&scratch.store());
        let before = host.session().clone();
        let guest = scripted_guest(code, Versions::OWN, async move |frames| {
            let _ = frames.writer.0.write_all(&stream).await;
            while datagram
                .clone()
                .is_some_and(|it| frames.connection.send_datagram(it.into()).is_ok())
            {
                tokio::task::yield_now().await;
            }
        });
        attend([&mut host], |[host]| ending(host).is_some());
        assert_eq!(ending(&host), Some(&Ending::Breached(breach)));
        assert_eq!(
            guest.join().unwrap().1,
            Some(Message::Goodbye(Some(breach)))
        );
        assert_eq!(*Meeting::saved(&scratch.store()).unwrap().session(), before);
    }
}
