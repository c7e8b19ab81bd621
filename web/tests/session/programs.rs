//! The editor's programs are saved like all other work.

use quay_lui_core::Params;
use quay_lui_tracer::Language;
use quay_lui_web::editor::Draft;

use crate::Browser;

const FIRST: &str =
    "#include <cstdio>\nint main() { puts(\"the first program, with \\\"quotes\\\" & more\"); }\n";
const SECOND: &str = "def main():\n    print('another program altogether')\n";

fn open(browser: &Browser, params: &Params) -> Draft {
    Draft::open(Default::default(), params, Some(browser.new_tab())).0
}

fn sources(browser: &Browser) -> Vec<String> {
    let works = browser.new_tab().games("editor").0;
    works.iter().map(|work| work.content.get_untrimmed("source").unwrap().to_owned()).collect()
}

#[test]
fn typing_keeps_one_record_which_the_page_resumes() {
    let browser = Browser::default();
    let mut draft = open(&browser, &Params::default()).blank();
    assert!(sources(&browser).is_empty());
    (1..=FIRST.len()).skip(50).for_each(|length| draft.edit(&FIRST[..length]));
    draft.set_input("3\r\n 1 2 3\n");
    assert_eq!(sources(&browser), [FIRST]);
    let resumed = open(&browser, &Params::default());
    assert_eq!((&*resumed.source, &*resumed.input), (FIRST, "3\n 1 2 3\n"));
}

#[test]
fn a_program_that_is_erased_or_pasted_over_stays_saved() {
    for erased_first in [false, true] {
        let browser = Browser::default();
        let mut draft = open(&browser, &Params::default());
        draft.import(FIRST);
        if erased_first {
            draft.edit("");
        }
        draft.edit(SECOND);
        assert_eq!(sources(&browser), [SECOND, FIRST]);
        assert_eq!(draft.language, Language::Python);
    }
}

#[test]
fn a_link_gives_back_its_program_and_saves_nothing_until_it_is_edited() {
    let browser = Browser::default();
    let link = Draft::default().another(Language::Python, SECOND, " 5\n").link(None).unwrap();
    let linked = open(&browser, &Params::parse(&link.to_string()));
    assert_eq!(
        (linked.language, &*linked.source, &*linked.input),
        (Language::Python, SECOND, " 5\n")
    );
    assert!(sources(&browser).is_empty());
}

#[test]
fn each_language_returns_to_its_own_program() {
    let browser = Browser::default();
    let mut draft = open(&browser, &Params::default());
    [FIRST, SECOND].into_iter().for_each(|source| draft.import(source));
    draft.choose_language(Language::Cpp);
    assert_eq!(&*draft.source, FIRST);
}
