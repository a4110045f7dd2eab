//! Every method, judged from the stickers alone: nothing here uses the engine's idea of a goal.

mod last_layers;
mod reduction;
mod syllabus;
mod wording;

use std::collections::HashSet;

use super::Procedure;
use super::recipe::MethodStyle;
use crate::cube::{Cube, Direction, Face, Move, Puzzle, Random, Size, Spot, Sticker, Turn};
use crate::notation::{self, Dialect, wca};
use crate::solver::samples::{solve, solve_from};
use crate::solver::{SearchControl, Solution, SolveError, Solver, Stage, Syllabus, TurnGroup};

const METHODS: [(Solver, usize); 11] = [
    (Solver::Twolook, 3),
    (Solver::Reduction, 4),
    (Solver::Reduction, 5),
    (Solver::Beginner, 2),
    (Solver::Beginner, 3),
    (Solver::Cfop, 3),
    (Solver::Cubist, 2),
    (Solver::Cubist, 3),
    (Solver::Gitelson, 3),
    (Solver::Tezel, 3),
    (Solver::Bowen, 4),
];

fn syllabus_of(solver: Solver, side: usize, first: Option<Face>) -> Syllabus {
    Syllabus::new(solver, Puzzle::plain(Size::cube(side)), first).unwrap()
}

fn scrambles(side: usize, orient: bool) -> impl Iterator<Item = Cube> {
    let (size, mut random) = (Size::cube(side), Random::from_seed(side as u64));
    std::iter::repeat_with(move || Cube::scrambled(Puzzle { size, orient }, &mut random))
}

/// A cube with one face taken for its first layer.
struct Inspection<'a> {
    cube: &'a Cube,
    first: Face,
    /// The colour that belongs on each face.
    colours: [Face; 6],
}

#[derive(Clone, Copy, PartialEq)]
enum Layer {
    First,
    Middle,
    Last,
}

const CENTRE: usize = 1;
const EDGE: usize = 2;
const CORNER: usize = 3;

impl<'a> Inspection<'a> {
    /// Corners-first methods take the side colours from a top corner, the others from the centres.
    fn new(cube: &'a Cube, first: Face, by_corners: bool) -> Self {
        let size = cube.size();
        let side = size.longest_side() as i32;
        let colour = |face: Face| {
            let judge = size.spots_on(face).find(|&spot| {
                let piece = size.piece(spot);
                let stickers = size.spots_of(piece).count();
                let on_top = piece.dot(first.normal()) == side - 1;
                if by_corners { stickers == CORNER && on_top } else { stickers == CENTRE }
            });
            judge.map(|spot| cube.sticker(spot).colour)
        };
        let seen = Face::ALL.map(colour);
        let unseen = Face::ALL.into_iter().find(|&colour| !seen.contains(&Some(colour)));
        Self { cube, first, colours: seen.map(|colour| colour.or(unseen).unwrap_or(Face::Up)) }
    }

    fn pieces(&self, layer: Layer, stickers: usize) -> Vec<Vec<Spot>> {
        let size = self.cube.size();
        let pieces: HashSet<_> = size.spots().map(|spot| size.piece(spot)).collect();
        let is_on_axis = |spot: &&Spot| spot.face.axis() == self.first.axis();
        let layer_of = |spots: &[Spot]| match spots.iter().find(is_on_axis) {
            Some(spot) if spot.face == self.first => Layer::First,
            Some(_) => Layer::Last,
            None => Layer::Middle,
        };
        let pieces = pieces.into_iter().map(|piece| size.spots_of(piece).collect::<Vec<_>>());
        pieces.filter(|spots| spots.len() == stickers && layer_of(spots) == layer).collect()
    }

    fn matches(&self, spot: Spot) -> bool {
        self.cube.sticker(spot).colour == self.colours[spot.face.index()]
    }

    fn unsolved(&self, layer: Layer, stickers: usize) -> usize {
        let solved = |piece: &&Vec<Spot>| piece.iter().all(|&spot| self.matches(spot));
        self.pieces(layer, stickers).iter().filter(|piece| !solved(piece)).count()
    }

    fn solved(&self, layer: Layer, stickers: usize) -> bool {
        self.unsolved(layer, stickers) == 0
    }

    fn last_placed(&self, stickers: usize) -> bool {
        self.pieces(Layer::Last, stickers).iter().all(|piece| {
            let shown = |colour| piece.iter().any(|&spot| self.cube.sticker(spot).colour == colour);
            piece.iter().all(|spot| shown(self.colours[spot.face.index()]))
        })
    }

