# shellcheck shell=bash
# Finds the tools that ./run needs, and installs the missing ones into a cache outside the checkout.

TOOLS="${QUAY_LUI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/quay-lui}"
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
RUFF_VERSION=0.17.8
MYPY_VERSION=2.5.0
WASM_OPT_VERSION=$(sed -n 's/^wasm_opt = "version_\([0-9]*\)".*/\1/p' Trunk.toml)

has() { command -v "$1" >/dev/null; }

# Whether a program is here, and names this version when asked for `--version`.
has_version() { [[ "$("$1" --version 2>/dev/null) " == *" $2 "* ]]; }

can_build_wasm() {
  has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

has_pinned_rust() { has_version rustc "$RUST_VERSION" && can_build_wasm; }

has_pinned_tools() {
  has_pinned_rust && has_version trunk "$TRUNK_VERSION" && has_version wasm-opt "$WASM_OPT_VERSION"
}

need_wasm_tools() {
  PATH="$TOOLS/conda/bin:$TOOLS/cargo/bin:$PATH"
  if has micromamba; then
    has_pinned_tools || micromamba create --yes --quiet --prefix "$TOOLS/conda" --channel conda-forge "rust=$RUST_VERSION" \
      "rust-std-wasm32-unknown-unknown=$RUST_VERSION" "trunk=$TRUNK_VERSION" "binaryen=$WASM_OPT_VERSION"
  else
    need_rust
    has_version trunk "$TRUNK_VERSION" ||
      cargo install trunk --version "$TRUNK_VERSION" --locked --root "$TOOLS/cargo"
  fi
  hash -r

  # Trunk downloads wasm-opt and wasm-bindgen itself. Where wasm-opt is installed, it may have no way to.
  if has_version wasm-opt "$WASM_OPT_VERSION"; then
    need_wasm_bindgen
  fi
}

# Installs the npm packages of a folder, unless they are as new as its lock file.
need_packages() {
  need_programs npm:npm
  [ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ] || npm ci --prefix "$1"
}

need_build_tools() {
  need_wasm_tools
  need_packages web/editor
  cargo fetch --locked
}

need_rust() {
  if has_pinned_rust; then
    return
  elif has rustup; then
    rustup toolchain install "$RUST_VERSION" --no-self-update --profile minimal \
      --component clippy,rustfmt --target wasm32-unknown-unknown
    export RUSTUP_TOOLCHAIN=$RUST_VERSION
    # A Rust from the system's packages may come before rustup's in the PATH.
    PATH="$(dirname "$(rustup which rustc)"):$PATH"
  elif ! can_build_wasm; then
    echo "Install Rust (https://rustup.rs) or micromamba, then run this again." >&2
    exit 1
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

need_python_linters() {
  PATH="$PATH:$TOOLS/python/bin"
  has_version ruff "$RUFF_VERSION" && has_version mypy "$MYPY_VERSION" && return
  need_programs python3:python3
  python3 -c 'import ensurepip' 2>/dev/null || need_programs python3-venv:python3-venv
  python3 -m venv "$TOOLS/python"
  "$TOOLS/python/bin/pip" install --quiet "ruff==$RUFF_VERSION" "mypy==$MYPY_VERSION"
}

need_browser_tools() {
  need_programs "${CHROMIUM:-chromium}:chromium"
  CHROMIUM=$(command -v "${CHROMIUM:-chromium}")
  export CHROMIUM
  need_packages tests
}

need_test_tools() {
  need_python_linters
  need_browser_tools
  need_programs python3:python3 g++:g++ shellcheck:shellcheck "${FIREFOX:-firefox-esr}:firefox-esr" \
    WebKitWebDriver:webkit2gtk-driver Xvfb:xvfb
  FIREFOX=$(command -v "${FIREFOX:-firefox-esr}")
  export FIREFOX
}
