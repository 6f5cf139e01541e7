//! When the library is sent to the game's server, and what the player hears of that. Play never waits for it.

mod calls;

use alloc::string::String;

use tilewise_library::sync::{Exchange, Reply};
use tilewise_library::{Access, Library, LiveGame, Start, Summary, Synced, Wait, Waiting};
use tilewise_words::{Words, say};

use crate::Fetched;
use crate::context::{Context, Offer, earliest};
use crate::route::{Go, Route};
pub(crate) use calls::Calls;

/// A change is sent this long after it was made, with all that have followed it.
const DELAY_MS: f64 = 2000.0;
/// Other devices' changes are asked for this often, while there are such and the game is in view.
const POLL_MS: f64 = 15_000.0;
/// As long as a code for pairing holds.
const PAIRING_MS: f64 = 600_000.0;
const PATIENCE_MS: f64 = 60_000.0;
const LONGEST_PAUSE_MS: f64 = 120_000.0;

/// In the order of its phrases.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    #[default]
    Asking,
    /// No move has been made.
    Empty,
    Synced,
    Unreached,
    Failing,
    Full,
    /// By the player's choice, or for want of it.
    Off,
    /// The server keeps no games.
    Unoffered,
}

impl Status {
    pub(crate) fn text(self, words: Words) -> &'static str {
        say!(words, sync.status, at = self as usize)
    }
}

#[derive(Default)]
enum Stage {
    #[default]
    Resting,
    /// A request with this id, for a secret or not.
    Awaiting(u32, bool),
    Answered(Fetched, bool),
    /// It waits for the archive.
    Taking(Reply),
}

#[derive(Default)]
pub(crate) struct Syncing {
    exchange: Exchange,
    stage: Stage,
    pub status: Status,
    /// When the server is next asked, news or not. While a reply is awaited, when it is given up.
    ask_at: Option<f64>,
    /// When the library is next looked at for news, and its count of writes when that was settled.
    look_at: Option<f64>,
    writes: u32,
    /// A long game is sent less often.
    last_bytes: usize,
    failures: u32,
    has_begun: bool,
    is_hidden: bool,
    lacks_secret: bool,
    has_tried_cookie: bool,
    /// A page needs the server, so a secret is asked for even with nothing to send.
    is_wanted: bool,
    company_until: f64,
    /// Of the games that have come, the one that was played last.
    latest: Option<Summary>,
}

impl Syncing {
    pub(crate) fn wake_at(&self) -> Option<f64> {
        earliest(&[self.ask_at, self.look_at.filter(|_| matches!(self.stage, Stage::Resting))])
    }

    /// Gives back a reply that is not its own.
    pub(crate) fn receive(&mut self, reply: Fetched) -> Option<Fetched> {
        match self.stage {
            Stage::Awaiting(id, is_start) if id == reply.id => {
                self.stage = Stage::Answered(reply, is_start)
            }
            _ => return Some(reply),
        }
        None
    }

    /// A game that is hidden may be ended, and one that is shown may have been played elsewhere.
    pub(crate) fn note_visibility(&mut self, is_hidden: bool, cx: &Context) {
        self.is_hidden = is_hidden;
        if self.has_begun {
            if is_hidden { self.look_at = Some(cx.now()) } else { self.hurry(cx) }
        }
    }

    fn hurry(&mut self, cx: &Context) {
        if matches!(self.stage, Stage::Resting) {
            self.ask_at = Some(cx.now());
        }
    }

    /// For a page that is about to call the server.
    pub(crate) fn want(&mut self, cx: &Context) {
        self.is_wanted = true;
        if self.status < Status::Off {
            self.status = Status::Asking;
            self.hurry(cx);
        }
    }

    /// A code for pairing has been shown, so another device may be there before the next reply says so.
    pub(crate) fn expect_company(&mut self, cx: &Context) {
        self.company_until = cx.now() + PAIRING_MS;
    }

    /// The player agrees that their games are kept there.
    pub(crate) fn turn_on(&mut self, library: &Library, cx: &Context) {
        library.set((), &Synced::default());
        *self = Self { has_begun: true, lacks_secret: true, ..Self::default() };
        self.want(cx);
    }

