//! Processes that have left their bot's process group, as a daemon does. Linux can hand them to the
//! arena when their parents end. A job on Windows lets none leave, and macOS has no such means.

#[cfg(target_os = "linux")]
pub(super) use linux::Strays;

#[cfg(not(target_os = "linux"))]
pub(super) struct Strays;

#[cfg(not(target_os = "linux"))]
impl Strays {
    pub(super) fn adopt() -> Self {
        Self
    }

    pub(super) fn end_all(&self) {}
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use nix::sys::prctl::set_child_subreaper;
    use nix::sys::signal::{Signal, kill};
    use nix::sys::wait::waitpid;
    use nix::unistd::Pid;

    pub(crate) struct Strays {
        /// Children from before any bot, such as the reader in a shell's `> >(tee log)`.
        inherited: Vec<Pid>,
    }

    impl Strays {
        pub(crate) fn adopt() -> Self {
            // Without it, process groups are still ended.
            let _ = set_child_subreaper(true);
            Self { inherited: children().collect() }
        }

        /// Call it only when no bot is running.
        pub(crate) fn end_all(&self) {
            let strays = || children().filter(|child| !self.inherited.contains(child));
            let end =
                |&stray: &Pid| kill(stray, Signal::SIGKILL).and_then(|()| waitpid(stray, None));
            // Ending one hands over its own children.
            while strays().filter(|stray| end(stray).is_ok()).count() > 0 {}
        }
    }

    fn children() -> impl Iterator<Item = Pid> {
        let child = |entry: fs::DirEntry| {
            let pid = entry.file_name().to_str()?.parse().ok()?;
            let status = fs::read(entry.path().join("status")).ok()?;
            let line = format!("\nPPid:\t{}\n", Pid::this());
            String::from_utf8_lossy(&status).contains(&line).then(|| Pid::from_raw(pid))
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child)
    }
}
