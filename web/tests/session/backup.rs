use quay_lui_web::saved::Work;

use super::*;

const SOURCE: &str =
    " #include <bits/stdc++.h>\r\n\tint main() { return 1 & 2; } // quân hậu = 100% \n";

/// A game, a program, a setting, and something that no release wrote.
fn used_browser() -> (Browser, Session) {
    let browser = Browser::default();
    let tab = browser.new_tab();
    let mut session = open(&tab, "queens?n=5");
    toggle(&mut session, 0, 0);
    tab.save(
        "editor",
        &mut Work { content: Params::default().with("source", SOURCE), ..Work::default() },
    );
    tab.amend("progress", "maze", "1").unwrap();
    browser.set("game:queens:damaged", "{").unwrap();
    (browser, session)
}

#[test]
fn a_backup_restores_everything_however_an_editor_saved_it() {
    let (browser, _) = used_browser();
    let file = browser.new_tab().back_up();
    for file in [file.clone(), file.replace('\n', "\r\n"), format!("\n{}", file.trim_end())] {
        let empty = Browser::default();
        empty.new_tab().restore(&file).unwrap();
        assert_eq!(empty.records, browser.records);
        assert_eq!(
            empty.new_tab().games("editor").0[0].content.get_untrimmed("source"),
            Some(SOURCE)
        );
    }
}

#[test]
fn restoring_adds_and_never_replaces() {
    let (browser, mut session) = used_browser();
    let tab = browser.new_tab();
    let file = tab.back_up();
    toggle(&mut session, 1, 2);
    browser.remove("progress");
    tab.amend("progress", "stack", "1").unwrap();
    assert_eq!((tab.restore(&file), tab.restore(&file)), (Ok(1), Ok(0)));
    assert_eq!(browser.saved("queens"), ["n=5&queens=r1c1,r2c3", "n=5&queens=r1c1"]);
    assert!(open(&tab, "queens").puzzle() == session.puzzle());
    assert_eq!(
        ["maze", "stack"].map(|lesson| tab.record("progress").get(lesson).is_some()),
        [true; 2]
    );
}

#[test]
fn a_backup_that_is_cut_short_or_foreign_changes_nothing() {
    let file = used_browser().0.new_tab().back_up();
    let empty = Browser::default();
    let refusal = |file: &str| empty.new_tab().restore(file).unwrap_err().code;
    for length in "quay-lui-backup=1".len()..file.trim_end().len() {
        assert_eq!(refusal(&file[..length]), "backup-damaged");
    }
    assert_eq!(refusal(&file.replace("r1c1", "r1c2")), "backup-damaged");
    assert_eq!(
        [refusal("53..7...."), refusal("quay-lui-backup=2")],
        ["backup-foreign", "backup-newer"]
    );
    assert!(empty.keys().is_empty());
}