    fn last_oriented(&self, stickers: usize) -> bool {
        let spots = self.pieces(Layer::Last, stickers).concat().into_iter();
        spots.filter(|spot| spot.face == self.first.opposite()).all(|spot| self.matches(spot))
    }

    fn edges_are_paired(&self) -> bool {
        let edges =
            [Layer::First, Layer::Middle, Layer::Last].map(|layer| self.pieces(layer, EDGE));
        let look = |edge: &Vec<Spot>| -> Vec<_> {
            edge.iter().map(|&spot| (spot.face, self.cube.sticker(spot).colour)).collect()
        };
        edges.concat().iter().map(look).collect::<HashSet<_>>().len() == 12
    }

    fn flipped_last_edges(&self) -> usize {
        let spots = self.pieces(Layer::Last, EDGE).concat().into_iter();
        let flipped =
            spots.filter(|&spot| spot.face == self.first.opposite() && !self.matches(spot));
        flipped.count() / (self.cube.size().longest_side() - 2)
    }

    /// That would put each in its place.
    fn last_corner_swaps(&self) -> usize {
        let corners = self.pieces(Layer::Last, CORNER);
        let sets = |colour: &dyn Fn(Spot) -> Face| -> Vec<HashSet<Face>> {
            corners.iter().map(|corner| corner.iter().map(|&spot| colour(spot)).collect()).collect()
        };
        let wanted = sets(&|spot| self.colours[spot.face.index()]);
        let found = sets(&|spot| self.cube.sticker(spot).colour);
        let homes: Vec<_> =
            found.iter().map(|one| wanted.iter().position(|at| at == one)).collect();
        (0..4).map(|later| homes[..later].iter().filter(|&&home| home > homes[later]).count()).sum()
    }

    fn has_reached(&self, stage: &str) -> bool {
        use Layer::{First, Last, Middle};
        match stage {
            "centres" => [First, Middle, Last].into_iter().all(|layer| self.solved(layer, CENTRE)),
            "pair edges" | "edges" => self.edges_are_paired(),
            "top edges" | "first cross" | "cross" | "last top edge" => self.solved(First, EDGE),
            "top corners" | "first corners" => {
                self.solved(First, CORNER) && self.solved(First, CENTRE)
            }
            "three top edges" => self.unsolved(First, EDGE) <= 1,
            "middle edges" | "equator" => self.solved(Middle, EDGE) && self.solved(Middle, CENTRE),
            "four pairs" => self.solved(First, CORNER) && self.solved(Middle, EDGE),
            "last cross" | "orient edges" => self.last_oriented(EDGE),
            "orient corners" => self.last_oriented(CORNER),
            "edge parity" => self.flipped_last_edges().is_multiple_of(2),
            "corner parity" => self.last_corner_swaps().is_multiple_of(2),
            "OLL" => self.last_oriented(EDGE) && self.last_oriented(CORNER),
            "PLL" => self.solved(Last, EDGE) && self.solved(Last, CORNER),
            "place last corners" => self.last_placed(CORNER),
            "place last edges" => self.last_placed(EDGE),
            "twist last corners" | "bottom corners" | "permute corners" => {
                self.solved(Last, CORNER)
            }
            "flip last edges" | "order last cross" | "bottom edges" | "permute edges" => {
                self.solved(Last, EDGE)
            }
            "turn centres" => self.cube.is_solved(),
            other => panic!("no goal is known for {other:?}"),
        }
    }
}

fn by_corners(solver: Solver, size: Size) -> bool {
    solver == Solver::Cubist || size.longest_side() == 2
}

/// Checks that one first layer, followed through the rotations, meets all goals so far at each
/// stage.
fn assert_goals(solver: Solver, start: &Cube, solution: &Solution) {
    let size = start.size();
    let mut cube = start.clone();
    let mut first_layers = Face::ALL.to_vec();
    for (index, stage) in solution.stages.iter().enumerate() {
        cube = cube.after(stage.turns());
        for rotation in stage.turns().filter(|turn| turn.is_rotation(size)) {
            first_layers.iter_mut().for_each(|face| *face = rotation.carry_face(*face));
        }
        first_layers.retain(|&first| {
            let inspection = Inspection::new(&cube, first, by_corners(solver, size));
            solution.stages[..=index].iter().all(|stage| inspection.has_reached(stage.name))
        });
        assert!(!first_layers.is_empty(), "{solver} missed {:?} on {start:?}", stage.name);
    }
    assert!(cube.is_solved());
}