    /// Does all that it can now. Call it after every event.
    pub(crate) fn step(&mut self, library: &Library, live: &mut LiveGame, cx: &mut Context) {
        if cx.brand.server.is_some() {
            if !core::mem::replace(&mut self.has_begun, true) {
                self.begin(library, cx);
            }
            while self.advance(library, live, cx).is_ok() {}
            cx.keeps_games = self.status != Status::Unoffered;
        }
    }

    fn begin(&mut self, library: &Library, cx: &mut Context) {
        match Synced::of(library).access {
            Access::Usual if cx.abilities.signs_in => {
                self.status = Status::Off;
                // It may be a phone that WeChat has cleared.
                if !library.has_games() {
                    cx.tell(say!(cx.words, sync.played_before), settings());
                }
            }
            Access::Ended => self.status = Status::Off,
            access => {
                (self.lacks_secret, self.ask_at) =
                    (access == Access::Usual && !uses_cookie(cx), Some(cx.now()))
            }
        }
    }

    /// `Waiting` when there is nothing more to do for now.
    fn advance(&mut self, library: &Library, live: &mut LiveGame, cx: &mut Context) -> Wait<()> {
        if core::mem::replace(&mut self.writes, library.writes()) != self.writes
            && self.failures == 0
        {
            self.look_at.get_or_insert(cx.now() + DELAY_MS + (self.last_bytes / 20) as f64);
        }
        let has_come = |at: Option<f64>| at.is_some_and(|at| at <= cx.now());
        match core::mem::take(&mut self.stage) {
            Stage::Resting if self.status >= Status::Off => {
                (self.ask_at, self.look_at) = (None, None);
                return Err(Waiting);
            }
            Stage::Resting if has_come(self.ask_at) => self.ask(library, cx)?,
            Stage::Resting if has_come(self.look_at) => {
                self.look_at = None;
                Exchange::has_news(library).then(|| self.hurry(cx));
            }
            Stage::Awaiting(..) if has_come(self.ask_at) => self.fail(0, library, cx),
            Stage::Answered(reply, is_start) => self.read(reply, is_start, library, cx),
            Stage::Taking(reply) => {
                let taken = self.take(&reply, library, live, cx);
                return taken.inspect_err(|_| self.stage = Stage::Taking(reply));
            }
            stage => {
                self.stage = stage;
                return Err(Waiting);
            }
        }
        Ok(())
    }

    fn ask(&mut self, library: &Library, cx: &mut Context) -> Wait<()> {
        let id = if !self.lacks_secret {
            let Some(request) = self.exchange.request(library)? else {
                self.ask_at = Some(cx.now() + DELAY_MS);
                return Ok(());
            };
            let body = request.text();
            self.last_bytes = body.len().min(100_000);
            cx.fetch("sync", &authorization(library), body)
        } else if self.is_wanted || library.has_games() {
            // A browser that has just been given a cookie and still has none refuses them.
            let kind = if uses_cookie(cx) && !core::mem::replace(&mut self.has_tried_cookie, true) {
                "cookie"
            } else {
                ""
            };
            cx.fetch("start", if cx.abilities.signs_in { "WeChat" } else { "Bearer" }, kind.into())
        } else {
            (self.status, self.ask_at) = (Status::Empty, None);
            return Ok(());
        };
        self.stage = Stage::Awaiting(id.ok_or(Waiting)?, self.lacks_secret);
        (self.ask_at, self.look_at) = (Some(cx.now() + PATIENCE_MS), None);
        Ok(())
    }

