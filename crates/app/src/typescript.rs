//! Keeps `ui/src/protocol.ts` in step with the Rust types.

use std::collections::BTreeMap;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use crate::protocol::{Reply, Request, Terrain};
use crate::zoo::ANIMALS;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../ui/src/protocol.ts");
const REGENERATE: &str = "UPDATE_PROTOCOL=1 cargo test -p menagerie-app --lib typescript";

/// The declarations, by name, of the types that it has visited and of all that they are made of.
struct Declarations {
    config: Config,
    found: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        // Numbers, lists and the like have no path, and need no declaration.
        if T::output_path().is_none() || self.found.contains_key(&T::ident(&self.config)) {
            return;
        }
        let docs = T::docs().unwrap_or_default();
        let declaration = format!("\n{docs}export {}\n", T::decl(&self.config));
        self.found.insert(T::ident(&self.config), declaration);
        T::visit_dependencies(self);
    }
}

fn generate() -> String {
    let config = Config::new().with_large_int("number");
    let mut types = Declarations { config, found: BTreeMap::new() };
    types.visit::<Request>();
    types.visit::<Reply>();
    // Only a `ts(type = …)` names it, which the visitor cannot follow.
    types.visit::<Terrain>();
    // A union of the names makes an animal without its words fail to compile.
    let animals: String = ANIMALS.iter().map(|(name, ..)| format!("\n  | {name:?}")).collect();
    types.found.insert("ZooAnimal".into(), format!("\nexport type ZooAnimal ={animals};\n"));
    let types: String = types.found.into_values().collect();
    let lines: String = types.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    format!("// Generated from crates/app/src/protocol by\n// {REGENERATE}\n{lines}")
}

/// A new feature is a kind of `GameSpec`, `Action`, `Task`, `Catalog` or `Change`, and no request.
#[test]
fn there_are_at_most_24_requests() {
    let requests = Request::decl(&Config::new()).matches(r#""type": "#).count();
    assert!((1..=24).contains(&requests), "there are {requests}");
}

#[test]
fn the_generated_file_is_current() {
    if env::var_os("UPDATE_PROTOCOL").is_some() {
        fs::write(PATH, generate()).unwrap();
    }
    let committed = fs::read_to_string(PATH).unwrap().replace("\r\n", "\n");
    assert!(committed == generate(), "ui/src/protocol.ts is stale. Run: {REGENERATE}");
}
