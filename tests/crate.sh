#!/usr/bin/env bash
# The core crate as an outside project gets it: from its package, and by a git URL.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
export CARGO_TARGET_DIR="$root/target/outside"

cargo package --quiet --locked --allow-dirty --manifest-path "$root/Cargo.toml" --package quay-lui-fast --package quay-lui-core
for crate in "$CARGO_TARGET_DIR"/package/*.crate; do
  tar -xzf "$crate" -C "$outside"
done

mkdir -p "$outside/user/src"
cat >"$outside/user/src/main.rs" <<'RUST'
use quay_lui_core::problems::sudoku::{CLASSIC, Grid};

fn main() {
    let puzzle: Grid = CLASSIC.parse().unwrap();
    println!("{}", puzzle.solutions(1)[0]);
}
RUST

# solves_with DEPENDENCY [MORE OF THE MANIFEST]
solves_with() {
  printf '[package]\nname = "user"\nedition = "2024"\n[dependencies]\nquay-lui-core = { %s }\n%b' "$1" "${2:-}" >"$outside/user/Cargo.toml"
  rm -f "$outside/user/Cargo.lock"
  solution=$(cd "$outside/user" && cargo run --quiet)
  [ "$solution" = 534678912672195348198342567859761423426853791713924856961537284287419635345286179 ]
}

solves_with "path = \"$(echo "$outside"/quay-lui-core-*)\"" "[patch.crates-io]\nquay-lui-fast = { path = \"$(echo "$outside"/quay-lui-fast-*)\" }"
solves_with "git = \"file://$root\""
echo "The core crate solves a puzzle from its package and from git."
