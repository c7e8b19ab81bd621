//! A field accepts what the page prints.

use proptest::prelude::*;
use quay_lui_core::typed::LARGEST;

use crate::support::seeded;
use crate::{ENGLISH, VIETNAMESE};

/// Of any length, either sign, and often round.
pub fn number() -> impl Strategy<Value = i64> {
    (-LARGEST..=LARGEST, 0..12_u32, 0..4_u32).prop_map(|(number, cut, zeros)| {
        number / 10_i64.pow(cut) / 10_i64.pow(zeros) * 10_i64.pow(zeros)
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn what_is_written_reads_back(list in prop::collection::vec(number(), 1..5)) {
        for thousands in [ENGLISH, VIETNAMESE] {
            assert_eq!(thousands.read("target", &thousands.write(list[0])), Ok(list[0]));
            assert_eq!(thousands.read_list("items", &thousands.write_list(&list), 9), Ok(list.clone()));
        }
    }
}

#[test]
fn numbers_are_written_in_groups_of_three() {
    assert_eq!(ENGLISH.write_list(&[999, 1000, -1_234_567]), "999, 1,000, −1,234,567");
    assert_eq!(VIETNAMESE.write_list(&[1000, 2500, 4000]), "1.000, 2.500, 4.000");
    assert_eq!(ENGLISH.write(i64::MIN), "−9,223,372,036,854,775,808");
}

#[test]
fn a_comma_still_separates_items_in_english() {
    for (text, list) in [
        ("100,200,300", &[100, 200, 300][..]),
        ("[5,100]", &[5, 100]),
        ("5,100,7", &[5, 100, 7]),
        ("2,500", &[2500]),
        ("1,234,567\n2,345,678", &[1_234_567, 2_345_678]),
    ] {
        assert_eq!(ENGLISH.read_list("items", text, 9).unwrap(), list, "{text}");
    }
}

#[test]
fn a_fraction_is_refused_by_name() {
    for (thousands, text, code) in [
        (VIETNAMESE, "2.5", "not-whole"),
        (VIETNAMESE, "0.500", "not-whole"),
        (VIETNAMESE, "1.0000", "not-whole"),
        (VIETNAMESE, "1,000", "comma"),
        (ENGLISH, "1.5", "not-whole"),
        (ENGLISH, "1.000", "not-whole"),
    ] {
        let fault = thousands.read("step", text).unwrap_err().to_string();
        assert_eq!(fault, format!("not-whole; key step; value {text}"));
        let fault = thousands.read_list("items", &format!("7, {text}"), 9).unwrap_err().to_string();
        assert_eq!(fault, format!("{code}; key items; value {text}"));
    }
}

#[test]
fn one_number_may_be_grouped_in_any_way_that_is_no_fraction() {
    for text in ["1,000,000", "1.000.000", "1\u{202f}000\u{202f}000", " １000000 "] {
        assert_eq!([ENGLISH, VIETNAMESE].map(|it| it.read("n", text).ok()), [Some(1_000_000); 2]);
    }
}
