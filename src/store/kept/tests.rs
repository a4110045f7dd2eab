use std::fs;
use std::os::unix::fs::MetadataExt;
use std::time::Instant;

use super::*;
use crate::cube::{Face, Move, Puzzle, Size};
use crate::formats::snapshot;
use crate::formats::stored::samples::snapshot as sample;
use crate::game::{Game, Log, Progress, TimedTurn};

/// The folder is yet to be made, and goes with its home.
fn new_folder() -> (tempfile::TempDir, Folder) {
    let home = tempfile::tempdir().unwrap();
    let folder = Folder(home.path().join("unfinished"));
    (home, folder)
}

fn store(folder: &Folder) -> KeptGames {
    KeptGames::new(Ok(folder.clone()), drop)
}

fn keep(folder: &Folder, game: Snapshot) {
    let (mut store, summary) = (store(folder), game.summary());
    let id = store.add(game, summary);
    store.release(id);
    store.flush().unwrap();
}

/// Takes each game, and lets it go again.
fn all_in(folder: &Folder) -> Vec<Snapshot> {
    let mut store = store(folder);
    store.list().iter().map(|game| store.take(game.id).unwrap()).collect()
}

/// Much faster than keeping it, as nothing waits for the disk.
fn plant(folder: &Folder, serial: usize, game: &Snapshot) {
    fs::create_dir_all(folder.path()).unwrap();
    let bytes = [snapshot::write(game), snapshot::write_summary(&game.summary())].concat();
    fs::write(folder.path().join(format!("{serial}-{serial:x}.jsonl")), bytes).unwrap();
}

#[test]
fn games_come_back_latest_first_and_those_that_another_program_holds_are_hidden() {
    let (_home, folder) = new_folder();
    assert!(all_in(&folder).is_empty());
    (0..25).for_each(|seed| keep(&folder, sample(seed)));
    assert_eq!(all_in(&folder), (0..25).rev().map(sample).collect::<Vec<_>>());
    let mut to_be_killed = store(&folder);
    let latest = to_be_killed.list()[0].id;
    to_be_killed.take(latest).unwrap();
    assert_eq!(all_in(&folder)[0], sample(23));
    assert!(store(&folder).take(latest).unwrap_err().contains("another xrubik"));
    drop(to_be_killed);
    assert_eq!(all_in(&folder)[0], sample(24));
}

#[test]
fn past_a_thousand_the_least_played_go_and_unplayed_scrambles_push_out_nothing() {
    let (_home, folder) = new_folder();
    let long = sample(1);
    let cut_to = |turns: usize, is_played| {
        let progress = Progress { cursor: turns, is_played, ..long.progress };
        Snapshot { turns: long.turns[..turns].to_vec(), progress, ..long.clone() }
    };
    let kept_with = |work| {
        folder.games().iter().filter(|game| game.summary().map(|one| one.work) == work).count()
    };
    plant(&folder, 1, &long);
    fs::write(folder.path().join("2-2.jsonl"), "{\"version\":2}").unwrap();
    (3..40).for_each(|serial| plant(&folder, serial, &cut_to(0, false)));
    keep(&folder, cut_to(0, false));
    assert_eq!([Some(0), Some(21), None].map(kept_with), [20, 1, 1]);
    (100..1100).for_each(|serial| plant(&folder, serial, &cut_to(1, true)));
    keep(&folder, cut_to(2, true));
    assert_eq!([Some(0), Some(2), Some(3), Some(21), None].map(kept_with), [0, 997, 1, 1, 1]);
}

#[test]
fn programs_that_quit_together_all_keep_their_games() {
    let (_home, folder) = &new_folder();
    thread::scope(|scope| {
        (0..10).for_each(|seed| _ = scope.spawn(move || keep(folder, sample(seed))))
    });
    let kept = all_in(folder);
    assert!((0..10).all(|seed| kept.contains(&sample(seed))));
}

