//! Builds a ranking from the lines of its file, and replays only the games that will be shown.
//!
//! Each line is first noted as a claim. A player's claims are then replayed from the best on, until
//! one holds. Of a ranking that is not wanted whole, only the first places are settled.

use std::collections::BTreeMap;
use std::ops::Range;

use hashbrown::HashMap;
use jiff::Timestamp;

use super::{Category, Competitor, FIRST_PLACES, Measure, Ranking};
use crate::formats::stored::{Unreadable, millis};
use crate::records::attempts::{self, Entry};
use crate::records::holders::Holder;
use crate::records::scores::ScoreTable;
use crate::records::strikes::Strike;

/// A result and its date. Lower is better.
type Score = (u32, Timestamp);

#[derive(Clone)]
struct Claim {
    number: usize,
    bytes: Range<u64>,
    when: Timestamp,
    moves: u32,
    millis: Option<u32>,
}

impl Claim {
    fn score(&self, measure: Measure) -> Option<Score> {
        let result = match measure {
            Measure::Moves => self.moves,
            Measure::Time => self.millis?,
        };
        Some((result, self.when))
    }
}

/// By the number of each line that was left out: whose it is, if that can be read, and the reason.
pub type Refusals = BTreeMap<usize, (Option<String>, Unreadable)>;

pub struct Sieve<'a> {
    ranking: &'a mut Ranking,
    /// Reads some bytes of the file again.
    fetch: &'a dyn Fn(Range<u64>) -> Vec<u8>,
    /// Those that are yet to be replayed.
    claims: BTreeMap<Category, HashMap<Competitor, Vec<Claim>>>,
    holders: Vec<Holder>,
    refusals: Refusals,
}

impl<'a> Sieve<'a> {
    pub fn new(ranking: &'a mut Ranking, fetch: &'a dyn Fn(Range<u64>) -> Vec<u8>) -> Self {
        let (claims, holders, refusals) = Default::default();
        Self { ranking, fetch, claims, holders, refusals }
    }

    /// Notes a line of the file, which starts at a byte.
    pub fn note(&mut self, number: usize, start: u64, line: &[u8]) {
        match attempts::read_entry(line, 0) {
            Ok(entry) if self.ranking.admits(&entry) => {
                let bytes = start..start + line.len() as u64;
                let millis = entry.fair_time().map(millis);
                let claim = Claim { number, bytes, when: entry.when, moves: entry.moves, millis };
                for category in Category::entered_by(&entry) {
                    let players = self.claims.entry(category).or_default();
                    players.entry(self.ranking.competitor(&entry)).or_default().push(claim.clone());
                }
            }
            // A daily game that is passed over is no fault of the file.
            Ok(entry) if entry.is_ranked() => {}
            Ok(entry) => {
                let reason = "it did not compete".to_owned().into();
                self.refusals.insert(number, (Some(entry.name), reason));
            }
            Err(reason) => match (Holder::read(line), Strike::read(line)) {
                (Ok(holder), _) => self.holders.push(holder),
                (_, Some(strike)) => self.ranking.strikes.take(strike),
                _ => drop(self.refusals.insert(number, (None, reason))),
            },
        }
    }

    /// Once all lines are noted: takes a game from elsewhere, and says whether it bettered a placing.
    pub fn take(&mut self, entry: &Entry, line: &[u8]) -> Result<bool, Unreadable> {
        Ok(self.is_bettered_by(entry) && self.ranking.take_attempt(entry, line)?)
    }

    pub fn is_bettered_by(&mut self, entry: &Entry) -> bool {
        let competitor = self.ranking.competitor(entry);
        Category::entered_by(entry).for_each(|category| self.replay(category, &competitor));
        self.ranking.is_bettered_by(entry)
    }

    /// Settles all of the rankings that are wanted, and of the others the first places and those of
    /// one player. `table` is what the score file holds.
    pub fn settle(
        mut self,
        table: &ScoreTable,
        user: &str,
        is_wanted: impl Fn(Category) -> bool,
    ) -> Refusals {
        let mut holders = std::mem::take(&mut self.holders);
        holders.retain(|holder| table.believes(holder));
        for holder in holders.iter().cloned().chain(table.holders()) {
            self.replay(Category::of(holder.puzzle, None), &Competitor::named(&holder.user));
        }
        holders.iter().for_each(|holder| _ = self.ranking.take_holder(holder));
        for category in self.claims.keys().copied().collect::<Vec<_>>() {
            self.replay(category, &Competitor::named(user));
            let places = if is_wanted(category) { usize::MAX } else { FIRST_PLACES };
            Measure::ALL.into_iter().for_each(|measure| self.settle_top(category, measure, places));
        }
        for (&category, players) in self.claims.iter().filter(|(_, players)| !players.is_empty()) {
            let unsettled = Measure::ALL.map(|measure| {
                let is_more = |(competitor, claims): &(&Competitor, &Vec<Claim>)| {
                    claims.iter().any(|claim| claim.score(measure).is_some())
                        && self.ranking.placing(category, competitor, measure).is_none()
                };
                players.iter().filter(is_more).count()
            });
            self.ranking.leagues.entry(category).or_default().unsettled = Some(unsettled);
        }
        self.refusals
    }

    /// Nobody can do better than they claim, so it ends when enough have beaten the next claim.
    fn settle_top(&mut self, category: Category, measure: Measure, places: usize) {
        let best_claims = self.claims[&category].iter().filter_map(|(competitor, claims)| {
            let best = claims.iter().filter_map(|claim| claim.score(measure)).min()?;
            Some((best, competitor.clone()))
        });
        let mut queue: Vec<(Score, Competitor)> = best_claims.collect();
        queue.sort_unstable();
        let mut proven = Vec::new();
        for next in queue {
            if proven.len() >= places && proven.iter().filter(|&one| *one < next).count() >= places
            {
                break;
            }
            self.replay(category, &next.1);
            let score = self.ranking.placing(category, &next.1, measure).and_then(|placing| {
                let result = match measure {
                    Measure::Moves => placing.moves,
                    Measure::Time => millis(placing.time()?),
                };
                Some((result, placing.when?))
            });
            proven.extend(score.map(|score| (score, next.1)));
        }
    }

    fn replay(&mut self, category: Category, competitor: &Competitor) {
        let claims = self.claims.get_mut(&category).and_then(|players| players.remove(competitor));
        let Some(mut claims) = claims else { return };
        if category.day.is_some() {
            claims.sort_by_key(|claim| claim.when);
            claims.iter().any(|claim| self.try_claim(claim));
            return;
        }
        for measure in Measure::ALL {
            claims.retain(|claim| claim.score(measure).is_some());
            claims.sort_by_key(|claim| claim.score(measure));
            claims.iter().any(|claim| self.try_claim(claim));
        }
    }

    /// Gives a claim's game to the ranking. False if it is struck, or not what it says.
    fn try_claim(&mut self, claim: &Claim) -> bool {
        let line = (self.fetch)(claim.bytes.clone());
        let taken = attempts::read_entry(&line, 0).map_err(|why| (None, why)).and_then(|entry| {
            let is_struck = self.ranking.strikes().cover(&entry);
            let taken = self.ranking.take_attempt(&entry, &line);
            taken.map(|_| !is_struck).map_err(|why| (Some(entry.name), why))
        });
        taken.map_err(|refusal| self.refusals.insert(claim.number, refusal)).unwrap_or(false)
    }
}
