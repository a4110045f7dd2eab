//! Every position of the last layer, and what is special about CFOP.

use std::collections::HashMap;

use pathfinding::prelude::{bfs_reach, dijkstra_reach};

use super::*;

/// The solved cube comes first.
fn last_layers(side: usize) -> Vec<Cube> {
    let size = Size::cube(side);
    let algorithms = ["U", "R U R' U R U2 R'", "F R U R' U' F'", "U R U' L' U R' U' L"];
    let algorithms = algorithms.map(|text| wca(text, size));
    let next = |cube: &Cube| algorithms.each_ref().map(|turns| cube.after(turns));
    bfs_reach(Cube::solved(Puzzle::plain(size)), next).collect()
}

/// Solves with the bottom as the first layer, and returns the cases met in each stage.
fn cases_met(solver: Solver, cubes: &[Cube]) -> Vec<HashSet<usize>> {
    let mut met = Vec::new();
    for cube in cubes.iter().filter(|cube| !cube.is_solved()) {
        let solution = solve_from(solver, cube, Some(Face::Down));
        assert_goals(solver, cube, &solution);
        met.resize(solution.stages.len(), HashSet::new());
        for (stage, met) in solution.stages.iter().zip(&mut met) {
            let cases: HashSet<usize> = stage.steps.iter().filter_map(|step| step.case).collect();
            assert!(solver != Solver::Cfop || cases.len() <= 1, "{stage:?}");
            met.extend(cases);
        }
    }
    met
}

fn counts(met: &[HashSet<usize>]) -> Vec<usize> {
    met.iter().map(HashSet::len).collect()
}

/// One position for each way that the last layer's pieces can be turned, then each of their orders.
fn orientations_and_permutations() -> Vec<Cube> {
    let all = last_layers(3);
    assert_eq!(all.len(), 62_208);
    let pattern = |cube: &Cube| -> Vec<bool> {
        cube.stickers().iter().map(|sticker| sticker.colour == Face::Up).collect()
    };
    let oriented = pattern(&all[0]);
    let mut seen = HashSet::new();
    let is_new = |cube: &Cube| pattern(cube) == oriented || seen.insert(pattern(cube));
    all.into_iter().filter(is_new).collect()
}

#[test]
fn every_orientation_and_permutation_of_the_last_layer_has_its_case() {
    let cubes = orientations_and_permutations();
    assert_eq!(cubes.len(), 215 + 288);
    assert_eq!(counts(&cases_met(Solver::Cfop, &cubes)), [0, 0, 57, 21]);
    assert_eq!(counts(&cases_met(Solver::Twolook, &cubes)), [0, 0, 3, 7, 2, 4]);
    assert_eq!(counts(&cases_met(Solver::Beginner, &cubes)), [0, 0, 0, 3, 2, 4, 2]);
}

#[test]
fn every_last_layer_of_the_2x2x2_is_solved() {
    let cubes = last_layers(2);
    assert_eq!(cubes.len(), 648);
    assert_eq!(cases_met(Solver::Beginner, &cubes)[0].len(), 0);
}

#[test]
fn every_way_for_a_pair_to_lie_is_one_of_41_cases() {
    let size = Size::STANDARD;
    let (mut random, mut seen, mut met) = (Random::from_seed(3), HashSet::new(), HashSet::new());
    let ways = ["U", "R U R'", "F' U' F"].map(|text| wca(text, size));
    let mut cube = Cube::solved(Puzzle::plain(size));
    let mut pair = [size.spot(Face::Front, 2, 2), size.spot(Face::Front, 1, 2)];
    // The corner has 5 places and 3 twists, the edge 5 places and 2 flips.
    while seen.len() < 150 {
        for &turn in &ways[random.below(ways.len())] {
            cube.apply(turn);
            pair = pair.map(|spot| turn.carry(size, spot));
        }
        if seen.insert(pair) {
            let solution = solve_from(Solver::Cfop, &cube, Some(Face::Down));
            let steps = solution.stages.into_iter().take(2).flat_map(|stage| stage.steps);
            met.extend(steps.filter_map(|step| step.case));
        }
    }
    assert_eq!(met, (0..41).collect());
}

#[test]
fn no_cross_is_shorter_than_cfops() {
    let size = Size::STANDARD;
    let faces: Vec<Turn> =
        Turn::all_single(size).filter(|turn| *turn.layers().start() != 1).collect();
    let moved = |turn: &Turn| size.spots().map(|spot| size.index(turn.carry(size, spot))).collect();
    let tables: Vec<Vec<usize>> = faces.iter().map(moved).collect();
    let home = [1, 3, 5, 7].map(|position| size.index(Spot { face: Face::Down, position }));
    let next = |&cross: &[usize; 4]| tables.iter().map(move |to| (cross.map(|at| to[at]), 1));
    let distances: HashMap<_, usize> =
        dijkstra_reach(&home, next).map(|it| (it.node, it.total_cost)).collect();
    let mut random = Random::from_seed(5);
    for _ in 0..40 {
        let drawn: Vec<usize> = (0..40).map(|_| random.below(faces.len())).collect();
        let cross = drawn.iter().fold(home, |cross, &turn| cross.map(|index| tables[turn][index]));
        let cube = Cube::solved(Puzzle::plain(size)).after(drawn.iter().map(|&turn| faces[turn]));
        let solution = solve_from(Solver::Cfop, &cube, Some(Face::Down));
        assert_eq!(solution.stages[0].turns().count(), distances[&cross]);
    }
}
