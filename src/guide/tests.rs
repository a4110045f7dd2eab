//! Guides, read as their reader would: by the words, and not by the turns behind them.

use strum::VariantArray;

use super::*;
use crate::cube::{Cube, Face, Puzzle, Size, Turn};
use crate::notation::{self, Dialect};
use crate::solver::samples::colour_names;
use crate::solver::{Solver, Syllabus};

fn syllabuses(orient: bool) -> Vec<Syllabus> {
    let sizes = |solver| (2..=5).map(move |side| (solver, Size::cube(side)));
    let new = |(solver, size)| Syllabus::new(solver, Puzzle { size, orient }, Some(Face::Front));
    let all: Vec<Syllabus> = Solver::ALL.into_iter().flat_map(sizes).filter_map(new).collect();
    assert_eq!(all.len(), 11);
    all
}

fn read(text: &str, dialect: Dialect, size: Size) -> Vec<Turn> {
    let (text, dialect) =
        text.strip_prefix("(wca) ").map_or((text, dialect), |text| (text, Dialect::Wca));
    notation::parse(text, dialect, size).unwrap()
}

fn cards(document: &Document) -> impl Iterator<Item = &CaseCard> {
    document.blocks.iter().filter_map(|block| match block {
        Block::Case(card) => Some(card),
        _ => None,
    })
}

#[test]
fn every_case_of_every_guide_is_solved_by_the_algorithm_beside_it() {
    for (orient, dialect) in [(false, Dialect::Wca), (true, Dialect::Tezel)] {
        for syllabus in syllabuses(orient) {
            let guide = method(syllabus, dialect, &colour_names());
            let expected: usize = syllabus.stages().iter().map(|stage| stage.cases.len()).sum();
            assert!(cards(&guide).count() == expected && expected >= 9, "{syllabus:?}");
            for card in cards(&guide) {
                let mut turns = read(&card.algorithm, dialect, syllabus.size);
                if let Some(then) = &card.then {
                    let text = then.split_once("picture, ").unwrap().1.strip_suffix(" finishes.");
                    turns.extend(read(text.unwrap(), dialect, syllabus.size));
                }
                let cube = &card.diagram.cube;
                assert!(!cube.is_solved() && !card.diagram.marked.is_empty(), "{card:?}");
                assert!(syllabus.is_met(card.stage, &cube.after(turns.clone())), "{card:?}");
                assert_eq!(turns, card.turns);
                for (label, text) in card.rows() {
                    assert!(text.len() > 1 || label == CaseCard::ALGORITHM, "{card:?}");
                    assert!(!text.contains(['{', '}']) && !text.contains(" ."), "{card:?}");
                }
            }
        }
    }
}

#[test]
fn no_two_last_layer_cases_of_cfop_look_alike() {
    let syllabus = Syllabus::new(Solver::Cfop, Puzzle::plain(Size::STANDARD), None).unwrap();
    let guide = method(syllabus, Dialect::Wca, &colour_names());
    let spots: std::collections::HashSet<&str> =
        cards(&guide).filter(|card| card.stage >= 2).map(|card| card.spot.as_str()).collect();
    assert_eq!(spots.len(), 57 + 21);
    let t_perm = &cards(&guide).find(|card| card.name == "T perm").unwrap().spot;
    let swaps =
        "The left and right edges must swap. The back right and front right corners must swap.";
    assert!(t_perm.contains(swaps) && t_perm.contains("headlights at the left"), "{t_perm}");
}

#[test]
fn every_exercise_belongs_to_its_stage_and_its_setup_and_answer_are_right() {
    for syllabus in syllabuses(false) {
        let (size, stages) = (syllabus.size, syllabus.stage_names());
        let guide = method(syllabus, Dialect::Wca, &colour_names());
        let exercises: Vec<&Exercise> = (guide.blocks.iter())
            .filter_map(
                |block| if let Block::Exercise(exercise) = block { Some(exercise) } else { None },
            )
            .collect();
        let problems = syllabus.guide().problems.iter();
        let own: Vec<usize> =
            problems.filter_map(|(stage, ..)| stages.iter().position(|own| own == stage)).collect();
        assert_eq!(exercises.len(), own.len());
        assert!(size.longest_side() == 2 || own.len() == syllabus.guide().problems.len());
        for (exercise, stage) in exercises.into_iter().zip(own) {
            let cube = &exercise.diagram.cube;
            assert_eq!(syllabus.stages_done(cube), stage, "{}", exercise.question);
            let solved: Cube = cube.after(read(&exercise.answer, Dialect::Wca, size));
            let [top, front] = [Face::Up, Face::Front]
                .map(|face| colour_names()[solved.face(face)[0].colour.index()].clone());
            assert!(solved.is_solved());
            assert!(exercise.setup.contains(&format!("{top} on top and {front} in front")));
            let setup = exercise.setup.split_once("and turn ").unwrap().1;
            assert_eq!(&solved.after(read(setup, Dialect::Wca, size)), cube);
        }
    }
}

#[test]
fn the_notation_page_pictures_each_word_with_the_turn_that_it_means() {
    for &dialect in Dialect::VARIANTS {
        for side in [2, 3, 4] {
            let size = Size::cube(side);
            let mut pictured = Vec::new();
            for block in notation(size, &[dialect]).blocks {
                let Block::Pictures(figures) = block else { continue };
                for Figure { diagram, caption } in figures {
                    let word = caption.split_once(": ").unwrap().0;
                    let as_read = diagram.cube.after(read(word, dialect, size));
                    assert_eq!(as_read, diagram.cube.after(diagram.turn), "{dialect:?} {word}");
                    pictured.extend(diagram.turn);
                }
            }
            let has_a_word = |turn: &Turn| notation::write_in(dialect, &[*turn], size).is_some();
            assert!(Turn::all_single(size).filter(has_a_word).all(|turn| pictured.contains(&turn)));
            assert!(pictured.len() >= 18, "{dialect:?}");
        }
    }
}

#[test]
fn lines_are_measured_in_columns_and_no_move_is_broken() {
    assert_eq!(text::wrapped("90° 90° 2-3Rw' 12-13Rw2", 7), ["90° 90°", "2-3Rw'", "12-13Rw2"]);
}
