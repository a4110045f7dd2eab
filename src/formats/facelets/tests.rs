//! Claims about facelets in every layout.

use super::*;
use crate::cube::{Puzzle, Random};
use crate::formats::picture::{self, TextLook};
use crate::notation;
use crate::solver::samples::position;

const AFTER_R: &str = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";

fn read(text: &str) -> Result<Cube, String> {
    read_in_full(text).map(|facelets| facelets.cube).map_err(|error| error.message)
}

fn resembles(text: &str) -> bool {
    super::resembles(text, false)
}

fn respelled(letters: &str) -> String {
    AFTER_R.chars().map(|face| letters.chars().nth("URFDLB".find(face).unwrap()).unwrap()).collect()
}

#[test]
fn what_is_written_reads_back_on_every_cube() {
    let mut random = Random::from_seed(1);
    for side in 1..=9 {
        let cube = Cube::scrambled(Puzzle::plain(Size::cube(side)), &mut random);
        let text = write(&cube).unwrap();
        assert_eq!(resembles(&text), side > 1);
        assert_eq!(read(&text), Ok(cube));
    }
    assert_eq!(write(&Cube::solved(Puzzle::of("3x3x2"))), None);
}

#[test]
fn case_and_separators_do_not_matter() {
    let spaced: String = AFTER_R.to_lowercase().chars().flat_map(|c| [c, ',', '\n']).collect();
    assert_eq!(read(&spaced).unwrap(), read(AFTER_R).unwrap());
    assert_eq!(read(&AFTER_R.replacen('U', "u", 2)), read(AFTER_R));
}

#[test]
fn colour_initials_get_their_colours() {
    let Facelets { cube, letters, .. } = read_in_full(&respelled("wrgyob")).unwrap();
    assert_eq!(String::from_iter(letters), "RYWGOB");
    assert_eq!(cube.face(Face::Up)[4].colour, Face::Front);
    let Facelets { letters, .. } = read_in_full(&respelled("KRGYOB")).unwrap();
    assert_eq!(String::from_iter(letters), "RYKGOB");
}

#[test]
fn other_letters_take_the_faces_of_their_centres() {
    for letters in ["qaxmzt", "AaCcEe", "бжзкос"] {
        assert_eq!(write(&read(&respelled(letters)).unwrap()).unwrap(), AFTER_R);
    }
}

#[test]
fn a_slip_is_named_and_the_text_still_resembles_facelets() {
    let seventh = AFTER_R.replacen('D', "S", 1);
    assert_eq!(
        read(&seventh).unwrap_err(),
        "facelet 21 (number 3 of face F) is S, a seventh letter"
    );
    assert_eq!(read(&AFTER_R[1..]).unwrap_err(), "53 facelets do not make a cube: a 3x3x3 has 54");
    assert_eq!(read("UU?").unwrap_err(), "column 3: \"?\" is not a facelet");
    assert!(
        resembles(&seventh) && resembles(&AFTER_R[9..]) && resembles(&respelled("wrgyob")[..30])
    );
}

#[test]
fn algorithms_do_not_resemble_facelets() {
    let long = [
        "RU".repeat(27),
        "R2 U2 F2 D2 L2 B2 ".repeat(2),
        "urauarauafuf".repeat(2),
        "R2 U2 F2 D2 L2 B2 ".repeat(9),
        "(R U F) (D L B) ".repeat(4),
        "R' U F D L B ".repeat(4),
        "'R U F D L' B ".repeat(4) + "R' U'",
        "Algorithm: R U F D L B R U F // good".into(),
    ];
    for text in ["", "U R F D L B", "R U R' U'"].into_iter().chain(long.iter().map(String::as_str))
    {
        assert!(!resembles(text), "{text}");
    }
}

fn written(cube: &Cube, layout: FaceletLayout) -> String {
    let places = layout.places(cube.size()).into_iter();
    places.map(|(spot, _)| cube.sticker(spot).colour.letter()).collect()
}

#[test]
fn another_order_is_named_and_the_usual_one_wins_where_it_is_possible() {
    let solves = |text: &str, moves| {
        let Facelets { cube, note, .. } = read_in_full(text).unwrap();
        assert!(cube.after(notation::wca(moves, cube.size())).is_solved());
        note.unwrap_or_default()
    };
    let note = solves("wwwwwwoooooyooygggggggggwrrwrrwrrbbbbbbbbbooyryyryyryy", "D F'");
    assert!(note.starts_with("the facelets are read in the order U L F R B D: "), "{note}");
    let note = solves(&written(&position("3", "R U"), FaceletLayout::Net(picture::CROSS)), "U' R'");
    assert!(note.contains("row by row across the net"), "{note}");
    assert_eq!(solves("wwwwwwwwwooooooooogggggggggrrrrrrrrrbbbbbbbbbyyyyyyyyy", ""), "");
}

