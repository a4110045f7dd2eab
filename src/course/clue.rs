//! Help that stops short of the move: which piece is next, and which case it is in.

use std::cmp::Ordering;

use super::route::Route;
use crate::cube::{Cube, Face, Spot, Turn, carried};
use crate::notation;
use crate::solver::{Step, piece_name, place};

#[derive(Debug)]
pub struct Clue {
    /// The stickers of the pieces to work on, where they lay when it was asked for.
    pub pieces: Vec<Spot>,
    /// "The white-red edge".
    pub name: String,
    pub stage: usize,
    /// The algorithm that they need.
    pub step: Step,
    /// Less while it has yet to be set up, and greater once it is begun.
    pub lead: Ordering,
}

impl Clue {
    /// For a position that lies on a route.
    pub fn new(route: Route, cube: &Cube, colours: &[String; 6]) -> Option<Self> {
        let route = route.joined_at(cube)?.through_algorithm();
        let (size, (stage, step)) = (cube.size(), route.steps().last()?);
        let turns: Vec<Turn> = route.solution.turns().collect();
        let (before, made) = (turns.len() - step.turns.len(), route.turns_to(cube)?);
        let to_now = [notation::invert(&turns[..before]), turns[..made].to_vec()].concat();
        let now = |&spot: &Spot| carried(size, spot, &to_now);
        let pieces: Vec<Spot> = step.pieces.iter().map(now).collect();
        let colours_of = |&spot: &Spot| {
            let own: Vec<Face> = size.piece_spots(spot).map(|at| cube.sticker(at).colour).collect();
            piece_name(&own, step.first, colours)
        };
        let name = match pieces.first().map(|spot| (size.piece(*spot), colours_of(spot))) {
            Some((piece, own)) if pieces.iter().all(|spot| colours_of(spot) == own) => {
                let is_one = pieces.iter().all(|&spot| size.piece(spot) == piece);
                format!("The {own} {}", if is_one { place::kind(size, piece) } else { "pieces" })
            }
            Some(_) => "The marked pieces".to_owned(),
            None => "No one piece".to_owned(),
        };
        Some(Self { pieces, name, stage, step: step.clone(), lead: made.cmp(&before) })
    }
}