    fn read(
        &mut self,
        Fetched { status, body, .. }: Fetched,
        is_start: bool,
        library: &Library,
        cx: &mut Context,
    ) {
        self.ask_at = Some(cx.now());
        match (status, Reply::read(&body)) {
            (200, _) if is_start && body.bytes().all(|byte| byte.is_ascii_alphanumeric()) => {
                let access = if body.is_empty() { Access::Usual } else { Access::Secret(body) };
                library.update((), |state: &mut Synced| state.access = access);
                self.lacks_secret = false;
            }
            (200, Some(reply)) if reply.epoch == 0 => {
                // Even a secret that has just been given may be refused, and that must not become a loop.
                self.ask_at = Some(cx.now() + DELAY_MS * f64::from(self.failures.min(60)));
                (self.lacks_secret, self.failures) =
                    (true, self.failures + u32::from(self.is_wanted || library.has_games()));
            }
            (200, Some(reply)) => (self.stage, self.ask_at) = (Stage::Taking(reply), None),
            (status, _) => {
                self.has_tried_cookie &= !is_start;
                self.fail(status, library, cx);
            }
        }
    }

    fn take(
        &mut self,
        reply: &Reply,
        library: &Library,
        live: &mut LiveGame,
        cx: &mut Context,
    ) -> Wait<()> {
        let round = self.exchange.take(reply, library, live)?;
        (self.failures, self.has_tried_cookie) = (0, false);
        cx.notices.withdraw(say!(cx.words, sync.not_synced), cx.words);
        self.latest = self
            .latest
            .into_iter()
            .chain(round.and_then(|it| it.latest))
            .max_by_key(|game| game.meta.updated);
        self.ask_at = match round {
            None => Some(cx.now() + DELAY_MS),
            Some(round) if round.has_more => Some(cx.now()),
            Some(_) => {
                self.status = if reply.devices == 0 { Status::Empty } else { Status::Synced };
                // The cookie outlives what a script has stored.
                cx.abilities.forgets_saves &=
                    reply.devices == 0 || Synced::of(library).access != Access::Usual;
                self.latest.take().into_iter().for_each(|game| go_on_with(&game, live, cx));
                self.look_at = Some(cx.now() + DELAY_MS + (self.last_bytes / 20) as f64);
                ((reply.devices > 1 || cx.now() < self.company_until) && !self.is_hidden)
                    .then_some(cx.now() + POLL_MS)
            }
        };
        Ok(())
    }

    fn fail(&mut self, status: u32, library: &Library, cx: &mut Context) {
        self.status = match status {
            0 => Status::Unreached,
            404 | 405 => Status::Unoffered,
            410 => Status::Off,
            507 => Status::Full,
            _ => Status::Failing,
        };
        self.failures += 1;
        self.ask_at =
            Some(cx.now() + LONGEST_PAUSE_MS.min(DELAY_MS * f64::from(1 << self.failures.min(10))));
        self.look_at = None;
        match self.status {
            Status::Off => {
                library.update((), |state: &mut Synced| state.access = Access::Ended);
                cx.tell(say!(cx.words, sync.signed_out), settings());
            }
            // Being offline is no news, and one failure may be a server that is being restarted.
            Status::Failing | Status::Full if self.failures == 2 && library.has_games() => {
                cx.warn(|words| say!(words, sync.not_synced), settings());
            }
            _ => {}
        }
    }
}

pub(crate) fn settings() -> Option<Offer> {
    Offer::new(|words| say!(words, sync.details), Go::Open(Route::Account))
}

/// Only the page's own server can set one that lasts.
fn uses_cookie(cx: &Context) -> bool {
    cx.brand.server.as_ref().is_some_and(|server| server.starts_with('.'))
}

fn authorization(library: &Library) -> String {
    match Synced::of(library).access {
        Access::Secret(secret) => ["Bearer ", &secret].concat(),
        _ => "Bearer".into(),
    }
}

/// A game that was left on another device takes the place of an untouched board, and is else only offered.
fn go_on_with(game: &Summary, live: &mut LiveGame, cx: &mut Context) {
    if game.is_over || !game.meta.origin.counts() || game.id == live.id() {
        return;
    }
    if live.game().last_move() == 0 && live.meta().is_ordinary() && live.resume(game.id).is_ok() {
        cx.tell(say!(cx.words, sync.resumed), None);
    } else if game.meta.updated > live.meta().updated {
        let offer = Offer::new(|words| say!(words, sync.go_on), Go::Play(Start::Stored(game.id)));
        cx.tell(say!(cx.words, sync.elsewhere), offer);
    }
}
