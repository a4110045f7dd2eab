//! Claims about reading and writing together. The binary's tests check each dialect's vectors.

use itertools::iproduct;
use strum::VariantArray;

use super::comments::Comment;
use super::*;
use crate::cube::{Axis, Cube, Puzzle, Random, Size, Turn};

/// Single layers, blocks and rotations.
pub fn every_turn(size: Size) -> impl Iterator<Item = Turn> {
    let layers = 0..size.longest_side();
    iproduct!(Axis::ALL, layers.clone(), layers, 1..4).filter_map(
        move |(axis, first, last, quarters)| Turn::new(size, axis, first..=last, quarters),
    )
}

fn standard(text: &str, dialect: Dialect, size: &str) -> String {
    let size = size.parse().unwrap();
    parse(text, dialect, size).map_or_else(|error| error.to_string(), |turns| write(&turns, size))
}

#[test]
fn standard_notation_reads_back_as_the_same_turns() {
    for size in Size::all_up_to(6).chain(["100x100x13".parse().unwrap()]) {
        let turns: Vec<Turn> = every_turn(size).filter(|turn| turn.layers().count() < 14).collect();
        let text = write(&turns, size);
        assert_eq!(text.split(' ').count(), turns.len());
        assert_eq!(parse(&text, Dialect::Wca, size), Ok(turns));
    }
}

#[test]
fn what_a_dialect_writes_it_reads_back_with_the_same_effect() {
    for size in Size::all_up_to(5) {
        let solved = Cube::solved(Puzzle::oriented(size));
        for &dialect in Dialect::VARIANTS {
            let sayable = |&turn: &Turn| write_in(dialect, &[turn], size).is_some();
            let turns: Vec<Turn> = every_turn(size).filter(sayable).collect();
            assert!(turns.len() >= 3);
            for pair in turns.windows(2) {
                let text = write_in(dialect, pair, size).unwrap();
                let read = parse(&text, dialect, size).unwrap();
                assert_eq!(solved.after(read), solved.after(pair.to_vec()), "{size} {text}");
            }
        }
    }
}

#[test]
fn each_dialect_is_written_in_its_own_words() {
    let size = Size::STANDARD;
    let written = |dialect, text| write_in(dialect, &wca(text, size), size);
    assert_eq!(written(Dialect::Gitelson, "R U' F2 y'").unwrap(), "r au 2f or");
    assert_eq!(written(Dialect::Tezel, "D M Uw E2").unwrap(), "U+ M- (T&E)+ E++");
    assert_eq!(written(Dialect::Bowen, "Rw' U2").unwrap(), "RR- U2");
    assert_eq!(written(Dialect::Ideal, "R M"), None);
}

#[test]
fn pasted_forms_mean_what_their_authors_meant() {
    for (text, meant) in [
        ("R2' F'2 U'3", "R2 F2 U"),
        ("R, U, R', U'.", "R U R' U'"),
        ("Ri U⁻¹ F³ X RW", "R' U' F' x Rw"),
        ("Ｒ　Ｕ＇\u{200b}F", "R U' F"),
        ("R // cross\r\nU /* pair */ F # done", "R U F"),
        ("R4 U0 F100000000000000000000000001", "F"),
        ("(R U)*2 (F)×2 (D) x3 (L)^2 (B) x2", "R U R U F F D D D L L B B"),
        ("(R U) x 3 F 2(L D')", "R U R U R U F L D' L D'"),
        ("(R) x2' (U) x 3r (F)\nx2 R3(U)", "R x2 U x x F x2 R' U"),
        ("R U; F\tD", "R U F D"),
        ("Cross: R; U", "R U"),
        ("(R U)'2 (F)0 ()999999999999999999999", "U' R' U' R'"),
        ("[R U] {F D}'", "R U D' F'"),
        ("[F: R, U]", "F R U R' U' F'"),
        ("[(R, U), D]", "R U D U' R' D'"),
        ("", ""),
    ] {
        assert_eq!(standard(text, Dialect::Wca, "3"), meant, "{text}");
    }
    assert_eq!(standard("F2RUF2RULF2R2", Dialect::Ddn, "3"), "F2 R F2 U F2 R2");
    assert_eq!(standard("(ru)2f-(d)2-oar", Dialect::Gitelson, "3"), "R U F2 D D z' R");
    assert_eq!(standard("U+ M− (“Fix”; “Come up”)", Dialect::Tezel, "3"), "D M");
    assert_eq!(standard("(Rr)2", Dialect::Classic, "4x2x3"), "Rw2");
}

