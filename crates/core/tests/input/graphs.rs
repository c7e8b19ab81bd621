//! Pastes with tables: knapsacks, cost matrices, adjacency matrices and lists of edges.

use quay_lui_core::problems::colouring::Colouring;
use quay_lui_core::problems::knapsack::Knapsack;
use quay_lui_core::problems::sums::Sums;
use quay_lui_core::problems::tsp::Salesman;
use quay_lui_core::{Params, Puzzle, input};

use crate::{ENGLISH, check};

/// Each text, pasted over the problem's example, gives this link or fault.
fn all_give<P: Puzzle>(right: &str, texts: &[&str]) {
    let current = P::read(&Params::default()).unwrap().write();
    for text in texts {
        let reading = input::read::<P>(text, ENGLISH);
        let puzzle = reading.and_then(|reading| P::read(&reading.laid_over(current.clone())));
        let found = puzzle.map_or_else(|fault| fault.to_string(), |it| it.write().to_string());
        assert_eq!(found, right, "{text}");
    }
}

#[test]
fn sums() {
    all_give::<Sums>(
        "items=2,3,6&target=7",
        &[
            "3 7\n2 3 6",
            "1\n3 7\n6 2 3",
            "candidates = [2,3,6], target = 7",
            "coins = [2,3,6], amount = 7",
        ],
    );
}

#[test]
fn knapsacks() {
    all_give::<Knapsack>(
        "weights=2,3,4&values=5,6,7&capacity=9",
        &[
            "3 9\n2 5\n3 6\n4 7",
            "3 9\n2 3 4\n5 6 7",
            "1\n3 9\n2 3 4\n5 6 7",
            "3\n2 5\n3 6\n4 7\n9",
            "[2,3,4]\n[5,6,7]\n9",
            "N = 3, W = 9, val[] = {5, 6, 7}, wt[] = {2, 3, 4}",
            "Trọng lượng: 2 3 4\nGiá trị: 5 6 7\nSức chứa: 9",
        ],
    );
    all_give::<Knapsack>("input-pairs; found 3", &["3 9\n1 2 5\n2 3 6\n3 4 7"]);
    all_give::<Knapsack>("input-count; value 4 9", &["4 9\n2 5\n3 6\n4 7"]);
}

#[test]
fn roads() {
    all_give::<Salesman>(
        "n=3&costs=0,2,9,2,0,-,9,5,0",
        &[
            "3\n0 2 9\n2 0 -\n9 5 0",
            "1\n3\n0 2 9\n2 0 -1\n9 5 0",
            "999 2 9\n2 999 INF\n9 5 999",
            "n = 3, cost = [[0,2,9],[2,0,-1],[9,5,0]]",
        ],
    );
    all_give::<Salesman>(
        "n=3&costs=0,2,9,2,0,5,9,5,0",
        &[
            "3 3\n1 2 2\n1 3 9\n2 3 5",
            "1 2 2\n1 3 9\n2 3 5",
            "0 1 2\n0 2 9\n1 2 5",
            "3\n1 2 2\n1 3 9\n2 3 5\n1 2 7",
            "3 3\n0 2 9\n2 0 5\n9 5 0",
        ],
    );
    all_give::<Salesman>("n=3&costs=0,2,-,7,0,-,-,-,0", &["3 2\n1 2 2\n2 1 7"]);
    all_give::<Salesman>("n=3&costs=0,1,-,1,0,1,-,1,0", &["0 1 0\n1 0 1\n0 1 0"]);
    all_give::<Salesman>("input-shape; found 3", &["0 1 2 3\n1 0 2 3"]);
    all_give::<Salesman>("range; key n; value 900; min 2; max 16", &["1 900 5"]);
}

#[test]
fn graphs() {
    all_give::<Colouring>(
        "n=4&edges=1-2,2-3,2-4&colours=3",
        &[
            "4 3\n1 2\n2 3\n2 4",
            "1 2\n2 3\n2 4",
            "1-2, 2-3, 4-2",
            "1-2\n2-3\n2-4",
            "V = 4, edges = [[0,1],[1,2],[1,3]]",
            "Số đỉnh: 4\nCác cạnh: (1, 2), (2, 3), (2, 4)",
            "4\n0 1 0 0\n1 0 1 1\n0 1 0 0\n0 1 0 0",
            "0 1 0 0\n1 0 1 1\n0 1 0 0\n0 1 0 0",
        ],
    );
    all_give::<Colouring>(
        "n=3&edges=1-2,2-3&colours=2",
        &["1\n3 2 2\n1 2\n2 3", "3 2\n0 1 0\n1 0 1\n0 1 0", "k = 2\n1 2\n2 3"],
    );
    // The first line could be the numbers of vertices and edges, but the rest do not agree.
    all_give::<Colouring>(
        "n=3&edges=1-2,1-3,2-3&colours=3",
        &["1 2\n2 3\n3 1", "3 3\n0 1 1\n1 0 1\n1 1 0"],
    );
    all_give::<Colouring>("input-adjacency; value 7", &["0 7 0\n7 0 1\n0 1 0"]);
    check::<Colouring>(ENGLISH, &[("3 1\n0 2", "n 3; edge-count 1; edges 0 2; first-vertex 0")]);
}

#[test]
fn a_spreadsheet_may_have_headings_and_empty_cells() {
    all_give::<Salesman>(
        "n=4&costs=0,5,-,8,5,0,9,-,-,9,0,2,8,-,2,0",
        &[
            ",5,,8\n5,,9,\n,9,,2\n8,,2,",
            "\t5\t\t8\r\n5\t\t9\r\n\t9\t\t2\r\n8\t\t2\r\n",
            "4\n0;5;;8\n5;0;9;\n;9;0;2\n8;;2;0",
            "TP,1,2,3,4\n1,0,5,,8\n2,5,0,9,\n3,,9,0,2\n4,8,,2,0",
            "  A B C D\nA 0 5 - 8\nB 5 0 9 -\nC - 9 0 2\nD 8 - 2 0",
        ],
    );
    all_give::<Colouring>(
        "n=3&edges=1-2,2-3&colours=3",
        &[",1,\n1,,1\n,1,", ",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0"],
    );
    all_give::<Knapsack>(
        "weights=2,4,5&values=7,9,12&capacity=10",
        &[
            "weight,value\n2,7\n4,9\n5,12",
            "3 10\nvalue weight\n7 2\n9 4\n12 5",
            "Tên\tGiá trị\tTrọng lượng (kg)\nBàn\t7\t2\nGhế\t9\t4\nTủ\t12\t5",
        ],
    );
}
