//! The solve command.

use std::io;

use serde::Serialize;

use crate::cli::help_given::HelpGiven;
use crate::cli::progress::ProgressLine;
use crate::cli::{chosen_format, target};
use crate::config::{Invocation, Settings};
use crate::cube::{Cube, Face, Puzzle, Size, Turn};
use crate::formats::facelets::Facelets;
use crate::formats::pasted::{self, Headings, Pasted};
use crate::formats::picture::TextLook;
use crate::formats::{lines, picture, save};
use crate::guide::lesson;
use crate::notation;
use crate::solver::{self, Solution, SolveError, Solver, turned_face};
use crate::startup::position::{self, Position};
use crate::startup::{Failure, report, terminal};

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum SolveFormat {
    Moves,
    Lesson,
    Log,
    Json,
}

pub fn run(invocation: &Invocation, settings: &Settings) -> Result<(), Failure> {
    let format: SolveFormat = chosen_format(invocation)?;
    if invocation.batch {
        return batch(invocation, settings, format);
    }
    let position = Position::new(invocation, settings)?;
    let settings = &position.recoloured(settings);
    let (cube, size) = (position.cube(), position.log.start.size());
    position.warn_if_inexact();
    let (look, mut progress) = (&position.look, ProgressLine::new());
    let answer = FoundSolution::find(&cube, look, invocation, settings, &mut progress, "solving")?;
    drop(progress);
    HelpGiven::default().note(&cube);
    report::print(&match format {
        SolveFormat::Moves => answer.moves(),
        SolveFormat::Lesson if invocation.to.is_some() && answer.solution.stages.is_empty() => {
            format!("This {size} is at the target already.\n\n{}", picture::net(&cube, look))
        }
        SolveFormat::Lesson => {
            lesson::write(&cube, answer.solver, &answer.solution, settings.notation, look)
        }
        SolveFormat::Log => save::write(&position.into_log(answer.solution.turns())?),
        SolveFormat::Json => answer.json(),
    })
}

/// Answers each line of stdin as it comes. Bad input outranks an impossible cube in the status.
fn batch(invocation: &Invocation, settings: &Settings, format: SolveFormat) -> Result<(), Failure> {
    let write = match format {
        SolveFormat::Moves => FoundSolution::moves,
        SolveFormat::Json => FoundSolution::json,
        _ => {
            return Err(Failure::Input(
                "-batch prints a line a cube: -format moves or json".into(),
            ));
        }
    };
    position::warn_if_oriented(settings);
    let (mut headings, mut progress) = (Headings::new(settings.notation), ProgressLine::new());
    let mut help = HelpGiven::default();
    let (mut count, mut bad, mut impossible) = (0_u64, 0_u64, 0_u64);
    for line in lines::read(io::stdin().lock()) {
        count += 1;
        let line = line.map_err(|error| format!("cannot read line {count} of stdin: {error}"))?;
        if line.trim().is_empty() || headings.include(&line) {
            report::print("\n")?;
            continue;
        }
        let read = cube_on_line(&line, settings).map_err(Failure::Input);
        let answer = read.and_then(|Facelets { cube, letters, note }| {
            note.into_iter().for_each(|note| report::warn(format!("line {count}: {note}")));
            let typed = position::typed_moves(invocation, settings, Some(cube.size()))?;
            let cube = cube.after(typed.setup.iter().chain(&typed.moves.turns));
            let (look, label) =
                (TextLook { letters, ..TextLook::default() }, format!("solving line {count}"));
            FoundSolution::find(&cube, &look, invocation, settings, &mut progress, &label)
                .inspect(|_| help.note(&cube))
        });
        let (tally, message) = match answer {
            Ok(answer) => {
                report::print(&write(&answer))?;
                continue;
            }
            Err(Failure::Input(message)) => (&mut bad, message),
            Err(Failure::Unsolvable(message)) => (&mut impossible, message),
            Err(other) => return Err(other),
        };
        *tally += 1;
        report::print(&format!("error: {}\n", message.lines().next().unwrap_or("")))?;
    }
    let summary = format!("no solution for {} of {count} lines", bad + impossible);
    match (bad, impossible) {
        (0, 0) if headings.are_all() => Err(Failure::Input("stdin has words, but no cube".into())),
        (0, 0) => Ok(()),
        (0, _) => Err(Failure::Unsolvable(summary)),
        _ => Err(Failure::Input(summary)),
    }
}

