//! Claims about save files. The binary's tests check the original's own files.

use std::io;

use super::*;
use crate::cube::{Direction, Move, Puzzle, Random, Size, Spot};
use crate::formats::picture::{self, TextLook};
use crate::notation::Workload;

const HEADER: &str = "sizex: 3\nsizey: 3\nsizez: 3\norient: 0\npractice: 0\nmoves: 2\n\n";
const BLOCK: &str = "2 0 0 2 0 0 2 0 0 \n1 1 1 1 1 1 1 1 1 \n4 2 2 4 2 2 4 2 2 \n\
                     3 3 3 3 3 3 3 3 3 \n5 4 4 5 4 4 5 4 4 \n0 5 5 0 5 5 0 5 5 \n";
const TABLE: &str = "moves\tface\tpos\tdir\tcon\n1:\t2\t2\t0\t0\n2:\t4\t8\t1\t1\n";

fn file(header: &str, block: &str, table: &str) -> String {
    format!("{header}startingPosition:\n{block}{table}")
}

fn clean() -> String {
    file(HEADER, BLOCK, TABLE)
}

fn with_block(block: &str) -> String {
    file(HEADER, block, TABLE)
}

fn with_labels(labels: [&str; 6]) -> String {
    let lines = labels.iter().zip(BLOCK.lines()).map(|(label, line)| format!("{label}{line}\n"));
    with_block(&lines.collect::<String>())
}

fn respelled(colours: [&str; 6]) -> String {
    let spell =
        |mark: char| mark.to_digit(10).map_or(mark.to_string(), |n| colours[n as usize].into());
    BLOCK.chars().map(spell).collect()
}

#[track_caller]
fn assert_reads_as_clean(bytes: impl AsRef<[u8]>) {
    let outcome = read(bytes.as_ref()).map(|loaded| (write(&loaded.log), loaded.warnings));
    assert_eq!(outcome, Ok((clean(), vec![])), "{}", String::from_utf8_lossy(bytes.as_ref()));
}

fn random_log(size: Size, random: &mut Random) -> Log {
    let spots: Vec<Spot> = size.spots().collect();
    let start = Cube::scrambled(Puzzle { size, orient: random.below(2) == 0 }, random);
    let practice = random.below(2) == 0;
    let moves = (0..random.below(6)).map(|_| Move {
        spot: spots[random.below(spots.len())],
        direction: Direction::ALL[random.below(4)],
        whole: random.below(4) == 0,
    });
    Log { start, practice, moves: moves.collect() }
}

#[test]
fn what_is_written_reads_back_on_every_size() {
    let mut random = Random::from_seed(1);
    for size in Size::all_up_to(6).chain(["100x100x2".parse().unwrap()]) {
        let log = random_log(size, &mut random);
        let text = write(&log);
        let loaded = Ok(Loaded { log, warnings: vec![] });
        assert_eq!(read(text.as_bytes()), loaded);
        assert_eq!(read(text.replace('\n', " ").as_bytes()), loaded, "on one line");
    }
}

#[test]
fn the_longest_file_that_can_be_written_is_within_the_limit() {
    let start = Cube::solved(Puzzle::oriented("100".parse().unwrap()));
    let spot = Spot { face: Face::Back, position: 9999 };
    let moves = vec![Move { spot, direction: Direction::Up, whole: false }];
    let log = Log { start, practice: true, moves };
    let text = write(&log);
    let row = text.lines().last().unwrap().len() + Workload::MAX_MOVES.to_string().len();
    assert!(text.len() as u64 + row as u64 * Workload::MAX_MOVES < MAX_BYTES);
    assert_eq!(read(text.as_bytes()).unwrap().log, log);
}

#[test]
fn encodings_and_line_ends_do_not_matter() {
    // Long enough for characters and line ends to be cut by the pieces in which it is read.
    let text = "# Würfel €\n".repeat(20_000) + &clean().replace(' ', "\u{a0}");
    for mark in ["", "\u{feff}"] {
        for end in ["\n", "\r\n", "\r"] {
            let text = mark.to_owned() + &text.replace('\n', end);
            assert_reads_as_clean(&text);
            let wide =
                |order: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(order));
            for bytes in [wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
                match mark {
                    "" => assert!(read(&bytes).unwrap_err().cause.starts_with("this is not text")),
                    _ => assert_reads_as_clean(bytes),
                }
            }
            assert_eq!(read(text.replace("4\t8", "9\t8").as_bytes()).unwrap_err().line, 20_017);
        }
    }
    assert_reads_as_clean(Vec::from_iter(text.replace('€', "").chars().map(|latin| latin as u8)));
}

#[test]
fn separators_and_letter_case_do_not_matter() {
    for separator in [",", ", ", ";", "\t", " | ", "/", "\",\"", "    "] {
        assert_reads_as_clean(clean().replace([' ', '\t'], separator));
    }
    for colon in ["", " =", " :", ":="] {
        assert_reads_as_clean(clean().replace(':', colon));
    }
    assert_reads_as_clean(clean().replace(": ", "="));
    assert_reads_as_clean(clean().replace('\n', "\n\n  "));
    assert_reads_as_clean(clean().replace('\n', " # a note: 3\n"));
    assert_reads_as_clean(clean().to_uppercase() + "\x1a");
    assert_reads_as_clean(clean().replace("3\n", "3.0\n"));
}