#[test]
fn orders_that_give_different_cubes_are_refused_until_the_faces_are_named() {
    let text = "yyywwwyyy ggggggggg oroorooro bbbbbbbbb rorrorror wwwyyywww";
    let message = read(text).unwrap_err();
    assert!(message.contains("U L F R B D, and another") && message.contains("name each face"));
    let in_rows = read("wwwwwwwwwooogggrrrbbbooogggrrrbbbooogggrrrbbbyyyyyyyyy").unwrap_err();
    assert!(in_rows.contains("and another row by row across the net"), "{in_rows}");
    let named = "UFRBLD".chars().zip(text.split(' ')).map(|(face, row)| format!("{face}: {row} "));
    let Facelets { cube, note, .. } = read_in_full(&named.collect::<String>()).unwrap();
    assert!(note.is_none() && is_possible(&cube));
    assert!(cube.face(Face::Front).iter().all(|sticker| sticker.colour == Face::Right));
}

#[test]
fn a_cube_reads_back_from_every_order() {
    let mut random = Random::from_seed(5);
    let scrambled =
        (2..=6).map(|side| Cube::scrambled(Puzzle::plain(Size::cube(side)), &mut random));
    for cube in scrambled.chain(["R U", "F D'", "L2 B"].map(|moves| position("3", moves))) {
        for (index, layout) in layouts::OF_STRINGS.into_iter().enumerate() {
            let Facelets { cube: read, note, .. } = read_in_full(&written(&cube, layout)).unwrap();
            assert_eq!((&read, note.is_some()), (&cube, index > 0), "{layout:?}");
        }
    }
}

#[test]
fn any_puzzle_reads_back_from_its_net_however_that_is_spaced_or_framed() {
    let mut random = Random::from_seed(6);
    for size in Size::all_up_to(4) {
        let lined = Cube::scrambled(Puzzle::oriented(size), &mut random);
        let painted = TextLook { coloured: true, ..TextLook::default() };
        assert_eq!(read(&picture::net(&lined, &painted)), Ok(lined));
        let cube = Cube::scrambled(Puzzle::plain(size), &mut random);
        let net = picture::net(&cube, &TextLook::default());
        let respelled = |spell: &dyn Fn(char) -> String| -> String {
            net.chars().map(|c| if c.is_alphabetic() { spell(c) } else { c.into() }).collect()
        };
        let name =
            |initial| crate::formats::colours::COLOUR_NAMES[COLOUR_INITIALS.find(initial).unwrap()];
        let mut forms = vec![
            net.clone(),
            net.trim().replace('\n', "\r"),
            net.replace(' ', ""),
            net.replace(' ', "\t").replace('\n', "\r\n\r\n"),
            net.replace("  ", " | ").replace('\n', " │\n+---+\n"),
            respelled(&|initial| format!("[{}]", initial.to_ascii_lowercase())),
            respelled(&|initial| name(initial).into()),
            respelled(&|initial| format!("{initial}{initial}")).replace(' ', ""),
            net.replace('R', "🟥").replace('W', "⬜\u{fe0f}").replace(' ', ""),
        ];
        if size.longest_side() > 1 {
            forms.push(respelled(&|initial| name(initial)[..2].into()));
            forms.push(respelled(&|initial| format!("*{initial}1*")));
        }
        for text in forms {
            let facelets = read_in_full(&text).unwrap_or_else(|error| panic!("{text}\n{error}"));
            assert_eq!((&facelets.cube, facelets.note), (&cube, None), "{text}");
            assert!(resembles(&text) || size.sticker_count() < 18, "{text}");
        }
    }
}

