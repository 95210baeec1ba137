//! Rebuilds the program when an asset changes, which `include_dir!` cannot see by itself.

fn main() {
    println!("cargo::rerun-if-changed=../../assets");
}
