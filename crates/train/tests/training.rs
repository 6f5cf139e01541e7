use std::fs;
use std::io::ErrorKind;

use tilewise_engine::Engine;
use tilewise_rules::{Game, Odds, Rules};
use tilewise_train::Run;

fn trained(moves: u64, threads: usize) -> Run {
    let run = Run::new().unwrap();
    run.train(moves, threads, 1, |_| {});
    run
}

#[test]
fn a_short_run_learns_and_its_packed_weights_play_as_well() {
    let run = trained(1_000_000, 2);
    let (untrained, learnt) = (Run::new().unwrap().mean_score(100), run.mean_score(100));
    assert!(learnt > 4.0 * untrained, "{untrained} became {learnt}");

    let file = run.pack(400_000).unwrap();
    assert!((360_000..=400_000).contains(&file.len()), "{}", file.len());
    let mut engine = Engine::from_weights(&file).unwrap();
    let score = |seed| {
        let mut game = Game::new(Rules::default(), seed);
        while let Some(best) = engine.rate_to_depth(game.position().board, Odds::Classic, 1).best {
            game.play(best);
        }
        game.position().score as f64
    };
    let packed = (0..100).map(score).sum::<f64>() / 100.0;
    assert!(packed > 0.6 * learnt, "{learnt} became {packed}");
}

#[test]
fn a_resumed_run_is_the_run_that_was_never_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run");
    let unbroken = trained(50_000, 1);
    unbroken.save(&path).unwrap();
    let resumed = Run::load(&path).unwrap();
    let [a, b] = [unbroken, resumed].map(|run| {
        run.train(100_000, 1, 1, |_| {});
        run.save(&path).unwrap();
        fs::read(&path).unwrap()
    });
    assert!(a == b, "the checkpoints differ");
}

#[test]
fn a_damaged_checkpoint_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run");
    let not_a_number = [&b"TWTRAIN1"[..], &[0; 8], &f32::NAN.to_le_bytes()].concat();
    for bytes in [&b""[..], b"something else", b"TWTRAIN1 cut short", &not_a_number] {
        fs::write(&path, bytes).unwrap();
        assert_eq!(Run::load(&path).err().map(|error| error.kind()), Some(ErrorKind::InvalidData));
    }
}
