//! Codes, signing out, deleting everything, and WeChat's way in.

use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::RawQuery;
use tilewise_library::memory::Memory;
use tilewise_library::sync::Account;
use tilewise_server::WeChat;

use crate::device::Device;
use crate::harness::Server;

on_both!(
    a_pairing_code_works_once_and_expires,
    a_recovery_code_works_however_it_is_typed_until_it_is_replaced,
    a_device_that_is_signed_out_is_told_so,
    deleting_everything_leaves_nothing_of_the_player,
    wechat_knows_a_cleared_phone,
);

fn player(server: &Server) -> Device {
    let mut device = Device::new(server);
    device.play_new(9);
    device.sync(server);
    device
}

fn a_pairing_code_works_once_and_expires(server: &Server) {
    let phone = player(server);
    let join = |code: &str| server.post(&server.new_secret(), "codes/join", code).status;
    let code: String = server.call(&phone.secret, "codes/pairing", "");
    assert_eq!(
        server.post(&phone.secret, "codes/join", &code).status,
        200,
        "which does not spend it"
    );
    assert_eq!([join("000000000"), join(""), join(&code), join(&code)], [404, 404, 200, 404]);
    let code: String = server.call(&phone.secret, "codes/pairing", "");
    server.sql("UPDATE codes SET expires = expires - 600000");
    assert_eq!(join(&code), 404);
    assert_eq!(server.sql("SELECT COUNT(*) FROM players"), ["1"]);
}

fn a_recovery_code_works_however_it_is_typed_until_it_is_replaced(server: &Server) {
    let mut phone = player(server);
    let code: String = server.call(&phone.secret, "codes/recovery", "");
    let wide: String = code.chars().flat_map(|it| char::from_u32(it as u32 + 0xfee0)).collect();
    for typed in [
        format!(" {}-{}\r\n", &code[..4], &code[4..])
            .to_uppercase()
            .replace('0', "O")
            .replace('1', "l"),
        wide,
    ] {
        let mut new = Device::new(server);
        assert_eq!(server.post(&new.secret, "codes/join", &typed).status, 200);
        new.sync(server);
        assert!(new.lines() == phone.lines());
    }
    let next: String = server.call(&phone.secret, "codes/recovery", "");
    assert_eq!(server.post(&server.new_secret(), "codes/join", &code).status, 404);
    let (_, invitation): (u64, String) = server.call(&phone.secret, "clubs/start", "Club Ana");
    let stored = server.contents();
    assert!(
        [&next, &invitation, &phone.secret[..32]].iter().all(|secret| !stored.contains(secret))
    );
}

fn a_device_that_is_signed_out_is_told_so(server: &Server) {
    let phone = player(server);
    let mut laptop = phone.companion(server);
    let account: Account = server.call(&phone.secret, "account", "");
    assert_eq!((account.games, account.devices.len()), (1, 2));
    let other = account.devices.iter().find(|device| !device.is_this).unwrap();
    assert_eq!(server.post(&phone.secret, "account/sign-out", &other.id.to_string()).status, 200);
    for (route, body) in [
        ("sync", laptop.request().unwrap()),
        ("account", String::new()),
        ("codes/pairing", String::new()),
    ] {
        assert_eq!(server.post(&laptop.secret.clone(), route, &body).status, 410);
    }
}

fn deleting_everything_leaves_nothing_of_the_player(server: &Server) {
    let phone = player(server);
    let laptop = phone.companion(server);
    server.call::<String>(&phone.secret, "codes/recovery", "");
    server.call::<(u64, String)>(&phone.secret, "clubs/start", "Club Ana");
    assert_eq!(server.post(&phone.secret, "account/erase", "").status, 200);
    assert_eq!(server.post(&laptop.secret, "account", "").status, 410);
    assert_eq!(
        (server.contents().lines().count(), server.sql("SELECT player, name FROM devices")),
        (2, vec!["0 ".to_owned(); 2])
    );
}

/// As WeChat documents `code2Session`: a code works once, and every error comes with status 200.
fn code_to_session(query: String, used: &Mutex<Vec<String>>) -> String {
    let value =
        |name| query.split('&').find_map(|pair| pair.strip_prefix(name)).unwrap_or_default();
    let (code, used) = (value("js_code="), &mut *used.lock().unwrap());
    let errcode = match (value("appid="), value("secret="), value("grant_type=")) {
        (_, "s3cret", _) if code == "busy" => -1,
        ("wx1", "s3cret", "authorization_code") if used.iter().any(|it| it == code) => 40163,
        ("wx1", "s3cret", "authorization_code") if !code.starts_with("of-") => 40029,
        ("wx1", "s3cret", "authorization_code") => {
            used.push(code.into());
            return format!(r#"{{"session_key":"key","openid":"open-{}"}}"#, &code[3..6]);
        }
        _ => 40125,
    };
    format!(r#"{{"errcode":{errcode},"errmsg":"no"}}"#)
}

fn wechat_knows_a_cleared_phone(plain: &Server) {
    let (service, used) = (tokio::runtime::Runtime::new().unwrap(), Arc::new(Mutex::default()));
    let listener = service.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let handler = async move |RawQuery(query): RawQuery| code_to_session(query.unwrap(), &used);
    service.spawn(tilewise_server::listen(
        listener,
        Router::new().route("/sns/jscode2session", axum::routing::get(handler)),
        std::future::pending(),
    ));
    let with_secret = |secret: &str| {
        plain.with_wechat(|| WeChat::new("wx1".into(), secret.into(), Some(&address)).unwrap())
    };
    let log_in = |server: &Server, code: &str| {
        server.ask("start", &[("authorization", &format!("WeChat {code}"))], "")
    };

    let server = &with_secret("s3cret");
    let mut phones = ["of-ana-1", "of-ana-2", "of-bob-1"]
        .map(|code| Device::open(log_in(server, code).body, Memory::default()));
    phones[0].play_new(9);
    assert_eq!(
        phones.each_mut().map(|phone| (phone.sync(server), phone.games().len()).1),
        [1, 1, 0]
    );
    assert_eq!(
        ["of-ana-1", "x&js_code=of-ana-3", "busy"].map(|code| log_in(server, code).status),
        [401, 401, 503]
    );
    assert_eq!(
        [log_in(&with_secret("wrong"), "of-ana-4").status, log_in(plain, "of-ana-5").status],
        [503, 404]
    );
    assert!(!server.contents().contains("open-ana"));
    assert_eq!(server.post(&server.new_secret(), "codes/join", "wx1 open-ana").status, 404);
}
