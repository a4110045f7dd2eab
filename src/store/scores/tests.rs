//! The guarantees of `docs/records.md`, on real files.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::symlink;
use std::process::Stdio;
use std::sync::Barrier;
use std::thread;

use super::*;
use crate::cube::{Puzzle, Size};
use crate::records::scores;
use crate::store::own_process;

const PLAYED: &str = include_str!("../../../tests/data/scores/played_all.scores");
const STORED: Submission = Submission { is_record: true, trouble: None };
const BEATEN: Submission = Submission { is_record: false, trouble: None };
const CUBE: Puzzle = Puzzle::plain(Size::STANDARD);

/// A folder with a shared score file and a player's data directory.
fn open(folder: &Path) -> Scores {
    Scores::at(folder.join(NAME), Some(folder.join("data")))
}

fn with_file(contents: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(NAME), contents).unwrap();
    folder
}

fn text(folder: &Path) -> String {
    fs::read_to_string(folder.join(NAME)).unwrap()
}

fn names(folder: &Path) -> Vec<String> {
    let name = |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string();
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().flat_map(name).collect();
    names.sort();
    names
}

fn best(scores: &Scores) -> Option<u32> {
    scores.table().record(CUBE).map(|record| record.moves)
}

#[test]
fn the_local_file_comes_first_then_the_systems_then_the_players() {
    let folder = tempfile::tempdir().unwrap();
    let [local, system, data] = ["local", "system", "data"].map(|name| folder.path().join(name));
    assert_eq!(default_path(&local, &system, None), local);
    assert_eq!(default_path(&local, &system, Some(&data)), data.join(NAME));
    for file in [&system, &local] {
        fs::write(file, "").unwrap();
        assert_eq!(&default_path(&local, &system, Some(&data)), file);
    }
}

#[test]
fn nothing_is_created_until_the_first_record() {
    let home = tempfile::tempdir().unwrap();
    let data = home.path().join("share/xrubik");
    let mut scores = Scores::at(data.join(NAME), Some(data.clone()));
    assert!(!scores.refresh());
    assert_eq!(scores.submit(CUBE, 0, "amy"), BEATEN);
    assert_eq!(scores.submit(Puzzle::of("7"), 9, "amy"), BEATEN);
    assert!(names(home.path()).is_empty());
    assert_eq!(scores.submit(CUBE, 90, "amy"), STORED);
    assert_eq!(names(&data), [NAME]);
    assert_eq!(text(&data).lines().nth(49), Some("90 amy"));
    assert!(scores.take_warnings().is_empty());
}

#[test]
fn a_tie_loses_and_a_win_changes_one_line() {
    let folder = with_file(PLAYED);
    let mut scores = open(folder.path());
    assert_eq!(scores.submit(CUBE, 118, "amy"), BEATEN);
    assert_eq!(text(folder.path()), PLAYED);
    assert_eq!(scores.submit(CUBE, 117, "Amy Lee"), STORED);
    assert_eq!(text(folder.path()), PLAYED.replace("118 dave", "117 Amy_Lee"));
}

#[test]
fn records_set_by_others_are_noticed_and_respected() {
    let folder = with_file(PLAYED);
    let [mut watcher, mut slower, mut faster] = [(); 3].map(|()| open(folder.path()));
    assert_eq!(faster.submit(CUBE, 50, "amy"), STORED);
    assert_eq!(slower.submit(CUBE, 60, "bob"), BEATEN);
    assert!(watcher.refresh());
    assert!(!watcher.refresh());
    assert_eq!([best(&watcher), best(&slower)], [Some(50); 2]);
}

