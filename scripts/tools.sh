# shellcheck shell=bash
# Finds the tools that ./run needs, and installs the missing ones into a cache outside the checkout.

TOOLS="${QUAY_LUI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/quay-lui}"
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14

has() { command -v "$1" >/dev/null; }

can_build_wasm() {
  has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

need_wasm_tools() {
  PATH="$TOOLS/cargo/bin:$PATH"
  if ! can_build_wasm || ! has trunk; then
    if has micromamba || [ -d "$TOOLS/conda" ]; then
      [ -x "$TOOLS/conda/bin/trunk" ] || micromamba create --yes --quiet --prefix "$TOOLS/conda" --channel conda-forge \
        "rust=$RUST_VERSION" "rust-std-wasm32-unknown-unknown=$RUST_VERSION" "trunk=$TRUNK_VERSION" binaryen
      PATH="$TOOLS/conda/bin:$PATH"
    elif has rustup; then
      rustup target add wasm32-unknown-unknown
      has trunk || cargo install trunk --version "$TRUNK_VERSION" --locked --root "$TOOLS/cargo"
    else
      echo "Install Rust (https://rustup.rs) or micromamba, then run this again." >&2
      exit 1
    fi
  fi

  # Trunk downloads its own helpers, unless wasm-opt is here already and it may have no way to.
  if has wasm-opt; then
    need_wasm_bindgen
  fi
}

# Its version has to be exactly that of the crate.
need_wasm_bindgen() {
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  PATH="$TOOLS/wasm-bindgen-$version/bin:$PATH"
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    cargo install wasm-bindgen-cli --version "$version" --locked --bin wasm-bindgen --debug --root "$TOOLS/wasm-bindgen-$version"
}

# Each argument is `command:Debian package`.
need_programs() {
  local missing=() wanted
  for wanted in "$@"; do
    has "${wanted%%:*}" || missing+=("${wanted#*:}")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if ! has apt-get; then
    echo "Install these, then run this again: ${missing[*]}" >&2
    exit 1
  fi
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update --quiet
  "${as_root[@]}" apt-get install --yes --quiet "${missing[@]}"
}

need_browser_tools() {
  need_programs "${CHROMIUM:-chromium}:chromium" npm:npm
  CHROMIUM=$(command -v "${CHROMIUM:-chromium}")
  export CHROMIUM
  [ tests/node_modules/.package-lock.json -nt tests/package-lock.json ] || npm ci --prefix tests
}

need_test_tools() {
  need_browser_tools
  need_programs python3:python3 g++:g++ shellcheck:shellcheck "${FIREFOX:-firefox-esr}:firefox-esr"
  FIREFOX=$(command -v "${FIREFOX:-firefox-esr}")
  export FIREFOX
}
