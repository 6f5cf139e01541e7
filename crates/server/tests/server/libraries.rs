//! What is kept, and what comes of it on another device.

use tilewise_library::memory::Memory;
use tilewise_library::{Best, Import, Preferences, Start};
use tilewise_rules::replay::Replay;
use tilewise_rules::{Direction, Game, Rules};
use tilewise_server::{Database, Location, copy_database};

use crate::device::Device;
use crate::harness::Server;

on_both!(
    a_visit_without_a_move_stores_nothing,
    a_wiped_device_gets_everything_back,
    only_what_changed_is_sent_however_large_the_library,
    joining_merges_two_libraries_and_a_game_goes_on,
    an_undo_a_deletion_and_a_reset_hold_everywhere,
    a_deletion_outlasts_a_stale_copy_but_not_further_play,
    what_was_played_offline_or_imported_is_caught_up,
    damage_on_a_device_is_mended_and_never_spreads,
    a_backup_is_whole_and_devices_fill_in_what_it_lacks,
);

fn a_visit_without_a_move_stores_nothing(server: &Server) {
    let mut device = Device::new(server);
    Preferences::new(&device.library).change(|settings| settings.sound = true);
    device.sync(server);
    assert_eq!(server.contents(), "");
    device.play(1, 0);
    device.sync(server);
    assert!(server.contents().contains("tilewise/game/") && server.contents().contains("sound"));
}

fn a_wiped_device_gets_everything_back(server: &Server) {
    let mut device = Device::new(server);
    (0..130).for_each(|game| _ = device.play_new(3 + game % 7));
    Preferences::new(&device.library)
        .change(|settings| (settings.timer, settings.coach_mode) = (true, true));
    device.sync(server);
    let mut wiped = Device::open(device.secret.clone(), Memory::default());
    wiped.sync(server);
    assert!(
        wiped.lines() == device.lines()
            && wiped.games().len() == 130
            && wiped.best() == device.best()
    );
    // Coach mode marks games as assisted, so each device is asked for itself.
    let settings = [&device, &wiped].map(|it| Preferences::new(&it.library).get());
    assert_eq!(settings.map(|it| (it.timer, it.coach_mode)), [(true, true), (true, false)]);
}

fn only_what_changed_is_sent_however_large_the_library(server: &Server) {
    let mut device = Device::new(server);
    let mut cost_with = |games| {
        (0..games).for_each(|_| _ = device.play_new(20));
        device.sync(server);
        let idle = device.sync(server);
        device.play(1, 0);
        (idle, device.sync(server))
    };
    let (few, many) = (cost_with(2), cost_with(120));
    assert!(many.0 < 150 && many.1 < 800 && many.1 < few.1 + 100, "{few:?} {many:?}");
}

fn joining_merges_two_libraries_and_a_game_goes_on(server: &Server) {
    let (mut phone, mut laptop) = (Device::new(server), Device::new(server));
    let (left, _) = (phone.play_new(60), laptop.play_new(20));
    phone.sync(server);
    laptop.sync(server);
    let mut tablet = laptop.companion(server);
    laptop.join(&phone, server);
    laptop.start(Start::Stored(left));
    laptop.play(10, 0);
    for device in [&mut laptop, &mut phone, &mut tablet] {
        device.sync(server);
    }
    assert_eq!((phone.live.id(), phone.live.position().moves), (left, 70));
    assert!(
        phone.games().len() == 2
            && phone.lines() == laptop.lines()
            && phone.lines() == tablet.lines()
    );
    assert_eq!(server.sql("SELECT games FROM players"), ["2"]);
}

