//! What a release has stored. A fixture is never edited: a new version adds its own.

use tilewise_library::memory::{Contents, Memory};
use tilewise_library::sync::{Account, Club, Standings};
use tilewise_server::{Database, Location, copy_database};

use crate::device::Device;
use crate::harness::Server;

/// The secret, the recovery code and the invitation, and then the journal of the one device.
const DEVICE_1: &str = include_str!("../fixtures/device-1.txt");
const DATABASE_1: &[u8] = include_bytes!("../fixtures/database-1.sqlite");

on_both!(database_1_opens_whole_and_its_device_goes_on);

fn database_1_opens_whole_and_its_device_goes_on(server: &Server) {
    let file = server.folder.path().join("released");
    std::fs::write(&file, DATABASE_1).unwrap();
    let [from, to] = [Location::File(file), server.location.clone()].map(Database::at);
    assert_eq!(server.runtime.block_on(copy_database(&from, &to)).unwrap(), 1);
    let mut lines = DEVICE_1.lines();
    let [secret, recovery, invitation] = [(); 3].map(|()| lines.next().unwrap());
    let records = lines
        .filter_map(|line| line.split_once(' '))
        .map(|(key, sealed)| (key.into(), sealed.into()))
        .collect();

    let mut old =
        Device::open(secret.into(), Memory::holding(Contents { records, ..Contents::default() }));
    old.sync(server);
    let mut new = Device::new(server);
    assert_eq!(server.post(&new.secret, "codes/join", recovery).status, 200);
    new.sync(server);
    assert!(new.lines() == old.lines() && !old.library.take_troubles().damaged);
    assert_eq!(
        server.call::<Account>(secret, "account", "").games,
        2,
        "one was deleted there, and one on the device"
    );
    let club = server.call::<Vec<Club>>(secret, "clubs", "").remove(0);
    let friend = server.new_secret();
    assert_eq!(server.call::<u64>(&friend, "clubs/join", &format!("{invitation} Bob")), club.id);
    let founder =
        server.call::<Standings>(&friend, "club", &format!("{} 0", club.id)).members.remove(0);
    assert_eq!(
        (founder.name.text(), founder.entries[2].map(|it| it.score)),
        ("小明", Some(new.best().unassisted))
    );
}