#[test]
fn what_surrounds_the_moves_is_not_read_as_moves() {
    for text in [
        "B3 D1 (2f)",
        "B3 D1 (21f)",
        "B3 D1  (4f*)\r\n",
        "B' D (2f*, 2q) // optimal",
        "B' D (2 moves)",
        "B' D (2 HTM).",
        "B' D (2)",
        "B' (1f)\nD (1f)",
        "B' (1/1)\nD (1/2)",
        "“B' D”",
        "\"B' D\"\n",
        "'B' D'",
        "‘B’ D’",
        "`B' D`",
        "```\nB' D\n```",
        "```json\n[\"B'\", \"D\"]\n```",
        "„B' D“",
        "«B' D»",
        "\"B3 D1 (2f)\" // quoted",
        "['Bi', 'D']",
        "[\"B'\", 'D']",
        "['B\\'', 'D',]",
        "[\n  \"B'\",\n  \"D\"\n]",
        "('B'', 'D')",
        "“B'” “D”",
        "“Opening”\nB' D",
        "3. 21.46   B' D",
        "12) (1:02.34+)\tB' D   @2024-05-01 12:00:00",
        "1. DNF(9,87)[pop] B' D",
        "1. B'\n2. D",
        "- B'\n* D",
        "T-perm: B' D",
        "U perm (b): “B' D”",
        "OLL #21: B' D",
        "Cross: B'\nF2L #1: D",
        "Sexy: B' D",
        "Time: 21.46\nScramble: B' D",
        "4;21.07;;B' D;2026-02-03 09:10:11;21.07",
        "\"4\";\"DNF(21.07)\";\"a pop; oh\";\"B' D\";\"2026-02-03 09:10:11\"",
        "Antisune\tB' D",
        "U perm\tB'\tfast // note; more\nT\tD\t",
        "1. 9.10=2.00+7.10   B' D",
        "B' #1: first\nD // note: last",
    ] {
        assert_eq!(standard(text, Dialect::Wca, "3"), "B' D", "{text}");
    }
}

#[test]
fn brackets_that_only_look_like_a_length_are_still_moves() {
    for (text, meant) in [
        ("(2f)", "Fw"),
        ("R U (2f) D", "R U Fw D"),
        ("R U (2f)2", "R U Fw Fw"),
        ("R U (2R)", "R U 2R"),
        ("R U (2f, 3f)", "R U Fw 3Fw"),
        ("[R U\nF: D]", "R U F D F' U' R'"),
    ] {
        assert_eq!(standard(text, Dialect::Wca, "5"), meant, "{text}");
    }
    assert_eq!(standard("r u (2f)", Dialect::Gitelson, "3"), "R U F2");
}

#[test]
fn moves_on_the_inverse_scramble_are_undone_last() {
    assert_eq!(standard("F ^(D B2) L", Dialect::Wca, "3"), "F L B2 D'");
    assert_eq!(standard("^(R) (U)^2 ^(F D)", Dialect::Wca, "3"), "U U D' F' R'");
}

