//! A solution as a lesson, for someone who holds a real puzzle.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::text::{underlined, wrap};
use crate::cube::{Cube, Face, Size, Turn, Vector};
use crate::formats::picture::{self, TextLook};
use crate::notation::{self, Dialect};
use crate::solver::{Solution, Solver, Step, Syllabus, TurnGroup, piece_name, place};

/// The margin of a step, which holds its number.
const INDENT: &str = "      ";
/// A longer list of pieces would help nobody to find them.
const MOST_PIECES_NAMED: usize = 6;

/// A route found by search shows the net after every step, unless that would make more nets than
/// this, or more stickers in all than the next figure.
const MOST_NETS: usize = 100;
const MOST_NET_STICKERS: usize = 600_000;

/// How to hold the puzzle and read the turns, then each stage with its steps and the net after it.
pub fn write(
    cube: &Cube,
    solver: Solver,
    solution: &Solution,
    dialect: Dialect,
    look: &TextLook,
) -> String {
    let size = cube.size();
    if solution.turns().next().is_none() {
        return format!("This {size} is solved already.\n\n{}", picture::net(cube, look));
    }
    let count = solution.turns().filter(|turn| !turn.is_rotation(size)).count();
    let turns = if count == 1 { "turn" } else { "turns" };
    let mut paragraphs = vec![
        wrap("", &format!("Solving this {size} in {count} {turns}, {}.", solver.credit())),
        wrap("", &how_to_hold(cube, look)),
        picture::net(cube, look),
        key(solution, dialect, size),
    ];
    let names = Face::ALL.map(|colour| look.name(colour));
    let syllabus = Syllabus::of_solution(solver, cube, solution);
    let mut cube = cube.clone();
    let mut numbers = 1..;
    let steps_per_net = solver.searches().then(|| steps_per_net(solution, size));
    for (index, stage) in solution.stages.iter().enumerate() {
        let title = format!("Stage {} of {}: {}", index + 1, solution.stages.len(), stage.name);
        let aim = syllabus.map_or(stage.aim.into(), |syllabus| syllabus.say(stage.aim, &names));
        paragraphs.push(underlined(&title, "-") + &wrap("", &aim));
        for ((step, done), number) in stage.steps.iter().zip(1_usize..).zip(&mut numbers) {
            paragraphs.push(instructions(number, step, &cube, dialect, look));
            step.turns.iter().for_each(|&turn| cube.apply(turn));
            let is_due = steps_per_net.is_some_and(|steps| done.is_multiple_of(steps));
            if is_due && done < stage.steps.len() {
                paragraphs.push(outcome(&cube, look));
            }
        }
        paragraphs.push(if stage.steps.is_empty() {
            "This is done already.\n".into()
        } else {
            outcome(&cube, look)
        });
    }
    paragraphs.join("\n")
}

fn steps_per_net(solution: &Solution, size: Size) -> usize {
    let steps: usize = solution.stages.iter().map(|stage| stage.steps.len()).sum();
    steps.div_ceil(MOST_NETS.min(MOST_NET_STICKERS / size.sticker_count()))
}

fn outcome(cube: &Cube, look: &TextLook) -> String {
    format!("It now looks like this:\n\n{}", picture::net(cube, look))
}

fn how_to_hold(cube: &Cube, look: &TextLook) -> String {
    let lines = if cube.orient() { " An arrow shows where a sticker's line points." } else { "" };
    format!(
        "Hold it with {}. Each letter is a colour.{lines} The picture shows the top; then the \
         left, front, right and back; then the bottom.",
        landmark(cube, look)
    )
}

/// Enough to tell how the puzzle is held.
fn landmark(cube: &Cube, look: &TextLook) -> String {
    let size = cube.size();
    let has_centres = size.sides().iter().all(|side| side % 2 == 1);
    let corner = Vector(size.sides().map(|side| side as i32 - 1));
    let guide = if has_centres { Vector([0; 3]) } else { corner };
    let [top, front, right] = [Face::Up, Face::Front, Face::Right]
        .map(|face| look.name(cube.sticker(size.spot_over(guide, face)).colour));
    if has_centres {
        format!("the {top} centre on top and the {front} centre facing you")
    } else {
        format!("the {top}-{front}-{right} corner at the top front right, its {top} sticker up")
    }
}

/// Explains the words for every layer that the solution turns.
fn key(solution: &Solution, dialect: Dialect, size: Size) -> String {
    let mut rows = BTreeSet::new();
    for step in solution.stages.iter().flat_map(|stage| &stage.steps) {
        let is_foreign = notation::write_in(dialect, &step.turns, size).is_none();
        let dialect = if is_foreign { Dialect::Wca } else { dialect };
        let word = |turn| notation::write_in(dialect, &[turn], size);
        for &turn in &step.turns {
            let face = viewpoint(turn, size, word);
            let depths = turn.seen_from(size, face).depths;
            let by = |quarters| Turn::from_face(size, face, depths.clone(), quarters);
            let words = [1, -1, 2].map(|quarters| by(quarters).and_then(word).unwrap_or_default());
            let order = (is_foreign, turn.is_rotation(size), depths.into_inner(), face);
            rows.insert((order, words, layers_in_words(turn, face, size)));
        }
    }
    let mut text = String::from(
        "Clockwise  Anticlockwise  Half turn  What turns, and from where it is seen\n",
    );
    let mut among_foreign = false;
    for ((is_foreign, ..), [clockwise, anticlockwise, half], meaning) in rows {
        if is_foreign && !std::mem::replace(&mut among_foreign, true) {
            text += &format!("Steps that {dialect} cannot express are marked (wca):\n");
        }
        text += &format!("{clockwise:10} {anticlockwise:14} {half:10} {meaning}\n");
    }
    text
}

