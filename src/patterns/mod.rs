//! Pretty positions by name, and the turns that make them from a solved puzzle.

mod families;
mod listed;
#[cfg(test)]
mod tests;

use itertools::Itertools;

use crate::cube::{Size, Turn};

/// Stands for as many spots as the size can have.
const SPOTS: &str = "spots";
const MOST_SUGGESTIONS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// As typed: "cube-in-cube".
    pub name: String,
    /// As shown: "Cube in a cube".
    pub title: String,
    pub turns: Vec<Turn>,
}

/// The best known come first. Only the 1x1x1 has none.
pub fn for_size(size: Size) -> Vec<Pattern> {
    let families =
        families::ALL.iter().map(|family| (family.name, family.title, (family.turns)(size)));
    let listed = listed::all().iter().map(|entry| (entry.name, entry.title, entry.turns(size)));
    let pattern = |(name, title, turns): (&str, &str, Option<_>)| {
        Some(Pattern { name: name.into(), title: title.into(), turns: turns? })
    };
    families.chain(listed).filter_map(pattern).unique_by(|pattern| pattern.name.clone()).collect()
}

/// By its name or its title, whatever the case, spaces and hyphens.
pub fn named(name: &str, size: Size) -> Result<Pattern, String> {
    let (wanted, patterns) = (folded(name), for_size(size));
    let is_meant = |pattern: &&Pattern| {
        (wanted == SPOTS && pattern.name.ends_with(SPOTS))
            || [&pattern.name, &pattern.title].into_iter().any(|text| folded(text) == wanted)
    };
    if let Some(pattern) = patterns.iter().find(is_meant) {
        return Ok(pattern.clone());
    }
    let listing = format!("\"xrubik patterns -size {size}\"");
    if is_name(name) {
        return Err(format!("the {size} has no pattern {name:?}; see {listing}"));
    }
    let names = patterns.iter().map(|pattern| pattern.name.as_str());
    let near: Vec<&str> =
        names.filter(|name| is_near(&wanted, &folded(name))).take(MOST_SUGGESTIONS).collect();
    let advice = if near.is_empty() { listing } else { near.join(", ") };
    Err(format!("{name:?} is not a pattern; try {advice}"))
}

/// Whether [`named`] knows it on some size.
pub fn is_name(text: &str) -> bool {
    let families = families::ALL.iter().map(|family| [family.name, family.title]);
    let listed = listed::all().iter().map(|entry| [entry.name, entry.title]);
    let wanted = folded(text);
    families.chain(listed).flatten().chain([SPOTS]).any(|name| folded(name) == wanted)
}

fn folded(text: &str) -> String {
    let is_kept = |mark: &char| !mark.is_whitespace() && !"-_".contains(*mark);
    text.chars().filter(is_kept).flat_map(char::to_lowercase).collect()
}

/// A part of the name, or the name with a slip or two.
fn is_near(typed: &str, name: &str) -> bool {
    let slips = 1 + name.len() / 6;
    (typed.len() >= 3 && name.contains(typed))
        || (typed.len() <= name.len() + slips && strsim::levenshtein(typed, name) <= slips)
}
