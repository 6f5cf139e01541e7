//! The ranking of friends, which is offered and never forced.

use alloc::{vec, vec::Vec};

use tilewise_library::Library;
use tilewise_rules::Rules;
use tilewise_words::{Words, say};

use crate::context::Context;
use crate::draw::WIDTH;
use crate::element::{Action, Element};
use crate::route::Go;
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::view::{Drawing, Icon, Rect, Shape};
use crate::widgets::{body, button, caption, card, choice, icon_button, picture, row, warning};
use crate::{Consent, Effect, FriendsCall, Ranking, Turn, sharing};

pub(super) struct Friends {
    library: Library,
    rules: Rules,
    /// The best, or the daily.
    list: usize,
    /// What the host is drawing.
    shown: Option<Ranking>,
}

#[derive(Clone)]
pub(super) enum Act {
    Call(FriendsCall),
    List(usize),
    Refresh,
}

impl Action for Act {}

impl Friends {
    pub(super) fn new(library: Library, rules: Rules) -> Self {
        Self { library, rules, list: 0, shown: None }
    }

    fn show(&mut self, cx: &mut Context) {
        let (words, score) =
            (cx.words, &sharing::ranked_scores(&self.library, self.rules)[self.list]);
        let ranking = Ranking {
            list: score.list.clone(),
            round: score.round,
            palette: cx.palette,
            loading: say!(words, common.loading),
            failed: say!(words, friends.failed),
            no_friends: say!(words, friends.none),
            unranked: say!(words, friends.unranked),
            own_place: say!(words, friends.own_place, rank = "{rank}", total = "{total}"),
        };
        if self.shown.replace(ranking.clone()).as_ref() != Some(&ranking) {
            sharing::offer_scores(&self.library, self.rules, cx);
            cx.ask(Effect::Friends(FriendsCall::Show(ranking)));
        }
    }

    fn hide(&mut self, cx: &mut Context) {
        if self.shown.take().is_some() {
            cx.ask(Effect::Friends(FriendsCall::Hide));
        }
    }

    fn ranking(&self, words: Words) -> Vec<Element<Act>> {
        let lists = [&words.rules(self.rules), say!(words, titles.daily)];
        let mut drawing = Drawing::blank(WIDTH);
        drawing
            .shapes
            .push(Shape::Image { rect: Rect::new(0.0, 0.0, WIDTH, WIDTH), source: "friends" });
        let turn = |turn: Turn| {
            (say!(words, friends.turn, at = turn as usize), Act::Call(FriendsCall::Turn(turn)))
        };
        let [back, top, own, on] = [Turn::Back, Turn::Top, Turn::Own, Turn::On].map(turn);
        vec![
            choice("list", say!(words, titles.friends), &lists, self.list, Act::List).compact(),
            picture("ranking", say!(words, titles.friends), drawing),
            row(vec![
                icon_button("turn-back", back.0, Icon::Previous, back.1),
                button("turn-top", top.0, top.1).growing(),
                button("turn-own", own.0, own.1).growing(),
                icon_button("turn-on", on.0, Icon::Next, on.1),
            ]),
            caption(say!(words, friends.counted)),
        ]
    }
}

fn offer(consent: Option<Consent>, words: Words) -> Element<Act> {
    let mut children = vec![body(say!(words, friends.offer))];
    let (label, call) = match consent {
        Some(Consent::Refused) => {
            children.push(caption(say!(words, friends.refused)));
            (say!(words, friends.settings), FriendsCall::OpenSettings)
        }
        _ => (say!(words, friends.join), FriendsCall::Ask),
    };
    if consent == Some(Consent::Failed) {
        children.push(warning(say!(words, friends.not_asked)));
    }
    children.push(button("join", label, Act::Call(call)).primary());
    card(children)
}

impl Screen for Friends {
    type Action = Act;
    const MANNER: Manner = Manner::page("friends");

    fn update(&mut self, act: Act, cx: &mut Context) -> Option<Go> {
        match act {
            Act::Call(call) => cx.ask(Effect::Friends(call)),
            Act::List(list) => self.list = list,
            Act::Refresh => self.shown = None,
        }
        None
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) -> Option<Go> {
        match (signal, cx.friends == Some(Consent::Given)) {
            (Signal::Settled, true) => self.show(cx),
            (Signal::Settled | Signal::Closed, _) => self.hide(cx),
            _ => {}
        }
        None
    }

    fn view(&self, cx: &Context) -> Layout<Act> {
        let words = cx.words;
        let mut layout = Layout::page(words, say!(words, titles.friends));
        layout.body = match cx.friends {
            Some(Consent::Given) => {
                layout.beside_title(
                    button("refresh", say!(words, friends.refresh), Act::Refresh).quiet(),
                );
                self.ranking(words)
            }
            consent => vec![offer(consent, words)],
        };
        layout
    }
}
