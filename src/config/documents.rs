//! Holds the man page and the app-defaults file to the tables that the program runs on.

use std::collections::BTreeSet;

use super::resources::{self, RESOURCES, Resources};
use super::spelling::Spelling;
use super::{Arguments, Settings, options};
use crate::input::Command;

const MANUAL: &str = include_str!("../../man/xrubik.6");
const APP_DEFAULTS: &str = include_str!("../../resources/Rubik.ad");
const RECIPES: &str = include_str!("../../docs/configuration.md");

/// The words that head each list item in a section of the man page.
fn items(section: &str) -> impl Iterator<Item = Vec<&'static str>> {
    let (_, text) = MANUAL.split_once(&format!(".Sh {section}\n")).unwrap();
    let lines = text.lines().take_while(|line| !line.starts_with(".Sh "));
    lines.filter_map(|line| Some(line.strip_prefix(".It ")?.split(' ').collect()))
}

fn warnings(file: &str) -> Vec<String> {
    let entries = resources::entries(file.as_bytes());
    assert!(!entries.is_empty());
    Settings::resolve(&Arguments::of("").unwrap(), &Resources::new("speed", &entries)).1
}

#[test]
fn the_man_page_has_every_option_and_no_other() {
    let mut documented = BTreeSet::new();
    for item in items("OPTIONS") {
        documented.extend(item.windows(2).filter_map(|pair| match pair {
            ["Fl", name] => Some(format!("-{name}")),
            ["Cm", word] if word.starts_with('+') => Some((*word).to_owned()),
            _ => None,
        }));
    }
    assert_eq!(documented, Spelling::all().map(|spelling| spelling.to_string()).collect());
}

#[test]
fn the_man_page_has_every_resource_with_its_option_and_default() {
    let rows: Vec<String> = items("RESOURCES").skip(1).map(|row| row.join(" ")).collect();
    assert_eq!(rows.len(), RESOURCES.len());
    for (row, (name, _, default)) in rows.iter().zip(RESOURCES) {
        let option = options::all().find(|option| option.resource == Some(name));
        let option = option.map_or(String::new(), |option| format!("Fl {} ", option.name()));
        // What the program works out is described in italics.
        let described = row.split(" Em ").next().unwrap();
        assert_eq!(described, format!("Li {name} Ta {option}Ta {default}").trim_end());
    }
}

#[test]
fn every_option_that_sets_a_resource_sets_a_real_one() {
    for resource in options::all().filter_map(|option| option.resource) {
        assert!(RESOURCES.iter().any(|(name, ..)| *name == resource), "{resource}");
    }
}

#[test]
fn the_man_page_has_every_action_and_no_other() {
    let words = items("ACTIONS FOR BINDINGS").flatten().filter(|word| !["Ic", ","].contains(word));
    assert_eq!(words.collect::<BTreeSet<_>>(), Command::names().collect());
}

#[test]
fn the_app_defaults_file_sets_nothing_but_shows_every_resource_with_a_good_value() {
    assert_eq!(resources::lines(APP_DEFAULTS.as_bytes()).count(), 0);
    let lines = APP_DEFAULTS.lines().filter_map(|line| line.strip_prefix("!Rubik*"));
    let shown: Vec<(&str, &str)> = lines.map(|line| line.split_once(": ").unwrap()).collect();
    assert_eq!(shown.len(), RESOURCES.len());
    for (name, _, default) in RESOURCES {
        let (_, value) = shown.iter().find(|(shown, _)| shown == name).expect(name);
        assert!(default.is_empty() || value == default, "{name}");
    }
    assert_eq!(warnings(&APP_DEFAULTS.replace("!Rubik*", "Rubik*")), [""; 0]);
}

#[test]
fn the_examples_in_the_documents_draw_no_warning() {
    let recipes = RECIPES.split("```").nth(1).unwrap();
    assert_eq!(warnings(recipes), [""; 0]);
    assert_eq!(super::mistakes::find(recipes.as_bytes(), "speed"), []);
    assert_eq!(warnings(&MANUAL.replace(r"\e", r"\")), [""; 0]);
}