#[test]
fn a_damaged_game_is_set_aside_and_a_later_one_left_alone() {
    let (_home, folder) = new_folder();
    keep(&folder, sample(1));
    fs::write(folder.path().join("2-a.json"), "{\"version\":2}").unwrap();
    fs::write(folder.path().join("3-b.json"), "{\"vers").unwrap();
    let (to_test, reports) = mpsc::channel();
    let mut store = KeptGames::new(Ok(folder.clone()), move |why| to_test.send(why).unwrap());
    for trouble in ["damaged: it is cut short", "2-a.json needs a later xrubik"] {
        assert_eq!(store.list().len(), 1);
        assert!(reports.try_recv().unwrap().contains(trouble));
    }
    assert_eq!(fs::read(folder.path().join("3-b.damaged")).unwrap(), b"{\"vers");
    assert!(folder.path().join("2-a.json").exists());
}

#[test]
fn a_game_that_cannot_be_read_just_now_is_not_set_aside() {
    let (_home, folder) = new_folder();
    keep(&folder, sample(1));
    let huge = folder.path().join("2-a.json");
    fs::File::create(&huge).unwrap().set_len(1 << 30).unwrap();
    assert!(store(&folder).take(KeptId(0xa)).unwrap_err().starts_with("cannot read"));
    assert!(huge.exists());
}

fn turn(game: &mut Game, id: KeptId, store: &mut KeptGames) {
    let (size, now) = (game.size(), Instant::now());
    game.make(TimedTurn::of_move(size, Move::twist(size, Face::Up, true, false)), now).unwrap();
    store.update(id, game.take_update(now), game.summary());
}

fn practice_game(moves: usize) -> Game {
    let start = Cube::solved(Puzzle::plain(Size::STANDARD));
    let moves = vec![Move::twist(Size::STANDARD, Face::Left, true, false); moves];
    Game::from_log(Log { start, practice: true, moves }, &[], None, None)
}

#[test]
fn a_turn_adds_a_few_hundred_bytes_to_a_long_game_and_nothing_is_written_without_one() {
    let (_home, folder) = new_folder();
    let mut game = practice_game(100_001);
    let mut store = store(&folder);
    let id = store.add(game.take_snapshot(Instant::now()), game.summary());
    let written = |store: &mut KeptGames| {
        store.flush().unwrap();
        fs::metadata(&folder.games()[0].path).map(|file| (file.ino(), file.len())).unwrap()
    };
    let (file, length) = written(&mut store);
    assert_eq!(written(&mut store), (file, length));
    turn(&mut game, id, &mut store);
    let (same_file, longer) = written(&mut store);
    assert!(same_file == file && (100..500).contains(&(longer - length)));
}

#[test]
fn a_game_outlives_a_torn_write_the_growth_of_its_file_and_the_loss_of_its_folder() {
    let (_home, folder) = new_folder();
    let (mut game, now) = (practice_game(1), Instant::now());
    fs::create_dir(folder.path()).unwrap();
    let torn = [snapshot::write(&game.take_snapshot(now)), b"{\"version\":1,\"tu".to_vec()];
    fs::write(folder.path().join("1-a.json"), torn.concat()).unwrap();
    let (mut store, id) = (store(&folder), KeptId(0xa));
    store.take(id).unwrap();
    for round in 0..4 {
        (0..400).for_each(|_| turn(&mut game, id, &mut store));
        store.flush().unwrap();
        assert_eq!(folder.games()[0].read().unwrap().unwrap().0, game.take_snapshot(now));
        assert!(fs::metadata(&folder.games()[0].path).unwrap().len() < 150_000);
        if round == 2 {
            fs::remove_dir_all(folder.path()).unwrap();
        }
    }
}

#[test]
fn what_could_not_be_written_is_listed_and_written_once_it_can_be() {
    let (_home, folder) = new_folder();
    fs::write(folder.path(), "in the way").unwrap();
    let mut store = store(&folder);
    store.add(sample(1), sample(1).summary());
    assert!(store.flush().unwrap_err().starts_with("cannot write to"));
    assert_eq!(store.list().len(), 1);
    fs::remove_file(folder.path()).unwrap();
    store.flush().unwrap();
    assert_eq!(folder.games()[0].read().unwrap().unwrap().0, sample(1));
}
