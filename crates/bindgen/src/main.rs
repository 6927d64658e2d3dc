//! Does what `wasm-bindgen --target web` does. That program has four times as many crates to build,
//! and here `Cargo.lock` keeps the version equal to the one in `crates/web`, as it must be.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name] = &args[..] else { bail!("Usage: MODULE FOLDER NAME") };
    Bindgen::new().input_path(module).out_name(name).web(true)?.generate(folder)
}
