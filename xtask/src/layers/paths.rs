//! The paths in `use` trees and among a macro's tokens.

use proc_macro2::{Spacing, TokenStream, TokenTree};
use syn::UseTree;

pub(super) type Path = Vec<String>;

/// Each name that a `use` brings in, with its path. A glob's name is `*`, and its path the module's.
pub(super) fn in_use(tree: &UseTree, prefix: &[String]) -> Vec<(String, Path)> {
    let to = |name: &syn::Ident| match name.to_string() {
        name if name == "self" && !prefix.is_empty() => prefix.to_vec(),
        name => [prefix, &[name]].concat(),
    };
    match tree {
        UseTree::Path(path) => in_use(&path.tree, &to(&path.ident)),
        UseTree::Group(group) => group.items.iter().flat_map(|it| in_use(it, prefix)).collect(),
        UseTree::Name(name) => {
            let path = to(&name.ident);
            vec![(path[path.len() - 1].clone(), path)]
        }
        UseTree::Rename(name) => vec![(name.rename.to_string(), to(&name.ident))],
        UseTree::Glob(_) => vec![("*".into(), prefix.to_vec())],
    }
}

/// Every run of names with `::` between them, but for lone names of fields and methods.
pub(super) fn in_tokens(tokens: TokenStream) -> Vec<Path> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let is =
        |token: &TokenTree, mark| matches!(token, TokenTree::Punct(it) if it.as_char() == mark);
    let mut paths = Vec::new();
    let mut path = Path::new();
    for (at, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Group(group) => paths.extend(in_tokens(group.stream())),
            TokenTree::Ident(name) => {
                path.push(name.to_string());
                let (before, after) = (&tokens[..at], &tokens[at + 1..]);
                if matches!(after, [TokenTree::Punct(colon), _, TokenTree::Ident(_), ..]
                    if colon.as_char() == ':' && colon.spacing() == Spacing::Joint)
                {
                    continue;
                }
                let is_member = matches!(before, [.., a, b] if !is(a, '.') && is(b, '.'))
                    || matches!(after, [a, b, ..] if is(a, ':') && !is(b, ':'));
                let path = std::mem::take(&mut path);
                if path.len() > 1 || !is_member {
                    paths.push(path);
                }
            }
            _ => {}
        }
    }
    paths
}