/// A line of a batch: whatever can be pasted.
fn cube_on_line(line: &str, settings: &Settings) -> Result<Facelets, String> {
    let solved = |size| Cube::solved(Puzzle::plain(size));
    let read = pasted::read(line, settings.notation, settings.size);
    let cube = match read.map_err(|error| error.message)? {
        Pasted::Facelets(facelets) => return Ok(facelets),
        Pasted::Link(link) => solved(link.size).after(link.setup).after(link.moves.turns),
        Pasted::Save(loaded) => loaded.log.position(),
        Pasted::Moves(moves) => solved(settings.size).after(moves.turns),
    };
    Ok(Facelets { cube, letters: terminal::look(settings).letters, note: None })
}

/// Says why a position cannot be solved, and which face would mend it if that is the cause.
fn diagnosis(cube: &Cube, look: &TextLook, error: SolveError) -> Failure {
    let SolveError::Impossible(fault) = error else { return error.into() };
    let named = solver::check_with_names(cube, &Face::ALL.map(|colour| look.name(colour)));
    let error = SolveError::Impossible(named.err().unwrap_or(fault));
    match turned_face::find(cube) {
        Some(turned) => Failure::Unsolvable(format!("{error}; {turned}")),
        None => error.into(),
    }
}

struct FoundSolution {
    solver: Solver,
    size: Size,
    solution: Solution,
}

impl FoundSolution {
    fn find(
        cube: &Cube,
        look: &TextLook,
        invocation: &Invocation,
        settings: &Settings,
        progress: &mut ProgressLine,
        label: &str,
    ) -> Result<Self, Failure> {
        let target = invocation.to.as_ref().map(|text| target::read(text, settings, cube, look));
        let target = target.transpose()?;
        let solver = match target {
            // A method that is only the user's standing choice gives way, as it takes no target.
            Some(_) => {
                Solver::choose(settings.solver, invocation.solver.is_some(), cube.puzzle(), true)
            }
            None => settings.solver_for(cube.puzzle()),
        };
        let solution = progress.follow(label, |control| {
            if let Some(target) = &target {
                return solver.solve_to(cube, target, control);
            }
            // It would be no help to suggest another solver for an impossible position.
            if !solver.suits(cube.puzzle()) && !cube.is_solved() {
                solver::check(cube).map_err(SolveError::Impossible)?;
            }
            solver.solve_from(cube, settings.first_for(solver), control)
        });
        let solution = solution.map_err(|error| diagnosis(cube, look, error))?;
        Ok(Self { solver, size: cube.size(), solution })
    }

    fn written(&self, turns: impl Iterator<Item = Turn>) -> String {
        notation::write(&turns.collect::<Vec<_>>(), self.size)
    }

    fn moves(&self) -> String {
        self.written(self.solution.turns()) + "\n"
    }

    fn json(&self) -> String {
        #[derive(Serialize)]
        struct JsonSolution {
            solver: &'static str,
            length: usize,
            stages: Vec<JsonStage>,
        }
        #[derive(Serialize)]
        struct JsonStage {
            name: &'static str,
            moves: String,
        }
        let stages = self.solution.stages.iter();
        let whole = JsonSolution {
            solver: self.solver.name(),
            length: self.solution.turns().count(),
            stages: stages
                .map(|stage| JsonStage { name: stage.name, moves: self.written(stage.turns()) })
                .collect(),
        };
        serde_json::to_string(&whole).expect("strings and numbers are always JSON") + "\n"
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Impossible(_) => Self::Unsolvable(error.to_string()),
            _ => Self::Input(error.to_string()),
        }
    }
}
