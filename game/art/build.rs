//! Rebuilds the crate when a recipe changes, which `include_dir!` cannot see by itself.

fn main() {
    println!("cargo::rerun-if-changed=../../content/art");
}
