//! Progress bars. They go to stderr, and only when it is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub(super) fn bar(total: u64, unit: &'static str) -> ProgressBar {
    let template = "{wide_bar} {human_pos}/{human_len} {msg}, {eta} left";
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    ProgressBar::new(total)
        .with_style(style)
        .with_message(unit)
        .with_finish(ProgressFinish::AndClear)
}