#[test]
fn twenty_writers_at_once_lose_nothing() {
    // A second name for the file forces the way of writing that a closed folder does.
    for (exists, is_linked) in [(false, false), (true, false), (true, true)] {
        let folder = if exists { with_file("") } else { tempfile::tempdir().unwrap() };
        let folder = folder.path();
        if is_linked {
            fs::hard_link(folder.join(NAME), folder.join("link")).unwrap();
        }
        let own = Size::all_up_to(6).filter(|&size| size == size.sorted() && size != CUBE.size);
        let own: Vec<(Size, u32)> = own.zip(10..30).collect();
        let start = Barrier::new(own.len());
        thread::scope(|scope| {
            for &(size, moves) in &own {
                let start = &start;
                scope.spawn(move || {
                    let mut scores = open(folder);
                    start.wait();
                    assert!(scores.submit(Puzzle::plain(size), moves, "amy").is_record);
                    scores.submit(CUBE, moves, "amy");
                });
            }
        });
        // On a very slow disk some records wait for the next run.
        open(folder).refresh();
        let filed = scores::read(text(folder).as_bytes());
        assert_eq!(filed.damage, None);
        for (size, moves) in own.into_iter().chain([(CUBE.size, 10)]) {
            assert_eq!(filed.table.record(Puzzle::plain(size)).unwrap().moves, moves);
        }
    }
}

#[test]
fn a_killed_writer_leaves_a_whole_file_and_no_lock() {
    if let Some(folder) = own_process::folder() {
        let mut scores = open(&folder);
        for moves in (1..100_000).rev() {
            // Names of changing length move everything after them.
            scores.submit(Puzzle::of("4"), moves, &"a".repeat(moves as usize % 9 + 1));
            eprintln!("{moves}");
        }
        return;
    }
    for round in 0..24 {
        let folder = with_file(PLAYED);
        let folder = folder.path();
        if round % 2 == 1 {
            fs::hard_link(folder.join(NAME), folder.join("link")).unwrap();
        }
        let mut command = own_process::command(folder);
        let mut writer = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut told = BufReader::new(writer.stderr.take().unwrap()).lines();
        let confirmed: u32 = told.nth(round).unwrap().unwrap().parse().unwrap();
        // Not a wait for anything: it spreads the kills over the steps of a write.
        thread::sleep(std::time::Duration::from_micros(97 * round as u64));
        writer.kill().unwrap();
        writer.wait().unwrap();

        let mut scores = open(folder);
        assert!(scores.take_warnings().is_empty());
        assert!(scores.table().record(Puzzle::of("4")).unwrap().moves <= confirmed);
        assert!(!scores.table().clone().merge(&scores::read(PLAYED.as_bytes()).table));
        scores.refresh();
        assert!(!names(folder).iter().any(|name| name.ends_with(".tmp")));
        assert_eq!(scores.submit(CUBE, 1, "bob"), STORED);
    }
}

#[test]
fn a_record_that_fits_nowhere_is_reported_and_written_when_there_is_room() {
    own_process::run(|folder| {
        fs::write(folder.join(NAME), PLAYED).unwrap();
        let mut scores = open(folder);
        own_process::limit_file_size(Some(8));
        let submission = scores.submit(CUBE, 50, "amy");
        assert!(submission.is_record);
        assert!(submission.trouble.unwrap().contains("too large; the record is lost unless"));
        assert_eq!((text(folder).as_str(), best(&scores)), (PLAYED, Some(50)));
        own_process::limit_file_size(None);
        assert_eq!(scores.submit(CUBE, 70, "amy"), BEATEN);
        assert_eq!(text(folder), PLAYED.replace("118 dave", "50 amy"));
    });
}

#[test]
fn a_record_that_fitted_nowhere_is_tried_again_at_exit() {
    own_process::run(|folder| {
        // With room for everything, and with room only for the short file of pending records.
        for (room, moves) in [(None, 50), (Some(100), 40)] {
            let mut scores = open(folder);
            own_process::limit_file_size(Some(8));
            assert!(scores.submit(CUBE, moves, "amy").trouble.is_some());
            own_process::limit_file_size(room);
            drop(scores);
            assert_eq!(best(&open(folder)), Some(moves));
        }
        own_process::limit_file_size(None);
    });
}