/// The nearer face or, for a middle layer, the one from which the plainest word is clockwise.
pub fn viewpoint(turn: Turn, size: Size, word: impl Fn(Turn) -> Option<String>) -> Face {
    let positive = turn.axis().face();
    let awkwardness = |face: &Face| {
        let depths = turn.seen_from(size, *face).depths;
        let clockwise = Turn::from_face(size, *face, depths.clone(), 1).and_then(&word);
        (*depths.start(), clockwise.map(|word| word.trim_end_matches('+').len()))
    };
    [positive, positive.opposite()].into_iter().min_by_key(awkwardness).unwrap_or(positive)
}

fn layers_in_words(turn: Turn, face: Face, size: Size) -> String {
    let side = place::face_name(face);
    let (first, last) = turn.seen_from(size, face).depths.into_inner();
    match (first + 1, last + 1) {
        _ if turn.is_rotation(size) => format!("the whole puzzle, from the {side}"),
        (1, 1) => format!("the {side} layer, facing it"),
        (first, last) if first == last => format!("layer {first} alone, from the {side}"),
        (first, last) => format!("layers {first} to {last}, from the {side}"),
    }
}

fn instructions(
    number: usize,
    step: &Step,
    cube: &Cube,
    dialect: Dialect,
    look: &TextLook,
) -> String {
    let size = cube.size();
    let names = Face::ALL.map(|colour| look.name(colour));
    let mut text = wrap(INDENT, &step.words(&names));
    if let Some(pieces) = marked_pieces(step, cube, &names) {
        text += &wrap(INDENT, &format!("Marked: {pieces}"));
    }
    if let Some(group) = step.groups.iter().max_by_key(|group| group.turns.len()) {
        text += &format!("{INDENT}{}:\n", group.name);
    }
    let standard = match step.groups[..] {
        [] => notation::write(&step.turns, size),
        _ => TurnGroup::write(&step.groups, size),
    };
    let turns = match dialect {
        Dialect::Wca => standard,
        _ => notation::write_in(dialect, &step.turns, size).unwrap_or(format!("(wca) {standard}")),
    };
    text += &wrap(&format!("{INDENT}    "), &turns);
    if step.turns.iter().all(|turn| turn.is_rotation(size)) {
        let rotated = cube.after(&step.turns);
        text += &wrap(INDENT, &format!("You now have {}.", landmark(&rotated, look)));
    }
    format!("{number:4}. {}", text.trim_start())
}

/// Names pieces by their colours, and a single one by its place too.
fn marked_pieces(step: &Step, cube: &Cube, names: &[String; 6]) -> Option<String> {
    let size = cube.size();
    let pieces: Vec<Vector> = step.pieces.iter().map(|&spot| size.piece(spot)).dedup().collect();
    let colours = |piece: Vector| -> String {
        let colours: Vec<Face> =
            size.spots_of(piece).map(|spot| cube.sticker(spot).colour).collect();
        piece_name(&colours, step.first, names)
    };
    if let [piece] = pieces[..] {
        return Some(format!("{}, now {}", colours(piece), place::name(size, piece)));
    }
    let name = |&piece: &Vector| format!("{} {}", place::kind(size, piece), colours(piece));
    let counted =
        |(count, name)| if count == 1 { name } else { format!("{name} ({count} pieces)") };
    let names: Vec<String> = pieces.iter().map(name).dedup_with_count().map(counted).collect();
    (1..=MOST_PIECES_NAMED).contains(&names.len()).then(|| names.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Puzzle;
    use crate::solver::Stage;

    /// The nets after the first, in a lesson of so many steps.
    fn nets(solver: Solver, size: &str, steps: usize) -> usize {
        let size = size.parse().unwrap();
        let turns = Turn::all_single(size).take(10).collect();
        let steps = vec![Step { why: "Turn.".into(), turns, ..Step::default() }; steps];
        let solution = Solution { stages: vec![Stage { name: "all", aim: "Solve it.", steps }] };
        let (cube, look) = (Cube::solved(Puzzle::plain(size)), TextLook::default());
        write(&cube, solver, &solution, Dialect::Wca, &look).matches("looks like this").count()
    }

    #[test]
    fn a_searched_route_shows_the_net_after_each_step_unless_it_is_huge() {
        assert_eq!(nets(Solver::Bowen, "4", 17), 1);
        assert_eq!(nets(Solver::Wide, "7", 17), 17);
        assert_eq!(nets(Solver::Short, "20", 240), 80);
        assert_eq!(nets(Solver::Short, "100", 200), 10);
    }
}
