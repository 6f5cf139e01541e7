//! Links, going out and coming in.

use alloc::{format, string::String};

use tilewise_rules::{Board, Odds, Position, face_value};

use crate::action::Action;
use crate::calendar::date_of_seed;
use crate::dialogs::Dialog;
use crate::draw::card::share_card;
use crate::link::Link;
use crate::saves::{GameId, Origin, SavedGame};
use crate::words::grouped;
use crate::{App, Effect};

impl App {
    fn read_link(&mut self, query: &str) -> Option<Link> {
        Link::read(query).unwrap_or_else(|error| {
            self.warn(&error.explain(self.words()), None);
            None
        })
    }

    /// Whether the query opened a game.
    pub(crate) fn open_launch_link(&mut self, query: &str) -> bool {
        let Some(link) = self.read_link(query) else { return false };
        self.follow(link);
        self.play.link = link.query();
        self.play.linked_game = Some(self.play.live.meta.id);
        true
    }

    /// A host may repeat an old query each time it is shown, so a repeat is only offered.
    pub(crate) fn open_later_link(&mut self, query: &str) {
        let Some(link) = self.read_link(query) else { return };
        if core::mem::replace(&mut self.play.link, link.query()) != link.query() {
            self.follow(link);
        } else if !self.is_playing(link) {
            let words = self.words();
            let offer = (words.say("Open", "打开"), Action::Follow(link));
            self.tell(
                words.say("A shared game is waiting.", "有一局分享给你的游戏。"),
                Some(offer),
            );
        }
    }

    fn is_playing(&self, link: Link) -> bool {
        let (live, game) = (&self.play.live, self.play.live.game());
        match link {
            Link::Seed { rules, seed, .. } => game.seed() == Some(seed) && game.rules() == rules,
            Link::Board { board, odds } => {
                live.meta.origin == Origin::Practice
                    && live.start.board == board
                    && game.rules().odds == odds
            }
        }
    }

    pub(crate) fn follow(&mut self, link: Link) {
        match link {
            Link::Seed { rules, seed, target } => self.play_seed(rules, seed, target, false),
            Link::Board { .. } if self.is_playing(link) => self.go_to_game(),
            Link::Board { board, odds } => self.practise(Position::start(board), odds),
        }
    }

    pub(crate) fn share_game(&mut self, id: GameId) {
        let Some(saved) = SavedGame::load(&mut self.vault, id) else {
            return self.report_missing_game();
        };
        let (words, game) = (self.words(), saved.game());
        let Position { board, score, .. } = *game.position();
        let Some(seed) = game.seed().filter(|_| saved.meta.origin.counts()) else {
            let playable = if board.is_over() { saved.start.board } else { board };
            return self.share_board(playable, game.rules().odds);
        };
        let name = match saved.meta.origin {
            Origin::Daily => {
                words.fill("Tilewise daily {0}", "Tilewise 每日挑战 {0}", &[&date_of_seed(seed)])
            }
            _ => "Tilewise 2048".into(),
        };
        let assisted =
            if saved.meta.assisted { words.say(" (assisted)", "（有辅助）") } else { "" };
        let text = words.fill(
            "{0}: I scored {1}{2} and made {3}. Same tiles, can you beat it?",
            "{0}：我得了 {1} 分{2}，合成了 {3}。同样的开局，你能得几分？",
            &[&name, &grouped(score), &assisted, &face_value(board.top_exponent())],
        );
        let headline = words.score(score);
        let link = Link::Seed {
            rules: game.rules(),
            seed,
            target: Some(score).filter(|&score| score > 0),
        };
        self.share(text, link, &board, &headline);
    }

    pub(crate) fn share_board(&mut self, board: Board, odds: Odds) {
        let question = self.words().say("Which way would you go?", "这一步你会怎么走？");
        self.share(
            format!("Tilewise 2048 · {question}"),
            Link::Board { board, odds },
            &board,
            question,
        );
    }

    fn share(&mut self, text: String, link: Link, board: &Board, headline: &str) {
        let query = link.query();
        self.play.copied = format!("{text} {}?{query}", self.address);
        self.dialog = None;
        self.effects.push(Effect::Share { text, query, card: share_card(board, headline) });
    }

    pub(crate) fn copy(&mut self, text: String) {
        self.play.copied.clone_from(&text);
        self.effects.push(Effect::Copy(text));
    }

    /// The clipboard is out of reach on plain HTTP, and in WeChat without a privacy declaration.
    pub(crate) fn offer_text_to_copy(&mut self) {
        self.stop_autoplay();
        self.dialog = Some(Dialog::CopyByHand);
    }
}
