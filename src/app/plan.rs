//! A solution being followed, by the machine or by a learner.

use crate::cube::{Cube, Spot, Turn};
use crate::solver::{Solution, Stage, Step};

/// Where one of the solution's turns stands.
#[derive(Clone, Copy, Debug)]
struct Place {
    stage: usize,
    step: usize,
    index: usize,
    turn: Turn,
}

#[derive(Debug)]
pub struct Plan {
    /// The position that the plan has reached.
    pub position: Cube,
    solution: Solution,
    places: Vec<Place>,
    cursor: usize,
    /// The quarters that each layer must still turn to complete the turn at the cursor: by hand, a
    /// half turn or a wide one takes several moves.
    owed: Vec<u8>,
}

/// What to show of one turn.
pub struct Focus<'a> {
    /// From 1, and of how many.
    pub stage_number: (usize, usize),
    pub turn_number: (usize, usize),
    pub stage: &'a Stage,
    pub step: &'a Step,
    /// Of the turn, in its step.
    pub index: usize,
    /// Where the step's pieces are now.
    pub pieces: Vec<Spot>,
}

impl Plan {
    pub fn new(position: Cube, solution: Solution) -> Self {
        let mut places = Vec::new();
        for (stage, Stage { steps, .. }) in solution.stages.iter().enumerate() {
            for (step, Step { turns, .. }) in steps.iter().enumerate() {
                places.extend(turns.iter().enumerate().map(|(index, &turn)| Place {
                    stage,
                    step,
                    index,
                    turn,
                }));
            }
        }
        let mut plan = Self { position, solution, places, cursor: 0, owed: Vec::new() };
        plan.owed = plan.owed_afresh();
        plan
    }

    fn owed_afresh(&self) -> Vec<u8> {
        let Some(Place { turn, .. }) = self.places.get(self.cursor) else { return Vec::new() };
        let quarters = |layer| if turn.layers().contains(&layer) { turn.quarters() } else { 0 };
        (0..self.position.size().layers(turn.axis())).map(quarters).collect()
    }

    fn owed_turns(&self) -> impl Iterator<Item = Turn> {
        let axis = self.places.get(self.cursor).map(|place| place.turn.axis());
        let mut end = 0;
        self.owed.chunk_by(PartialEq::eq).filter_map(move |block| {
            end += block.len();
            Turn::new(self.position.size(), axis?, end - block.len()..=end - 1, block[0].into())
        })
    }

    pub fn next(&self) -> Option<Turn> {
        self.owed_turns().next()
    }

    /// Takes note of a turn that was made. False if it left the plan.
    pub fn follow(&mut self, made: Turn, is_undo: bool) -> bool {
        let is_part_of = |cursor: usize| {
            self.places.get(cursor).is_some_and(|Place { turn, .. }| {
                turn.axis() == made.axis()
                    && made.layers().all(|layer| turn.layers().contains(&layer))
                    && turn.is_rotation(self.position.size())
                        == made.is_rotation(self.position.size())
            })
        };
        if is_undo
            && self.cursor > 0
            && self.owed == self.owed_afresh()
            && is_part_of(self.cursor - 1)
        {
            self.cursor -= 1;
            self.owed = vec![0; self.position.size().layers(made.axis())];
        } else if !is_part_of(self.cursor) {
            return false;
        }
        self.position.apply(made);
        for quarters in &mut self.owed[made.layers()] {
            *quarters = (*quarters + made.inverse().quarters()) % 4;
        }
        if self.next().is_none() {
            self.cursor += 1;
            self.owed = self.owed_afresh();
        }
        true
    }

    /// The turn to be made next, or the one just made.
    pub fn focus(&self, just_made: bool) -> Option<Focus<'_>> {
        let is_behind = just_made && self.cursor > 0;
        let cursor = self.cursor - usize::from(is_behind);
        let place = self.places.get(cursor)?;
        let stage = &self.solution.stages[place.stage];
        let step = &stage.steps[place.step];
        let not_yet = self.owed_turns().filter(|_| !is_behind).map(Turn::inverse);
        let made: Vec<Turn> = step.turns[..=place.index].iter().copied().chain(not_yet).collect();
        let carried = |&spot: &Spot| {
            made.iter().fold(spot, |spot, turn| turn.carry(self.position.size(), spot))
        };
        Some(Focus {
            stage_number: (place.stage + 1, self.solution.stages.len()),
            turn_number: (cursor + 1, self.places.len()),
            stage,
            step,
            index: place.index,
            pieces: step.pieces.iter().map(carried).collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Face, Size};
    use crate::notation::{self, Dialect};

    const SIZE: Size = Size::STANDARD;

    fn turns(text: &str) -> Vec<Turn> {
        notation::parse(text, Dialect::Wca, SIZE).unwrap()
    }

    fn plan(text: &str) -> Plan {
        let pieces = vec![Spot { face: Face::Front, position: 2 }];
        let steps = vec![Step { why: String::new(), turns: turns(text), pieces }];
        Plan::new(
            Cube::solved(SIZE, false),
            Solution { stages: vec![Stage { name: "", aim: "", steps }] },
        )
    }

    fn hint_after(plan: &mut Plan, text: &str, is_undo: bool) -> Option<String> {
        let followed = turns(text).into_iter().all(|turn| plan.follow(turn, is_undo));
        followed.then(|| notation::write(plan.next().as_slice(), SIZE))
    }

    #[test]
    fn half_turns_and_wide_turns_can_be_made_a_quarter_and_a_layer_at_a_time() {
        let mut plan = plan("R2 Uw F");
        assert_eq!(hint_after(&mut plan, "R'", false).unwrap(), "R'");
        assert_eq!(hint_after(&mut plan, "R' U", false).unwrap(), "E'");
        assert_eq!(hint_after(&mut plan, "E'", false).unwrap(), "F");
    }

    #[test]
    fn undo_steps_back_and_any_other_layer_leaves_the_plan() {
        let mut plan = plan("R U F");
        hint_after(&mut plan, "R U", false);
        assert_eq!(hint_after(&mut plan, "U' R'", true).unwrap(), "R");
        assert_eq!(hint_after(&mut plan, "L", false), None);
    }

    #[test]
    fn the_marked_piece_is_followed_through_part_of_a_turn() {
        let mut plan = plan("R2");
        assert_eq!(plan.focus(false).unwrap().pieces[0].face, Face::Front);
        hint_after(&mut plan, "R", false);
        assert_eq!(plan.focus(false).unwrap().pieces[0].face, Face::Up);
    }
}
