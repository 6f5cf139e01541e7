//! Random touches, keys and resizes. The app's own stress test covers storage and the engine.

mod support;

use fastrand::Rng;
use support::{Phone, SMALL, window};
use tilewise_app::view::{Kind, Shape};
use tilewise_app::{Event, Phase};
use tilewise_canvas::Input;

fn paints(shapes: &[Shape], wanted: &[Shape]) -> bool {
    shapes == wanted
        || shapes
            .iter()
            .any(|shape| matches!(shape, Shape::Group { shapes, .. } if paints(shapes, wanted)))
}

#[test]
fn the_canvas_always_shows_the_apps_board() {
    let mut pages = std::collections::BTreeSet::new();
    for seed in 0..40 {
        let (mut rng, mut size) = (Rng::with_seed(seed), SMALL);
        let mut phone = Phone::new(size, ["en", "zh"][seed as usize % 2], "seed=1&size=2x4");
        for _ in 0..2500 {
            let anywhere = (rng.f32() * size.width, rng.f32() * size.height);
            match rng.u8(..100) {
                0..25 => phone.touch(
                    rng.choice([Phase::Down, Phase::Move, Phase::Up, Phase::Cancel]).unwrap(),
                    anywhere,
                ),
                25..55 => {
                    let at = rng
                        .choice(phone.canvas.targets())
                        .map_or(anywhere, |target| target.rect.center());
                    phone.touch(Phase::Down, at);
                    phone.touch(Phase::Up, at);
                }
                55..82 => phone.key(
                    rng.choice([
                        "KeyW",
                        "KeyA",
                        "KeyS",
                        "KeyD",
                        "Tab",
                        "Enter",
                        "Escape",
                        "Backspace",
                    ])
                    .unwrap(),
                ),
                82..88 => {
                    // Down to windows far too small for the game, as a PC's can be.
                    size = window(
                        rng.f32() * 1400.0 + 1.0,
                        rng.f32() * 1200.0 + 1.0,
                        rng.f32() * 60.0,
                        rng.f32() * 40.0,
                    );
                    phone.input(Input::Resize(size));
                }
                88..92 => phone.input(Input::Wheel(rng.f32() * 800.0 - 400.0)),
                92..94 => phone.input(Input::Confirmed("123234344".into())),
                94..96 => phone.input(Input::KeyboardHeight(rng.f32() * 400.0)),
                96..98 => phone.input(Input::KeyboardClosed),
                _ => phone.send(rng.choice([Event::Hidden, Event::Shown]).unwrap()),
            }
            phone.wait(rng.choice([1.0, 16.0, 500.0]).unwrap());
            // The stand-in engine answers at once, which may call for another frame.
            phone.wait(0.0);
            let view = phone.view();
            pages.insert(view.page);
            if let Some(Kind::Picture { drawing, .. }) = view.stage.map(|stage| stage.kind) {
                assert!(paints(&phone.drawing.shapes, &drawing.shapes), "seed {seed}, {size:?}");
            }
        }
    }
    assert!(pages.len() >= 11, "too few pages were visited: {pages:?}");
}
