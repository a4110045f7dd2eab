//! The records that the account's players held in a contest when they were last there. With these
//! and the score file, start-up can tell of a fall without reading the ranking.

use std::path::Path;

use super::{Scores, files, journal, replace};
use crate::records::rivalry::{self, ContestNews};
use crate::records::{Holder, Venue};

/// What a player, named as in the score file, is to be told. It is told only once.
pub fn news(scores: &Scores, user: &str) -> Option<ContestNews> {
    let (path, venue) = (scores.own_file("held")?, scores.venue());
    let held = read(&path);
    let has_played = || Scores::of(&Venue::Private).table().holders().next().is_some();
    let is_first =
        held.is_none() && venue != Venue::Private && scores.is_writable() && has_played();
    let fallen = rivalry::fallen(held.as_deref().unwrap_or_default(), scores.table(), user);
    let mut now = held.clone().unwrap_or_default();
    rivalry::update(&mut now, scores.table(), user, true);
    if is_first || now != held.unwrap_or_default() {
        write(&path, &now);
    }
    if is_first { Some(ContestNews::FirstMeeting(venue)) } else { fallen.map(ContestNews::Fallen) }
}

/// After a solve, which also shows that the player has met this contest.
pub fn note(scores: &Scores, user: &str) {
    let Some(path) = scores.own_file("held") else { return };
    let held = read(&path);
    let mut now = held.clone().unwrap_or_default();
    rivalry::update(&mut now, scores.table(), user, false);
    if held.as_ref() != Some(&now) {
        write(&path, &now);
    }
}

/// None before the first meeting.
fn read(path: &Path) -> Option<Vec<Holder>> {
    path.exists().then(|| journal::read_all(path, "the record", Holder::read).0)
}

/// The worst that a failure can cost is a line of news.
fn write(path: &Path, held: &[Holder]) {
    let lines: Vec<u8> = held.iter().flat_map(Holder::write).collect();
    let _ = files::make_folder_for(path).and_then(|()| replace(path, &lines));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Puzzle, Size};
    use crate::store::own_process;

    #[test]
    fn a_player_with_private_records_is_asked_once_and_then_told_of_a_fall_once() {
        own_process::run(|home| {
            let (club, cube) = (Venue::File(home.join("club")), Puzzle::plain(Size::STANDARD));
            Scores::of(&club).submit(cube, 60, "amy");
            Scores::of(&Venue::Private).submit(cube, 90, "amy");
            let told = || news(&Scores::of(&club), "amy");
            assert!(matches!([told(), told()], [Some(ContestNews::FirstMeeting(_)), None]));
            Scores::of(&club).submit(cube, 50, "ben");
            assert!(matches!([told(), told()], [Some(ContestNews::Fallen(_)), None]));
        });
    }
}
