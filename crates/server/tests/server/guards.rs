//! Wrong players, other origins, bad bodies and limits.

use tilewise_library::sync::{Account, Reply, Standings};
use tilewise_server::Location;

use crate::device::{Device, moment_after};
use crate::harness::{FRIENDLY_SITE, Server};

on_both!(
    no_route_lets_the_wrong_player_see_or_change_anything,
    a_cookie_counts_only_from_the_servers_own_pages,
    bad_and_excessive_requests_are_refused_and_change_nothing,
    a_full_store_refuses_growth_and_takes_a_deletion,
);

fn no_route_lets_the_wrong_player_see_or_change_anything(server: &Server) {
    let (mut ana, mut eve) = (Device::new(server), Device::new(server));
    let game = ana.play_new(9999).to_string();
    ana.sync(server);
    let (club, _): (u64, String) = server.call(&ana.secret, "clubs/start", "Hidden Anastasia");
    let (own_club, _): (u64, String) = server.call(&eve.secret, "clubs/start", "Mine Eve");
    let day = moment_after(0).day().0;
    let member =
        server.call::<Standings>(&ana.secret, "club", &format!("{club} {day}")).members[0].id;
    let device = server.call::<Account>(&ana.secret, "account", "").devices[0].id;
    let player = server.sql(&format!("SELECT player FROM devices WHERE id = {device}")).remove(0);
    ana.play_new(3);
    eve.sync(server);
    let calls = [
        ("start", String::new()),
        ("sync", ana.request().unwrap()),
        ("sync", eve.request().unwrap()),
        ("account", String::new()),
        ("account/sign-out", device.to_string()),
        ("codes/pairing", String::new()),
        ("codes/recovery", String::new()),
        ("codes/join", player.clone()),
        ("clubs", String::new()),
        ("clubs/start", "Other Eve".into()),
        ("clubs/join", format!("{club} Eve")),
        ("club", format!("{club} {day}")),
        ("club/entry", format!("{club} {member} 0")),
        ("club/entry", format!("{own_club} {member} 0")),
        ("club/renew", club.to_string()),
        ("club/remove", format!("{club} {member}")),
        ("club/remove", format!("{own_club} {member}")),
        ("account/erase", String::new()),
    ];
    for route in include_str!("../../src/lib.rs")
        .split(".route(\"/")
        .skip(1)
        .filter(|it| it.contains(", post("))
    {
        assert!(
            calls.iter().any(|call| route.starts_with(&format!("{}\"", call.0))),
            "{route} is not tried"
        );
    }
    let anas = || {
        server
            .contents()
            .lines()
            .filter(|row| row.contains(&player) || row.contains(&game))
            .collect::<String>()
    };
    let (before, made_up) = (anas(), format!("{}{}", &ana.secret[..32], "0".repeat(16)));
    for secret in ["", &made_up, &server.new_secret(), &eve.secret, &eve.secret] {
        for (route, body) in &calls {
            let answer = server.post(secret, route, body);
            let is_open = ["start", "sync"].contains(route);
            assert!(
                answer.status < 500
                    && (is_open || secret.len() == 48 && secret != made_up || answer.status == 401),
                "{route}: {answer:?}"
            );
            assert!(
                ["Anastasia", "Hidden", "seed=", &game, &device.to_string()]
                    .iter()
                    .all(|it| !answer.body.contains(it)),
                "{route}: {answer:?}"
            );
        }
    }
    assert_eq!(anas(), before);
}

fn a_cookie_counts_only_from_the_servers_own_pages(server: &Server) {
    let own = ("origin", "https://games.example");
    let started = server.ask("start", &[own], "cookie");
    let set = started.headers["set-cookie"].to_str().unwrap();
    assert!(
        started.body.is_empty()
            && set.ends_with("; Max-Age=34560000; HttpOnly; SameSite=Strict; Secure"),
        "{set}"
    );
    let cookie = ("cookie", set.split(';').next().unwrap());
    assert!(
        !server.ask("start", &[own, cookie], "cookie").headers.contains_key("set-cookie"),
        "a second tab keeps it"
    );
    let erase = |headers: &[(&str, &str)]| {
        server.ask("account/erase", &[headers, &[cookie]].concat(), "").status
    };
    for origin in [
        "https://evil.example",
        "https://games.example:8443",
        "https://games.example.evil.example",
        "null",
    ] {
        assert_eq!(erase(&[("origin", origin)]), 403);
        assert!(
            !server
                .ask("OPTIONS sync", &[("origin", origin)], "")
                .headers
                .contains_key("access-control-allow-origin")
        );
    }
    assert_eq!(
        [erase(&[("origin", FRIENDLY_SITE)]), erase(&[("sec-fetch-site", "same-site")])],
        [401, 401]
    );
    assert_eq!(server.ask("GET account/erase", &[cookie], "").status, 405);
    let allowed = server.ask("OPTIONS sync", &[("origin", FRIENDLY_SITE)], "");
    assert!(
        allowed.status == 200 && allowed.headers["access-control-allow-origin"] == FRIENDLY_SITE
    );
    assert!(!allowed.headers.contains_key("access-control-allow-credentials"));
    assert_eq!(erase(&[own]), 200);
}

fn bad_and_excessive_requests_are_refused_and_change_nothing(server: &Server) {
    let mut phone = Device::new(server);
    phone.sync(server);
    phone.play_new(9);
    let good = phone.request().unwrap();
    let many = format!("1 1 1 0\n{}#\n", "# daily\n".repeat(101));
    for bad in [
        "",
        "1 2 3\n#\n",
        &good[..good.len() - 9],
        &good.replace("played", "daily"),
        &good.replace("# game-", "# game-1"),
        &many,
    ] {
        assert_eq!(server.post(&phone.secret, "sync", bad).status, 400, "{bad}");
    }
    assert_eq!(server.post(&phone.secret, "sync", &"x".repeat(8_000_001)).status, 413);
    assert_eq!(server.contents(), "");

    let from = |address| server.ask("codes/join", &[("x-forwarded-for", address)], "guess").status;
    let tries = (0..5000).take_while(|_| from("1.1.1.1, 2001:db8::1") != 429).count();
    assert!((2000..2500).contains(&tries), "{tries}, at two servers");
    assert_eq!(from("2001:db8:0:1::1"), 401);
}

fn a_full_store_refuses_growth_and_takes_a_deletion(server: &Server) {
    let mut phone = Device::new(server);
    let old = [(); 4].map(|()| phone.play_new(9999));
    phone.sync(server);
    server.sql("UPDATE players SET bytes = 1073741824 - 300");
    phone.play_new(3);
    let request = phone.request().unwrap();
    assert_eq!(server.post(&phone.secret, "sync", &request).status, 507);
    old.into_iter().for_each(|id| phone.delete(id));
    phone.sync(server);
    assert!(phone.companion(server).lines() == phone.lines());
}

#[test]
fn a_database_that_cannot_be_opened_is_tried_again() {
    let server =
        Server::on(|_, folder| Some(Location::File(folder.path().join("data/base")))).unwrap();
    std::fs::write(server.folder.path().join("data"), "in the way").unwrap();
    assert_eq!(
        [server.ask("GET health", &[], "").status, server.post("", "sync", "0 0 0 0\n#\n").status],
        [503, 503]
    );
    std::fs::remove_file(server.folder.path().join("data")).unwrap();
    assert_eq!(server.ask("GET health", &[], "").status, 200);
    assert_eq!(Reply::read(&server.post("", "sync", "0 0 0 0\n#\n").body), Some(Reply::default()));
}
