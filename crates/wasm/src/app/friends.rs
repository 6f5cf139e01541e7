//! Calls to the ranking of friends, for `hosts/wechat/open-data/protocol.ts`.

use alloc::format;

use tilewise_app::FriendsCall;

use super::json::{Json, UNNAMED};

pub(super) fn write_call<'a>(json: &'a mut Json, call: &FriendsCall) -> &'a mut Json {
    match call {
        FriendsCall::Ask => json.text("call", "ask"),
        FriendsCall::OpenSettings => json.text("call", "open-settings"),
        FriendsCall::Hide => json.text("call", "hide"),
        FriendsCall::Turn(turn) => {
            json.text("call", "turn").text("to", ["back", "top", "own", "on"][*turn as usize])
        }
        FriendsCall::Offer(scores) => {
            json.text("call", "offer").array("scores", scores, |json, it| {
                json.object(UNNAMED).text("list", &it.list).count("round", it.round as usize);
                json.raw("points", &format!("{}", it.points)).end();
            })
        }
        FriendsCall::Show(ranking) => {
            json.text("call", "show")
                .text("list", &ranking.list)
                .count("round", ranking.round as usize);
            json.object("words").text("loading", ranking.loading).text("failed", ranking.failed);
            json.text("noFriends", ranking.no_friends).text("unranked", ranking.unranked);
            json.text("ownPlace", &ranking.own_place).end();
            let palette = ranking.palette;
            json.object("colors").color("surface", palette.surface).color("well", palette.well);
            json.color("ink", palette.ink)
                .color("muted", palette.muted)
                .color("accent", palette.accent)
                .end()
        }
    }
}
