//! How the bots did, as a table or as JSON.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::fmt;

use serde_json::{Value, json};
use tilewise_rules::Rules;

use super::fault::{Fault, Kind};
use crate::engine::summary::{Estimate, Outcome, Summary};

pub(super) struct Played {
    pub(super) outcome: Outcome,
    pub(super) fault: Option<Fault>,
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.outcome)?;
        self.fault.as_ref().map_or(Ok(()), |fault| write!(f, " {fault}"))
    }
}

struct Entrant {
    command: String,
    /// In the order of the seeds.
    games: Vec<Played>,
    summary: Summary,
}

impl Entrant {
    fn faults(&self) -> impl Iterator<Item = (&Outcome, &Fault)> {
        self.games.iter().filter_map(|game| Some((&game.outcome, game.fault.as_ref()?)))
    }

    fn to_json(&self) -> Value {
        let result = |Played { outcome, fault }: &Played| {
            let mut json = outcome.to_json();
            json["fault"] = fault.as_ref().map(|fault| fault.kind.name()).into();
            json["cause"] = fault.as_ref().map(|fault| fault.cause.as_str()).into();
            json
        };
        let mut json = self.summary.to_json();
        json["command"] = self.command.as_str().into();
        json["faults"] = self.faults().count().into();
        json["results"] = self.games.iter().map(result).collect();
        json
    }
}

/// One bot's scores less a later bot's, seed by seed.
struct Difference {
    bots: [usize; 2],
    score: Estimate,
    wins: usize,
    draws: usize,
    losses: usize,
}

pub(super) struct Report {
    rules: Rules,
    bots: Vec<Entrant>,
}

impl Report {
    pub(super) fn new(rules: Rules, commands: &[String], results: Vec<Vec<Played>>) -> Self {
        let entrant = |(command, games): (&String, Vec<Played>)| {
            let summary = Summary::of(games.iter().map(|game| &game.outcome), rules.size);
            Entrant { command: command.clone(), games, summary }
        };
        Self { rules, bots: commands.iter().zip(results).map(entrant).collect() }
    }

    fn differences(&self) -> impl Iterator<Item = Difference> {
        let bots = self.bots.len();
        let pairs = (0..bots).flat_map(move |a| (a + 1..bots).map(move |b| [a, b]));
        pairs.map(|bots| {
            let [first, second] =
                bots.map(|bot| self.bots[bot].games.iter().map(|game| game.outcome.end.score));
            let scores = first.zip(second);
            let count = |order| scores.clone().filter(|(a, b)| a.cmp(b) == order).count();
            let [wins, draws, losses] =
                [Ordering::Greater, Ordering::Equal, Ordering::Less].map(count);
            let score = Estimate::of(scores.map(|(a, b)| a as f64 - b as f64));
            Difference { bots, score, wins, draws, losses }
        })
    }

    pub(super) fn to_json(&self) -> Value {
        let difference = |Difference { bots, score, wins, draws, losses }| {
            json!({
                "bots": bots,
                "mean": score.mean,
                "std_error": score.error,
                "wins": wins,
                "draws": draws,
                "losses": losses,
            })
        };
        json!({
            "size": self.rules.size.name(),
            "odds": self.rules.odds.name(),
            "games": self.bots[0].games.len(),
            "bots": self.bots.iter().map(Entrant::to_json).collect::<Value>(),
            "differences": self.differences().map(difference).collect::<Value>(),
        })
    }

    /// A heading, and a cell for each bot.
    fn rows(&self) -> Vec<(String, Vec<String>)> {
        let row = |heading: &str, cell: &dyn Fn(&Entrant) -> String| {
            (heading.to_owned(), self.bots.iter().map(cell).collect())
        };
        let mut rows = vec![
            (String::new(), (1..=self.bots.len()).map(|bot| format!("Bot {bot}")).collect()),
            row("Mean score", &|bot| bot.summary.score.to_string()),
            row("Mean moves", &|bot| format!("{:.0}", bot.summary.mean_moves)),
            row("ms a move", &|bot| format!("{:.3}", bot.summary.ms_per_move)),
            row("ms at most", &|bot| format!("{:.1}", bot.summary.longest_move_ms)),
            row("Faults", &|bot| bot.faults().count().to_string()),
        ];
        let reached = self.bots.iter().flat_map(|bot| &bot.summary.reached);
        let tiles: BTreeSet<u64> = reached.filter(|it| it.1 > 0.0).map(|it| it.0).collect();
        // A tile that every game made tells the bots apart no more than a smaller one.
        let is_common =
            |&&tile: &&u64| self.bots.iter().all(|it| it.summary.share_reaching(tile) == 1.0);
        let first = tiles.iter().rfind(is_common).unwrap_or(&0);
        rows.extend(tiles.range(first..).map(|&tile| {
            let percent =
                |bot: &Entrant| format!("{:.1}%", 100.0 * bot.summary.share_reaching(tile));
            row(&format!("Reached {tile}"), &percent)
        }));
        rows
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, odds, games) =
            (self.rules.size.name(), self.rules.odds.name(), &self.bots[0].games);
        let (count, seed) = (counted(games.len()), games[0].outcome.seed);
        writeln!(f, "{count} each on {size} at {odds} odds, from seed {seed}")?;
        for (number, bot) in (1..).zip(&self.bots) {
            writeln!(f, "Bot {number}: {}", bot.command)?;
        }
        let rows = self.rows();
        let cells = rows.iter().flat_map(|(_, cells)| cells);
        let width = cells.map(|cell| cell.chars().count() + 3).max().unwrap_or(0);
        for (heading, cells) in rows {
            write!(f, "\n{heading:<15}")?;
            cells.iter().try_for_each(|cell| write!(f, "{cell:>width$}"))?;
        }

        let mut gap = "\n\n";
        for Difference { bots: [a, b], score, wins, draws, losses } in self.differences() {
            let (gap, a, b) = (std::mem::replace(&mut gap, "\n"), a + 1, b + 1);
            write!(f, "{gap}Bot {a} - bot {b}: {score} (won {wins}, drew {draws}, lost {losses})")?;
        }
        let mut gap = "\n\n";
        for (number, bot) in (1..).zip(&self.bots) {
            for kind in Kind::ALL {
                let mut faults = bot.faults().filter(|(_, fault)| fault.kind == kind);
                let Some((first, Fault { cause, .. })) = faults.next() else { continue };
                let (gap, count) = (std::mem::replace(&mut gap, "\n"), counted(1 + faults.count()));
                let (kind, seed, at) = (kind.name(), first.seed, first.end.moves + 1);
                write!(
                    f,
                    "{gap}Bot {number} forfeited {count} ({kind}). Seed {seed}, move {at}: {cause}"
                )?;
            }
        }
        Ok(())
    }
}

fn counted(games: usize) -> String {
    format!("{games} game{}", if games == 1 { "" } else { "s" })
}
