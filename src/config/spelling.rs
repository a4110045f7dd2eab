//! What clap does not know of Xt's command lines: one dash, abbreviations, `-no` and `+`.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;

use itertools::Itertools;

use super::options::{self, Kind, OptionSpec};

/// Rewrites each option as `--name=value`, with `true` or `false` for those that take none.
pub fn respell(words: impl IntoIterator<Item = OsString>) -> Result<Vec<OsString>, String> {
    let (mut words, mut respelled) = (words.into_iter(), Vec::new());
    while let Some(word) = words.next() {
        let option = match word.as_bytes() {
            [b'-', option @ ..] if matches!(option, [b'-', _, ..]) => option,
            option @ [b'-' | b'+', _, ..] => option,
            _ => {
                respelled.push(word);
                continue;
            }
        };
        let mut parts = option.splitn(2, |byte| *byte == b'=');
        let spelling = Spelling::find(&String::from_utf8_lossy(parts.next().unwrap_or(option)))?;
        let value = match (spelling.option.kind, parts.next()) {
            (Kind::Value(_), Some(attached)) => OsStr::from_bytes(attached).to_owned(),
            // The next word, whatever it looks like: `-geometry -0+0`.
            (Kind::Value(what), None) => words
                .next()
                .ok_or_else(|| format!("{spelling} needs a value: {spelling} {what}"))?,
            (_, Some(_)) => return Err(format!("{spelling} takes no value")),
            (_, None) => spelling.is_on().to_string().into(),
        };
        respelled.push(long_option(spelling.option.name(), &value));
    }
    Ok(respelled)
}

pub fn long_option(name: &str, value: &OsStr) -> OsString {
    let mut word = OsString::from(format!("--{name}="));
    word.push(value);
    word
}

/// One way to write an option: `-no` and `rv` make `-norv`.
#[derive(Clone, Copy, Debug)]
pub struct Spelling {
    pub option: &'static OptionSpec,
    sign: &'static str,
    name: &'static str,
}

impl Spelling {
    pub fn all() -> impl Iterator<Item = Self> {
        options::all().flat_map(|option| {
            let signs = [("-", true), ("-no", option.kind == Kind::Switch), ("+", option.plus)];
            signs.into_iter().filter(|(_, offered)| *offered).flat_map(move |(sign, _)| {
                option.names.iter().map(move |name| Self { option, sign, name })
            })
        })
    }

    /// The spelling that `word` is, or is the start of.
    pub fn find(word: &str) -> Result<Self, String> {
        if let Some(exact) = Self::all().find(|one| word.strip_prefix(one.sign) == Some(one.name)) {
            return Ok(exact);
        }
        let begun = |one: &Self| word.len() > 1 && one.to_string().starts_with(word);
        let mut candidates: Vec<Self> = Self::all().filter(begun).collect();
        candidates.dedup_by_key(|one| (one.option.name(), one.is_on()));
        let originals: Vec<_> = candidates.iter().filter(|one| !one.option.is_new).collect();
        match (&originals[..], &candidates[..]) {
            (&[only], _) | (_, [only]) => Ok(*only),
            (_, []) => {
                let alike = Self::all().find(|one| one.to_string().eq_ignore_ascii_case(word));
                let advice = alike.map_or("-help".to_owned(), |one| one.to_string());
                Err(format!("unknown option {word:?}; try {advice}"))
            }
            _ => Err(format!("{word} is ambiguous: it could be {}", candidates.iter().join(", "))),
        }
    }

    pub fn is_on(self) -> bool {
        self.sign == "-"
    }
}

impl std::fmt::Display for Spelling {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}{}", self.sign, self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What xrubik 7.7.1 takes: its own options, then Xt's.
    const ORIGINAL: &str = "-mono -nomono -rv -reverse -norv -noreverse -fg -foreground -bg \
        -background -face0 -face1 -face2 -face3 -face4 -face5 -bd -border -delay -sound -nosound \
        -fn -font -view -sizex -sizey -sizez -orient -noorient -practice -nopractice -userName \
        -scoreFile -scores -version \
        +rv +synchronous -bordercolor -borderwidth -bw -display -geometry -iconic -name \
        -selectionTimeout -synchronous -title -xnllanguage -xrm -xtsessionID";

    fn meaning(word: &str) -> Result<(&'static str, bool), String> {
        Spelling::find(word).map(|found| (found.option.name(), found.is_on()))
    }

    #[test]
    fn every_prefix_that_the_original_resolves_keeps_its_meaning() {
        let mut shortened = 0;
        for option in ORIGINAL.split_whitespace() {
            assert_eq!(Spelling::find(option).unwrap().to_string(), option);
            for prefix in (2..option.len()).map(|length| &option[..length]) {
                let rivals = ORIGINAL.split_whitespace().filter(|other| other.starts_with(prefix));
                if rivals.count() == 1 {
                    assert_eq!(meaning(prefix), meaning(option), "{prefix}");
                    shortened += 1;
                }
            }
        }
        assert!(shortened > 100);
    }

    #[test]
    fn every_abbreviation_of_the_original_keeps_its_meaning() {
        let released = include_str!("../../tests/data/abbreviations.txt");
        let mut count = 0;
        for line in released.lines().filter(|line| !line.starts_with('#')) {
            let (option, words) = line.split_once(": ").unwrap();
            for word in words.split(' ') {
                assert_eq!(Spelling::find(word).unwrap().to_string(), option, "{word}");
                count += 1;
            }
        }
        assert_eq!(count, 225);
    }

    #[test]
    fn new_options_take_the_prefixes_that_are_left() {
        assert_eq!(meaning("-solv"), Ok(("solver", true)));
        assert_eq!(meaning("-not"), Ok(("notation", true)));
        assert_eq!(meaning("-size"), Ok(("size", true)));
        assert_eq!([meaning("-lo"), meaning("-la")], [Ok(("load", true)), Ok(("layout", true))]);
        assert!(meaning("-l").unwrap_err().ends_with("-load, -layout"));
        assert!(meaning("-move").unwrap_err().ends_with("-moves, -moveSound"));
        assert!(meaning("-sc").unwrap_err().ends_with("-scoreFile, -scores, -scheme"));
    }

    #[test]
    fn an_option_in_the_wrong_case_is_refused_with_the_right_one() {
        assert!(meaning("-username").unwrap_err().ends_with("try -userName"));
    }

    #[test]
    fn no_spelling_is_claimed_twice() {
        for one in Spelling::all() {
            assert_eq!(meaning(&one.to_string()), Ok((one.option.name(), one.is_on())));
        }
    }
}
