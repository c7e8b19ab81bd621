use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    #[default]
    Cpp,
    Python,
}

impl Language {
    /// The language that this source is plainly in, if any.
    pub fn of(source: &str) -> Option<Self> {
        let starts_a_line = |starts: &[&str]| {
            source.lines().any(|line| starts.iter().any(|start| line.starts_with(start)))
        };
        if starts_a_line(&["#include", "using namespace ", "int main"]) {
            Some(Self::Cpp)
        } else if starts_a_line(&["def ", "import ", "from ", "print("])
            || source.contains("(input())")
        {
            Some(Self::Python)
        } else {
            None
        }
    }
}
