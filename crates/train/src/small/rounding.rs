//! Rounding the weights until their file is small enough.

use tilewise_engine::internals::small::weight;
use tilewise_rules::Rules;

use super::file::pack;
use super::student::Student;

/// `None` if even the coarsest rounding is too large.
pub(super) fn fit(
    student: &Student,
    book: &[u8],
    rules: Rules,
    max_bytes: usize,
) -> Option<Vec<u8>> {
    let file =
        |level: i32| pack(rules, &contents(student, (0..level).fold(0.02, |x, _| x * 1.1)), book);
    let levels: Vec<i32> = (0..127).collect();
    let too_fine = levels.partition_point(|&level| file(level).len() > max_bytes);
    levels.get(too_fine).map(|&level| file(level))
}

/// A weight that has met little error is seldom used, and gets every second code, or fourth, or
/// fewer still.
pub(super) fn contents(student: &Student, coarseness: f32) -> Vec<u8> {
    let sizes: [f32; 128] = std::array::from_fn(|code| weight(code as i8));
    let code = |(weight, error): (f32, f32)| {
        if error == 0.0 {
            return 0;
        }
        let wanted = (coarseness * 16.0 / error.sqrt()).clamp(1.0, 1024.0);
        let step = (1 << (wanted as u32).ilog2()) as f32;
        let above = sizes.partition_point(|&size| size <= weight.abs()).min(127);
        let between = (weight.abs() - sizes[above - 1]) / (sizes[above] - sizes[above - 1]);
        let steps = ((above - 1) as f32 + between) / step;
        // Zeros cost the least, so they get more than their share.
        let steps = if steps < 0.6 { 0.0 } else { steps.round() };
        (steps * step).min(127.0).copysign(weight) as i8 as u8
    };
    let stages = student.stages.iter().flat_map(|stage| [stage.bias, stage.ceiling]);
    student.learner.entries().map(code).chain(stages.flat_map(f32::to_le_bytes)).collect()
}
