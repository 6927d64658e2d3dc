fn main() {
    // Android 15 phones may have 16 KB pages. The flag goes here because Tauri's Android build
    // overrides the `rustflags` in Cargo's configuration.
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "android") {
        println!("cargo:rustc-link-arg=-Wl,-z,max-page-size=16384");
    }
    tauri_build::build();
}
