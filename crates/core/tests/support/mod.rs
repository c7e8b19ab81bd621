use proptest::test_runner::{Config, RngSeed};

/// For a longer check, `CASES` multiplies the cases and `SEED` gives others.
pub fn seeded(cases: u32) -> Config {
    let setting = |name, usual| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    Config {
        cases: cases * setting("CASES", 1),
        rng_seed: RngSeed::Fixed(setting("SEED", 2027).into()),
        max_global_rejects: u32::MAX,
        failure_persistence: None,
        ..Config::default()
    }
}
