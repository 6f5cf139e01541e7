//! Two tabs live through seeded stories, in which every write to either store is in turn the last
//! before a crash, and then one that fails. Each story begins with what the last release stored.

use fastrand::Rng;
use tilewise_app::{Event, Launch};
use tilewise_rules::{Direction, Transcript};

use crate::devices::{holds, lines};
use crate::disk::{Contents, Disk, Records, disk_with};
use crate::fixtures::{COACH_VERSION_1, DAYS_VERSION_1, TIMES_VERSION_1, VERSION_1, records};
use crate::history::with_games;
use crate::import::exported;
use crate::tab::{NOON, Tab, launch};

const STEPS: usize = 16;

struct Story<'a> {
    rng: Rng,
    disk: Disk,
    tabs: Vec<Tab>,
    parcels: &'a [Vec<u8>],
}

fn released() -> Records {
    let fixtures = [VERSION_1, COACH_VERSION_1, TIMES_VERSION_1, DAYS_VERSION_1];
    fixtures.into_iter().flat_map(records).collect()
}

impl<'a> Story<'a> {
    fn after(steps: usize, seed: u64, parcels: &'a [Vec<u8>]) -> Self {
        let (rng, disk) = (Rng::with_seed(seed), disk_with(released()));
        let mut story = Self { rng, disk, tabs: Vec::new(), parcels };
        (0..steps).for_each(|_| story.step());
        story
    }

    fn step(&mut self) {
        let rng = &mut self.rng;
        if self.tabs.len() < 2 {
            let launch = Launch { entropy: rng.u64(..), ..launch("lang=en") };
            let mut tab =
                Tab::launch(&self.disk, launch, NOON + 1_000_000 + self.tabs.len() as u64);
            tab.send(Event::Loaded);
            return self.tabs.push(tab);
        }
        self.tabs.iter_mut().for_each(|tab| tab.pass(60_000));
        let tab = &mut self.tabs[rng.usize(..2)];
        tab.home();
        if rng.bool() {
            tab.send(Event::StoreChanged);
        }
        match rng.u8(..8) {
            0 | 1 => tab.new_game(&[]),
            2 => tab.receive(&self.parcels[rng.usize(..self.parcels.len())]),
            choice @ (3 | 4) => {
                tab.open_game(rng.usize(..8));
                let way = if choice == 3 { &["Resume"][..] } else { &["Delete", "Delete"] };
                way.iter().for_each(|name| _ = tab.can_press(name).then(|| tab.press(name)));
            }
            5 => (0..2).for_each(|_| tab.key("Backspace")),
            _ => (0..3).for_each(|_| tab.go(rng.choice(Direction::ALL).unwrap())),
        }
    }
}

/// The lines of play that a new tab finds. The medals must be there too.
fn found(contents: Contents) -> Vec<Transcript> {
    let mut tab = Tab::launch(&Disk::holding(contents), launch("lang=en"), NOON);
    tab.menu("Daily challenge");
    tab.expect("Silver medal: 6,408");
    let lines = lines(&mut tab);
    assert!(!tab.shows("damaged"), "{}", tab.text());
    lines
}

fn has(lines: &[Transcript], line: &Transcript) -> bool {
    lines.iter().any(|kept| holds(kept, line))
}

#[test]
fn no_write_that_is_cut_off_or_fails_loses_a_game() {
    let (parcels, mut tried) = ([exported("seed=9", 40).1, with_games(4, 5).backup()], 0);
    for seed in 0..5 {
        let mut story = Story::after(0, seed, &parcels);
        for step in 0..STEPS {
            let before = found(story.disk.contents());
            story.disk.state().history = Some(Vec::new());
            story.step();
            let cuts = story.disk.state().history.take().unwrap();
            let after = found(story.disk.contents());
            let lasting: Vec<&Transcript> = before.iter().filter(|it| has(&after, it)).collect();
            for (write, contents) in cuts.into_iter().enumerate() {
                println!("seed {seed}, step {step}, write {write}");
                let survivors = found(contents);
                assert!(lasting.iter().all(|line| has(&survivors, line)), "lost by a crash");

                let mut again = Story::after(step, seed, &parcels);
                again.disk.state().failing_write = Some(write);
                again.step();
                let was_refused = again.tabs.iter().any(|tab| tab.shows("no room"));
                again.tabs.iter_mut().for_each(|tab| tab.send(Event::Hidden));
                assert!(again.tabs.iter().all(|tab| !tab.view().unsaved));
                let survivors = found(again.disk.contents());
                let owed = if was_refused { lasting.clone() } else { after.iter().collect() };
                assert!(owed.iter().all(|line| has(&survivors, line)), "lost by a failure");
                tried += 1;
            }
        }
    }
    assert!(tried > 400, "{tried}");
}
