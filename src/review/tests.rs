use super::*;
use crate::cube::{Cube, Puzzle, Random, Rotation, Size, would_merge};
use crate::notation::{self, Dialect};
use crate::records::Measure;
use crate::solver::samples::solve_from;
use crate::solver::{Solver, Syllabus};

const CFOP: HumanMethod = HumanMethod::Taught(Solver::Cfop);
const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

/// The start is wherever the moves solve.
fn written(moves: &str) -> Result<Reconstruction, String> {
    let read = notation::parse_annotated(moves, Dialect::Wca, Size::STANDARD).unwrap();
    let start = Cube::solved(Puzzle::plain(Size::STANDARD)).after(notation::invert(&read.turns));
    Reconstruction::new(start, read.turns, &read.times)
}

/// A solver's own solve, in a random colour and grip.
fn solved_by(solver: Solver, puzzle: Puzzle, random: &mut Random) -> (Cube, Vec<Turn>) {
    let grip = Rotation::all(puzzle.size)[random.below(24)];
    let start = Cube::scrambled(puzzle, random).after(grip.turns(puzzle.size));
    let first = Some(Face::ALL[random.below(6)]);
    let solution = solve_from(solver, &start, first);
    (start, solution.turns().collect())
}

#[test]
fn each_method_is_named_though_the_player_wanders_and_undoes() {
    use Solver::*;
    let mut random = Random::from_seed(1);
    let small = [Beginner, Twolook, Cfop, Cubist, Gitelson, Tezel].map(|solver| (solver, 3));
    let others = [(Beginner, 2), (Cubist, 2), (Bowen, 4), (Reduction, 4), (Reduction, 5)];
    for (solver, side) in small.into_iter().chain(others) {
        let puzzle = Puzzle::plain(Size::cube(side));
        let (start, mut turns) = solved_by(solver, puzzle, &mut random);
        let singles: Vec<Turn> = Turn::all_single(puzzle.size).collect();
        for _ in 0..4 {
            let astray = [(); 3].map(|()| singles[random.below(singles.len())]);
            let at = random.below(turns.len());
            turns.splice(at..at, astray.into_iter().chain(notation::invert(&astray)));
        }
        let solve = Reconstruction::new(start, turns, &[]).unwrap();
        let review = Review::new(&solve, None).unwrap();
        assert_eq!(review.method, Some(HumanMethod::Taught(solver)), "{solver} on side {side}");

        let counted: usize = review.stages.iter().map(|stage| stage.effort.turns).sum();
        assert_eq!(counted, solve.effort(0..solve.turns().len()).turns);
        let syllabus = Syllabus::new(solver, puzzle, review.first).unwrap();
        let shorter = review.stages.iter().filter_map(|one| Some((one, one.better.as_ref()?)));
        assert!(shorter.clone().count() > 0, "{solver} wandered for nothing");
        assert!(!shorter.clone().any(|(_, ours)| would_merge(ours)), "{solver}");
        for (stage, ours) in shorter.filter(|(stage, _)| !stage.name.starts_with("pair ")) {
            let turns = solve.turns()[..stage.range.start].iter().chain(ours).copied();
            assert!(syllabus.is_met(stage.number, &solve.start().after(turns)), "{}", stage.name);
        }
    }
}

#[test]
fn cfop_has_seven_stages_with_their_cases() {
    let steps = [
        ("z2 F R' B2 D L", "cross", 5, false),
        ("y2 U R U' R'", "pair 1", 4, true),
        ("y R U R'", "pair 2", 3, true),
        ("y U2 R U R' U R U' R'", "pair 3", 8, true),
        ("y U R U' R'", "pair 4", 4, true),
        ("", "OLL", 0, false),
        (&format!("U {T_PERM} U'"), "PLL", 16, true),
    ];
    let solve = written(&steps.map(|(moves, ..)| moves).join(" ")).unwrap();
    let review = Review::new(&solve, None).unwrap();
    assert_eq!(review.method, Some(CFOP));
    let found = review.stages.iter().map(|one| (one.name, one.effort.turns, one.case.is_some()));
    assert_eq!(found.collect::<Vec<_>>(), steps.map(|(_, name, turns, case)| (name, turns, case)));
    assert!(review.stages[6].case.unwrap().1.starts_with('T'));
}

