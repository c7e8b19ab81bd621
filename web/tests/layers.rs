//! Imports run one way: a folder of `web/src` uses only those below it.

/// Lowest first. ARCHITECTURE.md says what each is for.
const LAYERS: [&str; 16] = [
    "platform",
    "settings",
    "words",
    "ui",
    "board",
    "listing",
    "workers",
    "saved",
    "puzzle",
    "session",
    "modes",
    "workbench",
    "problems",
    "editor",
    "exercises",
    "site",
];

fn sources(folder: &str) -> impl Iterator<Item = (String, String)> {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/src/");
    let files = walkdir::WalkDir::new(format!("{root}{folder}"))
        .into_iter()
        .map(|file| file.unwrap().into_path());
    files.filter_map(move |path| {
        let source = std::fs::read_to_string(&path).ok()?;
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        Some((path.strip_prefix(root).ok()?.to_str()?.replace('\\', "/"), code.collect()))
    })
}

/// The top-level modules that this code names, after `crate::` or within `crate::{…}`.
fn imports(code: &str) -> impl Iterator<Item = &str> {
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.map(|path| path.trim().split(|c: char| !c.is_alphabetic()).next().unwrap())
}

#[test]
fn imports_run_downwards() {
    let height = |name: &str| {
        LAYERS
            .iter()
            .position(|layer| *layer == name)
            .unwrap_or_else(|| panic!("{name} is no layer"))
    };
    for (path, code) in
        sources("").filter(|(path, _)| path != "lib.rs" && !path.starts_with("bin/"))
    {
        let own = height(path.split(['/', '.']).next().unwrap());
        for import in imports(&code) {
            assert!(height(import) <= own, "{path} imports {import}");
        }
    }
}

#[test]
fn watch_knows_no_puzzle() {
    for (path, code) in sources("modes/watch") {
        assert!(
            imports(&code).all(|import| import != "puzzle") && !code.contains("SessionHandle"),
            "{path}"
        );
    }
}