fn assert_readable(stage: &Stage, size: Size) {
    let fits = |text: &str| {
        text.is_ascii()
            && text.len() <= 100
            && text.ends_with('.')
            && !text.contains(['{', '}'])
            && !text.contains(" .")
    };
    assert!(fits(stage.aim), "{:?}", stage.aim);
    for step in &stage.steps {
        assert!(fits(&step.why), "{}: {:?}", stage.name, step.why);
        assert!(!step.turns.is_empty() && !step.pieces.is_empty(), "{step:?}");
        assert_eq!(TurnGroup::unrolled(&step.groups), step.turns);
        for group in &step.groups {
            assert!(!group.name.is_empty(), "{step:?}");
            let is_set_up = group.name == TurnGroup::SET_UP;
            assert!(!(is_set_up && crate::cube::would_merge(&group.turns)), "{step:?}");
        }
        let mut whole_pieces = step.pieces.iter().flat_map(|&spot| size.piece_spots(spot));
        assert!(whole_pieces.all(|spot| step.pieces.contains(&spot)), "{step:?}");
    }
}

/// Sorted lengths of a sample's solutions.
struct Lengths {
    /// As the title counts: quarter turns of single layers.
    title: Vec<usize>,
    /// As written, without rotations.
    turns: Vec<usize>,
    /// The same, with a slice turn as two turns of faces.
    face_turns: Vec<usize>,
}

fn median(sorted: &[usize]) -> usize {
    sorted[sorted.len() / 2]
}

fn mean(lengths: &[usize]) -> f64 {
    lengths.iter().sum::<usize>() as f64 / lengths.len() as f64
}

/// Solves and checks a sample, and prints its figures for `--nocapture`.
fn survey(solver: Solver, side: usize, orient: bool, count: usize) -> Lengths {
    let size = Size::cube(side);
    let (mut title, mut turns, mut rotations) = (Vec::new(), Vec::new(), Vec::new());
    let mut face_turns = Vec::new();
    for cube in scrambles(side, orient).take(count) {
        let first = solver.starts_with_white().then_some(Face::Front);
        let solution = solve_from(solver, &cube, first);
        let cuts = |turn: Turn| {
            usize::from(*turn.layers().start() > 0) + usize::from(*turn.layers().end() < side - 1)
        };
        face_turns.push(solution.turns().map(cuts).sum());
        assert_goals(solver, &cube, &solution);
        solution.stages.iter().for_each(|stage| assert_readable(stage, size));
        let moves = solution.turns().flat_map(|turn| Move::making(size, turn));
        title.push(moves.filter(|one| one.counts(size)).count());
        turns.push(solution.turns().filter(|turn| !turn.is_rotation(size)).count());
        rotations.push(solution.turns().filter(|turn| turn.is_rotation(size)).count());
    }
    title.sort_unstable();
    turns.sort_unstable();
    eprintln!(
        "{solver} {size} orient {orient}, {count} cubes: title count median {} mean {:.1} most {}; \
         turns median {} mean {:.1}; face turns mean {:.1}; rotations mean {:.1}",
        median(&title),
        mean(&title),
        title[count - 1],
        median(&turns),
        mean(&turns),
        mean(&face_turns),
        mean(&rotations),
    );
    Lengths { title, turns, face_turns }
}

/// The sample in orient mode is a fifth as large.
fn survey_both_modes(solver: Solver, side: usize, count: usize) -> [Lengths; 2] {
    [survey(solver, side, false, count), survey(solver, side, true, count / 5)]
}

fn survey_cubist(count: usize) {
    for (side, most_plain, most_oriented) in [(2, 26, 26), (3, 76, 115)] {
        let [plain, oriented] = survey_both_modes(Solver::Cubist, side, count);
        assert!(median(&plain.title) <= most_plain && median(&oriented.title) <= most_oriented);
    }
}

fn survey_gitelson(count: usize) {
    assert!(mean(&survey_both_modes(Solver::Gitelson, 3, count)[0].turns) <= 110.0);
}

