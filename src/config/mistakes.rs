//! Lines of a resource file that are meant for us, but that X would pass over in silence.

use super::options;
use super::resources::{self, CLASS, RESOURCES, Resources, WIDGET};

/// For one file.
const MOST_NAMED: usize = 20;
const PROGRAM: &str = "xrubik";
/// The original's app-defaults set it, and users copy that file.
const UNUSED: &str = "pixmapSize";
/// The starts of names that can hardly be meant for another program.
const PECULIAR: [&str; 4] = ["size", "faceColor", "orient", "practice"];

/// The number of each such line, and what is wrong with it. `instance` is the value of `-name`.
pub fn find(text: &[u8], instance: &str) -> Vec<(usize, String)> {
    let mended = resources::with_line_feeds(text);
    let bad_lines = resources::numbered_lines(&mended).filter_map(|(number, line)| {
        let cause = cause(&line, instance)?;
        let start: String = String::from_utf8_lossy(line.trim_ascii()).chars().take(60).collect();
        Some((number, format!("{start:?} is ignored: {cause}")))
    });
    let first_cr = text.iter().zip(&*mended).position(|(old, new)| old != new);
    let line_end = first_cr.filter(|_| sets_anything(&mended, instance)).map(|index| {
        let number = text[..index].split(|byte| *byte == b'\n').count();
        (number, "it ends in CR alone, which xrubik reads but xrdb does not; use LF".to_owned())
    });
    line_end.into_iter().chain(bad_lines).take(MOST_NAMED).collect()
}

fn sets_anything(text: &[u8], instance: &str) -> bool {
    let entries = resources::entries(text);
    let resources = Resources::new(instance, &entries);
    RESOURCES.iter().any(|(name, ..)| resources.get(name).is_some())
}

fn cause(line: &[u8], instance: &str) -> Option<String> {
    let is_in_specifier = |byte: &&u8| byte.is_ascii_alphanumeric() || b"-_.*?".contains(byte);
    let (specifier, rest) = line.split_at(line.iter().take_while(is_in_specifier).count());
    let specifier = str::from_utf8(specifier).ok()?;
    let words: Vec<&str> = specifier.split(['.', '*']).filter(|word| !word.is_empty()).collect();
    let (&last, path) = words.split_last()?;
    let is_us = |word: &str| {
        word == instance || [CLASS, PROGRAM].iter().any(|us| us.eq_ignore_ascii_case(word))
    };
    let is_peculiar = |name: &str| PECULIAR.iter().any(|start| name.starts_with(start));
    let is_for_us = is_us(words[0]) || path.is_empty() && meant(last).is_some_and(is_peculiar);
    if !is_for_us {
        return None;
    }

    let is_loose = specifier.starts_with('*');
    let is_widget = |word: &&str| [WIDGET, CLASS, "?"].contains(word);
    let is_program = |word: &&str| [instance, CLASS, PROGRAM].contains(word);
    let is_known = RESOURCES.iter().any(|(name, class, _)| [name, class].contains(&&last));
    if !rest.trim_ascii_start().starts_with(b":") {
        Some(format!("a colon must follow the name, as in \"{CLASS}*sizex: 4\""))
    } else if !is_known {
        let advice = meant(last).map(|name| format!("; try {name}")).unwrap_or_default();
        (last != UNUSED).then(|| format!("there is no resource {last}{advice}"))
    } else {
        let reaches_us = path.split_first().map_or(is_loose, |(first, inner)| {
            (is_program(first) || is_loose && is_widget(first)) && inner.iter().all(is_widget)
        });
        (!reaches_us).then(|| format!("it does not reach the puzzle; try {CLASS}*{last}"))
    }
}

/// The resource that a word is in another case, or that the option of that name sets.
fn meant(word: &str) -> Option<&'static str> {
    let is_alike = |name: &&str| name.eq_ignore_ascii_case(word);
    let by_option = || options::all().find(|option| option.names.iter().any(is_alike))?.resource;
    RESOURCES.iter().map(|(name, ..)| *name).find(is_alike).or_else(by_option)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_line_for_us_is_named_with_its_number_and_cause() {
        for (line, cause) in [
            ("Rubik*sizex = 4", "a colon must follow"),
            ("Rubik*sizex 4", "a colon must follow"),
            ("Rubik*sizex：4", "a colon must follow"),
            ("Rubik sizex: 4", "a colon must follow"),
            ("*sizex=4", "a colon must follow"),
            ("speed*translations #override <Key>q: Undo()", "a colon must follow"),
            ("Rubik*sizeX: 4", "no resource sizeX; try sizex"),
            ("*facecolor0: red", "try faceColor0"),
            ("xrubik.rubik.fg: red", "try foreground"),
            ("Rubik*dealy: 4", "no resource dealy"),
            ("XRubik*delay: 4", "try Rubik*delay"),
            ("rubik*delay: 4", "try Rubik*delay"),
            ("xrubik.cube.delay: 4", "try Rubik*delay"),
            ("sizex: 4", "try Rubik*sizex"),
        ] {
            let text = format!("! mine\n\n*title: a \\\n b\n{line}\n");
            let found = find(text.as_bytes(), "speed");
            let [(5, warning)] = &found[..] else { panic!("{line}: {found:?}") };
            assert!(warning.contains(line) && warning.contains(cause), "{warning}");
        }
    }

    #[test]
    fn good_lines_and_those_of_other_programs_pass() {
        let text = "Rubik*sizex\t: 4\nxrubik.rubik.SizeX: 4\n*rubik.view: 1\n*xrubik.geometry: 9\n\
            Rubik.?.size: 4\n*.sizey: 2\nRubik*pixmapSize: 16\n!Rubik*x = 1\n#define Rubik 1\n\
            XTerm*sizeX = 4\nSkewb*sizex 4\n*username: me\n*font fixed\n*color0: red\nrubiks*x: 1\n\
            XTerm*translations: \\\n Rubik*x";
        assert_eq!(find(text.as_bytes(), "speed"), []);
        assert_eq!(find(b"XTerm*font: fixed\rXTerm*title: a\r", "speed"), []);
    }
}
