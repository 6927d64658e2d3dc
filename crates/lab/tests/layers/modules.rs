//! A crate's modules as `syn` reads them: what each defines, imports and mentions.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::TokenTree;
use syn::parse::{ParseStream, Parser};
use syn::visit::{self, Visit};
use syn::{ImplItem, Item, Type, UseTree, Visibility};

/// The segments of a path. Those of a module start from the crate's root.
pub type Names = Vec<String>;
pub type Modules = BTreeMap<Names, Module>;

#[derive(Default)]
pub struct Module {
    pub defined: BTreeSet<String>,
    /// What each imported name stands for.
    pub aliases: BTreeMap<String, Names>,
    pub globs: Vec<Names>,
    /// The paths in its code and its private imports.
    pub paths: Vec<Names>,
    pub re_exports: Vec<Names>,
    /// Its calls, written `.method` or `Type::function`.
    pub calls: BTreeSet<String>,
    /// The types that it has `impl` blocks for, each with a way to call a function there.
    pub implements: Vec<(Names, String)>,
}

/// Reads every file under `folder`, which holds the module `name`.
pub fn read_folder(folder: &Path, name: &[String], modules: &mut Modules) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let mut name = name.to_vec();
        name.extend((!["lib", "mod"].contains(&stem)).then(|| stem.to_owned()));
        if path.is_dir() {
            read_folder(&path, &name, modules);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            read_source(&fs::read_to_string(&path).unwrap(), name, modules);
        }
    }
}

pub fn read_source(source: &str, name: Names, modules: &mut Modules) {
    Reader { modules, name }.visit_file(&syn::parse_file(source).unwrap());
}

struct Reader<'a> {
    modules: &'a mut Modules,
    name: Names,
}

impl Reader<'_> {
    fn module(&mut self) -> &mut Module {
        self.modules.entry(self.name.clone()).or_default()
    }

    fn import(&mut self, tree: &UseTree, mut path: Names, is_private: bool) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(&step.tree, path, is_private);
            }
            UseTree::Group(group) => {
                let each = |tree| self.import(tree, path.clone(), is_private);
                return group.items.iter().for_each(each);
            }
            UseTree::Glob(_) => ("self".to_owned(), None),
            UseTree::Name(leaf) if leaf.ident == "self" => ("self".into(), path.last().cloned()),
            UseTree::Name(leaf) => (leaf.ident.to_string(), Some(leaf.ident.to_string())),
            UseTree::Rename(leaf) => (leaf.ident.to_string(), Some(leaf.rename.to_string())),
        };
        path.push(name);
        let module = self.module();
        match alias {
            Some(alias) => drop(module.aliases.insert(alias, path.clone())),
            None => module.globs.push(path.clone()),
        }
        if is_private { &mut module.paths } else { &mut module.re_exports }.push(path);
    }

    /// A macro's arguments need not be Rust, so every path among their tokens counts.
    fn scan(&mut self, tokens: ParseStream) -> syn::Result<()> {
        while !tokens.is_empty() {
            if tokens.peek(syn::Token![.]) && tokens.peek2(syn::Ident) {
                let (_, name): (syn::Token![.], syn::Ident) = (tokens.parse()?, tokens.parse()?);
                self.module().calls.insert(format!(".{name}"));
            } else if tokens.fork().call(syn::Path::parse_mod_style).is_ok() {
                self.visit_path(&tokens.call(syn::Path::parse_mod_style)?);
            } else if let TokenTree::Group(group) = tokens.parse()? {
                (|inner: ParseStream| self.scan(inner)).parse2(group.stream())?;
            }
        }
        Ok(())
    }
}

fn names(path: &syn::Path) -> Names {
    path.segments.iter().map(|segment| segment.ident.to_string()).collect()
}

impl Visit<'_> for Reader<'_> {
    fn visit_item(&mut self, item: &Item) {
        let defined = match item {
            Item::Const(item) => Some(&item.ident),
            Item::Enum(item) => Some(&item.ident),
            Item::Fn(item) => Some(&item.sig.ident),
            Item::Macro(item) => item.ident.as_ref(),
            Item::Static(item) => Some(&item.ident),
            Item::Struct(item) => Some(&item.ident),
            Item::Trait(item) => Some(&item.ident),
            Item::Type(item) => Some(&item.ident),
            _ => None,
        };
        self.module().defined.extend(defined.map(ToString::to_string));
        visit::visit_item(self, item);
    }

    /// A module's unit tests may use the layers above it.
    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if item.ident != "tests" {
            self.name.push(item.ident.to_string());
            visit::visit_item_mod(self, item);
            self.name.pop();
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.import(&item.tree, Vec::new(), matches!(item.vis, Visibility::Inherited));
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        if let (None, Type::Path(owner)) = (&block.trait_, &*block.self_ty) {
            let owner = names(&owner.path);
            for item in &block.items {
                let ImplItem::Fn(syn::ImplItemFn { sig, .. }) = item else { continue };
                let by_path = format!("{}::{}", owner.last().unwrap(), sig.ident);
                let calls = sig.receiver().map(|_| format!(".{}", sig.ident)).into_iter();
                let calls = calls.chain([by_path]).map(|call| (owner.clone(), call));
                self.module().implements.extend(calls);
            }
        }
        visit::visit_item_impl(self, block);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.module().calls.insert(format!(".{}", call.method));
        visit::visit_expr_method_call(self, call);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        call.parse_body_with(|tokens: ParseStream| self.scan(tokens)).unwrap();
        visit::visit_macro(self, call);
    }

    /// The path in `pub(super)` is no dependency.
    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let names = names(path);
        if let [.., owner, function] = &names[..] {
            self.module().calls.insert(format!("{owner}::{function}"));
        }
        self.module().paths.push(names);
        visit::visit_path(self, path);
    }
}