#[test]
fn a_comment_describes_the_turns_before_it_on_its_line_or_else_those_after_it() {
    let text = "// A solve\ny // look\nD\nR U /* one */ F # two\nOLL: L B\n(R // in\n U)'\n// end";
    let read = parse_annotated(text, Dialect::Wca, Size::STANDARD).unwrap();
    let described = |comment: &Comment| {
        format!("{}={}", comment.text, write(&read.turns[comment.turns.clone()], Size::STANDARD))
    };
    assert_eq!(
        read.comments.iter().map(described).collect::<Vec<_>>(),
        ["A solve=", "look=y", "one=R U", "two=F", "OLL=L B", "in=U' R'", "end="]
    );
}

#[test]
fn any_turns_read_back_however_they_are_dressed() {
    let mut random = Random::from_seed(4);
    for size in Size::all_up_to(4) {
        let all: Vec<Turn> = every_turn(size).collect();
        for count in 1..8 {
            let turns: Vec<Turn> = (0..count).map(|_| all[random.below(all.len())]).collect();
            let text = write(&turns, size);
            for dressed in [
                format!("{text} ({count}f)"),
                format!("'{text}'"),
                format!("“{text}”"),
                format!("['{}']", text.replace(' ', "', '")),
                format!("[\"{}\"]", text.replace(' ', "\",\"")),
                format!("{count}. 1{count}.05 {text}"),
                format!("Step {count}: {}", text.replace(' ', "\r\n7. ")),
            ] {
                assert_eq!(parse(&dressed, Dialect::Wca, size).as_ref(), Ok(&turns), "{dressed}");
            }
        }
    }
}

#[test]
fn an_error_gives_the_column_and_the_cause() {
    for (text, size, start) in [
        ("R’ U² Q", "3", "column 7: \"Q\" does not start a move in wca"),
        ("R\nU Q", "3", "line 2, column 3: "),
        ("U R", "3x2x3", "column 3: R is a quarter turn, but on 3x2x3 that layer is not square"),
        ("M", "4", "column 1: M needs a central slice"),
        ("M' U2 M", "4", "column 1: M' needs a central slice; 4x4x4 has none there: write m "),
        ("R U F (2f)", "3", "column 7: (2f) may be a turn or a count"),
        ("R U [2f]", "3", "column 5: [2f] may be a turn or a count"),
        ("R U (2F)", "3", "column 5: (2F) may be a turn or a count"),
        ("R U (x2)", "3", "column 5: (x2) may be a turn or a count"),
        ("F (L U L' U') x2 F'", "3", "column 15: x2 is ambiguous"),
        ("L' U' L U x3", "3", "column 11: x3 is ambiguous: write (...)3 to repeat"),
        ("R U R' U' x6", "3", "column 11: x6 is ambiguous"),
        ("R U (x3)", "3", "column 6: x3 is ambiguous"),
        ("F R U sexy", "3", "column 7: \"sexy\" is a word"),
        ("R U Fixed", "3", "column 5: \"Fixed\" is a word"),
        ("“F R” U", "3", "column 7: some moves are in quotes"),
        ("U “F R”", "3", "column 3: these quotes may hold moves or a remark"),
        ("Sune\tR U\tL U", "3", "column 1: several fields may hold the moves"),
        ("F\tR' U' F'", "3", "column 1: several fields may hold the moves"),
        ("R U; F Q", "3", "column 8: \"Q\" does not start a move"),
        ("1;9.50;R\n2;8.25;U", "3", "line 2, column 1: a second timed scramble"),
        ("4,21.07,,L2 F D' B,2026-02-03 09:10:11", "3", "column 1: \"4,21.07,,L2 F D"),
        ("(R U) (2)", "3", "column 8: a number must touch"),
        ("R U: F", "3", "column 1: \"R U\" may be a name or moves"),
        ("R U then: F", "3", "column 1: \"R U then\" may be a name or moves"),
        ("1. 9.50 R\n2. 8.25 U", "3", "line 2, column 4: a second timed scramble"),
        ("F (switch) D", "3", "column 3: (switch) is fewest-moves inverse notation"),
        ("(F ^(D))", "3", "column 4: ^ belongs before"),
        ("['R', 'Q']", "3", "column 8: \"Q\" does not start a move"),
        ("\"R U\" F", "3", "column 7: some moves are in quotes"),
        ("R \"sexy\"", "3", "column 3: "),
        ("“F R” (2f)", "3", "column 8: some moves are in quotes"),
        ("“hello”", "3", "column 2: \"h\" does not start a move"),
        ("https://example.org/", "3", "column 1: "),
        ("m", "2", "column 1: m needs an inner slice"),
        ("R 4Rw", "3", "column 3: 4Rw goes deeper than 3x3x3"),
        ("0R", "3", "column 1: 0R names no layer"),
        ("3-2Rw", "4", "column 1: 3-2Rw names no layer"),
        ("R 2", "3", "column 3: a number must touch"),
        ("R (U", "3", "column 3: this bracket has no )"),
        ("R U)", "3", "column 4: ) closes nothing"),
        ("[R, U, F]", "3", "column 6: , in place of ]"),
        ("R /* U", "3", "column 3: this comment has no */"),
        ("(R U)x2", "3", "column 6: x2 is ambiguous"),
        ("[r] U", "3", "column 2: older texts mean a rotation"),
    ] {
        let message = standard(text, Dialect::Wca, size);
        assert!(message.starts_with(start), "{text}: {message}");
    }
}

