use super::*;
use crate::files::players::{MOST_PLAYERS, PlayerChange};
use crate::files::store::tests::{Memory, Scratch};

const OWN: [&str; 2] = ["progress.json", "racks"];

fn device(files: &[(&str, &str)]) -> Memory {
    let memory = Memory::default();
    files.iter().for_each(|(name, text)| memory.put(name, text));
    memory
}

/// Its second player is the current one, and a third has been removed.
fn desktop() -> Memory {
    let list = r#"{"version":1,"all":[{"number":0,"name":""},{"number":1,"name":"Дарья"}],"current":1,"last_number":2}"#;
    device(&[
        ("players.json", list),
        ("progress.json", "first"),
        ("racks/1.json", "rack"),
        ("players/1/progress.json", "second"),
        ("players/1/online.json", "secret"),
        ("players/2/progress.json", "removed"),
        ("online.damaged-1.json", "secret"),
        ("window.json", "place"),
        ("settings.toml", "theirs"),
        ("shots/a:b.json", "shot"),
        ("shots/online.json", "another shot"),
    ])
}

fn bytes_of(store: &Store) -> Vec<u8> {
    let backup = Backup::of(store, &store.load(), &OWN).unwrap();
    backup.to_bytes().unwrap()
}

fn restore(bytes: &[u8], store: &Store) -> Result<Restored, BackupError> {
    Backup::read(bytes)?.restore(store, &mut store.load(), "Restored")
}

fn texts(memory: &Memory) -> BTreeMap<String, String> {
    let text = |(path, bytes): (&PathBuf, &Vec<u8>)| {
        let name = path.to_string_lossy().replace('\\', "/");
        (name, String::from_utf8_lossy(bytes).into_owned())
    };
    let mut all = BTreeMap::from_iter(memory.contents().files.iter().map(text));
    all.remove("players.json");
    all
}

#[test]
fn a_backup_adds_its_players_and_files_and_changes_nothing_that_is_there() {
    let fixture = include_bytes!("../../../tests/fixtures/backup.runout");
    for bytes in [&bytes_of(&desktop().store())[..], fixture] {
        let phone = device(&[("progress.json", "mine"), ("settings.toml", "mine")]);
        let restored = restore(bytes, &phone.store()).unwrap();
        assert_eq!(restored.players, ["Дарья", "Restored"]);
        assert_eq!(phone.store().load::<Players>().name(), "Дарья");
        let expected = texts(&device(&[
            ("progress.json", "mine"),
            ("settings.toml", "mine"),
            ("settings.restored-1.toml", "theirs"),
            ("players/1/progress.json", "second"),
            ("players/2/progress.json", "first"),
            ("players/2/racks/1.json", "rack"),
            ("shots/a%3Ab.json", "shot"),
            ("shots/online.json", "another shot"),
        ]));
        assert_eq!(texts(&phone), expected);

        assert_eq!(restore(bytes, &phone.store()).unwrap(), Restored::default());
        assert_eq!(texts(&phone), expected);

        phone.put("players/1/progress.json", "played on");
        assert_eq!(restore(bytes, &phone.store()).unwrap().players, ["Дарья 2"]);
        assert_eq!(texts(&phone)["players/1/progress.json"], "played on");
    }
}

#[test]
fn a_backup_goes_through_a_disk_unchanged() {
    let scratch = Scratch::new();
    std::fs::create_dir(scratch.0.join("drills")).unwrap();
    scratch.write("earlier.runout", "left out");
    restore(&bytes_of(&desktop().store()), &scratch.store()).unwrap();
    let backup = Backup::read(&bytes_of(&scratch.store())[..]).unwrap();
    assert_eq!(backup.0["players/2/racks/1.json"], b"rack");
    assert_eq!(backup.0["settings.toml"], b"theirs");
    assert_eq!(backup.0.len(), 7, "{:?}", backup.0.keys());
}

#[test]
fn players_who_find_no_room_are_counted_and_come_when_there_is() {
    let (bytes, store) = (bytes_of(&desktop().store()), Memory::default().store());
    for number in 2..MOST_PLAYERS {
        (store.load::<Players>()).apply(PlayerChange::Add(number.to_string()), &store);
    }
    let restored = restore(&bytes, &store).unwrap();
    assert_eq!((restored.players.len(), restored.left_out), (1, 1));
    (store.load::<Players>()).apply(PlayerChange::Remove(1), &store);
    assert_eq!(restore(&bytes, &store).unwrap().players, ["Restored"]);
}

#[test]
fn a_player_is_restored_whole_or_not_at_all() {
    let phone = Memory::default();
    phone.contents().broken = Some("players/2/racks");
    assert!(restore(&bytes_of(&desktop().store()), &phone.store()).is_err());
    assert_eq!(phone.store().load::<Players>().all.len(), 2);
    assert!(texts(&phone).into_keys().eq(["players/1/progress.json"]));
}

#[test]
fn a_damaged_or_foreign_file_is_refused_and_nothing_is_written() {
    let (sound, phone) = (bytes_of(&desktop().store()), Memory::default());
    for place in 0..sound.len() {
        let mut changed = sound.clone();
        changed[place] ^= 0xff;
        for bytes in [&sound[..place], &changed] {
            assert!(restore(bytes, &phone.store()).is_err(), "{place}");
        }
    }
    let read = |text: &str| Backup::read(text.as_bytes());
    assert!(matches!(read("{}"), Err(BackupError::NotABackup)));
    assert!(matches!(read("runout backup 2\n"), Err(BackupError::Newer)));
    assert!(phone.contents().files.is_empty());
}

#[test]
fn a_path_that_leads_outside_is_refused() {
    for path in [
        "../x.json",
        "shots/../../x.json",
        "/x.json",
        r"..\x.json",
        r"shots\..\..\x.json",
        "C:x.json",
        "shots//x.json",
        "players/1/.lock",
        "",
    ] {
        let bytes = Backup([(path.into(), vec![0])].into()).to_bytes().unwrap();
        let read = Backup::read(&bytes[..]);
        assert!(matches!(read, Err(BackupError::ForbiddenPath(_))), "{path}");
    }
}

#[test]
fn an_oversized_file_is_refused_however_small_it_is_packed() {
    let endless = Backup::read(io::repeat(0));
    assert!(matches!(endless, Err(BackupError::TooLarge)));
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&vec![0; MAX_BYTES + 1], 1);
    let read = Backup::read(b"runout backup 1\n".chain(&packed[..]));
    assert!(matches!(read, Err(BackupError::TooLarge)));
}
