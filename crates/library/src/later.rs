//! The part of the app that the first board does not need.

/// Proof that the later part has been loaded.
///
/// The app's module is cut in two at every call of [`Self::run`]: code that is reached only from
/// there ships in a second file, with the catalogues' later phrases. See `crates/build/src/split.rs`.
#[derive(Clone, Copy, Debug)]
pub struct Later(());

impl Later {
    /// Only for one who knows that it has.
    pub const fn loaded() -> Self {
        Self(())
    }

    #[inline(never)]
    pub fn run<R>(self, code: impl FnOnce() -> R) -> R {
        // Keeps the compiler from merging a cut with a like function, or calling it early.
        core::hint::black_box(self);
        // Or it might hand the caller a constant, such as a vtable, and with it all that is in that.
        core::hint::black_box(code())
    }
}
