//! From any position to any other, by way of a solver that knows only the solved puzzle.
//!
//! Each piece is painted as the piece that belongs where the target has it; whatever solves the
//! painted puzzle then leads to the target. That fails where the paint makes pieces alike that the
//! target tells apart, as with the mixed centres of a big cube. The route then goes through the
//! solved puzzle, and the solver is asked to shorten it.

use itertools::Itertools;

use super::nearby::Neighbourhood;
use super::pieces::{Goal, Orbit};
use super::{Fault, SearchControl, Solution, SolveError, Solver, Stage, check};
use crate::cube::{Cube, Face, Puzzle, Rotation, Sticker, Turn, merged, unrotated};
use crate::notation::invert;

/// For a target that is a few turns away, in stickers moved.
const NEARBY_WORK: usize = 40_000_000;
const NEARBY_TURNS: usize = 8;

impl Solver {
    /// Turns that have been replayed on `cube`, and lead to [`in_colours_of`] the target. Any
    /// rotations come last. Lines count only if both positions have them.
    pub fn solve_to(
        self,
        cube: &Cube,
        target: &Cube,
        control: &SearchControl,
    ) -> Result<Solution, SolveError> {
        let size = cube.size();
        if !self.searches() {
            let names = Self::ALL.into_iter().filter(|solver| solver.searches()).join(", ");
            return Err(SolveError::Unsuited(format!("{self} takes no target; try {names}")));
        }
        if target.size() != size {
            let refusal = format!("the target is a {}, but the puzzle is {size}", target.size());
            return Err(SolveError::Unsuited(refusal));
        }
        let target = in_colours_of(cube, target);
        let cube = cube.with_orient(target.orient());
        if let Some(rotations) = rotations_between(&cube, &target) {
            return Ok(presented(&rotations));
        }
        if let Some(refusal) = self.refusal(cube.puzzle()) {
            return Err(SolveError::Unsuited(refusal));
        }
        let journey = Journey { solver: self, cube: &cube, target: &target, control };
        let route = match journey.repainted()? {
            Some(route) => route,
            None => journey.shortened(journey.roundabout()?)?,
        };
        journey.replayed(&route).map(|turns| presented(&turns)).ok_or(SolveError::Stuck)
    }
}

/// The target as a puzzle can show it. If that has its colours in another order, as a real cube
/// may, it is the same design in the puzzle's own colours.
pub fn in_colours_of(cube: &Cube, target: &Cube) -> Cube {
    let (size, orient) = (target.size(), cube.orient() && target.orient());
    let target = target.with_orient(orient);
    let (Ok(own), Ok(other)) = (check::goal(&cube.with_orient(orient)), check::goal(&target))
    else {
        return target;
    };
    if cube.size() != size || !own.has_six_colours() || !other.has_six_colours() {
        return target;
    }
    let on = |goal: Goal, face: Face| goal.sticker(size.spot(face, 0, 0));
    let differences = |&held: &Goal| {
        let count = |differs: fn(Sticker, Sticker) -> bool| {
            Face::ALL.into_iter().filter(|&face| differs(on(held, face), on(other, face))).count()
        };
        (count(|one, other| one.colour != other.colour), count(|one, other| one != other))
    };
    let holdings = Rotation::by_effort(size).into_iter().map(|rotation| own.rotated(rotation));
    let own = holdings.min_by_key(differences).unwrap_or(own);
    let homes = Face::homes(other.colours());
    Cube::from_fn(target.puzzle(), |spot| {
        let sticker = target.sticker(spot);
        let home = homes[sticker.colour.index()];
        let (was, is) = (on(other, home), on(own, home));
        let spin = (4 + is.line.index() - was.line.index()) as u8;
        Sticker { colour: is.colour, line: sticker.line.turned(spin) }
    })
}

/// The rotations that make one position into another, if they are the same but for that.
fn rotations_between(cube: &Cube, other: &Cube) -> Option<Vec<Turn>> {
    cube.rotations_until(|held| held == other)
}

/// Its routes may have rotations anywhere, and may end with the target held any way.
struct Journey<'a> {
    solver: Solver,
    cube: &'a Cube,
    target: &'a Cube,
    control: &'a SearchControl,
}

