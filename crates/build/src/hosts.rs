//! Builds each host with the modules that it needs.

use anyhow::{Context, Result};

use crate::builder::Builder;
use crate::compile::both;
use crate::files::Files;
use crate::module::Module;
use crate::site::SiteModules;
use crate::split::{Halves, split};

pub struct Hosts {
    pub site: Files,
    pub wechat: Files,
}

impl Builder {
    pub fn site(&self) -> Result<Files> {
        self.site_with(self.site_modules()?)
    }

    pub fn hosts(&self) -> Result<Hosts> {
        let (app, modules) = both(|| self.app(Module::Wechat), || self.site_modules())?;
        let wechat = self.wechat_with(&app, &modules.engine)?;
        Ok(Hosts { site: self.site_with(modules)?, wechat })
    }

    fn app(&self, module: Module) -> Result<Halves> {
        self.halves(module, &self.compile(module)?)
    }

    /// Splits an app's module, and optimises each half.
    pub(crate) fn halves(&self, module: Module, compiled: &[u8]) -> Result<Halves> {
        let Halves { first, later } = split(compiled)
            .with_context(|| format!("cannot split the {} module", module.name()))?;
        let optimise = |half| self.optimise(module, half);
        let (first, later) = both(|| optimise(&first), || optimise(&later))?;
        Ok(Halves { first, later })
    }

    fn site_modules(&self) -> Result<SiteModules> {
        let (app, (engine, simd_engine)) = both(
            || self.app(Module::Web),
            || both(|| self.module(Module::Engine), || self.module(Module::SimdEngine)),
        )?;
        Ok(SiteModules { app, engine, simd_engine })
    }
}
