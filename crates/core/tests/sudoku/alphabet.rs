//! A 16×16 puzzle keeps its own symbols.

use quay_lui_core::problems::sudoku::text::Found;
use quay_lui_core::problems::sudoku::{Alphabet, CLASSIC, Sudoku, batch};
use quay_lui_core::{Params, Puzzle};

fn linked(query: &str) -> Sudoku {
    Sudoku::read(&Params::parse(query)).unwrap()
}

#[test]
fn a_link_is_written_in_the_alphabet_that_it_names() {
    for (name, grid, entries, notes) in
        [("a-p", "AP..", "..J.", "BO"), ("0-f", "0F..", "..9.", "1E")]
    {
        let rest = ".".repeat(252);
        let query =
            format!("grid={grid}{rest}&alphabet={name}&entries={entries}{rest}&notes=r1c4:{notes}");
        let sudoku = linked(&query);
        assert_eq!(&sudoku.grid().to_string()[..4], "1GA.");
        assert_eq!(Vec::from_iter(sudoku.notes()[3].iter()), [2, 15]);
        assert_eq!(sudoku.write(), Params::parse(&query));
        assert_eq!(<&str>::from(sudoku.with_moves(&[]).alphabet()), name);
    }
}

#[test]
fn a_symbol_from_another_alphabet_is_named() {
    let params = Params::parse(&format!("alphabet=a-p&grid=A7{}", ".".repeat(254)));
    let fault = Sudoku::read(&params).unwrap_err().to_string();
    assert_eq!(fault, "grid-alphabet; value 7; place 2; last P; first A; key grid");
}

#[test]
fn smaller_grids_are_always_standard() {
    assert_eq!(linked(&format!("grid={CLASSIC}&alphabet=a-p")), linked(""));
}

#[test]
fn a_collection_and_its_report_keep_the_alphabet() {
    let (alphabet, line) = (Alphabet::Letters, format!("PP{}", ".".repeat(254)));
    let (givens, mut packed) = (alphabet.read(&line).unwrap(), Vec::new());
    batch::pack(&Found { line: 1, givens: givens.clone(), entries: None, alphabet }, &mut packed);
    assert_eq!(batch::unpack(&packed), Some(Sudoku::new(givens).with_alphabet(alphabet)));
    assert_eq!(batch::report(packed).0, format!("{line},none,\n").into_bytes());
}
