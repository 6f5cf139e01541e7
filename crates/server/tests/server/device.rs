//! A device with the real library in memory, and somebody playing on it.

use std::cell::Cell;
use std::time::{SystemTime, UNIX_EPOCH};

use tilewise_library::memory::Memory;
use tilewise_library::sync::{Exchange, Reply};
use tilewise_library::{Best, Filing, GameId, Library, LiveGame, Moment, Start, Summary, Wait};
use tilewise_rules::{Direction, Rules, Step};

use crate::harness::Server;

thread_local! {
    /// It begins a minute ago, and goes on by a millisecond whenever it is read.
    static CLOCK: Cell<u64> = Cell::new(SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as u64 - 60_000);
    static LAUNCHES: Cell<u64> = const { Cell::new(1) };
}

pub(crate) fn moment_after(ms: u64) -> Moment {
    CLOCK.set(CLOCK.get() + ms);
    Moment { now: 0.0, date: CLOCK.get(), zone_minutes: 0 }
}

pub(crate) struct Device {
    pub secret: String,
    pub memory: Memory,
    pub library: Library,
    pub live: LiveGame,
    exchange: Exchange,
    filing: Filing,
}

impl Device {
    pub(crate) fn new(server: &Server) -> Self {
        Self::open(server.new_secret(), Memory::default())
    }

    pub(crate) fn open(secret: String, memory: Memory) -> Self {
        let entropy = LAUNCHES.replace(LAUNCHES.get() + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let library = Library::open(Box::new(memory.clone()), entropy, moment_after(1));
        let live = LiveGame::open(&library, Rules::default());
        Self {
            secret,
            memory,
            library,
            live,
            exchange: Exchange::default(),
            filing: Filing::default(),
        }
    }

    /// A second device of the same player.
    pub(crate) fn companion(&self, server: &Server) -> Self {
        let mut other = Self::new(server);
        other.join(self, server);
        other
    }

    pub(crate) fn join(&mut self, other: &Self, server: &Server) {
        let code: String = server.call(&other.secret, "codes/pairing", "");
        assert_eq!(server.post(&self.secret, "codes/join", &code).status, 200);
        self.sync(server);
    }

    /// Lets the archive answer until the work is done.
    pub(crate) fn wait<T>(&mut self, mut work: impl FnMut(&mut Self) -> Wait<T>) -> T {
        self.library.set_time(moment_after(1));
        let mut result = None;
        loop {
            result = result.or_else(|| work(self).ok());
            self.filing.step(&self.library);
            match self.library.next_request() {
                Some(request) => self.library.take_reply(self.memory.answer(request)),
                None => return result.or_else(|| work(self).ok()).expect("nothing is awaited"),
            }
        }
    }

    pub(crate) fn request(&mut self) -> Option<String> {
        self.wait(|it| it.exchange.request(&it.library)).map(|request| request.text())
    }

    /// Whether there is more to do.
    pub(crate) fn take(&mut self, reply: &str) -> bool {
        let reply = Reply::read(reply).unwrap_or_else(|| panic!("{reply}"));
        self.wait(|it| it.exchange.take(&reply, &it.library, &mut it.live))
            .is_none_or(|round| round.has_more)
    }

    /// Returns how many bytes went either way.
    pub(crate) fn sync(&mut self, server: &Server) -> usize {
        let mut bytes = 0;
        for _ in 0..100 {
            let Some(request) = self.request() else {
                moment_after(30_000);
                continue;
            };
            let reply = server.post(&self.secret, "sync", &request).body;
            bytes += request.len() + reply.len();
            if !self.take(&reply) && !Exchange::has_news(&self.library) {
                return bytes;
            }
        }
        panic!("the exchange never ends");
    }

    pub(crate) fn start(&mut self, start: Start) {
        self.wait(|it| it.live.switch_to(start, false));
    }

    /// Each move is the first that is legal, counting from one that depends on `style`.
    pub(crate) fn play(&mut self, moves: usize, style: usize) {
        for _ in 0..moves {
            self.library.set_time(moment_after(1));
            let first = style + self.live.position().moves;
            if !(first..first + 4)
                .any(|way| self.live.play(Direction::ALL[way % 4], false).is_some())
            {
                break;
            }
        }
        self.wait(|_| Ok(()));
    }

    pub(crate) fn play_new(&mut self, moves: usize) -> GameId {
        self.start(Start::New(Rules::default()));
        self.play(moves, 0);
        self.live.id()
    }

    pub(crate) fn games(&mut self) -> Vec<Summary> {
        self.wait(|it| it.library.games().list())
    }

    pub(crate) fn delete(&mut self, id: GameId) {
        let game = self.games().into_iter().find(|game| game.id == id).unwrap();
        self.live.delete(&game);
        self.wait(|_| Ok(()));
    }

    /// Every game with all its moves.
    pub(crate) fn lines(&mut self) -> Vec<(Summary, Vec<Step>)> {
        let ids: Vec<GameId> = self.games().iter().map(|game| game.id).collect();
        let games = self.wait(|it| it.library.games().several(&ids));
        assert_eq!(games.len(), ids.len());
        games.into_iter().map(|it| (it.summary, it.game.steps().to_vec())).collect()
    }

    pub(crate) fn best(&self) -> Best {
        self.library.get(Rules::default()).unwrap_or_default()
    }
}
