//! Reduction without a scramble: the goal and the cases of each stage, and drills for them.

use super::ReductionStage::{self, Centres, CornerParity, EdgeParity, Edges, Layers, Lines};
use super::draft::{ReductionDraft, colours, layer};
use super::layers::{self, Enlargement};
use super::words::{self, BigCase};
use super::{LAST_CROSS, PLACE_CORNERS, TURN_CENTRES, centres, edges, lines};
use crate::cube::{Angle, Cube, Diagram, Face, Puzzle, Random, Rotation, Size, Spot, carried};
use crate::notation::{self, invert};
use crate::solver::method::diagrams::OUTER_SCRAMBLE;
use crate::solver::method::drill::{DrillPosition, DrillRequest, MOST_DRAWS};
use crate::solver::method::prepared::PreparedMethod;
use crate::solver::method::recipes::beginner;
use crate::solver::method::{case, drill};
use crate::solver::{Case, FirstColour, StageOutline, TurnGroup, Written};

/// `solved` has the first layer on top.
pub fn outlines(solved: &Cube) -> Option<Vec<StageOutline>> {
    let (size, large) = (solved.size(), Enlargement(solved.size()));
    let reduced = layers::reduced(solved, solved.orient());
    let small = case::outlines(&PreparedMethod::new(&beginner::METHOD, reduced.puzzle()), reduced)?;
    let enlarged = |stage: usize| small[stage].cases.iter().map(|case| enlarge(large, case));
    let pieces = |cube: Cube, stickers: usize| {
        let shown = size.spots().filter(|&spot| colours(&cube, spot).len() <= stickers).collect();
        Diagram { shown, ..Diagram::of(cube) }
    };
    // A parity is mended when the next stage begins with one of its own cases.
    let ready_for = |stage: usize| Diagram {
        marked: Vec::new(),
        arrows: Vec::new(),
        ..large.diagram(&small[stage].cases[0].diagram)
    };
    let outline = |stage: ReductionStage| {
        let mut cases = own_cases(stage, solved, 1)?;
        let goal = match stage {
            Centres => pieces(solved.clone(), 1),
            Edges => pieces(solved.after(Written::new(OUTER_SCRAMBLE, size).turns), 2),
            Layers(stage) => {
                cases.extend(enlarged(stage));
                large.diagram(&small[stage].goal)
            }
            EdgeParity => ready_for(LAST_CROSS),
            CornerParity => ready_for(PLACE_CORNERS),
            Lines => {
                cases.extend(enlarged(TURN_CENTRES).filter(|_| size.longest_side() % 2 == 1));
                Diagram::of(solved.clone())
            }
        };
        let words = stage.words();
        let (tips, reopens_previous) = (stage.tips(size.longest_side()), stage == CornerParity);
        Some(StageOutline { name: words.name, aim: words.aim, tips, goal, cases, reopens_previous })
    };
    ReductionStage::all(solved.puzzle()).into_iter().map(outline).collect()
}

fn enlarge(large: Enlargement, case: &Case) -> Case {
    let written = |Written { turns, text }: &Written| {
        let (has_slices, turns) = (text.contains(['M', 'E', 'S']), large.turns(turns));
        let text = if has_slices { notation::write(&turns, large.0) } else { text.clone() };
        Written { turns, text }
    };
    let (algorithm, then) = (written(&case.algorithm), written(&case.then));
    Case { diagram: large.diagram(&case.diagram), algorithm, then, ..*case }
}

/// The cases that are not `beginner`'s, for pieces so many layers in.
fn own_cases(stage: ReductionStage, solved: &Cube, depth: usize) -> Option<Vec<Case>> {
    let (size, side) = (solved.size(), solved.size().longest_side());
    let kind = (depth, side - 2);
    let case = |words, groups| example(stage, solved, words, groups, depth);
    let parity = |words| vec![case(words, layers::in_halves(size, words))];
    Some(match stage {
        Centres => {
            let slide = |source| centres::slide(size, source, side - 1 - depth, 1);
            let algorithms = centres::SOURCES.map(|at| [slide(at), centres::cycle(size, at, kind)]);
            let cases = words::CENTRE_CASES.iter().zip(algorithms.concat());
            let cases = cases.map(|(words, turns)| {
                Some(case(words, vec![TurnGroup::once(words.algorithm, turns?)]))
            });
            cases.collect::<Option<_>>()?
        }
        // The two pieces of a 4x4x4's edge cannot disagree.
        Edges => (0..if side == 4 { edges::PARITY } else { words::EDGE_CASES.len() })
            .map(|index| case(&words::EDGE_CASES[index], edges::algorithm(size, index, depth)))
            .collect(),
        Layers(_) => Vec::new(),
        EdgeParity => parity(&words::EDGE_PARITY_CASE),
        CornerParity => parity(&words::CORNER_PARITY_CASE),
        Lines => vec![case(&words::SWAP_CASE, lines::two_swaps(size, kind)?)],
    })
}

