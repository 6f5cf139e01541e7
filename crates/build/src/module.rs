//! The wasm modules, and how each is compiled and optimised.

use crate::split;

const MVP_RUSTFLAGS: [&str; 2] = [
    "-Ctarget-cpu=mvp",
    "-Ctarget-feature=-nontrapping-fptoint,-bulk-memory,-sign-ext,-reference-types,-multivalue",
];
/// Data follows the stack, and an address under 1 MiB is a byte shorter.
const APP_RUSTFLAGS: [&str; 2] = [split::LINK_FLAG, "-Clink-arg=-zstack-size=524288"];
/// What every browser that the site supports has, and makes code shorter.
const BROWSER_FEATURES: &str = "-Ctarget-feature=+bulk-memory,+sign-ext,+nontrapping-fptoint";
const BROWSER_OPTIONS: &str = "--enable-bulk-memory --enable-bulk-memory-opt --enable-sign-ext \
    --enable-nontrapping-float-to-int";

/// The standard library comes compiled with later instructions, which this rewrites. Do not add
/// `--llvm-nontrapping-fptoint-lowering`: it changes the results of Rust's `as` casts.
const LOWER_TO_MVP: &str = "--enable-bulk-memory --enable-bulk-memory-opt --enable-sign-ext \
    --llvm-memory-copy-fill-lowering --signext-lowering --strip-target-features";
const STRIP: &str = "--remove-exports=__data_end --remove-exports=__heap_base --strip-debug \
    --strip-producers --strip-target-features";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Module {
    Web,
    Wechat,
    Engine,
    /// For browsers that have SIMD.
    SimdEngine,
}

impl Module {
    pub(crate) fn name(self) -> &'static str {
        if self == Self::SimdEngine { "engine-simd" } else { self.feature() }
    }

    /// The feature of `tilewise-wasm` that makes it.
    pub(crate) fn feature(self) -> &'static str {
        match self {
            Self::Web => "web",
            Self::Wechat => "wechat",
            Self::Engine | Self::SimdEngine => "engine",
        }
    }

    pub(crate) fn profile(self) -> &'static str {
        if self.is_for_speed() { "wasm-engine" } else { "wasm" }
    }

    /// MVP wasm is what WeChat on iOS is known to load.
    pub(crate) fn is_mvp(self) -> bool {
        matches!(self, Self::Wechat | Self::Engine)
    }

    pub(crate) fn rustflags(self) -> Vec<&'static str> {
        let plain = MVP_RUSTFLAGS[0];
        match self {
            Self::Engine => MVP_RUSTFLAGS.into(),
            Self::Wechat => [MVP_RUSTFLAGS, APP_RUSTFLAGS].concat(),
            Self::Web => [[plain, BROWSER_FEATURES], APP_RUSTFLAGS].concat(),
            Self::SimdEngine => vec![plain, BROWSER_FEATURES, "-Ctarget-feature=+simd128"],
        }
    }

    /// The options of each run of wasm-opt. It refuses an instruction that they do not enable.
    pub(crate) fn optimiser_runs(self) -> Vec<String> {
        let level = if self.is_for_speed() { "-O3" } else { "-Oz" };
        let optimise = |features| format!("--mvp-features {features} {STRIP} {level}");
        match self {
            Self::Wechat | Self::Engine => vec![LOWER_TO_MVP.into(), optimise("")],
            Self::Web => vec![optimise(BROWSER_OPTIONS)],
            Self::SimdEngine => vec![optimise(&format!("{BROWSER_OPTIONS} --enable-simd"))],
        }
    }

    fn is_for_speed(self) -> bool {
        self.feature() == "engine"
    }
}
