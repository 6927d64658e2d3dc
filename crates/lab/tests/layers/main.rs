//! The shape of the crates, read from their source.

mod graph;
mod modules;

use std::path::Path;

use graph::{dependencies, in_cycles};
use modules::{Modules, Names, read_folder, read_source};

fn modules_of(name: &str) -> Modules {
    let mut modules = Modules::new();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src");
    read_folder(&source, &[], &mut modules);
    modules
}

#[track_caller]
fn assert_no_cycle(modules: &Modules, folder: &[String]) {
    let (circle, graph) = (in_cycles(modules, folder), dependencies(modules, folder));
    assert!(circle.is_empty(), "in {folder:?}, {circle:?} import in a circle: {graph:#?}");
}

#[test]
fn imports_point_one_way_in_every_folder_of_journey() {
    let (modules, journey) = (modules_of("match3"), ["journey".to_owned()]);
    assert!(dependencies(&modules, &journey)["game"].contains("level"));
    for folder in modules.keys().filter(|module| module.starts_with(&journey)) {
        assert_no_cycle(&modules, folder);
    }
}

#[test]
fn imports_point_one_way_between_the_modules_of_the_app() {
    let modules = modules_of("app");
    assert!(dependencies(&modules, &[]).values().any(|imported| !imported.is_empty()));
    assert_no_cycle(&modules, &[]);
}

/// The web build has none of these, so all but the native host must do without them.
#[test]
fn only_one_folder_of_the_app_touches_threads_clocks_disks_and_randomness() {
    const IMPURE: [&str; 6] = ["thread", "Instant", "SystemTime", "fs", "RandomState", "HashMap"];
    let is_impure =
        |path: &Names| path[0] == "std" && path.iter().any(|name| IMPURE.contains(&name.as_str()));
    let modules = modules_of("app");
    let is_folder = |name: &&String| modules.keys().any(|path| path.len() > 1 && path[0] == **name);
    let impure = modules.iter().filter(|(_, module)| module.paths.iter().any(is_impure));
    let mut folders: Vec<_> =
        impure.filter_map(|(name, _)| name.first()).filter(is_folder).collect();
    folders.dedup();
    assert!(folders.len() <= 1, "{folders:?}");
}

/// The parts in a cycle when `low` has this `code`, and `high` imports it.
fn planted(code: &str) -> Vec<String> {
    let source = format!(
        "pub use folder::High as Far;
        mod folder {{
            pub use high::{{High, High as Renamed}};
            pub use high::inner::*;
            pub struct Own(High);
            mod low {{ pub struct Low; {code} }}
            mod middle {{ pub struct Middle(super::High); }}
            mod high {{
                use super::low::Low;
                pub struct High;
                pub mod inner {{ pub struct Inner; }}
                impl Low {{ pub fn climb(&self) {{}} pub fn make() {{}} }}
            }}
        }}"
    );
    let mut modules = Modules::new();
    read_source(&source, Vec::new(), &mut modules);
    in_cycles(&modules, &["folder".to_owned()])
}

#[test]
fn a_cycle_is_found_however_it_is_written() {
    for code in [
        "use super::high::High;",
        "use crate::folder::high::High;",
        "use self::super::high::High;",
        "use super::{high::{High}};",
        "use super::{High, low};",
        "use super::Renamed;",
        "use super::Inner;",
        "use crate::Far;",
        "pub use super::High;",
        "use super::*; struct Holder(High);",
        "use super::high::{self as up}; struct Holder(up::High);",
        "fn f() -> Vec<crate::folder::High> { use std::vec; vec![] }",
        "fn f() { use super::High; }",
        "fn f() { assert!(matches!(0, super::High)); }",
        "mod deep { use super::super::High; }",
        "fn f() { Low.climb() }",
        "fn f() { Low::make() }",
    ] {
        assert_eq!(planted(code), ["high", "low"], "{code}");
    }
    assert_eq!(planted("use super::middle::Middle;"), ["high", "low", "middle"]);
    assert_eq!(planted("use super::Own;"), ["high", "low", "mod.rs"]);
}

#[test]
fn what_is_no_dependency_makes_no_cycle() {
    for code in [
        "",
        "/** See [`super::High`]. */ pub(super) fn f(high: u8) -> u8 { high }",
        "use other::High; fn f() { High::make() }",
        "mod tests { use super::super::High; }",
    ] {
        assert_eq!(planted(code), [""; 0], "{code}");
    }
}
