//! Lists `levels/001.txt`, `002.txt` and so on for `src/journey/catalogue.rs` to embed.

use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=levels");
    let paths = (1..).map(|number| format!("levels/{number:03}.txt"));
    let texts: Vec<_> = paths
        .take_while(|path| Path::new(path).is_file())
        .map(|path| format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/{path}"))"#))
        .collect();
    let list = Path::new(&env::var("OUT_DIR")?).join("levels.rs");
    Ok(fs::write(list, format!("&[{}]", texts.join(",\n")))?)
}
