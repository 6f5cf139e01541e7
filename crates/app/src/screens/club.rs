//! One club: who stands where, and their games to race or to watch.

use alloc::{format, string::String, vec, vec::Vec};
use core::cmp::Reverse;

use tilewise_library::sync::{Entry, Member, Standings};
use tilewise_library::{Field, Ghost, Import, Imported, Invitation, Link, Start, daily};
use tilewise_rules::replay::Replay;
use tilewise_words::say;

use crate::context::Context;
use crate::element::{Action, Element};
use crate::route::{Go, Place, Route};
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::sharing::share_invitation;
use crate::syncing::Calls;
use crate::view::{Badge, ButtonStyle};
use crate::widgets::{button, caption, card, choice, even_row, item, list};

pub(super) struct ClubPage {
    calls: Calls<Purpose>,
    id: u64,
    standings: Option<Standings>,
    /// Today, the week or the best.
    tab: usize,
    /// The member whose row is open.
    chosen: Option<u64>,
    /// Of a game that is to be watched.
    import: Option<Import>,
}

#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Show,
    /// A member and a list.
    Race(u64, u64),
    Watch(u64, u64),
    Remove(u64),
    Leave(u64),
    Renew,
}

#[derive(Clone, Copy)]
pub(super) enum Act {
    Call(Purpose),
    Tab(usize),
    Choose(u64),
    Invite,
}

impl Action for Act {}

impl ClubPage {
    pub(super) fn new(calls: Calls<Purpose>, id: u64) -> Self {
        Self { calls, id, standings: None, tab: 0, chosen: None, import: None }
    }

    fn call(&mut self, purpose: Purpose, cx: &Context) {
        let (route, numbers) = match purpose {
            Purpose::Show => ("club", vec![self.id, cx.today().0 as u64]),
            Purpose::Race(member, list) | Purpose::Watch(member, list) => {
                ("club/entry", vec![self.id, member, list])
            }
            Purpose::Remove(member) | Purpose::Leave(member) => {
                ("club/remove", vec![self.id, member])
            }
            Purpose::Renew => ("club/renew", vec![self.id]),
        };
        self.calls.call(purpose, route, numbers.to_text(), cx);
    }

    fn invitation(&self) -> Option<Invitation> {
        self.calls.library.get(self.id)
    }

    fn watch(&mut self, query: &str) -> Option<()> {
        let Link::Seed { rules, seed, .. } = Link::read(query).ok()?? else { return None };
        let transcript = Ghost::in_query(query)?.play(rules, seed)?.transcript();
        self.import = Some(Import::new(Replay {
            transcript,
            play_ms: 0,
            odds: Some(rules.odds),
            details: Default::default(),
        }));
        Some(())
    }

    fn go_on_importing(&mut self, cx: &mut Context) -> Option<Go> {
        let imported = self.import.as_mut()?.step(&self.calls.library).ok()?;
        self.import = None;
        let (Imported::New(id) | Imported::Known(id)) = imported else {
            cx.tell(say!(cx.words, transfer.no_room), None);
            return None;
        };
        Some(Go::Open(Route::Analysis(id, Place::Move(None))))
    }

    /// What can be done with a member's row.
    fn actions(&self, member: &Member, is_founder: bool, cx: &Context) -> Element<Act> {
        let (words, today) = (cx.words, cx.today().seed());
        let action = |id, label, purpose| {
            button(id, label, Act::Call(purpose)).enabled_if(!self.calls.is_busy())
        };
        let mut children = Vec::new();
        if let Some(Entry { list, .. }) = member.entries[self.tab] {
            // Watching would show today's tiles before they are played.
            let is_spoiler =
                list == today && daily::stored_result(&self.calls.library, today).is_none();
            let watch = action("watch", say!(words, clubs.watch), Purpose::Watch(member.id, list));
            let race = (!member.is_you).then(|| {
                action("race", say!(words, clubs.race), Purpose::Race(member.id, list)).primary()
            });
            children.push(even_row(
                [if is_spoiler { watch.enabled_if(false) } else { watch }]
                    .into_iter()
                    .chain(race)
                    .collect(),
            ));
            children.extend(is_spoiler.then(|| caption(say!(words, clubs.play_first))));
        }
        children.extend(
            match member.is_you {
                true => Some(action("leave", say!(words, clubs.leave), Purpose::Leave(member.id))),
                false => is_founder.then(|| {
                    action("remove", say!(words, clubs.remove), Purpose::Remove(member.id))
                }),
            }
            .map(|button| button.styled(ButtonStyle::Danger)),
        );
        card(if children.is_empty() {
            vec![caption(say!(words, clubs.no_entry))]
        } else {
            children
        })
    }

