//! Turns `web/teachers/<language>.md` into the HTML that the page for teachers loads.

use std::fs;
use std::path::Path;

use anyhow::Result;
use pulldown_cmark::Parser;

use crate::lessons::LANGUAGES;

fn source(language: &str) -> Result<String> {
    Ok(fs::read_to_string(crate::web_folder().join(format!("teachers/{language}.md")))?)
}

pub fn write(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    for language in LANGUAGES {
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, Parser::new(&source(language)?));
        fs::write(folder.join(format!("{language}.json")), serde_json::to_string(&html)?)?;
    }
    Ok(())
}

/// A browser test opens the English ones.
#[test]
fn all_languages_have_the_same_links() {
    use pulldown_cmark::{Event, Tag};

    let [english, others @ ..] = LANGUAGES.map(|language| {
        let link = |event| match event {
            Event::Start(Tag::Link { dest_url, .. }) => Some(dest_url.to_string()),
            _ => None,
        };
        Parser::new(&source(language).unwrap()).filter_map(link).collect::<Vec<_>>()
    });
    assert!(english.len() > 40);
    others.iter().for_each(|links| assert_eq!(*links, english));
}
