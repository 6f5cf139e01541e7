//! Bests, tiles reached, and scores over time.

use alloc::{format, vec, vec::Vec};

use tilewise_rules::{Odds, Rules, Size, face_value};

use crate::App;
use crate::action::Action;
use crate::calendar::Day;
use crate::draw::chart::{Chart, MAX_POINTS};
use crate::saves::Head;
use crate::view::{View, Widget};
use crate::widgets::{
    body, caption, card, choice, even_row, heading, meter, odds_choice, picture, size_choice, stat,
};
use crate::words::{grouped, percent};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StatisticsAction {
    Size,
    Odds,
    Assisted,
}

#[derive(Default)]
pub(super) struct Filter {
    pub rules: Rules,
    only_unassisted: bool,
}

fn mean_score(games: &[&Head]) -> u64 {
    games.iter().fold(0u64, |sum, game| sum.saturating_add(game.position.score))
        / games.len().max(1) as u64
}

impl App {
    pub(crate) fn statistics_act(&mut self, action: StatisticsAction, value: usize) {
        let filter = &mut self.pages.statistics;
        match action {
            StatisticsAction::Size => filter.rules.size = Size::ALL[value],
            StatisticsAction::Odds => filter.rules.odds = Odds::ALL[value],
            StatisticsAction::Assisted => filter.only_unassisted = value == 1,
        }
        self.refresh_best(self.pages.statistics.rules);
    }

    pub(super) fn statistics_view(&self, view: &mut View) {
        let (words, Filter { rules, only_unassisted }) = (self.words(), &self.pages.statistics);
        let counts = |head: &&Head| {
            head.meta.origin.counts()
                && head.rules() == *rules
                && !(*only_unassisted && head.meta.assisted)
        };
        let games: Vec<&Head> = self.pages.library.games.iter().rev().filter(counts).collect();
        // A game that was left after two moves says nothing of how well one plays.
        let finished: Vec<&Head> =
            games.iter().copied().filter(|head| head.position.board.is_over()).collect();
        let average =
            if finished.is_empty() { "–".into() } else { format!("{}", mean_score(&finished)) };
        let best = self.play.bests.of(*rules);
        let kinds = [words.say("All games", "全部对局"), words.say("Unassisted", "无辅助")];
        let kind = choice(
            "assisted",
            words.say("Games counted", "统计范围"),
            &kinds,
            usize::from(*only_unassisted),
            Action::Statistics(StatisticsAction::Assisted),
        );
        view.body = vec![
            size_choice(words, rules.size, Action::Statistics(StatisticsAction::Size)).compact(),
            odds_choice(words, rules.odds, Action::Statistics(StatisticsAction::Odds)),
            kind.compact(),
            even_row(vec![
                stat(words.say("Best", "最高分"), format!("{}", best.unassisted)),
                stat(words.say("Assisted best", "辅助最高分"), format!("{}", best.assisted)),
            ]),
            even_row(vec![
                stat(words.say("Games", "局数"), format!("{}", games.len())),
                stat(words.say("Average, finished", "完局平均分"), average),
            ]),
        ];
        if games.is_empty() {
            view.body
                .push(body(words.say("No games of this kind yet.", "还没有这类对局。")).centered());
        } else {
            view.body.extend([self.score_chart(&games), self.tiles_reached(&games)]);
        }
    }

    /// `games` are oldest first.
    fn score_chart(&self, games: &[&Head]) -> Widget {
        let (words, palette) = (self.words(), self.palette());
        let per_point = games.len().div_ceil(MAX_POINTS);
        let scores: Vec<u64> = games.chunks(per_point).map(mean_score).collect();
        let highest = scores.iter().copied().max().unwrap_or(0);
        let unit = 2 * 10u64.pow(highest.max(10).ilog10() - 1);
        let top = (highest / unit + 1).saturating_mul(unit);
        let place = |(index, &score): (usize, &u64)| {
            (index as f32 / (scores.len() - 1).max(1) as f32, score as f32 / top as f32)
        };
        let points: Vec<(f32, f32)> = scores.iter().enumerate().map(place).collect();

        let date = |head: &Head| Day::of(head.meta.updated, self.moment.zone_minutes).text();
        let (from, to) = (date(games[0]), date(games[games.len() - 1]));
        let mut chart = Chart::new(["0", &grouped(top / 2), &grouped(top)], [&from, &to], palette);
        chart.curve(&points);
        if points.len() <= 40 {
            points.iter().for_each(|&point| chart.dot(point, palette.accent));
        }
        let values: [&dyn core::fmt::Display; 4] =
            [&scores[0], &from, &scores[scores.len() - 1], &to];
        let label = words.fill(
            "Scores, from {0} on {1} to {2} on {3}",
            "得分从 {1} 的 {0} 到 {3} 的 {2}",
            &values,
        );
        let mut children = vec![
            heading(words.say("Scores over time", "得分走势")),
            picture("scores", &label, chart.drawing),
        ];
        if per_point > 1 {
            children.push(caption(&words.fill(
                "Each point is the average of {0}.",
                "每个点是 {0}的平均分。",
                &[&words.games(per_point)],
            )));
        }
        card(children)
    }

    fn tiles_reached(&self, games: &[&Head]) -> Widget {
        let words = self.words();
        let tops: Vec<u8> = games.iter().map(|head| head.position.board.top_exponent()).collect();
        let (lowest, highest) =
            tops.iter().fold((u8::MAX, 0), |(low, high), &top| (low.min(top), high.max(top)));
        let mut children = vec![heading(words.say("Tiles reached", "合成过的方块"))];
        for tile in (lowest.max(1)..=highest).rev() {
            let count = tops.iter().filter(|&&top| top >= tile).count();
            let text =
                format!("{} · {}", words.games(count), percent((count * 1000 / tops.len()) as u64));
            children.push(meter(
                &format!("{}", face_value(tile)),
                text,
                count as f32 / tops.len() as f32,
            ));
        }
        card(children)
    }
}