/// The position that an algorithm leads from to the solved cube.
fn example(
    stage: ReductionStage,
    solved: &Cube,
    words: &BigCase,
    groups: Vec<TurnGroup>,
    depth: usize,
) -> Case {
    let size = solved.size();
    let is_last_layer = matches!(stage, EdgeParity | CornerParity);
    let turned_over = Written::new(if is_last_layer { "x2" } else { "" }, size).turns;
    let text = TurnGroup::write(&groups, size);
    let (algorithm, then) = (Written::new(&text, size), Written::new(words.then, size));
    let turns = [&algorithm.turns[..], &then.turns].concat();
    let cube = solved.after(turned_over).after(invert(&turns));
    let stickers = |spot: Spot| colours(&cube, spot).len();
    let end = |spot: Spot| carried(size, spot, &turns);
    let select =
        |test: &dyn Fn(Spot) -> bool| size.spots().filter(|&at| test(at)).collect::<Vec<_>>();
    let moved = |kind| select(&|spot| stickers(spot) == kind && end(spot) != spot);
    let (shown, marked) = match stage {
        Centres => {
            let rises = |spot: Spot| spot.face != Face::Up && end(spot).face == Face::Up;
            (select(&|spot| stickers(spot) == 1), select(&|at| stickers(at) == 1 && rises(at)))
        }
        Edges => {
            let is = |case: usize| words.name == words::EDGE_CASES[case].name;
            let is_flipped = is(edges::PARITY);
            let row = if is(edges::JOIN_LOWER) { size.longest_side() - 1 - depth } else { depth };
            let (row, column) = if is_flipped { (0, depth) } else { (row, 0) };
            let piece = size.spot(Face::Front, row, column);
            let marked = if is_flipped { moved(2) } else { size.piece_spots(piece).collect() };
            (select(&|spot| colours(&cube, spot) == colours(&cube, piece)), marked)
        }
        EdgeParity => (select(&|spot| stickers(spot) < 3), moved(2)),
        CornerParity => {
            let corners = layers::misplaced_corners(&cube, Face::Up).into_iter();
            (select(&|_| true), corners.flat_map(|at| size.piece_spots(at)).collect())
        }
        Layers(_) | Lines => (select(&|_| true), moved(1)),
    };
    let is_below = stage == Centres && marked.iter().any(|spot| spot.face == Face::Down);
    let angle = match stage {
        EdgeParity | CornerParity => Angle::Plan(Face::Up),
        _ if is_below => Angle::Net,
        _ => Angle::USUAL,
    };
    let has_arrows = stage == Centres && !is_below && marked.len() == 1;
    let arrows = marked.iter().filter(|_| has_arrows).map(|&spot| (spot, end(spot))).collect();
    Case {
        name: words.name,
        diagram: Diagram { shown, marked, arrows, angle, ..Diagram::of(cube.clone()) },
        first_layer: if is_last_layer { Face::Down } else { Face::Up },
        is_example: true,
        algorithm,
        then,
        spot: words.spot,
        ready: words.ready,
        why: words.because,
    }
}

pub fn deal(request: DrillRequest, random: &mut Random) -> Option<DrillPosition> {
    let DrillRequest { puzzle, first, case, .. } = request;
    let (size, stages) = (puzzle.size, ReductionStage::all(puzzle));
    let stage = *stages.get(request.stage)?;
    let of_beginner = |stage, case, random: &mut Random| {
        let puzzle = Puzzle { size: Size::STANDARD, ..puzzle };
        let request = DrillRequest { puzzle, first, stage, case };
        let drill = drill::deal(&PreparedMethod::new(&beginner::METHOD, puzzle), request, random)?;
        Some(DrillPosition { cube: Enlargement(size).cube(&drill.cube), ..drill })
    };
    let scrambled_after = |done: &[ReductionStage], random: &mut Random| {
        let mut draft =
            ReductionDraft::new(Cube::scrambled(puzzle, random), FirstColour::Chosen(first));
        done.iter().try_for_each(|stage| stage.work(&mut draft, Face::ALL))?;
        draft.take_steps();
        Some(draft)
    };
    let goal = match (stage, case) {
        (Layers(stage), _) => return of_beginner(stage, case, random),
        (Lines, Some(case @ 1..)) if size.longest_side() % 2 == 1 => {
            let drill = of_beginner(TURN_CENTRES, Some(case - 1), random)?;
            return Some(DrillPosition { case: Some(case), ..drill });
        }
        (Centres | Edges | Lines, None) => {
            return (0..MOST_DRAWS).find_map(|_| {
                let mut draft = scrambled_after(&stages[..request.stage], random)?;
                let cube = draft.cube().clone();
                stage.work(&mut draft, Face::ALL)?;
                let case = draft.take_steps().iter().find_map(|step| step.case)?;
                Some(DrillPosition { cube, case: Some(case) })
            });
        }
        (Centres | Edges | Lines, Some(_)) => {
            let done = scrambled_after(&stages[..=request.stage], random)?;
            let held = Rotation::all(size).into_iter().map(|way| done.cube().rotated(way));
            // The centres' cards speak of the first colour.
            let top = |cube: &Cube| cube.sticker(size.spot(Face::Up, 1, 1)).colour;
            let mut ways: Vec<Cube> =
                held.filter(|cube| stage != Centres || top(cube) == first).collect();
            ways.swap_remove(random.below(ways.len()))
        }
        (EdgeParity, _) => of_beginner(LAST_CROSS, None, random)?.cube,
        (CornerParity, _) => of_beginner(PLACE_CORNERS, None, random)?.cube,
    };
    let (case, depth) = (case.unwrap_or(0), 1 + random.below(size.longest_side() / 2 - 1));
    let turns = own_cases(stage, &Cube::solved(puzzle), depth)?.get(case)?.turns();
    let is_free = matches!(stage, Centres | Edges | EdgeParity);
    let top = layer(size, Face::Up, 0, random.below(4) as i32).filter(|_| is_free);
    Some(DrillPosition { cube: goal.after(invert(&turns)).after(top), case: Some(case) })
}