fn survey_todays_methods(count: usize) {
    use Solver::{Beginner, Cfop, Twolook};
    let limits = [(Beginner, 2, 80.0), (Beginner, 3, 150.0), (Twolook, 3, 85.0), (Cfop, 3, 62.0)];
    for (solver, side, most) in limits {
        let [plain, _] = survey_both_modes(solver, side, count);
        assert!(mean(&plain.face_turns) <= most, "{solver} {side}");
    }
}

#[test]
fn todays_methods_meet_each_goal_in_as_few_turns_as_promised() {
    survey_todays_methods(60);
}

#[test]
fn cubist_meets_each_goal_in_few_moves() {
    survey_cubist(25);
}

#[test]
fn gitelson_meets_each_goal_within_his_own_estimate() {
    survey_gitelson(40);
}

#[test]
fn tezel_meets_each_goal() {
    survey_both_modes(Solver::Tezel, 3, 40);
}

#[test]
fn bowen_meets_each_goal() {
    survey_both_modes(Solver::Bowen, 4, 10);
}

#[test]
#[ignore = "a long sweep"]
fn every_method_meets_each_goal_on_a_large_sample() {
    survey_todays_methods(1000);
    survey_cubist(1000);
    survey_gitelson(1000);
    survey_both_modes(Solver::Tezel, 3, 1000);
    survey_both_modes(Solver::Bowen, 4, 200);
}

#[test]
fn any_arrangement_of_colours_and_lines_is_solved() {
    let mut random = Random::from_seed(9);
    for (solver, side) in METHODS {
        for scramble in scrambles(side, true).take(2) {
            let mut colours = Face::ALL;
            (1..6).for_each(|index| colours.swap(index, random.below(index + 1)));
            let lines = Face::ALL.map(|_| random.below(4) as u8);
            let cube = Cube::from_fn(Puzzle::oriented(Size::cube(side)), |spot| {
                let Sticker { colour, line } = scramble.sticker(spot);
                let line = line.turned(lines[colour.index()]);
                Sticker { colour: colours[colour.index()], line }
            });
            assert_goals(solver, &cube, &solve(solver, &cube));
        }
    }
}

#[test]
fn finished_stages_are_kept_however_the_cube_is_held() {
    for (solver, side) in METHODS {
        let mut cube = scrambles(side, false).next().unwrap();
        let plan = solve(solver, &cube);
        let holdings = ["z2", "x", "y z'", "", "x2 y"].into_iter().cycle();
        for ((index, stage), holding) in plan.stages.iter().enumerate().zip(holdings) {
            cube = cube.after(stage.turns());
            let replanned = solve(solver, &cube.after(wca(holding, Size::cube(side))));
            let mut finished = replanned.stages.iter().take(index + 1);
            assert!(finished.all(|stage| stage.steps.is_empty()), "{solver} after {}", stage.name);
        }
    }
}

#[test]
fn two_edges_on_top_are_enough_to_keep_the_first_layer_there() {
    let mut checked = 0;
    for mut cube in scrambles(3, false).take(8) {
        let plan = solve(Solver::Gitelson, &cube);
        for step in &plan.stages[0].steps {
            cube = cube.after(step.turns.iter().copied());
            if Inspection::new(&cube, Face::Up, false).unsolved(Layer::First, EDGE) == 2 {
                let replanned = solve(Solver::Gitelson, &cube);
                assert!(!replanned.stages[0].turns().any(|turn| turn.is_rotation(cube.size())));
                checked += 1;
            }
        }
    }
    assert!(checked > 0);
}

#[test]
fn a_slip_of_the_hand_is_taken_back() {
    for (solver, side, slip) in [
        (Solver::Cubist, 3, "R"),
        (Solver::Gitelson, 3, "M"),
        (Solver::Gitelson, 3, "R F'"),
        (Solver::Tezel, 3, "F2"),
        (Solver::Bowen, 4, "2R"),
        (Solver::Reduction, 4, "2R"),
        (Solver::Reduction, 5, "2F U"),
    ] {
        let cube = scrambles(side, false).next().unwrap();
        let part_way = cube.after(solve(solver, &cube).stages[..3].iter().flat_map(Stage::turns));
        let slipped = part_way.after(wca(slip, cube.size()));
        let replanned = solve(solver, &slipped);
        assert_goals(solver, &slipped, &replanned);
        let repair: Vec<Turn> = replanned.stages[..3].iter().flat_map(Stage::turns).collect();
        assert!(repair.len() <= 2, "{solver} {slip}: {repair:?}");
        let taken_back = repair.into_iter().take(slip.split(' ').count());
        assert_eq!(slipped.after(taken_back), part_way, "{solver} {slip}");
    }
}