#[test]
fn an_error_suggests_the_dialects_that_read_the_text() {
    assert!(standard("lar-f-ral", Dialect::Wca, "3").ends_with("; try -notation gitelson"));
    assert!(standard("R+ B-", Dialect::Wca, "3").ends_with("; try -notation tezel or ideal"));
    assert!(!standard("R+ Q-", Dialect::Wca, "3").contains("try"));
}

#[test]
fn the_limits_are_exact_and_named() {
    let count = |text| parse(text, Dialect::Wca, Size::STANDARD).unwrap().len();
    assert_eq!(count("(R U)5000000"), 10_000_000);
    let nested = |depth| format!("{}R{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(count(&nested(100)), 1);
    for (text, size, cause) in [
        ("(R U)5000000 F", "3", "10 million moves"),
        ("((((R)999)999)999)999", "3", "10 million moves"),
        ("99999999999(R U F)99999999999", "3", "10 million moves"),
        ("(5Rw2)1000001", "6", "10 million moves"),
        (&format!("{}R{}", "[R,".repeat(40), "]".repeat(40)), "3", "10 million moves"),
        (&"((R)9000000)0".repeat(1000), "3", "10 million moves"),
        ("(x)20000", "100", "million stickers"),
        (&nested(100_000), "3", "100 deep"),
    ] {
        assert!(standard(text, Dialect::Wca, size).contains(cause), "{cause}");
    }
}

#[test]
fn any_text_gives_turns_or_an_error_inside_it() {
    let marks: Vec<char> =
        "RUFMETrufdaoxw023^.@\"\\`'’²⁻¹+-&()[]{},:/*“”# \n\t;\0é".chars().collect();
    let sizes: Vec<Size> = Size::all_up_to(4).collect();
    let mut random = Random::from_seed(3);
    for round in 0..200_000 {
        let text: String =
            (0..random.below(12)).map(|_| marks[random.below(marks.len())]).collect();
        let size = sizes[random.below(sizes.len())];
        match parse_annotated(&text, Dialect::VARIANTS[round % 7], size) {
            Ok(Annotated { turns, comments, .. }) => {
                assert!(comments.iter().all(|one| turns.get(one.turns.clone()).is_some()));
                assert_eq!(parse(&write(&turns, size), Dialect::Wca, size), Ok(turns));
            }
            Err(error) => {
                let line = text.split('\n').nth(error.line - 1).unwrap();
                assert!(error.column <= line.chars().count() + 1, "{text:?}: {error}");
                assert!(!error.to_string().contains('\n'), "{text:?}: {error}");
            }
        }
    }
}
