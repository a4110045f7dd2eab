//! What the page of records costs as players and attempts grow tenfold.

use std::time::Instant;

use xkeysym::key;

use crate::support::{XRUBIK, until};
use crate::{Bench, ROUNDS, median, millis, own_row};

pub const HISTORY: &str = ".local/share/xrubik/history.jsonl";
const RANKING: &str = ".local/share/xrubik/rubik.scores.ranking";

/// On the Randomize button, and on those that light up once a page has its records.
const ACCENTED: (i16, i16) = (14, 48);
const FEWEST_MOVES: (i16, i16) = (440, 142);
const FASTEST: (i16, i16) = (567, 142);
const STAGES: (i16, i16) = (143, 179);

/// That panel has the accent's colour where a page's button will be.
const WITHOUT_WELCOME: &[&str] = &["-nowelcome"];

impl Bench {
    /// A line of the history with about 100 moves: the solver's game, passed off as the player's.
    pub fn counted_attempt(&self) -> String {
        self.home.write(HISTORY, "");
        let _game = self.start(XRUBIK, &["-seed", "1", "-solver", "gitelson", "-delay", "0"]);
        self.desk.key(key::s);
        until("an attempt is listed", || self.home.read(HISTORY).ends_with('\n'));
        let (helped, unaided) =
            (r#"false,"seed":1,"aid":"solver""#, r#"true,"seed":null,"aid":null"#);
        assert!(self.home.read(HISTORY).contains(helped));
        self.home.read(HISTORY).replace(helped, unaided)
    }

    /// From the click on the menu to the page on the screen, in ms.
    fn opening(&self, item: &str, lit: (i16, i16)) -> f64 {
        let open = |_| {
            let game = self.start(XRUBIK, WITHOUT_WELCOME);
            let colour = |place| self.desk.colour(game.place(game.solid, place));
            let (accent, start) = (colour(ACCENTED), Instant::now());
            game.choose("Records", item);
            until("the page is drawn", || colour(lit) == accent);
            millis(start.elapsed())
        };
        median((0..ROUNDS).map(open).collect())
    }

    /// From the solving turn to the title that says so, in ms.
    fn winning(&self) -> f64 {
        let win = |_| {
            let game = self.start(XRUBIK, &["-size", "2", "-delay", "0"]);
            let mut solution = game.randomize();
            let last = solution.pop().unwrap();
            solution.into_iter().for_each(|row| game.drag(row));
            game.saved();
            let start = Instant::now();
            game.drag(last);
            until("the solve is announced", || game.title().ends_with('!'));
            millis(start.elapsed())
        };
        median((0..ROUNDS).map(win).collect())
    }

    /// The whole command, and from the click on Stages to the trends on the screen.
    pub fn reviews(&self) {
        let attempt = self.counted_attempt();
        let solve = self.home.output(&["solve", "-seed", "1", "-solver", "cfop"]);
        let review = |_| {
            let start = Instant::now();
            self.home.output(&["review", "-seed", "1", "-moves", &solve]);
            millis(start.elapsed())
        };
        own_row("Reviewing a CFOP solve by command, ms", median((0..ROUNDS).map(review).collect()));
        for attempts in [10_000, 100_000] {
            self.home.write(HISTORY, attempt.repeat(attempts));
            let trend = |_| {
                let game = self.start(XRUBIK, WITHOUT_WELCOME);
                let colour = |place| self.desk.colour(game.place(game.solid, place));
                let accent = colour(ACCENTED);
                game.choose("Records", "Your games");
                until("the page is drawn", || colour(FASTEST) == accent);
                game.click_at(FEWEST_MOVES);
                // Only the line of a chart has the accent's colour down there.
                let has_chart = || {
                    let pixels = self.desk.pixels(game.solid);
                    pixels[pixels.len() / 2..].contains(&accent)
                };
                until("the attempts are charted", has_chart);
                let start = Instant::now();
                game.click_at(STAGES);
                until("the attempts are gone", || !has_chart());
                until("the stages are charted", has_chart);
                millis(start.elapsed())
            };
            let what = format!("The trend of each stage over {attempts} attempts, ms");
            own_row(&what, median((0..ROUNDS).map(trend).collect()));
        }
        self.home.write(HISTORY, "");
    }

    pub fn records_page(&self) {
        let attempt = self.counted_attempt();
        self.home.write(HISTORY, "");
        for players in [100, 1000] {
            let of = |player| attempt.replace("tester", &format!("player{player}"));
            self.home.write(RANKING, (0..players).map(of).collect::<String>());
            let what = format!("Opening the hall of fame with {players} players, ms");
            own_row(&what, self.opening("Hall of fame", FEWEST_MOVES));
        }
        let full_ranking = self.home.read(RANKING);
        // Each game is faster than its player's last, so none can be passed over unread.
        let faster = |game: usize| {
            let (head, tail) = attempt.split_once("\"millis\":").unwrap();
            let (millis, tail) = (10_000_000 - game, tail.split_once(',').unwrap().1);
            let head = head.replace("tester", &format!("player{}", game % 1000));
            format!("{head}\"millis\":{millis},{tail}")
        };
        for games in [10_000, 100_000] {
            self.home.write(RANKING, (0..games).map(faster).collect::<String>());
            let what = format!("Opening the hall of fame with 1000 players and {games} games, ms");
            own_row(&what, self.opening("Hall of fame", FEWEST_MOVES));
        }
        for lines in [10_000, 100_000] {
            self.home.write(RANKING, full_ranking.repeat(lines / 1000));
            own_row(&format!("Announcing a win with {lines} lines ranked, ms"), self.winning());
        }
        self.home.write(RANKING, "");
        for attempts in [10_000, 100_000] {
            self.home.write(HISTORY, attempt.repeat(attempts));
            own_row(
                &format!("Charting {attempts} attempts, ms"),
                self.opening("Your games", FASTEST),
            );
        }
        self.home.write(RANKING, full_ranking.repeat(100));
        let start_up = || median((0..ROUNDS).map(|_| self.start_up(XRUBIK)[0]).collect());
        let with_both = start_up();
        [HISTORY, RANKING].into_iter().for_each(|file| self.home.write(file, ""));
        own_row("Start-up CPU with both of those files, over that without", with_both / start_up());
    }
}