fn an_undo_a_deletion_and_a_reset_hold_everywhere(server: &Server) {
    let mut phone = Device::new(server);
    let ids: Vec<_> = (0..9).map(|_| phone.play_new(30)).collect();
    phone.sync(server);
    let mut laptop = phone.companion(server);
    laptop.start(Start::Stored(ids[8]));
    (0..5).for_each(|_| _ = laptop.live.undo());
    laptop.play(3, 1);
    laptop.delete(ids[0]);
    laptop.live.reset_bests(Rules::default());
    laptop.sync(server);
    phone.sync(server);
    assert_eq!((phone.games().len(), phone.best()), (8, Best::default()));
    assert!(phone.live.position() == laptop.live.position() && phone.lines() == laptop.lines());

    // Even the game that is on the other's board.
    laptop.delete(ids[8]);
    laptop.sync(server);
    phone.sync(server);
    laptop.sync(server);
    assert_eq!([phone.games().len(), laptop.games().len(), phone.live.position().moves], [7, 7, 0]);
}

fn a_deletion_outlasts_a_stale_copy_but_not_further_play(server: &Server) {
    let mut phone = Device::new(server);
    let (gone, played_on) = (phone.play_new(30), phone.play_new(30));
    // It has the same games from elsewhere, and has never synced.
    let mut old = Device::open(server.new_secret(), Memory::holding(phone.memory.contents()));
    phone.sync(server);
    [gone, played_on].into_iter().for_each(|id| phone.delete(id));
    phone.sync(server);
    old.play(2, 0);
    old.join(&phone, server);
    phone.sync(server);
    assert_eq!(
        Vec::from_iter(phone.games().iter().map(|it| (it.id, it.position.moves))),
        [(played_on, 32)]
    );
    assert!(old.lines() == phone.lines());
}

fn what_was_played_offline_or_imported_is_caught_up(server: &Server) {
    let mut phone = Device::new(server);
    phone.play_new(5);
    phone.sync(server);
    (0..20).for_each(|_| _ = phone.play_new(5));
    let mut game = Game::new(Rules::default(), 7);
    Direction::ALL.into_iter().for_each(|direction| _ = game.play(direction));
    let mut import = Import::new(Replay {
        transcript: game.transcript(),
        play_ms: 0,
        odds: None,
        details: Default::default(),
    });
    phone.wait(|it| import.step(&it.library));
    let mut phone = Device::open(phone.secret, phone.memory);
    phone.sync(server);
    assert!(phone.games().len() == 22 && phone.companion(server).lines() == phone.lines());
}

fn damage_on_a_device_is_mended_and_never_spreads(server: &Server) {
    let mut phone = Device::new(server);
    let id = phone.play_new(80);
    phone.sync(server);
    let (lines, best) = (phone.lines(), phone.best());
    for key in ["tilewise/best/4x4-classic".into(), format!("tilewise/game/{id}")] {
        phone.memory.state().contents.records.get_mut(&key).unwrap().push('x');
    }
    let mut phone = Device::open(phone.secret, phone.memory);
    phone.play(6, 0);
    phone.sync(server);
    assert!(phone.best() == best && phone.lines().contains(&lines[0]));
}

fn a_backup_is_whole_and_devices_fill_in_what_it_lacks(server: &Server) {
    let mut phone = Device::new(server);
    (0..8).for_each(|_| _ = phone.play_new(9));
    phone.sync(server);
    let copy = Server::on_postgres().unwrap_or_else(Server::on_sqlite);
    let file = Location::File(server.folder.path().join("copy"));
    let [live, file, other] =
        [&server.location, &file, &copy.location].map(|it| Database::at(it.clone()));
    server.runtime.block_on(async {
        assert_eq!(copy_database(&live, &file).await.unwrap(), 1);
        assert_eq!(copy_database(&file, &other).await.unwrap(), 1);
        assert!(copy_database(&live, &other).await.is_err());
    });
    assert!(Device::open(phone.secret.clone(), Memory::default()).sync(&copy) > 8 * 200);
    (0..8).for_each(|_| _ = phone.play_new(9));
    phone.sync(server);
    phone.sync(&copy);
    assert!(phone.companion(&copy).lines() == phone.lines() && phone.games().len() == 16);
}
