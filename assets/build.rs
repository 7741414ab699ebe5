fn main() {
    // Embedding notices a changed file but not a new one. Debug builds embed nothing.
    let embeds = std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none();
    println!("cargo::rerun-if-changed={}", if embeds { "." } else { "build.rs" });
}
