//! Which parts of a folder depend on which.

use std::collections::{BTreeMap, BTreeSet};

use crate::modules::{Modules, Names};

/// The part that stands for the items in a folder's own `mod.rs` or `lib.rs`.
const OWN_ITEMS: &str = "mod.rs";

/// The direct children of the module `folder` that depend on themselves through another.
pub fn in_cycles(modules: &Modules, folder: &[String]) -> Vec<String> {
    let mut reach = dependencies(modules, folder);
    for (through, _) in reach.clone() {
        let beyond = reach[&through].clone();
        for reached in reach.values_mut().filter(|reached| reached.contains(&through)) {
            reached.extend(beyond.iter().cloned());
        }
    }
    reach
        .into_iter()
        .filter_map(|(part, reached)| reached.contains(&part).then_some(part))
        .collect()
}

pub fn dependencies(modules: &Modules, folder: &[String]) -> BTreeMap<String, BTreeSet<String>> {
    let part_of = |module: &Names| {
        Some(module.strip_prefix(folder)?.first().map_or(OWN_ITEMS, String::as_str).to_owned())
    };
    let home_of = |from: &Names, path: &Names| part_of(&resolve(modules, from, path, &[])?);

    // An `impl` block in another part than its type is reached with no import, by a call alone.
    let mut far_functions = Vec::new();
    for (name, module) in modules {
        let far =
            module.implements.iter().filter(|(owner, _)| home_of(name, owner) != part_of(name));
        far_functions.extend(far.filter_map(|(_, call)| Some((call, part_of(name)?))));
    }

    let mut graph: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (name, module) in modules {
        let Some(part) = part_of(name) else { continue };
        // Whoever uses a folder's re-export depends on the item's home, and the folder does not.
        let re_exports = module.re_exports.iter().filter(|_| part != OWN_ITEMS);
        let named = module.paths.iter().chain(re_exports).filter_map(|path| home_of(name, path));
        let called = far_functions.iter().filter(|(call, _)| module.calls.contains(*call));
        let others = named.chain(called.map(|(_, home)| home.clone())).filter(|home| *home != part);
        graph.entry(part.clone()).or_default().extend(others);
    }
    graph
}

/// The module that defines the item at `path`, as seen from the module `from`. `None` for another
/// crate's item, and for a module itself, which counts only through the items that are used.
fn resolve(modules: &Modules, from: &[String], path: &[String], asked: &[Names]) -> Option<Names> {
    let (first, rest) = path.split_first()?;
    let child = [from, &path[..1]].concat();
    match first.as_str() {
        "crate" => resolve(modules, &[], rest, asked),
        "self" => resolve(modules, from, rest, asked),
        "super" => resolve(modules, from.split_last()?.1, rest, asked),
        _ if !rest.is_empty() && modules.contains_key(&child) => {
            resolve(modules, &child, rest, asked)
        }
        // Globs can lead round in a circle.
        _ if asked.contains(&child) => None,
        _ => {
            let (module, asked) = (modules.get(from)?, [asked, &[child]].concat());
            let follow = |start: &[String], rest: &[String]| {
                resolve(modules, from, &[start, rest].concat(), &asked)
            };
            if module.defined.contains(first) {
                Some(from.to_vec())
            } else if let Some(alias) = module.aliases.get(first) {
                follow(alias, rest)
            } else {
                module.globs.iter().find_map(|glob| follow(glob, path))
            }
        }
    }
}
