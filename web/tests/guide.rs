//! The guide to adding a problem quotes real code, and must change when that does.

#[test]
fn every_excerpt_is_in_the_source() {
    let read = |path: &str| {
        std::fs::read_to_string(format!("{}/../{path}", env!("CARGO_MANIFEST_DIR")))
            .unwrap()
            .replace("\r\n", "\n")
    };
    let sources = [
        "crates/core/src/problems/mod.rs",
        "crates/core/src/problems/maze/mod.rs",
        "crates/core/src/problems/maze/search.rs",
        "crates/core/tests/problems/cases/maze.rs",
        "web/src/problems/maze.rs",
        "web/locales/en/maze.ftl",
    ]
    .map(read);
    let guide = read("docs/adding-a-problem.md");
    let excerpts: Vec<&str> = guide.split("```").skip(1).step_by(2).collect();
    assert!(!excerpts.is_empty());
    for excerpt in excerpts {
        let (_language, code) = excerpt.split_once('\n').unwrap();
        assert!(sources.iter().any(|source| source.contains(code)), "{code}");
    }
}
