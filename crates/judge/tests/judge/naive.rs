//! The judge's answers against brute force that shares nothing with its rules.

use quay_lui_judge::{Case, Exercise};

/// Every list of this length over these values, in order.
fn lists(values: &[i64], length: usize) -> Vec<Vec<i64>> {
    (0..length).fold(vec![vec![]], |shorter, _| {
        shorter
            .iter()
            .flat_map(|list| values.iter().map(move |&value| [&list[..], &[value]].concat()))
            .collect()
    })
}

fn subsets(items: &[i64]) -> Vec<Vec<i64>> {
    let subset = |flags: Vec<i64>| {
        items.iter().zip(flags).filter(|(_, flag)| *flag == 1).map(|(item, _)| *item).collect()
    };
    lists(&[0, 1], items.len()).into_iter().map(subset).collect()
}

fn orders(items: Vec<i64>) -> Vec<Vec<i64>> {
    items.into_iter().fold(vec![vec![]], |shorter, item| {
        let longer = |order: Vec<i64>| {
            (0..=order.len()).map(move |at| [&order[..at], &[item], &order[at..]].concat())
        };
        shorter.into_iter().flat_map(longer).collect()
    })
}

fn sum(values: &[i64]) -> i64 {
    values.iter().sum()
}

fn queens(n: i64) -> Vec<Vec<i64>> {
    let is_safe =
        |q: &Vec<i64>| (0..q.len()).all(|i| (0..i).all(|j| (q[i] - q[j]).abs() != (i - j) as i64));
    orders((0..n).collect()).into_iter().filter(is_safe).collect()
}

/// The first number that the judge prints, or the count of its answers if it lists them.
#[track_caller]
fn agrees(name: &str, naive: impl Fn(&Case) -> i64) {
    let exercise = Exercise::named(name).unwrap();
    for case in exercise.small_cases() {
        let output = exercise.output(std::slice::from_ref(&case));
        let found = match name {
            _ if output == "-1\n" => -1,
            "longest-increasing" | "longest-accelerating" => output.split(' ').count() as i64,
            "subsets-with-sum" | "sums-with-reuse" | "combinations" => {
                output.matches('[').count() as i64
            }
            "print-subset" | "graph-colouring" | "queens-board" => 1,
            _ => output.lines().next().unwrap().parse().unwrap_or(output.split(' ').count() as i64),
        };
        assert_eq!(found, naive(&case), "{name}: {case}");
    }
}

fn count_or_none(count: usize) -> i64 {
    if count == 0 { -1 } else { count as i64 }
}

#[test]
fn counts_of_listed_answers() {
    agrees("combinations", |case| {
        subsets(&vec![1; case.head[0] as usize]).iter().filter(|it| sum(it) == case.head[1]).count()
            as i64
    });
    agrees("subsets-with-sum", |case| {
        count_or_none(subsets(&case.rows[0]).iter().filter(|it| sum(it) == case.head[1]).count())
    });
    for name in ["string-permutations", "repeated-letters"] {
        agrees(name, |case| {
            orders(case.words[0].clone())
                .into_iter()
                .collect::<std::collections::HashSet<_>>()
                .len() as i64
        });
    }
    agrees("balanced-brackets", |case| [1, 1, 2, 5, 14, 42, 132, 429, 1430][case.head[0] as usize]);
    agrees("partitions", |case| [1, 1, 2, 3, 5, 7, 11, 15, 22, 30, 42][case.head[0] as usize]);
    agrees("sums-with-reuse", |case| {
        let mut ways = vec![0; case.head[1] as usize + 1];
        ways[0] = 1;
        for &item in &case.rows[0] {
            (item as usize..ways.len())
                .for_each(|total| ways[total] += ways[total - item as usize]);
        }
        count_or_none(ways[ways.len() - 1])
    });
    agrees("maze-down-right", |case| {
        let is_open = |downs: &Vec<i64>| {
            let cell = |moves: usize| {
                case.rows
                    .get(sum(&downs[..moves]) as usize)?
                    .get(moves - sum(&downs[..moves]) as usize)
            };
            (0..=downs.len()).all(|moves| cell(moves) == Some(&1))
        };
        count_or_none(lists(&[0, 1], 2 * case.rows.len() - 2).into_iter().filter(is_open).count())
    });
}

#[test]
fn whether_there_is_an_answer() {
    let one_or_none = |exists: bool| if exists { 1 } else { -1 };
    agrees("queens-count", |case| queens(case.head[0]).len() as i64);
    agrees("queens-board", |case| one_or_none(!queens(case.head[0]).is_empty()));
    agrees("print-subset", |case| {
        one_or_none(subsets(&case.rows[0]).iter().any(|it| sum(it) == case.head[1]))
    });
    agrees("graph-colouring", |case| {
        let is_proper = |colours: &Vec<i64>| {
            case.rows
                .iter()
                .all(|edge| colours[edge[0] as usize - 1] != colours[edge[1] as usize - 1])
        };
        one_or_none(
            lists(&(0..case.head[2]).collect::<Vec<_>>(), case.head[0] as usize)
                .iter()
                .any(is_proper),
        )
    });
    agrees("equal-parts", |case| {
        let add = |sums: Vec<Vec<i64>>, item: &i64| {
            let put = |sums: Vec<i64>| {
                (0..sums.len()).map(move |part| {
                    [&sums[..part], &[sums[part] + item], &sums[part + 1..]].concat()
                })
            };
            sums.into_iter()
                .flat_map(put)
                .collect::<std::collections::HashSet<_>>()
                .into_iter()
                .collect()
        };
        let all = case.rows[0].iter().fold(vec![vec![0; case.head[1] as usize]], add);
        all.iter().any(|sums| sums.iter().all(|&it| it == sums[0])).into()
    });
}

#[test]
fn best_answers() {
    let longest = |case: &Case, is_legal: fn(&Vec<i64>) -> bool| {
        subsets(&case.rows[0]).into_iter().filter(is_legal).map(|it| it.len()).max().unwrap() as i64
    };
    agrees("longest-increasing", |case| longest(case, |kept| kept.is_sorted()));
    agrees("longest-accelerating", |case| {
        longest(case, |kept| kept.windows(3).all(|x| 2 * x[1] > x[0] + x[2]))
    });
    agrees("fewest-notes", |case| {
        subsets(&case.rows[0])
            .iter()
            .filter(|it| sum(it) == case.head[1])
            .map(|it| it.len() as i64)
            .min()
            .unwrap_or(-1)
    });
    agrees("knapsack", |case| {
        let both = subsets(&case.rows[0]).into_iter().zip(subsets(&case.rows[1]));
        both.filter(|(weights, _)| sum(weights) <= case.head[1])
            .map(|(_, values)| sum(&values))
            .max()
            .unwrap()
    });
    agrees("tsp", |case| {
        let cost = |trip: Vec<i64>| {
            (0..trip.len())
                .map(|leg| case.rows[trip[leg] as usize][trip[(leg + 1) % trip.len()] as usize])
                .sum()
        };
        orders((0..case.head[0]).collect()).into_iter().map(cost).min().unwrap()
    });
    let boards = queens(8);
    agrees("queens-score", |case| {
        boards
            .iter()
            .map(|q| (0..8).map(|row| case.rows[row][q[row] as usize]).sum())
            .max()
            .unwrap()
    });
}