#[test]
fn roux_has_four_stages_and_a_search_has_one() {
    let steps = ["F' U2 B D' R F2", "U r U' R' U2 M' U R U' R2 U' R U R' U' R", "R U R' U R U2 R'"];
    let solve = written(&format!("{} M' U M U2 M' U' M2 U' M U2 M", steps.join(" "))).unwrap();
    let review = Review::new(&solve, None).unwrap();
    assert_eq!(review.method, Some(HumanMethod::Roux));
    let turns: Vec<usize> = review.stages.iter().map(|stage| stage.effort.turns).collect();
    assert_eq!(turns, [6, 16, 7, 11]);

    let solve = written("D2 F' R U2 B L' D F2 R' B2 U L2 F D' R2 B' U' L").unwrap();
    let review = Review::new(&solve, None).unwrap();
    assert_eq!((review.method, review.stages.len()), (None, 1));
    assert_eq!(Review::new(&solve, Some(CFOP)).unwrap().stages.len(), 7);
}

#[test]
fn a_stage_has_its_time_and_the_pause_before_it() {
    let solve = written("x2 F@0 D@200 y@500 R@900 U@1000 R'@1150").unwrap();
    let effort = |range| solve.effort(range);
    assert_eq!(effort(0..3), StageEffort { turns: 2, millis: Some(200), pause_millis: Some(0) });
    assert_eq!(effort(3..7), StageEffort { turns: 3, millis: Some(950), pause_millis: Some(700) });
    assert_eq!(effort(7..7), StageEffort { turns: 0, millis: Some(0), pause_millis: Some(0) });
    assert_eq!(written("R@5 U").unwrap_err(), "move 2 has no time, though others have");
    assert_eq!(written("R@5 U@4").unwrap_err(), "the time of move 2 is before the one before it");
}

#[test]
fn a_time_of_day_is_refused_as_a_moves_time() {
    let read = notation::parse_annotated("R@1714567890123", Dialect::Wca, Size::STANDARD);
    assert!(read.err().unwrap().to_string().contains("up to 11 days"));
}

#[test]
fn a_cube_on_which_two_faces_share_a_colour_gets_no_advice() {
    let puzzle = Puzzle::plain(Size::cube(4));
    let (start, turns) = solved_by(Solver::Reduction, puzzle, &mut Random::from_seed(2));
    let start =
        start.recoloured(Face::ALL.map(|face| if face == Face::Front { Face::Up } else { face }));
    let solve = Reconstruction::new(start, turns, &[]).unwrap();
    let review = Review::new(&solve, Some(HumanMethod::Taught(Solver::Reduction))).unwrap();
    assert!(review.stages.iter().all(|stage| stage.better.is_none()));
}

#[test]
fn the_case_that_is_always_slow_costs_most() {
    let solves = (0..9).map(|index| {
        let (pll, pace) = if index % 3 == 0 { (T_PERM, 500) } else { ("M2 U M2 U2 M2 U M2", 100) };
        let (mut clock, first) = (0, "F R' B2 D L y2 U R U' R' y R U R' y R U R' y U R U' R'");
        let paced =
            first.split(' ').map(|one| (one, 100)).chain(pll.split(' ').map(|one| (one, pace)));
        let timed = paced.map(|(one, pace)| {
            clock += pace;
            format!("{one}@{clock} ")
        });
        written(&timed.collect::<String>()).unwrap()
    });
    let solves: Vec<Reconstruction> = solves.collect();
    let habits =
        Habits::new(9, |range, visit| solves[range].iter().cloned().for_each(visit)).unwrap();
    assert_eq!(habits.method, CFOP);
    assert_eq!(habits.stages[6].usual.millis, Some(700));
    let times = &habits.stages[6].trend(Measure::Time).points;
    assert_eq!((times.len(), times[0].lowest, times[8].lowest), (9, 7.0, 0.7));
    let [costly] = &habits.costly[..] else { panic!("{:?}", habits.costly) };
    let [(_, name, lost)] = costly.cases[..] else { panic!("{costly:?}") };
    assert_eq!((costly.stage_name, &name[..1], lost), ("PLL", "T", 3 * 6300));
}