    /// The list, which is parted where a row is open.
    fn ranking(&self, Standings { club, members }: &Standings, cx: &Context) -> Vec<Element<Act>> {
        let (words, score) =
            (cx.words, |member: &Member| member.entries[self.tab].map(|entry| entry.score));
        let mut members: Vec<&Member> = members.iter().collect();
        members.sort_by_key(|member| Reverse(score(member)));
        let (mut parts, mut rows) = (Vec::new(), Vec::new());
        for (place, member) in members.iter().enumerate() {
            let rank = 1 + members.partition_point(|other| score(other) > score(member));
            let (fill, ink) = score(member).map_or((cx.palette.well, cx.palette.muted), |_| {
                cx.palette.tile(12 - rank.min(9) as u8)
            });
            let badge = Badge {
                text: score(member).map_or("–".into(), |_| format!("{rank}")),
                icon: None,
                fill,
                ink,
            };
            let name =
                say!(words, clubs.member, at = member.is_you.into(), name = member.name.text());
            let detail: String = score(member)
                .map_or(say!(words, clubs.no_entry).into(), |score| words.points(score));
            rows.push(item(
                &format!("member-{place}"),
                Some(badge),
                (&name, &detail),
                Act::Choose(member.id),
            ));
            if self.chosen == Some(member.id) {
                parts.extend([
                    list(core::mem::take(&mut rows)),
                    self.actions(member, club.is_founder, cx),
                ]);
            }
        }
        parts.extend((!rows.is_empty()).then(|| list(rows)));
        parts
    }
}

impl Screen for ClubPage {
    type Action = Act;
    const MANNER: Manner = Manner::page("club");

    fn update(&mut self, act: Act, cx: &mut Context) -> Option<Go> {
        match act {
            Act::Call(purpose) => self.call(purpose, cx),
            Act::Tab(tab) => self.tab = tab,
            Act::Choose(member) => {
                self.chosen = Some(member).filter(|_| self.chosen != Some(member))
            }
            Act::Invite => {
                share_invitation(&self.standings.as_ref()?.club.name, &self.invitation()?.0, cx)
            }
        }
        None
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) -> Option<Go> {
        if let Signal::Shown = signal {
            self.call(Purpose::Show, cx);
        }
        match self.calls.hear(&signal, cx) {
            Some((Purpose::Show, reply)) => self.standings = Standings::from_text(&reply),
            Some((Purpose::Race(..), query)) => {
                let link = Link::read(&query).ok()??;
                cx.linked = Some(query);
                return Some(Go::Play(Start::Link(link)));
            }
            Some((Purpose::Watch(..), query)) if self.watch(&query).is_none() => {
                cx.tell(say!(cx.words, clubs.too_long), None)
            }
            Some((Purpose::Remove(_), _)) => {
                cx.tell(say!(cx.words, clubs.removed), None);
                self.call(Purpose::Show, cx);
            }
            Some((Purpose::Leave(_), _)) => return Some(Go::Back),
            Some((Purpose::Renew, invitation)) => {
                self.calls.library.set(self.id, &Invitation(invitation));
                cx.tell(say!(cx.words, clubs.renewed), None);
            }
            Some((Purpose::Watch(..), _)) | None => {}
        }
        self.go_on_importing(cx)
    }

    fn view(&self, cx: &Context) -> Layout<Act> {
        let words = cx.words;
        let mut layout = Layout::page(
            words,
            self.standings.as_ref().map_or(say!(words, clubs.club), |it| it.club.name.text()),
        );
        layout.body.extend(self.calls.warning(words));
        let Some(standings) = &self.standings else {
            layout.body.extend(
                self.calls.is_busy().then(|| caption(say!(words, common.loading)).centered()),
            );
            return layout;
        };
        let tabs = [0, 1, 2].map(|at| say!(words, clubs.tab, at));
        layout
            .body
            .push(choice("tab", say!(words, clubs.lists), &tabs, self.tab, Act::Tab).compact());
        layout.body.push(caption(say!(words, clubs.tab_about, at = self.tab)));
        layout.body.extend(self.ranking(standings, cx));
        if daily::stored_result(&self.calls.library, cx.today().seed()).is_none() {
            layout.body.push(button("daily", say!(words, clubs.play), Go::Open(Route::Daily)));
        }
        if standings.club.is_founder {
            let renew = button("renew", say!(words, clubs.renew), Act::Call(Purpose::Renew))
                .enabled_if(!self.calls.is_busy());
            let invite = self
                .invitation()
                .map(|_| button("invite", say!(words, clubs.invite), Act::Invite).primary());
            layout.body.push(even_row([renew].into_iter().chain(invite).collect()));
        }
        layout.body.push(caption(say!(words, clubs.proof)));
        layout
    }
}
