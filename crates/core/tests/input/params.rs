//! Laying one set of link keys over another.

use proptest::prelude::*;
use quay_lui_core::Params;

use crate::support::seeded;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn merging_is_setting_each_key_in_turn(
        own in "([a-d]=[0-9]&){0,6}",
        others in prop::collection::vec(("[a-f]", 0..10), 0..6),
    ) {
        let own = Params::parse(&own);
        let query: String = others.iter().map(|(key, value)| format!("{key}={value}&")).collect();
        let in_turn = others.iter().fold(own.clone(), |params, (key, value)| params.with(key, value));
        assert_eq!(own.merged(&Params::parse(&query)), in_turn);
    }
}

#[test]
fn a_link_of_two_megabytes_is_merged() {
    let long = Params::parse(&String::from_iter((0..200_000).map(|key| format!("k{key}=1&"))));
    assert_eq!(long.clone().merged(&long), long);
}
