//! Reads a crate's modules: what each defines, and which paths it uses.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path as FilePath, PathBuf};

use anyhow::{Context, Result};
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, ExprLit, Item, ItemMod, Lit, Visibility};

use super::paths::{self, Path};

pub(super) const ROOT_MODULE: &str = "crate";

/// By names such as `crate::saves::vault`.
pub(super) type Modules = BTreeMap<String, Module>;

#[derive(Default)]
pub(super) struct Module {
    pub(super) defined: BTreeSet<String>,
    /// The names that `use` brings in, whether it is `pub` or not.
    pub(super) aliases: BTreeMap<String, Path>,
    pub(super) globs: Vec<Path>,
    /// The names of its `#[cfg(test)]` modules.
    pub(super) only_in_tests: BTreeSet<String>,
    /// The types that it has an `impl` for.
    pub(super) implemented: BTreeSet<String>,
    /// Whether `include!` writes items of it.
    pub(super) is_opaque: bool,
    paths: BTreeSet<Path>,
    variables: BTreeSet<String>,
}

/// Where the files of a module's children are.
struct Folders {
    by_name: PathBuf,
    /// For a child with `#[path]`.
    by_path: PathBuf,
}

/// The crate whose root is `file`.
pub(super) fn read(file: &FilePath) -> Result<Modules> {
    let mut modules = Modules::new();
    add_file(&mut modules, ROOT_MODULE, file, file.with_file_name(""))?;
    Ok(modules)
}

fn add_file(modules: &mut Modules, name: &str, file: &FilePath, by_name: PathBuf) -> Result<()> {
    let parse = || -> Result<_> { Ok(syn::parse_file(&fs::read_to_string(file)?)?.items) };
    let items = parse().with_context(|| format!("cannot read {}", file.display()))?;
    add(modules, name, &items, &Folders { by_name, by_path: file.with_file_name("") })
}

/// Adds a module with its children.
fn add(modules: &mut Modules, name: &str, items: &[Item], folders: &Folders) -> Result<()> {
    let mut module = Module::default();
    for item in items {
        let Item::Mod(ItemMod { attrs, ident, content, .. }) = item else {
            module.visit_item(item);
            continue;
        };
        let (child, folder) = (format!("{name}::{ident}"), folders.by_name.join(ident.to_string()));
        if is_for_tests(attrs) {
            module.only_in_tests.insert(ident.to_string());
        } else if let Some((_, items)) = content {
            add(modules, &child, items, &Folders { by_name: folder.clone(), by_path: folder })?;
        } else if let Some(path) = attrs.iter().find_map(given_path) {
            let file = folders.by_path.join(path);
            add_file(modules, &child, &file, file.with_file_name(""))?;
        } else {
            let file = Some(folder.join("mod.rs")).filter(|file| file.exists());
            add_file(modules, &child, &file.unwrap_or(folder.with_extension("rs")), folder)?;
        }
    }
    modules.insert(name.into(), module);
    Ok(())
}

fn given_path(attribute: &Attribute) -> Option<String> {
    let pair = attribute.meta.require_name_value().ok().filter(|it| it.path.is_ident("path"))?;
    let Expr::Lit(ExprLit { lit: Lit::Str(path), .. }) = &pair.value else { return None };
    Some(path.value())
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let mut conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    conditions.any(|it| it.parse_args::<syn::Ident>().is_ok_and(|condition| condition == "test"))
}

impl Module {
    /// Its paths, but for re-exports and variables.
    pub(super) fn used(&self) -> impl Iterator<Item = &Path> {
        self.paths.iter().filter(|path| !matches!(&path[..], [it] if self.variables.contains(it)))
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = match item {
            Item::Const(it) => (&it.attrs, Some(&it.ident)),
            Item::Enum(it) => (&it.attrs, Some(&it.ident)),
            Item::Fn(it) => (&it.attrs, Some(&it.sig.ident)),
            Item::Impl(it) => (&it.attrs, None),
            Item::Macro(it) => (&it.attrs, it.ident.as_ref()),
            Item::Static(it) => (&it.attrs, Some(&it.ident)),
            Item::Struct(it) => (&it.attrs, Some(&it.ident)),
            Item::Trait(it) => (&it.attrs, Some(&it.ident)),
            Item::Type(it) => (&it.attrs, Some(&it.ident)),
            Item::Use(it) => (&it.attrs, None),
            _ => return visit::visit_item(self, item),
        };
        if !is_for_tests(attributes) {
            self.defined.extend(name.map(ToString::to_string));
            self.is_opaque |= matches!(item, Item::Macro(it) if it.mac.path.is_ident("include"));
            visit::visit_item(self, item);
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        for (name, path) in paths::in_use(&item.tree, &[]) {
            let is_glob = name == "*";
            if matches!(item.vis, Visibility::Inherited) {
                // A glob may bring in a trait, or an item of an opaque module, without naming it.
                self.paths
                    .insert(path.iter().cloned().chain(is_glob.then(|| "*".into())).collect());
            }
            if is_glob {
                self.globs.push(path);
            } else {
                self.aliases.insert(name, path);
            }
        }
    }

    fn visit_item_impl(&mut self, item: &syn::ItemImpl) {
        if let syn::Type::Path(name) = &*item.self_ty {
            self.implemented.extend(name.path.segments.last().map(|it| it.ident.to_string()));
        }
        visit::visit_item_impl(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.insert(path.segments.iter().map(|it| it.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.paths.extend(paths::in_tokens(call.tokens.clone()));
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.variables.insert(pattern.ident.to_string());
        visit::visit_pat_ident(self, pattern);
    }

    // Their paths import nothing.
    fn visit_attribute(&mut self, _: &Attribute) {}
    fn visit_visibility(&mut self, _: &Visibility) {}
}
