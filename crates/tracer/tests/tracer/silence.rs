//! Why a program printed nothing. Each case marks the lines that its run reaches with `@`.

use quay_lui_tracer::*;

use crate::script::{Script, State};

#[track_caller]
fn check(language: Language, marked: &str, code: &str, line: u32) {
    let reached = (1..)
        .zip(marked.lines())
        .filter(|(_, text)| text.ends_with('@'))
        .map(|(line, _)| Some(line));
    let state = |(step, line)| State {
        at: Position { step, line, ..Position::default() },
        ..State::default()
    };
    let mut script = Script((0..).zip(reached.chain([None])).map(state).collect::<Vec<_>>().into());
    let survey = Survey::new(&mut script, (language, &marked.replace('@', "")), None, &mut |_| {});
    let diagnosis = &survey.report().diagnoses[0];
    assert_eq!((&*diagnosis.message.code, diagnosis.line), (code, Some(line)));
}

#[test]
fn a_print_in_a_helper_is_traced_to_the_condition_of_its_call() {
    let source = "void out() {\n  cout << 1;\n}\nvoid Try(int i) {\n  for (;;) { @\n    if (i == n) out(); @\n  }\n} @";
    check(Language::Cpp, source, "print-behind-condition", 6);
}

#[test]
fn braces_on_their_own_lines_and_bodies_without_braces_count_alike() {
    check(
        Language::Cpp,
        "int main()\n{\nif (a) @\n{\nif (b)\ncout << 1;\n}\n} @",
        "print-behind-condition",
        3,
    );
    check(
        Language::Cpp,
        "int main() {\nfor (;;) @\nif (b) @\nputs(\"\");\n} @",
        "print-behind-condition",
        3,
    );
}

#[test]
fn an_else_is_kept_out_by_its_if() {
    let source = "int main() {\n  if (a) { @\n    b++; @\n  } else {\n    cout << b;\n  }\n} @";
    check(Language::Cpp, source, "print-behind-condition", 2);
    check(
        Language::Python,
        "if a: @\n    b = 1 @\nelse:\n    print(b)",
        "print-behind-condition",
        1,
    );
}

#[test]
fn an_early_return_is_named() {
    check(
        Language::Python,
        "def f(): @\n    if a: @\n        return @\n    print(1)\nf() @",
        "print-behind-exit",
        3,
    );
}

#[test]
fn a_function_that_only_calls_itself_is_never_called() {
    check(
        Language::Python,
        "def f(i): @\n    print(i)\n    f(i + 1)\nn = 1 @",
        "print-never-called",
        1,
    );
}

#[test]
fn comments_and_strings_hold_no_prints() {
    let source =
        "int main() { // cout\n  s = \"cout {\"; @\n  if (a) /* } */ @\n    cout << s;\n} @";
    check(Language::Cpp, source, "print-behind-condition", 3);
}

#[test]
fn a_function_may_stand_on_one_line() {
    check(
        Language::Cpp,
        "void out() { cout << 1; }\nint main() { if (a) out(); } @",
        "print-behind-condition",
        2,
    );
}
