//! `include_dir!` does not tell Cargo what it has read.

fn main() {
    for embedded in ["locales", "listings"] {
        println!("cargo::rerun-if-changed={embedded}");
    }
}
