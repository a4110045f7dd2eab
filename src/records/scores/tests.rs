//! Claims about the score file, whole and damaged.

use super::*;
use crate::cube::{Puzzle, Random};

const PLAYED: &str = include_str!("../../../tests/data/scores/played_all.scores");

#[test]
fn the_short_form_holds_the_same_records_and_a_bad_line_costs_only_itself() {
    let table = read(PLAYED.as_bytes()).table;
    let short = table.to_short_bytes();
    assert!(short.starts_with(b"xrubik records 1\n3 5 averyveryverylongusername\n7 4 alice\n"));
    assert_eq!((read(&short).table.listing(), read(&short).damage), (table.listing(), None));
    let damaged = read(&[&short[..], b"113 1 amy\n"].concat());
    assert_eq!(damaged.table.listing(), table.listing());
    assert!(damaged.damage.unwrap().starts_with("line 10 "));
}

fn solve(sides: &str, orient: bool, moves: u32, user: &str) -> ScoreTable {
    ScoreTable::of_solve(Puzzle { orient, ..Puzzle::of(sides) }, moves, user)
}

fn table(text: &str) -> ScoreTable {
    read(text.as_bytes()).table
}

#[test]
fn the_originals_file_is_written_back_to_the_byte() {
    let reading = read(PLAYED.as_bytes());
    assert_eq!((reading.table.to_bytes(), reading.damage), (PLAYED.into(), None));
}

#[test]
fn the_solves_that_made_the_originals_file_make_the_same_records() {
    let mut played = ScoreTable::default();
    for (sides, orient, moves, user) in [
        ("2x1x2", false, 4, "alice"),
        ("2", false, 53, "carol"),
        ("3", false, 118, "dave"),
        ("3", true, 434, "erin"),
        ("1x3x1", false, 5, "averyveryverylongusername"),
    ] {
        assert!(played.merge(&solve(sides, orient, moves, user)));
    }
    assert!(played.entries().eq(table(PLAYED).entries()));
}

#[test]
fn a_plain_solve_fills_the_orient_entry_unless_a_face_has_a_middle() {
    let filled = |sides, orient| solve(sides, orient, 9, "a").holders().count();
    assert_eq!(["6x2x2", "1x2x3", "3x1x3", "4"].map(|s| filled(s, false)), [2, 2, 1, 1]);
    assert_eq!(["2", "3", "7x1x1"].map(|s| filled(s, true)), [2, 2, 0]);
}

#[test]
fn an_entry_of_no_moves_does_not_block_a_record() {
    let mut table = table(&PLAYED.replace("53 carol", "0 carol"));
    assert_eq!(table.record(Puzzle::of("2")), None);
    assert!(table.merge(&solve("2", false, 80, "amy")));
}

#[test]
fn any_spacing_that_the_original_reads_is_no_damage() {
    for text in [
        PLAYED.replace('\n', "\r\n"),
        PLAYED.replace(' ', " \t"),
        PLAYED.replace('\n', " "),
        PLAYED.replace(' ', "\n"),
        PLAYED.replace("\n\n", "\n").replace("53", "+053"),
        PLAYED.trim_end().to_owned(),
    ] {
        let reading = read(text.as_bytes());
        assert_eq!((reading.table, reading.damage), (table(PLAYED), None));
    }
}

#[test]
fn damage_costs_only_the_entries_that_it_touches() {
    let without_alice = PLAYED.replace("4 alice", "-1 noaccess");
    for (damaged, expected) in [
        (PLAYED.replace("4 alice", "\0\u{1}"), without_alice.as_str()),
        (PLAYED.replace("4 alice", "99999999999 alice"), &without_alice),
        (PLAYED.replace("4 alice\n", ""), &without_alice),
        (PLAYED.replace("4 alice", "4 Al 5 Ice"), &PLAYED.replace("alice", "Al_5_Ice")),
        (PLAYED.replace("dave", &"d".repeat(5000)), &PLAYED.replace("dave", &"d".repeat(119))),
        (format!("# club scores\n{PLAYED}"), PLAYED),
        (format!("{PLAYED}1 more\n"), PLAYED),
        (PLAYED[..PLAYED.find(" erin").unwrap()].to_owned(), &PLAYED.replace("434", "-1")),
    ] {
        let reading = read(damaged.as_bytes());
        assert_eq!(reading.table, table(expected), "{damaged}");
        assert!(reading.damage.is_some(), "{damaged}");
    }
}

#[test]
fn whatever_is_read_is_written_in_a_form_that_needs_no_repair() {
    let mut random = Random::from_seed(1);
    for _ in 0..1000 {
        let mut bytes = PLAYED.replace("-1", "7").into_bytes();
        for _ in 0..random.below(40) {
            let at = random.below(bytes.len());
            bytes[at] = [b'\n', b' ', random.below(256) as u8][random.below(3)];
        }
        let written = read(&bytes).table.to_bytes();
        let (pairs, more) = pairs_by_words(&written).unwrap();
        assert!(!more && pairs.iter().flatten().all(|(_, name)| name.len() <= name::LONGEST));
        assert_eq!(read(&written).damage, None);
    }
}

/// Every entry holds a record whose count tells its place.
fn full_file() -> Vec<String> {
    let entry = |place: usize| Some(ScoreEntry::new(place as u32 + 1, b"amy"));
    let bytes = ScoreTable((0..ENTRIES).map(entry).collect()).to_bytes();
    String::from_utf8(bytes).unwrap().lines().map(String::from).collect()
}

/// The number of records read, each of which must be in its own place.
fn records_kept(lines: &[String]) -> usize {
    let ScoreReading { table, damage } = read(lines.join("\n").as_bytes());
    let kept: Vec<_> = table.holders().collect();
    for holder in &kept {
        assert_eq!(place(holder.puzzle), Some(holder.moves as usize - 1), "{lines:?}");
    }
    assert!(kept.len() == ENTRIES || damage.is_some());
    kept.len()
}

#[test]
fn no_line_emptied_deleted_or_doubled_credits_a_record_to_another_puzzle() {
    let whole = full_file();
    for at in 0..whole.len() {
        let [mut emptied, mut deleted, mut doubled] = [(); 3].map(|()| whole.clone());
        emptied[at].clear();
        deleted.remove(at);
        doubled.insert(at, whole[at].clone());
        assert_eq!(records_kept(&emptied), ENTRIES - usize::from(!whole[at].is_empty()));
        // At most the group of six that holds the line is in doubt.
        assert!(records_kept(&deleted) >= ENTRIES - 6 && records_kept(&doubled) >= ENTRIES - 6);
    }
}

#[test]
fn a_deleted_and_a_doubled_line_do_not_hide_each_other() {
    let mut lines = full_file();
    lines.insert(100, lines[100].clone());
    lines.remove(2);
    assert_eq!(records_kept(&lines), ENTRIES - 6 - 4);
}

#[test]
fn a_record_whose_puzzle_is_in_doubt_is_named() {
    let mut lines: Vec<&str> = PLAYED.lines().collect();
    lines.remove(29);
    let ScoreReading { table, damage } = read(lines.join("\n").as_bytes());
    assert!(table.holders().all(|holder| holder.puzzle.orient || holder.user != "carol"));
    assert!(damage.unwrap().ends_with("no puzzle is certain for \"53 carol\" on line 29"));
}

#[test]
fn without_its_empty_lines_a_file_that_lacks_an_entry_credits_nothing() {
    let mut lines = full_file();
    lines.retain(|line| !line.is_empty());
    assert_eq!(records_kept(&lines), ENTRIES);
    lines.remove(50);
    assert_eq!(records_kept(&lines), 0);
}
