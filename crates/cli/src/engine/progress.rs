//! Progress bars. They go to stderr, and only when it is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// For work that only learns its length, or its unit, as it goes.
pub(super) fn show(bar: &ProgressBar, done: u64, total: u64, unit: &'static str) {
    if bar.length() != Some(total) || bar.message() != unit {
        bar.set_message(unit);
        bar.set_length(total);
        bar.reset_eta();
    }
    bar.set_position(done);
}

pub(super) fn bar(total: u64, unit: &'static str) -> ProgressBar {
    let template = "{wide_bar} {human_pos}/{human_len} {msg}, {eta} left";
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    ProgressBar::new(total)
        .with_style(style)
        .with_message(unit)
        .with_finish(ProgressFinish::AndClear)
}
