//! `xrubik guide`, `-first` and `-stage`.

use crate::support::Home;

const METHODS: [&str; 8] =
    ["beginner", "twolook", "cfop", "reduction", "cubist", "gitelson", "tezel", "bowen"];

fn output(line: &str) -> String {
    Home::new().output(&line.split(' ').collect::<Vec<_>>())
}

/// The number of turns in each stage of a solution.
fn stage_lengths(options: &str) -> Vec<usize> {
    let json: serde_json::Value =
        serde_json::from_str(&output(&format!("solve -format json {options}"))).unwrap();
    let length =
        |stage: &serde_json::Value| stage["moves"].as_str().unwrap().split_whitespace().count();
    json["stages"].as_array().unwrap().iter().map(length).collect()
}

#[test]
fn every_method_has_a_guide_in_text_with_the_stages_of_its_lessons() {
    for solver in METHODS {
        let guide = output(&format!("guide -solver {solver}"));
        assert!(guide.lines().all(|line| line.len() < 80) && !guide.contains('{'), "{guide}");
        let size = if matches!(solver, "bowen" | "reduction") { 4 } else { 3 };
        let lesson = output(&format!("solve -format lesson -seed 1 -size {size} -solver {solver}"));
        let stages = |text: &str| -> Vec<String> {
            let titles = text.lines().filter(|line| line.starts_with("Stage "));
            titles.filter_map(|line| Some(line.split_once(": ")?.1.to_owned())).collect()
        };
        // Once in full, and once in the summary.
        assert_eq!(stages(&guide), [stages(&lesson), stages(&lesson)].concat());
    }
}

#[test]
fn a_guide_in_html_has_a_picture_for_each_case_and_needs_no_other_file() {
    let page = output("guide -solver cfop -format html");
    assert!(page.starts_with("<!DOCTYPE html>") && page.ends_with("</html>\n"));
    assert_eq!(page.matches("<section class=\"card case\"><svg").count(), 3 + 43 + 57 + 21);
    assert!(!page.contains("src=") && !page.contains("url(") && !page.contains("<script"));
    assert_eq!(page.matches("href=").count(), page.matches("href=\"#").count());
}

#[test]
fn a_guide_speaks_the_readers_colours_and_notation() {
    let words = |options: &str| {
        output(&format!("guide {options}")).split_whitespace().collect::<Vec<_>>().join(" ")
    };
    assert!(words("-solver beginner").contains("starts with white and ends with blue"));
    assert!(
        words("-solver cfop -scheme western").contains("starts with white and ends with yellow")
    );
    assert!(
        words("-solver beginner -first Orange").contains("starts with orange and ends with red")
    );
    assert!(words("-solver tezel -notation tezel").contains("Standard Move U+ M- U- M+"));
}

#[test]
fn the_first_colour_is_white_unless_an_option_or_a_resource_names_another() {
    for (options, colour) in [
        ("-solver beginner", "white"),
        ("-solver beginner -scheme western", "white"),
        ("-solver beginner -first blue", "blue"),
        ("-solver beginner -xrm *first:green", "green"),
        ("-solver gitelson -first yellow", "yellow"),
    ] {
        let lesson = output(&format!("solve -seed 2 -format lesson {options}"));
        let first_stage = lesson.split("Stage 2").next().unwrap();
        let marked: Vec<&str> =
            first_stage.lines().filter(|line| line.contains("Marked:")).collect();
        assert!(marked.len() >= 3 && marked.iter().all(|line| line.contains(colour)), "{lesson}");
    }
}

#[test]
fn a_method_goes_on_from_work_in_any_colour_unless_one_was_chosen() {
    let length = |options: &str| -> usize {
        stage_lengths(&format!("-scheme western -moves FRUR'U'F' {options}")).iter().sum()
    };
    assert_eq!(length("-solver cfop"), 6);
    assert_eq!(stage_lengths("-scheme western -moves FRUR'U'F' -solver beginner")[..3], [0; 3]);
    assert!(length("-solver cfop -first white") > 20);
}

#[test]
fn a_drill_holds_a_case() {
    assert!(stage_lengths("-solver cfop -stage 4 -scheme western -seed 45")[3] >= 7);
}

#[test]
fn a_stage_starts_with_the_earlier_ones_done_and_its_scramble_leads_there() {
    for (method, stage) in [
        ("-solver cfop", 3),
        ("-solver beginner -size 2 -first red", 2),
        ("-solver tezel", 5),
        ("-solver twolook", 5),
    ] {
        let options = format!("{method} -stage {stage} -seed 4");
        let lengths = stage_lengths(&options);
        assert_eq!(lengths.iter().position(|&length| length > 0), Some(stage - 1), "{options}");
        let scrambles = output(&format!("scramble -count 2 {options}"));
        let [first, second] = scrambles.lines().collect::<Vec<_>>()[..] else {
            panic!("{scrambles}")
        };
        assert_ne!(first, second);
        let by_hand =
            [&["show", "-moves", first], &method.split(' ').collect::<Vec<_>>()[..]].concat();
        assert_eq!(Home::new().output(&by_hand), output(&format!("show {options}")));
    }
}

#[test]
fn what_has_no_method_stage_or_colour_is_refused_with_the_choices() {
    for (line, message) in [
        ("guide -solver short", "short has no method for 3x3x3; try -solver cubist,"),
        ("guide -solver cfop -size 2", "try -solver cubist, beginner"),
        ("guide -size 7", "try -solver reduction"),
        ("guide -size 8", "there is no method for 8x8x8"),
        ("guide -format pdf", "not one of text, html"),
        ("scramble -solver cfop -stage 5", "there are 1 cross, 2 four pairs, 3 OLL, 4 PLL"),
        ("show -stage 0", "not a whole number from 1 up"),
        ("show -stage 1 -shuffle 3", "cannot be used together"),
        ("solve -first pink", "there are red, yellow, white, green, orange, blue"),
    ] {
        let outcome = Home::new().run(&line.split(' ').collect::<Vec<_>>());
        assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(1), ""), "{line}");
        assert!(outcome.stderr.contains(message), "{line}: {}", outcome.stderr);
    }
    let outcome = Home::new().run(&["solve", "-xrm", "*first: pink"]);
    assert!(outcome.status == Some(0) && outcome.stderr.contains("ignored"), "{}", outcome.stderr);
}
