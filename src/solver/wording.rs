//! A step as it is told to a learner: colours by their names, and turns in named groups.

use crate::cube::{Face, Size, Turn};
use crate::notation;

/// Words in a sentence that stand for colours, since a solver does not know what those are called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColourPhrase {
    phrase: &'static str,
    /// What replaces the phrase, with `{}` for the colours.
    pattern: &'static str,
    colours: Vec<Face>,
}

impl ColourPhrase {
    pub(super) fn new(phrase: &'static str, pattern: &'static str, colour: Face) -> Self {
        Self { phrase, pattern, colours: vec![colour] }
    }

    /// The words for the one piece that a sentence is about.
    pub(super) fn of_piece(sentence: &str, colours: Vec<Face>) -> Vec<Self> {
        let words: &[_] = match colours.len() {
            1 => &[("marked", "{}"), ("the centre being built", "the {} centre")],
            _ if sentence.contains("marked") => &[("marked", "{}")],
            2 => &[("the edge", "the {} edge")],
            _ => &[("the corner", "the {} corner")],
        };
        let phrase = |&(phrase, pattern)| Self { phrase, pattern, colours: colours.clone() };
        words.iter().map(phrase).collect()
    }

    pub(super) fn of_layers(first: Face, last: Face) -> [Self; 2] {
        [Self::new("the first colour", "{}", first), Self::new("the last colour", "{}", last)]
    }
}

/// "white-red": the colour that a method began with leads.
pub fn piece_name(colours: &[Face], first: Option<Face>, names: &[String; 6]) -> String {
    let mut colours = colours.to_vec();
    colours.sort_by_key(|&colour| (Some(colour) != first, colour));
    colours.iter().map(|colour| names[colour.index()].as_str()).collect::<Vec<_>>().join("-")
}

pub(super) fn in_colours(
    sentence: &str,
    phrases: &[ColourPhrase],
    first: Option<Face>,
    names: &[String; 6],
) -> String {
    let mut sentence = sentence.to_owned();
    for ColourPhrase { phrase, pattern, colours } in phrases {
        let words = pattern.replace("{}", &piece_name(colours, first, names));
        sentence = sentence.replace(phrase, &words);
        sentence = sentence.replace(&capitalised(phrase), &capitalised(&words));
    }
    sentence
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Turns that are remembered as one movement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnGroup {
    /// Of the algorithm that it is part of, or of its purpose, such as [`Self::SET_UP`].
    pub name: &'static str,
    pub turns: Vec<Turn>,
    pub times: usize,
}

impl TurnGroup {
    pub const SET_UP: &str = "Set-up";
    pub const ROTATION: &str = "Whole cube";

    pub(super) fn once(name: &'static str, turns: Vec<Turn>) -> Self {
        Self { name, turns, times: 1 }
    }

    /// Groups an algorithm's turns by the round brackets of its text.
    pub(super) fn split(name: &'static str, text: &str, turns: &[Turn]) -> Vec<Self> {
        if text.contains('[') {
            return vec![Self::once(name, turns.to_vec())];
        }
        let (mut groups, mut rest) = (Vec::new(), turns);
        for part in text.split('(') {
            let (inside, after) = part.split_once(')').unwrap_or((part, ""));
            let (times, after) = after.split_once(' ').unwrap_or((after, ""));
            for (words, times) in [(inside, times.parse().unwrap_or(1)), (after, 1)] {
                let length = words.split_whitespace().count();
                groups.push(Self { name, turns: rest[..length].to_vec(), times });
                rest = &rest[length * times..];
            }
        }
        groups.retain(|group| !group.turns.is_empty());
        groups
    }

    /// All their turns, with the repeats.
    pub fn unrolled(groups: &[Self]) -> Vec<Turn> {
        groups.iter().flat_map(|group| group.turns.repeat(group.times)).collect()
    }

    /// In standard notation: `F (R U R' U') F'`, or `(R' D' R D)4`.
    pub fn write(groups: &[Self], size: Size) -> String {
        let write = |Self { turns, times, .. }: &Self| match notation::write(turns, size) {
            text if *times > 1 => format!("({text}){times}"),
            text if groups.len() > 1 && turns.len() > 2 => format!("({text})"),
            text => text,
        };
        groups.iter().map(write).collect::<Vec<_>>().join(" ")
    }
}
