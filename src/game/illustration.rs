//! A picture for each step of a method's plan, in the colours of the cube in hand.

use crate::cube::{Angle, Cube, Diagram, Face, Size, Spot};
use crate::solver::{Case, Solution, StageOutline, Step, Syllabus};

/// The three faces in view: the top or the bottom, then the left and the right one in the picture.
pub type Corner = [Face; 3];

pub const USUAL_CORNER: Corner = [Face::Up, Face::Front, Face::Right];
/// In the order of preference. Only a centre on the back needs the last.
const CORNERS: [Corner; 5] = [
    USUAL_CORNER,
    [Face::Up, Face::Left, Face::Front],
    [Face::Down, Face::Front, Face::Right],
    [Face::Down, Face::Left, Face::Front],
    [Face::Up, Face::Right, Face::Back],
];

/// The corner that shows what a diagram does.
pub fn corner_of(angle: Angle) -> Corner {
    match angle {
        Angle::Corner { level, side: Face::Left } => [level, Face::Left, Face::Front],
        Angle::Corner { level, .. } | Angle::Plan(level @ Face::Down) => {
            [level, Face::Front, Face::Right]
        }
        Angle::Plan(_) | Angle::Net => USUAL_CORNER,
    }
}

#[derive(Clone, Debug)]
pub struct Illustration {
    /// The case's name, if the step belongs to one.
    pub name: Option<&'static str>,
    pub diagram: Diagram,
}

/// One for each step of the solution, which starts at `start`.
pub fn illustrate(syllabus: Syllabus, start: &Cube, solution: &Solution) -> Vec<Illustration> {
    let (outlines, mut cube) = (syllabus.stages(), start.clone());
    let mut illustrations = Vec::new();
    for (index, stage) in solution.stages.iter().enumerate() {
        for (place, step) in stage.steps.iter().enumerate() {
            let case_in = |outline: &'_ StageOutline| outline.cases.get(step.case?).cloned();
            let case = outlines.get(index).and_then(case_in);
            let of_case = case.as_ref().and_then(|case| as_met(case, &cube, &stage.steps[place..]));
            illustrations.push(Illustration {
                name: case.map(|case| case.name),
                diagram: of_case.unwrap_or_else(|| of_pieces(&cube, step)),
            });
            cube = cube.after(step.turns.iter().copied());
        }
    }
    illustrations
}

/// The case's diagram, on the cube as it will be when the set-ups among `steps` are made.
fn as_met(case: &Case, cube: &Cube, steps: &[Step]) -> Option<Diagram> {
    if case.is_example {
        return None;
    }
    // A step may join some of the algorithm's turns, or its last one with the next.
    let algorithm = &case.algorithm.turns;
    let is_algorithm = |step: &Step| {
        step.turns.first() == algorithm.first() && 2 * step.turns.len() > algorithm.len()
    };
    let mut run = steps.iter().take_while(|step| step.case == steps[0].case);
    let set_ups = &steps[..run.position(is_algorithm)?];
    let cube = cube.after(set_ups.iter().flat_map(|step| step.turns.iter().copied()));
    Some(Diagram { cube, ..case.diagram.clone() })
}

/// The step's pieces among the centres, and an arrow to their place.
fn of_pieces(cube: &Cube, step: &Step) -> Diagram {
    let (size, corner) = (cube.size(), best_corner(cube.size(), step));
    let angle = match corner {
        [level, Face::Front, side] | [level, side, Face::Front] => Angle::Corner { level, side },
        _ => Angle::Net,
    };
    let is_shown = |spot: &Spot| {
        step.pieces.is_empty() || step.pieces.contains(spot) || size.piece_spots(*spot).count() == 1
    };
    let in_view = |spots: &[Spot]| spots.iter().copied().find(|spot| corner.contains(&spot.face));
    let is_one_piece = pieces(size, &step.pieces).len() == 1;
    let arrow = in_view(&step.pieces).zip(in_view(&step.target));
    let arrow = arrow.filter(|&(from, to)| is_one_piece && size.piece(from) != size.piece(to));
    Diagram {
        shown: size.spots().filter(is_shown).collect(),
        arrows: Vec::from_iter(arrow),
        angle,
        ..Diagram::of(cube.clone())
    }
}

/// The stickers of each piece.
fn pieces(size: Size, spots: &[Spot]) -> Vec<Vec<Spot>> {
    let whole = |&spot: &Spot| size.piece_spots(spot).collect();
    let mut pieces: Vec<Vec<Spot>> = spots.iter().map(whole).collect();
    pieces.sort();
    pieces.dedup();
    pieces
}

/// A corner is left for a later one only if that hides fewer pieces.
fn best_corner(size: Size, step: &Step) -> Corner {
    let hidden = |spots: &[Spot], corner: Corner| {
        let is_hidden = |piece: &Vec<Spot>| !piece.iter().any(|spot| corner.contains(&spot.face));
        pieces(size, spots).into_iter().filter(is_hidden).count()
    };
    let merit = |&corner: &Corner| {
        let is_behind = !corner.contains(&Face::Front);
        let hides_all = hidden(&step.pieces, corner) == pieces(size, &step.pieces).len();
        (hides_all, is_behind, hidden(&step.pieces, corner), hidden(&step.target, corner))
    };
    CORNERS.into_iter().min_by_key(merit).unwrap_or(USUAL_CORNER)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Puzzle, Random};
    use crate::solver::{SearchControl, Solver};

    fn illustrated(solver: Solver, seed: u64) -> Vec<(Step, Illustration)> {
        let size = if solver == Solver::Bowen { "4" } else { "3" }.parse().unwrap();
        let cube = Cube::scrambled(Puzzle::plain(size), &mut Random::from_seed(seed));
        let solution = solver.solve_from(&cube, Some(Face::Up), &SearchControl::default()).unwrap();
        let syllabus = Syllabus::new(solver, Puzzle::plain(size), None).unwrap();
        let pictures = illustrate(syllabus, &cube, &solution);
        solution.stages.into_iter().flat_map(|stage| stage.steps).zip(pictures).collect()
    }

    #[test]
    fn a_piece_that_a_step_names_is_in_view_in_its_picture() {
        for solver in
            [Solver::Beginner, Solver::Cfop, Solver::Gitelson, Solver::Cubist, Solver::Bowen]
        {
            for (step, picture) in (0..5).flat_map(|seed| illustrated(solver, seed)) {
                let Diagram { angle, marked, .. } = picture.diagram;
                let pieces = if marked.is_empty() { step.pieces } else { marked };
                let is_in_view = pieces.iter().any(|spot| corner_of(angle).contains(&spot.face));
                let is_from_corner = matches!(angle, Angle::Corner { .. });
                assert!(is_in_view || !is_from_corner, "{solver}: {}", step.why);
            }
        }
    }

    #[test]
    fn a_named_last_layer_case_is_shown_by_its_own_diagram() {
        for seed in 0..10 {
            let pictures = illustrated(Solver::Cfop, seed);
            let is_algorithm = |step: &Step| step.why.contains("perm:") || step.why.contains("OLL");
            let cases: Vec<_> = pictures.iter().filter(|(step, _)| is_algorithm(step)).collect();
            assert!(!cases.is_empty());
            for (step, picture) in cases {
                assert!(step.why.starts_with(picture.name.unwrap()));
                assert_eq!(picture.diagram.angle, Angle::Plan(Face::Up), "{seed}: {}", step.why);
            }
        }
    }
}
