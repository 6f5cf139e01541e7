//! Makes the wasm modules with a nested cargo and wasm-opt.

use std::path::PathBuf;
use std::{env, fs, thread};

use anyhow::{Context, Result};

use crate::builder::Builder;
use crate::cache::short_hash;
use crate::files::read;
use crate::gate;
use crate::module::Module;
use crate::process::{output, say};
use crate::toolchain::TARGET;

impl Builder {
    /// Compiles and optimises a module, and checks it if WeChat has to load it.
    pub(crate) fn module(&self, module: Module) -> Result<Vec<u8>> {
        self.optimise(module, &self.compile(module)?)
    }

    pub(crate) fn compile(&self, module: Module) -> Result<Vec<u8>> {
        let name = module.name();
        say(&format!("compiling the {name} module"));
        // The modules share a file name, so in one folder each would make cargo relink the others.
        let checkout = short_hash([self.root.as_os_str().as_encoded_bytes()]);
        let folder = self.cache.path(&format!("target-{checkout}")).join(name);
        let mut cargo = self.toolchain.cargo(&folder);
        cargo.current_dir(&self.root).env("CARGO_ENCODED_RUSTFLAGS", self.rustflags(module));
        cargo.args("rustc --quiet --locked -p tilewise-wasm --crate-type cdylib".split(' '));
        cargo.args(["--features", module.feature(), "--profile", module.profile()]);
        output(cargo.args(["--target", TARGET]))
            .with_context(|| format!("cannot compile {name}"))?;
        read(&folder.join(TARGET).join(module.profile()).join("tilewise_wasm.wasm"))
    }

    pub(crate) fn optimise(&self, module: Module, compiled: &[u8]) -> Result<Vec<u8>> {
        let (name, runs) = (module.name(), module.optimiser_runs());
        let recipe = [&self.node.version, &runs.concat(), gate::SOURCE].concat();
        let hash = short_hash([recipe.as_bytes(), compiled]);
        self.cache.result(&format!("{name}-{hash}.wasm"), |file| {
            say(&format!("optimising the {name} module"));
            fs::write(file, compiled)?;
            for options in &runs {
                let mut wasm_opt = self.node.tool("binaryen/bin/wasm-opt");
                output(wasm_opt.arg(file).args(options.split_whitespace()).arg("-o").arg(file))?;
            }
            if module.is_mvp() {
                gate::check(&self.node, file)
                    .with_context(|| format!("WeChat could not load the {name} module"))?;
            }
            Ok(())
        })
    }

    /// Panic messages name source files, which must not reveal the builder's folders.
    fn rustflags(&self, module: Module) -> String {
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
        let flags = module.rustflags().into_iter().map(String::from).chain(remaps);
        flags.collect::<Vec<_>>().join("\x1f")
    }
}

/// Runs both at once. Most of a module's build uses one core.
pub(crate) fn both<A: Send, B>(
    one: impl FnOnce() -> Result<A> + Send,
    other: impl FnOnce() -> Result<B>,
) -> Result<(A, B)> {
    thread::scope(|scope| {
        let (one, other) = (scope.spawn(one), other());
        Ok((one.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?, other?))
    })
}
