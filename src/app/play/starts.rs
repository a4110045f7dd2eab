//! Games that start in some way of their own.

use std::time::Duration;

use super::active::ActiveGame;
use super::kind::GameKind;
use crate::app::status::par_in_words;
use crate::cube::{Cube, Diagram, Puzzle, Random, Turn};
use crate::game::{Aid, Game, Log, Par, corner_of};
use crate::solver;

/// How many turns from solved each level of easy game is.
pub const EASY_LEVELS: [u32; 9] = [1, 2, 3, 4, 5, 6, 8, 10, 15];

/// An easy game is practice, with a number of turns to match. It comes with a challenge in words.
pub fn easy_game(
    puzzle: Puzzle,
    turns: u32,
    random: &mut Random,
) -> Result<(Game, String), String> {
    let shuffled = solver::shuffle(puzzle, turns, random)?;
    let par = Par { turns: shuffled.turns.len() as u32, is_exact: shuffled.is_exact };
    let game = Game::practice_on(Cube::solved(puzzle).after(shuffled.turns)).with_par(Some(par));
    Ok((game, format!("Can you solve it in {}?", par_in_words(par))))
}

pub fn entered(start: Cube, practice: bool, aid: Aid) -> Game {
    Game::from_log(Log { start, practice, moves: Vec::new() }, &[], None, Some(aid))
}

/// A position from a guide.
#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    pub diagram: Diagram,
    /// They are played at once; without any, the position is the player's to try.
    pub turns: Vec<Turn>,
    pub caption: String,
}

impl Example {
    /// Time to see a case before its algorithm is played.
    pub const LEAD: Duration = Duration::from_millis(900);

    pub fn game(&self) -> ActiveGame {
        let kind = GameKind::Example(corner_of(self.diagram.angle));
        ActiveGame::new(Game::practice_on(self.diagram.cube.clone()), kind)
    }
}
