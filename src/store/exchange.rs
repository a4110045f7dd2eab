//! Games into and out of a contest: export, import, striking, and undoing that.
//!
//! Each returns a sentence for the player, either way.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::ranking::{Wanted, shell_word};
use super::{Scores, cannot, data_folder, files, history, journal, shown};
use crate::formats::decode;
use crate::records::attempts::{self, Entry};
use crate::records::parcel::{self, Parcel};
use crate::records::strikes::Strike;
use crate::records::{Holder, name};

/// Some 200,000 games of the 3x3x3.
const LARGEST: u64 = 256 << 20;

/// A player's games that competed, as a file for others.
pub fn export(user: &str) -> Result<Vec<u8>, String> {
    let (user, now, mut lines) = (name::safe(user), Timestamp::now(), Vec::new());
    history::listing_with(|entry, line| {
        if entry.user == user && entry.is_ranked() {
            // One bad line would have the whole file refused.
            parcel::check(entry, line, now)?;
            lines.extend(attempts::travelling(line)?);
        }
        Ok(())
    })?;
    if lines.is_empty() {
        return Err(format!("{user} has not solved a game without help yet"));
    }
    Ok(lines)
}

/// Whether a file starts as one of games does, and no save can.
pub fn holds_games(path: &Path) -> bool {
    let mut start = Vec::new();
    let read = |file| decode::to_utf8(file).take(256).read_to_end(&mut start);
    files::open_to_read(path).and_then(read).is_ok() && start.trim_ascii().starts_with(b"{")
}

/// Enters a file's games, or else none of them.
pub fn import(scores: &mut Scores, path: &Path) -> Result<String, String> {
    let Parcel { games, mut undone } =
        read_parcel(path).map_err(|trouble| format!("{trouble}; nothing was entered"))?;
    let (file, venue, name) = (scores.ranking_file(), scores.venue(), shown(path));
    if !undone.is_empty() {
        let ranking = file.read(&Wanted::LEADERS).ranking;
        undone.retain(|strike| ranking.strikes().has(strike));
    }
    for strike in &undone {
        scores.check_owner("undo a strike")?;
        scores.amend(|table| strike.records().for_each(|holder| table.reinstate(&holder)))?;
        file.add(&strike.opposite().write())?;
    }
    let reading = scores.ranking_file().read_with(&games);
    let struck = games.iter().filter(|(entry, _)| reading.ranking.strikes().cover(entry)).count();
    if reading.entered > 0 || !undone.is_empty() {
        file.add(&reading.unfiled)?;
        scores.restore(&reading.ranking.records())?;
    }
    Ok(match (undone.first(), reading.entered, struck) {
        (Some(strike), ..) => format!("The entries of {} are back in {venue}.", strike.user()),
        (None, 0, 0) => format!("{name} has nothing new for {venue}."),
        (None, 0, _) => format!("{name} has nothing new for {venue}, but {struck} struck from it."),
        (None, entered, _) => {
            let all = counted(games.len(), "game", "games");
            format!("Replayed {all} of {name}; {entered} bettered a place in {venue}.")
        }
    })
}

fn read_parcel(path: &Path) -> Result<Parcel, String> {
    let read = || {
        let (file, mut text) = (files::open_to_read(path)?, Vec::new());
        if file.metadata()?.len() > LARGEST {
            return Err(io::Error::other(format!("it is larger than {} MiB", LARGEST >> 20)));
        }
        decode::to_utf8(file.take(LARGEST)).read_to_end(&mut text).map(|_| text)
    };
    let text = read().map_err(|error| cannot("read", path, &error))?;
    let parcel = Parcel::read(&text, Timestamp::now())
        .map_err(|(number, reason)| journal::complaint(path, number, "the game", &reason))?;
    if parcel.games.is_empty() && parcel.undone.is_empty() {
        return Err(format!("{} has no game that competed", shown(path)));
    }
    Ok(parcel)
}

/// Enters the account's games that were played for other score files.
pub fn enter_earlier(scores: &mut Scores) -> Result<String, String> {
    let (file, venue) = (scores.ranking_file(), scores.venue());
    let reading = file.read_with_whole_history();
    if reading.entered == 0 {
        return Ok(format!("Your best games are in {venue} already."));
    }
    file.add(&reading.unfiled)?;
    scores.restore(&reading.ranking.records())?;
    Ok(format!("Entered {} in {venue}.", counted(reading.entered, "game", "games")))
}

/// Strikes the entries that a new strike is meant for, and passes their records on.
pub fn strike(scores: &mut Scores, mut strike: Strike) -> Result<String, String> {
    scores.check_owner("strike entries")?;
    scores.refresh();
    let (file, venue, user) = (scores.ranking_file(), scores.venue(), strike.user());
    let before = file.read(&Wanted::LEADERS);
    let (mut games, mut holders) = (Vec::<Entry>::new(), Vec::new());
    let (mut seen, mut lines, now) = (HashSet::new(), Vec::new(), Timestamp::now());
    let mut visit = |line: &[u8]| match attempts::read_entry(line, 0) {
        Ok(entry) => {
            let stands = entry.is_ranked() && !before.ranking.strikes().cover(&entry);
            let game = (entry.when, entry.scramble, entry.moves);
            if stands && strike.add_game(&entry) && seen.insert(game) {
                let published = parcel::check(&entry, line, now).and(attempts::published(line));
                lines.extend(published.unwrap_or_default());
                games.push(entry);
            }
        }
        Err(_) => holders.extend(Holder::read(line)),
    };
    journal::for_each_line(&file.path, |_, _, line| visit(line))?;
    history::listing_with(|entry, line| {
        file.shows(entry).then(|| visit(line));
        Ok(())
    })?;
    holders.retain(|holder| {
        scores.table().believes(holder) && !before.ranking.strikes().cover_record(holder)
    });
    for holder in holders.into_iter().chain(scores.table().holders()) {
        strike.add_record(&holder, &games);
    }
    let is_bare = |holder: &Holder| games.iter().all(|game| game.moves != holder.moves);
    let count = games.len() + strike.records().filter(is_bare).count();
    if count == 0 {
        return Err(format!("{user} has no such entry in {venue}"));
    }
    lines.extend(strike.opposite().write());
    let copy = keep_struck(file.score_file(), &lines)?;
    file.add(&strike.write()).inspect_err(|_| _ = fs::remove_file(&copy))?;
    let leaders = file.read(&Wanted::LEADERS).ranking.leaders();
    scores.amend(|table| {
        strike.records().for_each(|holder| table.remove(&holder));
        table.merge(&leaders);
    })?;
    Ok(format!(
        "Struck {} of {user} from {venue}. To undo that:\nxrubik ranking -scoreFile {} -import {}",
        counted(count, "entry", "entries"),
        shell_word(file.score_file()),
        shell_word(&copy)
    ))
}

/// In a new file beside the score file, or else in the data directory.
fn keep_struck(score_file: &Path, lines: &[u8]) -> Result<PathBuf, String> {
    let suffix = |number| format!(".struck-{number}");
    files::copy_aside(score_file, data_folder().ok().as_deref(), suffix, (lines, 0o666))
        .map_err(|error| cannot("write beside", score_file, &error))
}

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
