//! The wasm modules. All are lowered to the MVP, which is what WeChat on iOS is known to load.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::cache::short_hash;
use crate::process::{output, say};
use crate::toolchain::TARGET;
use crate::{Builder, gate};

const MVP_RUSTFLAGS: [&str; 2] = [
    "-Ctarget-cpu=mvp",
    "-Ctarget-feature=-nontrapping-fptoint,-bulk-memory,-sign-ext,-reference-types,-multivalue",
];

/// The standard library comes compiled with later instructions, which this rewrites. Do not add
/// `--llvm-nontrapping-fptoint-lowering`: it changes the results of Rust's `as` casts.
const LOWER: &str = "--enable-bulk-memory --enable-bulk-memory-opt --enable-sign-ext \
    --llvm-memory-copy-fill-lowering --signext-lowering --strip-target-features";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Module {
    Web,
    Wechat,
    Engine,
}

impl Module {
    /// The feature of `tilewise-wasm` that makes it.
    fn feature(self) -> &'static str {
        match self {
            Self::Web => "web",
            Self::Wechat => "wechat",
            Self::Engine => "engine",
        }
    }

    fn profile(self) -> &'static str {
        if self == Self::Engine { "wasm-engine" } else { "wasm" }
    }

    fn optimiser_options(self) -> String {
        let level = if self == Self::Engine { "-O3" } else { "-Oz" };
        format!(
            "--mvp-features --remove-exports=__data_end --remove-exports=__heap_base {level} \
            --strip-debug --strip-producers"
        )
    }
}

impl Builder {
    /// Compiles, optimises and checks a module.
    pub fn module(&self, module: Module) -> Result<Vec<u8>> {
        let name = module.feature();
        let compiled = self.compile(module).with_context(|| format!("cannot compile {name}"))?;
        let optimise = module.optimiser_options();
        let recipe = [&self.node.version, LOWER, &optimise, gate::SOURCE].concat();
        let hash = short_hash([recipe.into_bytes(), crate::read(&compiled)?]);
        self.cache.result(&format!("{name}-{hash}.wasm"), |result| {
            say(&format!("optimising the {name} module"));
            let lowered = result.with_extension("lowered");
            self.wasm_opt(&compiled, LOWER, &lowered)?;
            self.wasm_opt(&lowered, &optimise, result)?;
            gate::check(&self.node, result)
                .with_context(|| format!("WeChat could not load the {name} module"))
        })
    }

    fn compile(&self, module: Module) -> Result<PathBuf> {
        say(&format!("compiling the {} module", module.feature()));
        // The modules share a file name, so in one folder each would make cargo relink the others.
        let checkout = short_hash([self.root.as_os_str().as_encoded_bytes()]);
        let folder = self.cache.path(&format!("target-{checkout}")).join(module.feature());
        let mut cargo = self.toolchain.cargo(&folder);
        cargo.current_dir(&self.root).env("CARGO_ENCODED_RUSTFLAGS", self.rustflags().join("\x1f"));
        cargo.args([
            "rustc",
            "--quiet",
            "--locked",
            "-p",
            "tilewise-wasm",
            "--crate-type",
            "cdylib",
        ]);
        cargo.args(["--features", module.feature(), "--profile", module.profile()]);
        output(cargo.args(["--target", TARGET]))?;
        Ok(folder.join(TARGET).join(module.profile()).join("tilewise_wasm.wasm"))
    }

    /// Panic messages name source files, which must not reveal the builder's folders.
    fn rustflags(&self) -> Vec<String> {
        let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
        let cargo_home = cargo_home.or_else(|| Some(dirs::home_dir()?.join(".cargo")));
        let folders = [
            (cargo_home.as_ref(), "cargo"),
            (Some(&self.toolchain.sysroot), "rust"),
            (Some(&self.root), "tilewise"),
        ];
        let remaps = folders.into_iter().filter_map(|(folder, name)| {
            Some(format!("--remap-path-prefix={}={name}", folder?.display()))
        });
        MVP_RUSTFLAGS.map(String::from).into_iter().chain(remaps).collect()
    }

    fn wasm_opt(&self, from: &Path, options: &str, to: &Path) -> Result<()> {
        let mut wasm_opt = self.node.tool("binaryen/bin/wasm-opt");
        output(wasm_opt.arg(from).args(options.split(' ')).arg("-o").arg(to)).map(drop)
    }
}