#[test]
fn the_top_and_the_bottom_of_a_net_may_hang_on_any_side() {
    let cube = Cube::scrambled(Puzzle::plain(Size::STANDARD), &mut Random::from_seed(7));
    let rows = |cube: &Cube| -> Vec<String> {
        picture::net(cube, &TextLook::default()).lines().map(|row| row.replace(' ', "")).collect()
    };
    // Turning the whole cube brings each side to the front, where the plain net shows its bottom.
    let held = |quarters: usize| cube.after(notation::wca(&"y ".repeat(quarters), cube.size()));
    for (top, bottom) in (0..16).map(|n| (n / 4, n % 4)) {
        let (above, below) = (rows(&held(top + 3)), rows(&held(bottom + 3)));
        let indented = |rows: &[String], side: usize| -> String {
            rows.iter().map(|row| format!("{}{row}\n", "   ".repeat(side))).collect()
        };
        let text = indented(&above[..3], top)
            + &indented(&rows(&cube)[3..6], 0)
            + &indented(&below[6..], bottom);
        assert_eq!(read(&text), Ok(held(top + 3)), "{text}");
    }
}

#[test]
fn lists_quotes_and_labels_do_not_matter() {
    let letters: Vec<String> = AFTER_R.chars().map(String::from).collect();
    let faces: Vec<&str> = (0..6).map(|face| &AFTER_R[9 * face..][..9]).collect();
    let [u, r, f, d, l, b] = faces[..] else { unreachable!() };
    for text in [
        format!("[\"{}\"]", letters.join("\", \"")),
        format!("['{}']", faces.join("', '")),
        format!("“{}”", faces.join("” “")),
        format!("`{AFTER_R}`"),
        format!("```json\n// after R\n\"{AFTER_R}\" # it's mine\n```"),
        faces.join("//"),
        format!("cube state = '{AFTER_R}';"),
        format!("{{\"facelets\": \"{AFTER_R}\"}}"),
        format!("Front: {f}\nBack: {b}\nTop: {u}\nBottom: {d}\nLeft: {l}\nRight: {r}"),
        format!(r#"{{"B":"{b}","D":"{d}","F":"{f}","L":"{l}","R":"{r}","U":"{u}"}}"#),
        letters.iter().map(|letter| format!("{letter}{letter} ")).collect(),
    ] {
        let facelets = read_in_full(&text).unwrap();
        assert_eq!((facelets.cube, facelets.note), (position("3", "R"), None), "{text}");
        assert!(resembles(&text), "{text}");
    }
}

#[test]
fn a_string_that_lacks_letters_is_never_taken_for_a_smaller_cube() {
    let without_centres: String =
        "URFDLB".chars().map(|face| format!("{face}").repeat(8)).collect();
    let in_pairs: String = without_centres.chars().step_by(2).map(|c| format!("{c}{c} ")).collect();
    for text in [&without_centres, &in_pairs, "UUUU RRRR FFFF DDDD LLLL BBB"] {
        assert!(read(text).unwrap_err().contains("do not make a cube"), "{text}");
    }
}

#[test]
fn a_title_is_passed_over_but_a_seventh_face_is_not() {
    assert_eq!(read(&format!("Sheet 1: my cube!\n\n{AFTER_R}")), Ok(position("3", "R")));
    assert!(read(&format!("UUFUUFUUF\n{AFTER_R}")).unwrap_err().starts_with("63 facelets"));
}

#[test]
fn an_error_knows_its_place_in_a_net() {
    let net = picture::net(&position("3", ""), &TextLook::default()).replacen('G', "Q", 1);
    let TextError { message, place } = read_in_full(&net).unwrap_err();
    assert_eq!(message, "facelet 16 (number 1 of face R) is Q, a seventh letter");
    assert_eq!(place, Some((4, 15)));
}

#[test]
fn any_text_gives_a_cube_of_its_letters_or_an_error() {
    let marks: Vec<char> = "URwGb05ßéX \n:'v^\x1b[".chars().collect();
    let mut random = Random::from_seed(2);
    let mut cubes = 0;
    for _ in 0..20_000 {
        let (length, kinds) = (random.below(28), 1 + random.below(marks.len()));
        let text: String = (0..length).map(|_| marks[random.below(kinds)]).collect();
        assert!(length >= 18 || !resembles(&text));
        if let Ok(Facelets { cube, letters, note: None }) = read_in_full(&text)
            && kinds <= 11
        {
            let shown =
                cube.size().facelets().map(|spot| letters[cube.sticker(spot).colour.index()]);
            let typed = text.replace(' ', "").replace('ß', "s").to_uppercase();
            assert_eq!(shown.collect::<String>().replace('ß', "s").to_uppercase(), typed);
            cubes += 1;
        }
    }
    assert!(cubes > 300);
}