#[test]
fn a_title_is_passed_over_whatever_words_it_uses() {
    for title in [
        "My cube\n=======\n",
        "Size 3 cube, best moves: none\n",
        "Date: 2024-05-01 12:30\nOwner: Bob\nTry: 2\n",
        "Starting position of my cube\n",
        "Practice: Monday\n",
        "// size: 4\n2 3 4\n",
    ] {
        assert_reads_as_clean(title.to_owned() + &clean());
    }
}

#[test]
fn the_header_is_read_by_name_or_else_by_order() {
    for header in [
        "size = 3, orient = 0, practice = 0, randomized = 1, and moves = 2\n",
        "Moves: 2\nPractice: no\nSize: 3 x 3 x 3\n",
        "size: 3x3x3\n",
        "Size X: 3 <cubes along x: 1-6>\nsize_y: 3 (high)\nsize-z:\n3\norient: false\n",
        "Breite: 3\nHöhe: 3\nTiefe: 3\norient: 0\nÜbung: 0\nZüge: 2\n",
    ] {
        assert_reads_as_clean(file(header, BLOCK, TABLE));
    }
    for heading in ["", "Starting position\n", "stickers: ", "Position:\n"] {
        assert_reads_as_clean(clean().replace("startingPosition:\n", heading));
    }
    assert_reads_as_clean(format!(
        ": 3 : 3 : 3 : 0 : 0 : 2 : {} : 2 2 0 0 : 4 8 1 1",
        BLOCK.replace('\n', "")
    ));
}

#[test]
fn colours_may_be_numbers_letters_or_names() {
    for colours in [
        ["1", "2", "3", "4", "5", "6"],
        ["r", "y", "w", "G", "O", "B"],
        ["U", "L", "F", "R", "D", "B"],
    ] {
        assert_reads_as_clean(with_block(&respelled(colours)));
        assert_reads_as_clean(with_block(&respelled(colours).replace(' ', "")));
    }
    assert_reads_as_clean(with_block(&respelled([
        "Red", "yellow", "WHITE", "green", "orange", "blue",
    ])));
}

#[test]
fn faces_may_be_split_labelled_or_drawn_as_a_net() {
    let marks: Vec<&str> = BLOCK.split_whitespace().collect();
    for width in [1, 3, 12, 18, 54] {
        let lines = marks.chunks(width).map(|line| line.join(" ") + "\n");
        assert_reads_as_clean(with_block(&lines.collect::<String>()));
    }
    for labels in [
        ["0: ", "1: ", "2: ", "3: ", "4: ", "5: "],
        ["Face 1\n", "Face 2\n", "Face 3\n", "Face 4\n", "Face 5\n", "Face 6\n"],
        ["U: ", "L: ", "F: ", "R: ", "D: ", "B: "],
        ["Top face:\n", "left ", "front ", "right ", "bottom ", "back "],
    ] {
        assert_reads_as_clean(with_labels(labels));
    }
    let upright =
        "200\n200\n200\n111 422 333\n111 422 333\n111 422 333\n544\n544\n544\n055\n055\n055\n";
    assert_reads_as_clean(with_block(upright));
}

#[test]
fn the_picture_that_show_prints_is_a_block_of_stickers() {
    let mut random = Random::from_seed(2);
    for size in Size::all_up_to(3) {
        let cube = Cube::scrambled(Puzzle::plain(size), &mut random);
        let text = file(&format!("size: {size}\n"), &picture::net(&cube, &TextLook::default()), "");
        assert_eq!(read(text.as_bytes()).unwrap().log.start, cube, "{text}");
    }
}

#[test]
fn moves_may_be_numbered_in_any_way_or_not_at_all() {
    for table in [
        "move #1: 2 2 0 0\nMove #2: 4 8 1 1\n",
        "1. 2 2 0 0\n2) 4 8 1 1\n",
        "2 2 0 0\n4 8 1 1",
        "Moves:\n2,2,0,0\n4,8,1,1\n",
        "7:\n2 2\n0 0\n9: 4 8 1 true\n",
    ] {
        assert_reads_as_clean(file(HEADER, BLOCK, table));
    }
}

#[test]
fn what_is_ignored_is_reported() {
    for (text, warning) in [
        (clean() + "3: 0 0 0 0\n", "18: left over"),
        (clean() + "R U2 F\n", "18: \"R\" is not a move"),
        (clean().replace("moves: 2", "moves: 2\nspeed: 4"), "7: this field is not known"),
        (clean().replace("1\t1\n", "1\t2\n"), "17: control 2 is taken as 1"),
    ] {
        let loaded = read(text.as_bytes()).unwrap();
        assert_eq!(write(&loaded.log), clean());
        assert!(matches!(&loaded.warnings[..], [only] if only.starts_with(warning)), "{loaded:?}");
    }
}