#[test]
fn a_record_waits_in_the_players_folder_while_the_file_is_locked_and_goes_back_later() {
    let folder = with_file(PLAYED);
    let folder = folder.path();
    let stuck = File::open(folder.join(NAME)).unwrap();
    stuck.lock().unwrap();
    let submission = open(folder).submit(CUBE, 50, "amy");
    assert!(submission.is_record);
    assert!(submission.trouble.unwrap().contains("locked; the record is kept in your data"));
    stuck.unlock().unwrap();

    let another_contest = Scores::at(folder.join("other"), Some(folder.join("data")));
    assert_eq!(best(&another_contest), None);
    let mut next_run = open(folder);
    assert_eq!((text(folder).as_str(), best(&next_run)), (PLAYED, Some(50)));
    next_run.refresh();
    assert_eq!(text(folder), PLAYED.replace("118 dave", "50 amy"));
    assert!(!next_run.pending.as_ref().unwrap().exists());
}

#[test]
fn the_originals_stale_lock_holds_nothing_up_and_what_it_emptied_is_put_back() {
    let folder = with_file(PLAYED);
    let folder = folder.path();
    let mut scores = open(folder);
    fs::write(folder.join("rubik.scores.lock"), "").unwrap();
    fs::write(folder.join(NAME), "").unwrap();
    assert_eq!(scores.submit(CUBE, 50, "amy"), STORED);
    let expected = PLAYED.replace("118 dave", "50 amy").replace("0 guest", "-1 noaccess");
    assert_eq!(text(folder), expected);
}

#[test]
fn a_file_emptied_on_purpose_stays_empty() {
    let folder = with_file(PLAYED);
    let mut scores = open(folder.path());
    fs::write(folder.path().join(NAME), "").unwrap();
    assert!(scores.refresh());
    assert_eq!(scores.table(), &ScoreTable::default());
}

#[test]
fn a_damaged_file_is_reported_once_and_copied_before_each_repair() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for backup in ["rubik.scores.damaged", "rubik.scores.damaged-2"] {
        let damaged = PLAYED.replacen("4 alice", backup, 1);
        fs::write(folder.join(NAME), &damaged).unwrap();
        let mut scores = open(folder);
        assert!(scores.take_warnings()[0].contains("line 8 is not a count and a name"));
        assert_eq!(scores.submit(CUBE, 50, "amy"), STORED);
        assert!(matches!(&scores.take_warnings()[..], [only] if only.ends_with(backup)));
        assert_eq!(fs::read_to_string(folder.join(backup)).unwrap(), damaged);
        let repaired = PLAYED.replacen("4 alice", "-1 noaccess", 1).replace("118 dave", "50 amy");
        assert_eq!(text(folder), repaired);
    }
}

#[test]
fn a_link_stays_a_link_even_to_a_file_that_is_yet_to_be_made() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::create_dir(folder.join("club")).unwrap();
    symlink("club/rubik.scores", folder.join(NAME)).unwrap();
    for moves in [60, 50] {
        assert_eq!(open(folder).submit(CUBE, moves, "amy"), STORED);
        assert!(folder.join(NAME).is_symlink());
        assert_eq!(best(&open(&folder.join("club"))), Some(moves));
    }
}

#[test]
fn a_pipe_a_folder_or_a_huge_file_is_left_alone_and_the_record_kept() {
    let obstacles: [fn(&Path); 3] = [
        |path| rustix::fs::mkfifoat(rustix::fs::CWD, path, 0o600.into()).unwrap(),
        |path| fs::create_dir(path).unwrap(),
        |path| File::create(path).unwrap().set_len(1 << 30).unwrap(),
    ];
    for make in obstacles {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(NAME);
        make(&path);
        let before = file::stamp(&path);
        let mut scores = open(folder.path());
        assert!(scores.submit(CUBE, 50, "amy").trouble.is_some());
        assert_eq!(scores.take_warnings().len(), 1);
        assert!(file::stamp(&path) == before);
        assert_eq!(best(&open(folder.path())), Some(50));
    }
}
