//! The daily challenge: one seed for each local date.

use alloc::{format, vec};

use tilewise_rules::{Rules, face_value};

use crate::App;
use crate::action::Action;
use crate::calendar::Day;
use crate::draw::WIDTH;
use crate::link::Link;
use crate::saves::{DaysPlayed, Origin, SavedGame};
use crate::view::{Drawing, Rect, View};
use crate::widgets::{body, button, caption, card, even_row, heading, picture, stat};
use crate::words::listed;

const DAYS_SHOWN: usize = 7;

#[derive(Default)]
pub(super) struct Daily {
    days: DaysPlayed,
    game: Option<SavedGame>,
}

impl App {
    pub(crate) fn today(&self) -> Day {
        Day::of(self.moment.date, self.moment.zone_minutes)
    }

    pub(super) fn read_daily(&mut self) {
        let id = self.vault.game_of_seed(Rules::default(), self.today().seed());
        let game = id
            .and_then(|id| SavedGame::load(&mut self.vault, id))
            .filter(|game| game.meta.origin == Origin::Daily);
        self.pages.daily = Daily { days: DaysPlayed::default().merge_into(&mut self.vault), game };
    }

    pub(super) fn daily_view(&self, view: &mut View) {
        let (words, today, daily) = (self.words(), self.today(), &self.pages.daily);
        let play = Action::Follow(Link::Seed {
            rules: Rules::default(),
            seed: today.seed(),
            target: None,
        });
        let mut challenge = vec![heading(&today.text())];
        // The page may have been left open past midnight.
        match daily.game.as_ref().filter(|saved| saved.game().seed() == Some(today.seed())) {
            None => challenge.extend([
                body(words.say(
                    "Everyone gets the same tiles today. How far can you take them?",
                    "今天所有人的开局都一样，看看你能走多远。",
                )),
                button("daily-play", words.say("Play", "开始挑战"), play).primary(),
            ]),
            Some(saved) => {
                let position = saved.game().position();
                let top = face_value(position.board.top_exponent());
                let mut facts = vec![
                    words.score(position.score),
                    words.fill("top tile {0}", "最大方块 {0}", &[&top]),
                    words.moves(position.moves),
                ];
                facts.extend(saved.meta.assisted.then(|| words.say("Assisted", "有辅助").into()));
                let label = if position.board.is_over() {
                    words.say("See the result", "查看结果")
                } else {
                    words.say("Continue", "继续")
                };
                challenge.extend([
                    body(&listed(&facts)),
                    even_row(vec![
                        button("daily-play", label, play).primary(),
                        button(
                            "daily-share",
                            words.say("Share result", "分享成绩"),
                            Action::ShareGame(saved.meta.id),
                        ),
                    ]),
                ]);
            }
        }
        let days = &daily.days;
        let recent =
            (0..DAYS_SHOWN).filter(|ago| days.contains(Day(today.0.saturating_sub(*ago)))).count();
        let streaks = vec![
            even_row(vec![
                stat(words.say("Streak", "连续天数"), format!("{}", days.streak(today))),
                stat(
                    words.say("Longest", "最长连续"),
                    format!("{}", days.runs().max().unwrap_or(0)),
                ),
                stat(
                    words.say("Days played", "累计天数"),
                    format!("{}", days.runs().sum::<usize>()),
                ),
            ]),
            picture(
                "week",
                &words.fill(
                    "Played on {0} of the last seven days",
                    "最近七天玩了 {0} 天",
                    &[&recent],
                ),
                self.week(days),
            ),
            caption(words.say(
                "Play each day's game on its day to keep your streak.",
                "每天参加当天的挑战，即可保持连续纪录。",
            )),
        ];
        view.body = vec![card(challenge), card(streaks)];
    }

    fn week(&self, days: &DaysPlayed) -> Drawing {
        let (palette, side) = (self.palette(), WIDTH / DAYS_SHOWN as f32);
        let mut drawing = Drawing::blank(side);
        for place in 0..DAYS_SHOWN {
            let day = Day((self.today().0 + place + 1).saturating_sub(DAYS_SHOWN));
            let rect = Rect::new(place as f32 * side, 0.0, side, side).scaled(0.84);
            let (fill, ink) = if days.contains(day) {
                (palette.accent, palette.ground)
            } else {
                (palette.well, palette.muted)
            };
            if day == self.today() {
                drawing.fill(rect.scaled(1.14), side, palette.button);
            }
            drawing.fill(rect, side, fill);
            drawing.label(&format!("{}", day.civil().2), rect, 48.0, ink);
        }
        drawing
    }
}
