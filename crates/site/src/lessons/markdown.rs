//! A lesson's prose as HTML.

use std::sync::LazyLock;

use pulldown_cmark::{Options, Parser};
use regex_lite::Regex;

/// `` `Try(3)`/`place(3)` `` is the same thing in C++ and in Python. The page shows one of them.
static IN_BOTH_LANGUAGES: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("<code>([^<]*)</code>/<code>([^<]*)</code>").expect("a valid pattern")
});

pub fn html(markdown: &str) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, Parser::new_ext(markdown, Options::ENABLE_TABLES));
    IN_BOTH_LANGUAGES
        .replace_all(&html, r#"<code class="cpp">$1</code><code class="python">$2</code>"#)
        // What scrolls sideways on a phone has to be reachable by keyboard.
        .replace("<pre>", "<pre tabindex=\"0\">")
        .replace("<table>", "<table tabindex=\"0\">")
}

pub fn inline(markdown: &str) -> String {
    html(markdown).trim().trim_start_matches("<p>").trim_end_matches("</p>").to_owned()
}