impl Journey<'_> {
    fn solve(&self, cube: &Cube) -> Result<Vec<Turn>, SolveError> {
        Ok(self.solver.solve(cube, self.control)?.turns().collect())
    }

    /// A route in the form in which it is given out; None if it does not lead to the target.
    fn replayed(&self, route: &[Turn]) -> Option<Vec<Turn>> {
        let size = self.cube.size();
        let mut turns = merged(unrotated(size, route));
        turns.extend(rotations_between(&self.cube.after(&turns), self.target)?);
        Some(turns)
    }

    /// By one search, forwards or backwards. None if neither end can stand for the solved puzzle.
    fn repainted(&self) -> Result<Option<Vec<Turn>>, SolveError> {
        let size = self.cube.size();
        // A flat puzzle can be held in ways that its turns never bring about.
        let by_turns = Rotation::all(size);
        let is_new = |way: &Rotation| *way == Rotation::NONE || !by_turns.contains(way);
        for way in Rotation::by_effort(size).into_iter().filter(is_new) {
            let rotations = way.turns(size);
            let cube = self.cube.after(&rotations);
            let forwards = repaint(&cube, self.target).map(|painted| (painted, false));
            let backwards = || repaint(self.target, &cube).map(|painted| (painted, true));
            let Some((painted, is_backwards)) = forwards.or_else(backwards) else { continue };
            let mut turns = match self.solve(&painted) {
                // The fault is told of the real positions.
                Err(SolveError::Impossible(_)) => continue,
                turns => turns?,
            };
            if is_backwards {
                let end = self.target.after(&turns);
                turns.extend(rotations_between(&end, &cube).ok_or(SolveError::Stuck)?);
                turns = invert(&turns);
            }
            return Ok(Some([rotations, turns].concat()));
        }
        Ok(None)
    }

    /// A few turns if they will do, or else through the solved puzzle.
    fn roundabout(&self) -> Result<Vec<Turn>, SolveError> {
        if let Some(route) = self.nearby() {
            return Ok(route);
        }
        check::check(self.cube).map_err(SolveError::Impossible)?;
        let back = self.solve(self.target).map_err(|error| match error {
            SolveError::Impossible(fault) => out_of_reach(&fault.message),
            other => other,
        })?;
        let there = self.solve(self.cube)?;
        let ends = (self.cube.after(&there), self.target.after(&back));
        let rotations = rotations_between(&ends.0, &ends.1)
            .ok_or_else(|| out_of_reach("wrong colours: it has other pieces than this puzzle"))?;
        Ok([there, rotations, invert(&back)].concat())
    }

    fn nearby(&self) -> Option<Vec<Turn>> {
        let mut work = NEARBY_WORK;
        for turns in 1..=NEARBY_TURNS {
            let near = Neighbourhood::new(self.target, turns, &mut work).ok()?;
            if let Some(route) = near.route(self.cube, &mut work).ok()? {
                return self.replayed(&route);
            }
        }
        None
    }

    /// Asks the solver for the effect of a route. With lines no two pieces are alike, so its answer
    /// has just that effect; without them it may, if the route is short.
    fn shortened(&self, route: Vec<Turn>) -> Result<Vec<Turn>, SolveError> {
        let size = self.cube.size();
        let route = unrotated(size, &route);
        let solved = Cube::solved(Puzzle { size, orient: route.len() > NEARBY_TURNS });
        let answer = match self.solve(&solved.after(invert(&route))) {
            Err(SolveError::Cancelled) => return Err(SolveError::Cancelled),
            // Not every solver takes lines.
            answer => answer.ok().filter(|answer| self.replayed(answer).is_some()),
        };
        Ok(answer.filter(|answer| answer.len() <= route.len()).unwrap_or(route))
    }
}

fn out_of_reach(cause: &str) -> SolveError {
    let message = format!("the target is out of reach: {cause}");
    SolveError::Impossible(Fault { message, spots: Vec::new() })
}

/// The position that is to the solved puzzle as `cube` is to `target`. None if they have different
/// pieces, or if solving it could leave look-alikes where the target tells them apart.
fn repaint(cube: &Cube, target: &Cube) -> Option<Cube> {
    let solved = Cube::solved(cube.puzzle());
    let mut painted = solved.clone();
    for orbit in Orbit::all(cube.puzzle()) {
        let [seen, wanted, plain] = [cube, target, &solved].map(|cube| orbit.looks_on(cube));
        let matching = orbit.matching(&seen, &wanted);
        let is_telling = |point: usize| {
            (0..point)
                .all(|other| (plain[point] == plain[other]) == (wanted[point] == wanted[other]))
        };
        if !matching.strays.is_empty() || !(0..orbit.points()).all(is_telling) {
            return None;
        }
        let (paint, blank) = (|spot| solved.sticker(spot), |_| Sticker::plain(Face::Up));
        for place in 0..orbit.places() {
            let point = place * orbit.twists();
            let at_home = orbit.seen_at(matching.homes[point].into(), &paint);
            // A line that points up is seen turned back by as much as its place turns it.
            let unturned = orbit.seen_at(point, &blank).map(|(_, sticker)| sticker.line.index());
            for ((spot, (_, sticker)), back) in orbit.spots(place).zip(at_home).zip(unturned) {
                let line = sticker.line.turned(4 - back as u8);
                painted.set_sticker(spot, Sticker { line, ..sticker });
            }
        }
    }
    Some(painted)
}

