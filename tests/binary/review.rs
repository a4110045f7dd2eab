//! `xrubik review`.

use serde_json::{Value, json};

use crate::support::Home;

#[test]
fn a_timed_solve_is_split_and_its_parts_add_up() {
    let home = Home::new();
    let solve = home.output(&["solve", "-seed", "7", "-solver", "cfop"]);
    let timed = solve.split_whitespace().zip(0..).map(|(one, n)| format!("{one}@{} ", 100 * n));
    let timed: String = timed.collect();
    let review = |more: &[&str]| -> Value {
        let arguments = ["review", "-seed", "7", "-format", "json", "-moves", &timed];
        serde_json::from_str(&home.output(&[&arguments, more].concat())).unwrap()
    };
    let found = review(&[]);
    let stages = found["stages"].as_array().unwrap();
    assert_eq!((&found["method"], stages.len()), (&json!("cfop"), 7));
    let sum = |field: &str| stages.iter().map(|stage| stage[field].as_u64().unwrap()).sum::<u64>();
    let turns = solve.split_whitespace().filter(|one| !one.starts_with(['x', 'y', 'z'])).count();
    let last_time = 100 * (solve.split_whitespace().count() - 1);
    assert_eq!([sum("turns"), sum("millis")], [turns as u64, last_time as u64]);
    assert_eq!(review(&["-solver", "roux"])["stages"][2]["name"], "CMLL");
}

#[test]
fn what_cannot_be_reviewed_is_refused_with_the_cause() {
    let home = Home::new();
    let link = "https://alg.cubing.net/?setup=R&alg=R-";
    for (arguments, cause) in [
        (&["-seed", "1", "-moves", "R U"][..], "the moves do not solve the start"),
        (&["-moves", "R R'"], "a review needs -replay N, or a scrambled start"),
        (&["-replay", "3"], "there is no attempt 3"),
        (&["-moves", link, "-solver", "short"], "-solver: short has no stages for 3x3x3"),
        (&["-seed", "1", "-moves", "R@1.5"], "whole milliseconds"),
    ] {
        let outcome = home.run(&[&["review"], arguments].concat());
        assert_eq!(outcome.status, Some(1));
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
}
