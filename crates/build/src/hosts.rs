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
        let (app, modules) = both(|| self.module(Module::Wechat), || self.site_modules())?;
        let wechat = self.wechat_with(&app, &modules.engine)?;
        Ok(Hosts { site: self.site_with(modules)?, wechat })
    }

    /// Splits the web's module, and optimises each half.
    pub(crate) fn halves(&self, compiled: &[u8]) -> Result<Halves> {
        let Halves { first, later } = split(compiled).context("cannot split the web module")?;
        let optimise = |half| self.optimise(Module::Web, half);
        let (first, later) = both(|| optimise(&first), || optimise(&later))?;
        Ok(Halves { first, later })
    }

    fn site_modules(&self) -> Result<SiteModules> {
        let (app, (engine, simd_engine)) = both(
            || self.halves(&self.compile(Module::Web)?),
            || both(|| self.module(Module::Engine), || self.module(Module::SimdEngine)),
        )?;
        Ok(SiteModules { app, engine, simd_engine })
    }
}