fn presented(turns: &[Turn]) -> Solution {
    let aim = "Follow a route found by search: the target may not show until the last few turns.";
    let mut stage = Stage::of_route("route to the target", aim, turns, 0);
    let Some(last) = stage.steps.last_mut() else { return Solution::default() };
    last.why = "This reaches the target.".into();
    Solution { stages: vec![stage] }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Random, Size, Vector};
    use crate::solver::samples::{cycled, mixed, painted, puzzles, random_turns};

    fn route(cube: &Cube, target: &Cube) -> Result<Vec<Turn>, SolveError> {
        Ok(Solver::Short.solve_to(cube, target, &SearchControl::default())?.turns().collect())
    }

    fn twisted(cube: &Cube) -> Cube {
        let corner = Vector(cube.size().sides().map(|side| side as i32 - 1));
        let spots: Vec<_> = cube.size().spots_of(corner).collect();
        cycled(cube, &[spots[2], spots[1], spots[0]])
    }

    #[test]
    fn any_position_leads_to_any_other_however_it_is_held() {
        let mut random = Random::from_seed(1);
        let larger = [("4", false), ("4", true), ("5", false), ("2x3x4", false), ("1x4x4", false)];
        let larger = larger.map(|(size, orient)| Puzzle { size: size.parse().unwrap(), orient });
        // Flat shapes have holdings that no turns bring about, so they are tried lying every way.
        let small =
            puzzles(3).filter(|it| it.size.sides().is_sorted() || it.size.sides().contains(&1));
        for puzzle @ Puzzle { size, .. } in small.chain(larger) {
            let solved = painted(puzzle, 6, &mut random);
            let holdings = Rotation::by_effort(size);
            let held = solved.rotated(holdings[random.below(holdings.len())]);
            let (cube, target) = (mixed(&solved, &mut random), mixed(&held, &mut random));
            for (from, to) in [(&cube, &target), (&solved, &target)] {
                assert_eq!(from.after(route(from, to).unwrap()), *to, "{puzzle:?}");
            }
        }
    }

    #[test]
    fn a_near_target_takes_few_turns_even_among_mixed_centres() {
        let mut random = Random::from_seed(2);
        for size in ["2", "3", "4", "6", "3x4x5"].map(Size::of) {
            let cube = mixed(&Cube::solved(Puzzle::plain(size)), &mut random);
            let target = cube.after(random_turns(size, 3, &mut random));
            let turns = route(&cube, &target).unwrap();
            assert!(turns.iter().filter(|turn| !turn.is_rotation(size)).count() <= 3, "{size}");
            assert_eq!(cube.after(turns), target, "{size}");
            assert_eq!(route(&cube, &cube), Ok(Vec::new()));
        }
    }

    #[test]
    fn a_puzzle_in_another_colour_order_gets_the_design_in_its_own_colours() {
        let mut random = Random::from_seed(3);
        for (size, orient) in [("2", true), ("3", false), ("3", true), ("2x3x3", false)] {
            let size = size.parse().unwrap();
            let puzzle = Puzzle { size, orient };
            let design = random_turns(size, 30, &mut random);
            let own = painted(puzzle, 6, &mut random);
            let cube = mixed(&own, &mut random);
            let target = Cube::solved(puzzle).after(&design);
            let end = cube.after(route(&cube, &target).unwrap());
            assert!(end.after(invert(&design)).is_solved(), "{size} {orient}");
        }
    }

    #[test]
    fn a_target_without_lines_asks_only_for_colours() {
        let mut random = Random::from_seed(4);
        let [cube, target] = [true, false]
            .map(|orient| Cube::scrambled(Puzzle { size: Size::STANDARD, orient }, &mut random));
        assert_eq!(cube.after(route(&cube, &target).unwrap()).with_orient(false), target);
    }

    #[test]
    fn the_fault_is_told_of_the_end_that_has_it() {
        let mut random = Random::from_seed(5);
        for size in ["3", "4"].map(Size::of) {
            let sound = Cube::scrambled(Puzzle::plain(size), &mut random);
            let broken = twisted(&Cube::solved(Puzzle::plain(size)));
            let cause = |from, to| route(from, to).unwrap_err().to_string();
            assert!(cause(&sound, &broken).contains("the target is out of reach: twisted corner"));
            assert!(cause(&broken, &sound).starts_with("cannot be solved: twisted corner"));
            let alike = mixed(&broken, &mut random);
            assert_eq!(alike.after(route(&alike, &broken).unwrap()), broken);
        }
    }

    #[test]
    fn another_size_and_a_method_for_people_are_refused() {
        let [small, large] = ["2", "3"].map(|size| Cube::solved(Puzzle::of(size)));
        assert!(matches!(route(&small, &large), Err(SolveError::Unsuited(_))));
        let refusal =
            Solver::Cubist.solve_to(&large, &large, &SearchControl::default()).unwrap_err();
        assert!(refusal.to_string().starts_with("cubist takes no target; try short"));
    }
}