/// Stops each solution at random places, makes up to two stray turns, and solves from there.
fn replan_from_anywhere(count: usize) {
    let mut random = Random::from_seed(11);
    for (solver, side) in METHODS {
        let size = Size::cube(side);
        let strays: Vec<Turn> = Turn::all_single(size).collect();
        for round in 0..count {
            let cube = Cube::scrambled(Puzzle { size, orient: round % 4 == 3 }, &mut random);
            let plan: Vec<Turn> = solve(solver, &cube).turns().collect();
            let mut cube = cube.after(plan[..random.below(plan.len())].iter().copied());
            (0..round % 3).for_each(|_| cube.apply(strays[random.below(strays.len())]));
            let replanned = solve(solver, &cube);
            assert_goals(solver, &cube, &replanned);
            replanned.stages.iter().for_each(|stage| assert_readable(stage, cube.size()));
        }
    }
}

#[test]
fn a_lesson_can_be_replanned_after_any_turn() {
    replan_from_anywhere(6);
}

#[test]
#[ignore = "a long sweep"]
fn a_lesson_can_be_replanned_after_any_turn_on_a_large_sample() {
    replan_from_anywhere(150);
}

#[test]
fn teaching_methods_make_their_algorithms_as_written() {
    for (solver, side) in METHODS {
        let Some(Procedure::Recipe(method)) = solver.method(Size::cube(side)) else { continue };
        if method.style != MethodStyle::Teaching {
            continue;
        }
        let solution = solve(solver, &scrambles(side, true).next().unwrap());
        assert_eq!(solution.stages.len(), method.stages.len());
        for (stage, recipe) in solution.stages.iter().zip(method.stages) {
            if recipe.name == "cross" {
                continue;
            }
            let algorithms = recipe.tasks.iter().flat_map(|task| task.algorithms);
            let written: Vec<_> = algorithms.map(|one| wca(one.turns, Size::cube(side))).collect();
            // Only a 4x4x4's set-ups are longer than the four turns that place an edge by sight.
            for step in stage.steps.iter().filter(|step| step.turns.len() > side + 1) {
                assert!(written.contains(&step.turns), "{solver}: {step:?}");
            }
        }
    }
}

#[test]
fn the_pieces_marked_in_a_first_stage_belong_to_the_first_layer() {
    for solver in [Solver::Cubist, Solver::Gitelson, Solver::Tezel] {
        for mut cube in scrambles(3, false).take(4) {
            let stage = solve(solver, &cube).stages.remove(0);
            let top = cube.after(stage.turns()).face(Face::Up)[4].colour;
            for step in stage.steps {
                let mut colours = step.pieces.iter().map(|&spot| cube.sticker(spot).colour);
                assert!(colours.any(|colour| colour == top), "{step:?}");
                cube = cube.after(step.turns);
            }
        }
    }
}

#[test]
fn a_cube_with_only_a_centre_turned_needs_only_the_last_stage() {
    let mut cube = Cube::solved(Puzzle::oriented(Size::STANDARD));
    let centre = Size::STANDARD.spot(Face::Left, 1, 1);
    cube.set_sticker(centre, Sticker { colour: Face::Left, line: Direction::Down });
    let solution = solve(Solver::Cubist, &cube);
    let steps: Vec<_> = solution.stages.iter().flat_map(|stage| &stage.steps).collect();
    assert_eq!(steps.len(), 1);
    assert_eq!(steps[0].pieces, [centre]);
}

#[test]
fn cubist_never_turns_a_layer_twice_running_within_a_stage() {
    for cube in scrambles(3, false).take(10) {
        for stage in solve(Solver::Cubist, &cube).stages {
            let layers: Vec<_> = stage.turns().map(|turn| (turn.axis(), turn.layers())).collect();
            for parallel in layers.chunk_by(|a, b| a.0 == b.0) {
                assert_eq!(parallel.iter().collect::<HashSet<_>>().len(), parallel.len());
            }
        }
    }
}

#[test]
fn a_cancelled_search_stops() {
    let control = SearchControl::default();
    control.cancel();
    let cube = scrambles(4, false).next().unwrap();
    assert_eq!(Solver::Bowen.solve(&cube, &control), Err(SolveError::Cancelled));
}
