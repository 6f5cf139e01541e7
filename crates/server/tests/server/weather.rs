//! Three devices on a network that loses, repeats and reorders.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use tilewise_library::{Preferences, Start};
use tilewise_rules::{Rules, Step};

use crate::device::{Device, moment_after};
use crate::harness::Server;

on_both!(three_devices_end_equal_with_nothing_lost_or_doubled);

/// What was done to the games of one seed, noted without the library's help.
#[derive(Default)]
struct Story {
    players: BTreeSet<usize>,
    /// The moves after each spell of play.
    lines: Vec<Vec<Step>>,
    was_undone: bool,
    was_deleted: bool,
    /// It was deleted by a device that had all of its one line, and nobody has played it since.
    is_gone: bool,
}

struct Run<'a> {
    server: &'a Server,
    rng: Rng,
    devices: [Device; 3],
    /// Each with its device, and whether that still waits for the reply.
    requests: Vec<(usize, String, bool)>,
    stories: BTreeMap<u64, Story>,
}

impl Run<'_> {
    fn play(&mut self, at: usize) {
        let (device, rng) = (&mut self.devices[at], &mut self.rng);
        let undone =
            (0..rng.usize(..12).saturating_sub(8)).filter(|_| device.live.undo().is_some()).count();
        let before = device.live.position().moves;
        device.play(rng.usize(1..6), rng.usize(..4));
        if undone > 0 || device.live.position().moves > before {
            let story = self.stories.entry(device.live.game().seed().unwrap()).or_default();
            story.players.insert(at);
            story.lines.push(device.live.game().steps().to_vec());
            (story.was_undone, story.is_gone) = (story.was_undone || undone > 0, false);
        }
    }

    fn act(&mut self) {
        let at = self.rng.usize(..3);
        let (device, rng) = (&mut self.devices[at], &mut self.rng);
        let chosen = rng.choice(device.lines());
        match (rng.u8(..30), chosen) {
            (0..3, _) => device.start(Start::New(Rules::default())),
            (3..5, Some((game, _))) => device.start(Start::Stored(game.id)),
            (5, Some((game, steps))) => {
                device.delete(game.id);
                let story = self.stories.get_mut(&game.seed.unwrap()).unwrap();
                story.is_gone = story.players.len() == 1
                    && !story.was_undone
                    && story.lines.last() == Some(&steps);
                story.was_deleted = true;
            }
            (6, _) => Preferences::new(&device.library).change(|settings| settings.timer ^= true),
            (7, _) => {
                *device = Device::open(device.secret.clone(), device.memory.clone());
                self.requests.iter_mut().for_each(|request| request.2 &= request.0 != at);
                moment_after(rng.u64(..40_000));
            }
            (8..15, _) => self.play(at),
            (15..22, _) => {
                self.requests.iter_mut().for_each(|request| request.2 &= request.0 != at);
                self.requests.extend(device.request().map(|request| (at, request, true)));
            }
            _ => self.deliver(),
        }
    }

    fn deliver(&mut self) {
        let Some(latest) = self.requests.len().checked_sub(1) else { return };
        let (at, request, is_awaited) =
            self.requests.remove(if self.rng.bool() { latest } else { self.rng.usize(..=latest) });
        let fate = self.rng.u8(..8);
        if fate > 0 {
            let reply = self.server.post(&self.devices[at].secret, "sync", &request).body;
            if is_awaited && fate > 1 {
                self.devices[at].take(&reply);
            }
            self.requests.extend((fate.is_multiple_of(3)).then_some((at, request, false)));
        }
    }

    fn check(&mut self) {
        (0..9).for_each(|turn| _ = self.devices[turn % 3].sync(self.server));
        let all = self.devices[0].lines();
        for (at, request, _) in self.requests.drain(..) {
            self.server.post(&self.devices[at].secret, "sync", &request);
        }
        let small = |device: &Device| (device.best(), Preferences::new(&device.library).get());
        let expected = small(&self.devices[0]);
        for device in &mut self.devices {
            device.sync(self.server);
            assert!(
                device.lines() == all,
                "{:#?} against {:#?}",
                device.games(),
                Vec::from_iter(all.iter().map(|it| it.0))
            );
            assert_eq!(small(device), expected);
        }
        for (&seed, story) in &self.stories {
            let kept: Vec<&Vec<Step>> =
                all.iter().filter(|it| it.0.seed == Some(seed)).map(|it| &it.1).collect();
            let owed = &story.lines[if story.was_undone { story.lines.len() - 1 } else { 0 }..];
            let is_kept = |line: &Vec<Step>| kept.iter().any(|it| it.starts_with(line));
            assert!(story.was_deleted || owed.iter().all(is_kept), "moves of {seed} were lost");
            assert!(!story.is_gone || kept.is_empty(), "{seed} came back");
            let repeats = kept
                .iter()
                .flat_map(|one| kept.iter().filter(|other| other.starts_with(one)))
                .count();
            assert!(
                repeats == kept.len() && (story.players.len() > 1 || kept.len() <= 1),
                "{seed} was doubled"
            );
        }
    }
}

fn three_devices_end_equal_with_nothing_lost_or_doubled(server: &Server) {
    let seeds = std::env::var("TILEWISE_SEEDS").map_or(12, |count| count.parse().unwrap());
    for seed in 0..seeds {
        println!("seed {seed}");
        let mut first = Device::new(server);
        let devices =
            [first.companion(server), first.companion(server), (first.sync(server), first).1];
        let mut run = Run {
            server,
            rng: Rng::with_seed(seed),
            devices,
            requests: Vec::new(),
            stories: BTreeMap::new(),
        };
        (0..400).for_each(|_| run.act());
        run.check();
        assert!(run.stories.len() > 8);
    }
}
