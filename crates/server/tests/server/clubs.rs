//! What a club shows, and to whom.

use tilewise_library::memory::Memory;
use tilewise_library::sync::{Club, Member, Request, Standings};
use tilewise_library::{Field, Ghost, Label, Link, Start, daily};

use crate::device::{Device, moment_after};
use crate::harness::Server;

on_both!(
    entries_are_first_unassisted_dailies_and_best_games,
    a_forged_score_is_no_entry,
    the_founder_removes_members_and_renews_the_link,
    a_club_has_a_limit_and_its_names_stay_text,
);

struct Class<'a> {
    server: &'a Server,
    founder: Device,
    id: u64,
    invitation: String,
}

impl<'a> Class<'a> {
    fn new(server: &'a Server) -> Self {
        let founder = Device::new(server);
        let (id, invitation) = server.call(&founder.secret, "clubs/start", "5B Founder");
        Self { server, founder, id, invitation }
    }

    fn try_joining(&self, secret: &str, name: &str) -> u16 {
        self.server
            .post(
                secret,
                "clubs/join",
                &format!("{} {}", self.invitation, Label::typed(name).to_text()),
            )
            .status
    }

    fn admit(&self, name: &str) -> Device {
        let device = Device::new(self.server);
        assert_eq!(self.try_joining(&device.secret, name), 200);
        device
    }

    fn member(&self, name: &str) -> Option<Member> {
        let body = format!("{} {}", self.id, moment_after(0).day().0);
        self.server
            .call::<Standings>(&self.founder.secret, "club", &body)
            .members
            .into_iter()
            .find(|it| it.name.text() == name)
    }

    fn scores(&self, name: &str) -> [Option<u64>; 3] {
        self.member(name).unwrap().entries.map(|entry| entry.map(|it| it.score))
    }
}

fn begin_daily(device: &mut Device, moves: usize, style: usize) -> Option<u64> {
    device.start(Start::Link(daily::link(moment_after(0).day().seed(), None)));
    device.play(moves, style);
    Some(device.live.position().score)
}

fn entries_are_first_unassisted_dailies_and_best_games(server: &Server) {
    let class = Class::new(server);
    let [mut ana, mut bob, mut cai] = ["Ana", "Bob", "Cai"].map(|name| class.admit(name));
    let day = begin_daily(&mut ana, 9999, 0);
    let best = (0..3)
        .map(|_| (ana.play_new(9999), ana.live.position().score))
        .max_by_key(|it| it.1)
        .unwrap();
    ana.sync(server);
    assert_eq!(class.scores("Ana"), [day, day, Some(best.1)]);
    let member = class.member("Ana").unwrap();
    let query: String = server.call(
        &bob.secret,
        "club/entry",
        &format!("{} {} {}", class.id, member.id, member.entries[0].unwrap().list),
    );
    let (Ok(Some(Link::Seed { rules, seed, target })), Some(ghost)) =
        (Link::read(&query), Ghost::in_query(&query))
    else {
        panic!("{query}")
    };
    assert_eq!(
        (target, ghost.play(rules, seed).map(|it| it.position().score), ghost.name),
        (day, day, Label::typed("Ana"))
    );
    ana.delete(best.0);
    ana.sync(server);
    assert_eq!(class.scores("Ana")[2], None);

    begin_daily(&mut bob, 9, 0);
    bob.live.undo();
    bob.play(9999, 0);
    bob.sync(server);
    // A look at the tiles, and then a second try on a device that knows nothing of the first.
    begin_daily(&mut cai, 9, 0);
    cai.sync(server);
    let mut again = Device::open(cai.secret, Memory::default());
    begin_daily(&mut again, 9999, 1);
    again.sync(server);
    assert_eq!([class.scores("Bob"), class.scores("Cai")], [[None; 3]; 2]);
}

fn a_forged_score_is_no_entry(server: &Server) {
    let class = Class::new(server);
    let mut cheat = class.admit("Cheat");
    cheat.sync(server);
    cheat.play_new(9999);
    let (end, request) = (*cheat.live.position(), cheat.request().unwrap());
    let forge = |line: &str| match line.splitn(4, ' ').collect::<Vec<_>>()[..] {
        [key, version, _, payload] if key.starts_with("tilewise/game/") => {
            let payload = payload.replace(
                &format!(" {} {} ", end.score, end.moves),
                &format!(" 999999 {} ", end.moves),
            );
            format!(
                "{key} {version} {:08x} {payload}\n",
                crc32fast::hash(format!("{key} {payload}").as_bytes())
            )
        }
        _ => format!("{line}\n"),
    };
    let forged: String = request.lines().map(forge).collect();
    assert!(forged.contains(" 999999 ") && Request::read(&forged).is_some());
    assert_eq!(server.post(&cheat.secret, "sync", &forged).status, 200);
    assert_eq!(class.scores("Cheat"), [None; 3]);
}

fn the_founder_removes_members_and_renews_the_link(server: &Server) {
    let mut class = Class::new(server);
    let (ana, bob) = (class.admit("Ana"), class.admit("Bob"));
    let [founder, _, bobs] = ["Founder", "Ana", "Bob"]
        .map(|name| format!("{} {}", class.id, class.member(name).unwrap().id));
    assert_eq!(server.post(&ana.secret, "club/remove", &bobs).status, 404);
    assert_eq!(server.post(&ana.secret, "club/renew", &class.id.to_string()).status, 404);
    assert_eq!(server.post(&class.founder.secret, "club/remove", &bobs).status, 200);
    let renewed = server.call(&class.founder.secret, "club/renew", &class.id.to_string());
    assert_eq!((class.member("Bob"), class.try_joining(&bob.secret, "Bob")), (None, 404));
    class.invitation = renewed;
    assert_eq!(class.try_joining(&bob.secret, "Bob"), 200);

    assert_eq!(server.post(&class.founder.secret, "club/remove", &founder).status, 200);
    let is_founder = |device: &Device| {
        server.call::<Vec<Club>>(&device.secret, "clubs", "").pop().map(|it| it.is_founder)
    };
    assert_eq!([&class.founder, &ana, &bob].map(is_founder), [None, Some(true), Some(false)]);
}

fn a_club_has_a_limit_and_its_names_stay_text(server: &Server) {
    let class = Class::new(server);
    for (typed, shown) in [
        ("');DROP TABLE clubs;--", "');DROP TABLE clubs;--"),
        ("<b>小明</b> 100% - 🐼", "<b>小明</b> 100% - 🐼"),
        (" a\u{202e}\0b\nc", "ab c"),
        ("-", "-"),
    ] {
        class.admit(typed);
        assert!(class.member(shown).is_some(), "{shown}");
    }
    let fill = "INSERT INTO members WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 294)";
    server.sql(&format!("{fill} SELECT {}, i, i, 'x', 0 FROM n", class.id));
    assert_eq!([(); 2].map(|()| class.try_joining(&server.new_secret(), "Late")), [200, 409]);
}
