//! Measured work against size, on a log scale, with the textbook's bound.

use std::fmt::Write;

use quay_lui_core::Fault;
use quay_lui_core::typed::power_of_ten;
use quay_lui_worker::{ANALYSIS_STEPS, Measure, Reply, Request};
use yew::prelude::*;

use crate::platform::files;
use crate::puzzle::AnyPuzzle;
use crate::session::Options;
use crate::settings::use_settings;
use crate::ui::Button;
use crate::words;
use crate::workers::job::use_job;

const WIDTH: i32 = 320;
const HEIGHT: i32 = 280;
/// The bound runs off the top once it is this many powers of ten above the measurements.
const HEADROOM: i32 = 3;

#[derive(Properties)]
pub struct GrowthProps {
    pub puzzle: AnyPuzzle,
    pub options: Options,
    pub report: Callback<Option<Fault>>,
}

impl PartialEq for GrowthProps {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle && self.options == other.options
    }
}

#[component]
pub fn Growth(GrowthProps { puzzle, options, report }: &GrowthProps) -> Html {
    use_settings();
    let job = use_job(Some(Request::Measure(options.run(puzzle))), report.clone());
    let strategies = [options.strategy, options.versus];
    let facts = puzzle.facts(&[]);
    let body = match job.reply.as_deref() {
        Some(Reply::Measures(measures)) if measures.is_empty() => {
            html! { <p class="aside">{ t!("growth-none") }</p> }
        }
        Some(Reply::Measures(measures)) => {
            let (name, csv) =
                (format!("{}-growth.csv", puzzle.problem.name), csv(measures, strategies));
            let download = Callback::from(move |()| {
                files::download(&name, &files::text_blob(&csv, "text/csv"))
            });
            html! {
                <>
                    <ul class="legend">
                        for (strategy, class) in strategies.into_iter().zip(["line-a", "line-b"]) {
                            <li {class}>{ t!(&format!("{}.{strategy}", puzzle.key("strategy"))) }</li>
                        }
                        <li class="bound">{ words::text(&puzzle.key("bound"), &facts) }</li>
                    </ul>
                    { plot(measures, words::text(&puzzle.key("size"), &facts)) }
                    <p class="aside">{ t!("growth-limit", steps = ANALYSIS_STEPS) }{ " " }{ Button::new(t!("download-csv"), download).class("link").test_id("growth-download").draw() }</p>
                </>
            }
        }
        _ => job.placeholder(),
    };
    html! { <section class="card growth" data-testid="plot"><h2>{ t!("growth-title") }</h2>{ body }</section> }
}

fn csv(measures: &[Measure], strategies: [&str; 2]) -> String {
    let mut csv = "size,strategy,steps,placed,rejected,undone,solutions,bound\n".to_owned();
    for Measure { size, bound, counters } in measures {
        for (strategy, counted) in strategies
            .iter()
            .zip(counters)
            .filter_map(|(strategy, counted)| Some((strategy, (*counted)?)))
        {
            let _ = writeln!(
                csv,
                "{size},{strategy},{},{},{},{},{},{bound:e}",
                counted.steps, counted.placed, counted.rejected, counted.undone, counted.solutions
            );
        }
    }
    csv
}

fn plot(measures: &[Measure], size_name: String) -> Html {
    let steps = |side: usize| {
        measures
            .iter()
            .filter_map(move |measure| Some((measure.size, measure.counters[side]?.steps as f64)))
    };
    let bounds = || measures.iter().map(|measure| (measure.size, measure.bound));
    let highest = |points: &mut dyn Iterator<Item = (usize, f64)>| {
        points.fold(1.0, |most, (_, work)| work.max(most)).log10().ceil() as i32
    };
    let measured = highest(&mut steps(0).chain(steps(1)));
    let top = highest(&mut bounds()).clamp(measured, measured + HEADROOM).max(1);
    let (first, last) = (measures[0].size, measures[measures.len() - 1].size);
    let x = |size: usize| ((size - first) as i32) * WIDTH / (last - first).max(1) as i32;
    let y =
        |work: f64| HEIGHT - (work.max(1.0).log10() / f64::from(top) * f64::from(HEIGHT)) as i32;
    let line = |class: &'static str, points: &mut dyn Iterator<Item = (usize, f64)>| {
        html! { <polyline {class} points={points.map(|(size, work)| format!("{},{} ", x(size), y(work))).collect::<String>()} /> }
    };
    html! {
        <svg class="plot" viewBox={format!("-34 -10 {} {}", WIDTH + 46, HEIGHT + 48)} role="img" aria-label={t!("growth-title")}>
            for power in 0..=top {
                <g transform={format!("translate(0 {})", HEIGHT - power * HEIGHT / top)}>
                    <path d={format!("M0 0h{WIDTH}")} /><text dy=".35em" x="-6" text-anchor="end">{ power_of_ten(power as u32) }</text>
                </g>
            }
            for size in (first..=last).step_by((last - first) / 10 + 1) {
                <text dy=".35em" x={x(size).to_string()} y={(HEIGHT + 14).to_string()} text-anchor="middle">{ size }</text>
            }
            <text dy=".35em" x={(WIDTH / 2).to_string()} y={(HEIGHT + 31).to_string()} text-anchor="middle">{ size_name }</text>
            <svg y="-4" width={(WIDTH + 2).to_string()} height={(HEIGHT + 8).to_string()}>
                <g transform="translate(0 4)">{ line("bound", &mut bounds()) }{ line("line-a", &mut steps(0)) }{ line("line-b", &mut steps(1)) }</g>
            </svg>
        </svg>
    }
}
