//! The options that a person or a link has chosen, and their form in a link.

use quay_lui_core::search::{Find, Jump};
use quay_lui_core::{Fault, Params};
use strum::{IntoStaticStr, VariantArray};

use crate::puzzle::ProblemEntry;

#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    #[default]
    Play,
    Watch,
    Predict,
    Compare,
    Print,
}

impl Mode {
    /// The modes that a problem has. Compare needs two strategies.
    pub fn of(problem: &ProblemEntry) -> Vec<Self> {
        Self::VARIANTS
            .iter()
            .copied()
            .filter(|&mode| mode != Self::Compare || problem.strategies.len() > 1)
            .collect()
    }
}

/// `None` is "not chosen": the link leaves that key out, and [`Options`](super::Options) has the default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    pub mode: Mode,
    pub strategy: Option<&'static str>,
    pub versus: Option<&'static str>,
    pub find: Option<Find>,
    pub experiment: Option<&'static str>,
    pub skips_rejections: bool,
    /// Whether a search leaves out the moves made by hand.
    pub from_empty: Option<bool>,
    /// The seed of Predict's questions, or of a worksheet's puzzles.
    pub seed: Option<u64>,
    pub step: u64,
    /// The keys that only this problem's page reads, such as the level of a Sudoku worksheet.
    pub own: Params,
}

/// A number, or `end`.
fn step(link: &Params) -> Result<Option<u64>, Fault> {
    let step = |text: &str| match text {
        "end" => Ok(Jump::LAST_STEP),
        _ if text.bytes().all(|byte| byte.is_ascii_digit()) => {
            Ok(text.parse().unwrap_or(u64::MAX).min(Jump::LAST_STEP))
        }
        _ => Err(Fault::in_key("step", "step", text)),
    };
    link.get("step").map(step).transpose()
}

fn named<T: Copy + Into<&'static str>>(
    link: &Params,
    key: &str,
    allowed: &[T],
) -> Result<Option<T>, Fault> {
    let names: Vec<&str> = allowed.iter().map(|&value| value.into()).collect();
    let name = link.choice(key, &names)?;
    Ok(allowed.iter().copied().find(|&value| Some(value.into()) == name))
}

impl Choices {
    /// Takes each good option of a link, and names a bad one. An empty value counts as not chosen.
    pub fn read(problem: &ProblemEntry, own_keys: &[&str], link: &Params) -> (Self, Option<Fault>) {
        const KEYS: [&str; 10] = [
            "mode",
            "strategy",
            "versus",
            "find",
            "bug",
            "pace",
            "from",
            "seed",
            "questions",
            "step",
        ];
        fn good<T>(value: Result<Option<T>, Fault>, fault: &mut Option<Fault>) -> Option<T> {
            value.map_err(|bad| *fault = Some(bad)).ok().flatten()
        }
        let (own, link, mut fault) = (link.only(own_keys), &link.only(&KEYS), None);
        let experiments: Vec<&str> =
            problem.experiments.iter().map(|experiment| experiment.bug).collect();
        let seed = good(link.seed(), &mut fault);
        let choices = Self {
            mode: good(named(link, "mode", &Mode::of(problem)), &mut fault).unwrap_or_default(),
            strategy: good(link.choice("strategy", problem.strategies), &mut fault),
            versus: good(link.choice("versus", problem.strategies), &mut fault),
            find: good(named(link, "find", &[Find::First, Find::All]), &mut fault),
            experiment: good(link.choice("bug", &experiments), &mut fault),
            skips_rejections: good(link.choice("pace", &["every", "moves"]), &mut fault)
                == Some("moves"),
            from_empty: good(link.choice("from", &["position", "empty"]), &mut fault)
                .map(|from| from == "empty"),
            seed: good(link.number("questions", Params::SEEDS), &mut fault).or(seed),
            step: good(step(link), &mut fault).unwrap_or(0),
            own,
        };
        (choices, fault)
    }

    /// Adds the choices to a puzzle's keys.
    pub fn write(&self, puzzle: Params) -> Params {
        // A maze has a seed of its own. Where the questions have another, they get a key of their own.
        let seed = match puzzle.get("seed") {
            None => ("seed", self.seed),
            Some(taken) => {
                let seed = Some(self.seed.unwrap_or(super::Options::USUAL_SEED));
                (
                    "questions",
                    seed.filter(|seed| self.mode == Mode::Predict && seed.to_string() != taken),
                )
            }
        };
        let names = [
            ("mode", (self.mode != Mode::Play).then_some(self.mode.into())),
            ("strategy", self.strategy),
            ("versus", self.versus),
            ("find", self.find.map(Into::into)),
            ("bug", self.experiment),
            ("pace", self.skips_rejections.then_some("moves")),
            (
                "from",
                self.from_empty.map(|from_empty| if from_empty { "empty" } else { "position" }),
            ),
        ];
        let numbers = [seed, ("step", (self.step > 0).then_some(self.step))];
        let link = names
            .into_iter()
            .filter_map(|(key, name)| Some((key, name?)))
            .fold(puzzle, |link, (key, name)| link.with(key, name));
        let link = numbers
            .into_iter()
            .filter_map(|(key, number)| Some((key, number?)))
            .fold(link, |link, (key, number)| link.with(key, number));
        link.merged(&self.own)
    }
}