#[test]
fn damage_is_refused_with_its_line_and_cause() {
    let edited = |old, new| clean().replacen(old, new, 1);
    let oriented = BLOCK.replace(' ', " 0 ");
    let rotations = "1: 0 0 0 1\n".repeat(17_000);
    for (text, start) in [
        (edited("sizey: 3\n", ""), "7: sizey is missing"),
        (edited("sizey: 3", "sizey:"), "2: the value is missing"),
        (edited("sizey: 3", "sizey: 3.5"), "2: \"3.5\" is not a size"),
        (edited("sizey: 3", "size: 4"), "2: 4 contradicts"),
        (edited("orient: 0", "orient: maybe"), "4: orient maybe is not 0 or 1"),
        (edited("moves: 2", "moves: -5"), "6: the count of moves -5"),
        (edited("moves: 2", "moves: 1,000"), "6: 000 follows"),
        (edited("0 0 \n1", "0\n0 1"), "9: face 0 has 8 stickers"),
        (edited("3 3 3 ", "3 3 3 3 "), "12: face 3 has 10 stickers"),
        (edited("3 3 3 ", "3 6 3 "), "12: colour 6 is not"),
        (edited("2 0 0", "2 O 0"), "9: colour O is not"),
        (edited("3 3 3 ", "3 pink 3 "), "12: colour pink is not"),
        (
            edited("0 5 5 0 5 5 0 5 5 \nmoves\tface\tpos\tdir\tcon\n", ""),
            "13: the stickers end after 5",
        ),
        (with_block(""), "8: the stickers are missing"),
        (with_block(&oriented), "12: more stickers than a 3x3x3 with orient: 0"),
        (
            with_block(&oriented.replacen("3 0", "3 4", 1)).replace("ent: 0", "ent: 1"),
            "12: orientation 4",
        ),
        (with_labels(["U: ", "R: ", "F: ", "D: ", "L: ", "B: "]), "12: face D is out of order"),
        (edited("2\t2\t0\t0", "2\t2\t0"), "16: the move ends before its control"),
        (edited("2\t2\t0\t0", "2\t2\t0\t0\t0"), "16: a move has four numbers"),
        (file(HEADER, BLOCK, "1 2 2 0 0\n2 4 1 1\n"), "16: the move ends before its control"),
        (
            file("size: 100\n", &"0".repeat(60_000), &format!("\n{rotations}")),
            "16670: too many moves",
        ),
    ] {
        let message = read(text.as_bytes()).unwrap_err().to_string();
        assert!(message.starts_with(start), "{start} / {message}");
    }
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    let text = clean();
    for length in 0..text.len() - 1 {
        assert!(read(&text.as_bytes()[..length]).is_err(), "{length}");
    }
}

#[test]
fn an_endless_stream_is_given_up_early() {
    for start in [String::new(), clean()] {
        for byte in [0xff, b'\n', b'x', b'#'] {
            let mut stream = start.as_bytes().chain(io::repeat(byte)).take(1 << 30);
            assert!(read_from(&mut stream).unwrap_err().cause.starts_with("too long"));
            assert!((1 << 30) - stream.limit() < 5 << 20);
        }
    }
}

#[test]
fn any_bytes_give_an_error_or_a_game_that_can_be_saved_again() {
    let mut random = Random::from_seed(3);
    let sizes: Vec<Size> = Size::all_up_to(3).collect();
    let logs: Vec<String> =
        sizes.iter().map(|&size| write(&random_log(size, &mut random))).collect();
    let likely = b"0123456789 \n:-#.xRW";
    let mut opened = 0;
    for _ in 0..20_000 {
        let mut bytes = logs[random.below(logs.len())].clone().into_bytes();
        for _ in 0..=random.below(4) {
            let at = random.below(bytes.len());
            let end = bytes.len().min(at + random.below(3).pow(3));
            let choices = [random.below(256) as u8, likely[random.below(likely.len())]];
            bytes.splice(at..end, [choices[random.below(2)]]);
        }
        if let Ok(Loaded { log, .. }) = read(&bytes) {
            assert_eq!(read(write(&log).as_bytes()).unwrap().log.position(), log.position());
            opened += 1;
        }
    }
    assert!((1000..19_000).contains(&opened), "{opened}");
}

#[test]
fn a_game_beyond_the_limits_is_saved_from_a_later_position_and_reads_again() {
    let size = Size::cube(100);
    // Each rotation carries 60,000 stickers, so 16,666 of them are the most that can be read.
    let rotation = Move::twist(size, Face::Up, true, true);
    let start = Cube::solved(Puzzle::plain(size));
    let log = Log { start, practice: true, moves: vec![rotation; 16_667] };
    assert_eq!(surplus(&log), 1);
    let read = read(write(&log).as_bytes()).unwrap().log;
    assert!(read.start == log.start.after([rotation.turn(size)]) && read.moves == log.moves[1..]);
    assert_eq!(surplus(&read), 0);
}
