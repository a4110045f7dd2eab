//! The solve command.

use std::io::{self, BufRead, Read};

use serde::Serialize;

use super::position::{self, Position};
use super::progress::Progress;
use super::{Failure, chosen_format, report};
use crate::config::{Invocation, Settings};
use crate::cube::{Cube, Size, Turn};
use crate::formats::{facelets, lesson, save};
use crate::notation;
use crate::solver::{self, Solution, SolveError, Solver};

/// Room for the largest cube's facelets, spaced out.
const MAX_LINE_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Moves,
    Lesson,
    Log,
    Json,
}

const FORMATS: &[(&str, Format)] = &[
    ("moves", Format::Moves),
    ("lesson", Format::Lesson),
    ("log", Format::Log),
    ("json", Format::Json),
];

pub fn run(invocation: &Invocation, settings: &Settings) -> Result<(), Failure> {
    let format = chosen_format(invocation, FORMATS)?;
    if invocation.batch {
        return batch(invocation, settings, format);
    }
    let position = Position::new(invocation, settings)?;
    let cube = position.cube();
    let answer = Answer::find(&cube, settings, &mut Progress::new(), "solving")?;
    report::print(&match format {
        Format::Moves => answer.moves(),
        Format::Lesson => {
            lesson::write(&cube, answer.solver, &answer.solution, settings.notation, &position.look)
        }
        Format::Log => save::write(&position.into_log(answer.solution.turns())?),
        Format::Json => answer.json(),
    })
}

/// Answers each line of stdin as it comes. Bad input outranks an impossible cube in the status.
fn batch(invocation: &Invocation, settings: &Settings, format: Format) -> Result<(), Failure> {
    let write = match format {
        Format::Moves => Answer::moves,
        Format::Json => Answer::json,
        _ => {
            return Err(Failure::Input(
                "-batch prints a line a cube: -format moves or json".into(),
            ));
        }
    };
    position::warn_if_oriented(settings);
    let (mut input, mut progress) = (io::stdin().lock(), Progress::new());
    let (mut count, mut bad, mut impossible) = (0_u64, 0_u64, 0_u64);
    let unreadable = |error| Failure::Input(format!("cannot read stdin: {error}"));
    while let Some(line) = next_line(&mut input).map_err(unreadable)? {
        count += 1;
        let cube = line.and_then(|line| facelets::read(&line)).map_err(Failure::Input);
        let answer = cube.and_then(|cube| {
            let cube = cube.after(position::typed_turns(invocation, settings, cube.size())?);
            Answer::find(&cube, settings, &mut progress, &format!("solving line {count}"))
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
        (0, 0) => Ok(()),
        (0, _) => Err(Failure::Unsolvable(summary)),
        _ => Err(Failure::Input(summary)),
    }
}

/// A line that is too long is passed over, and gives an error in its place.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, String>>> {
    let mut line = Vec::new();
    let length = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
    if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(format!("the line is longer than {} MB", MAX_LINE_BYTES >> 20))));
    }
    Ok((length > 0).then(|| Ok(String::from_utf8_lossy(&line).into_owned())))
}

struct Answer {
    solver: Solver,
    size: Size,
    solution: Solution,
}

impl Answer {
    fn find(
        cube: &Cube,
        settings: &Settings,
        progress: &mut Progress,
        label: &str,
    ) -> Result<Self, Failure> {
        let size = cube.size();
        let solver = settings.solver.unwrap_or_else(|| Solver::default_for(size));
        let solution = progress.follow(label, |watch| {
            // It would be no help to suggest another solver for an impossible position.
            if !solver.suits(size) && !cube.is_solved() {
                solver::check(cube).map_err(SolveError::Impossible)?;
            }
            solver.solve(cube, watch)
        })?;
        Ok(Self { solver, size, solution })
    }

    fn written(&self, turns: impl Iterator<Item = Turn>) -> String {
        notation::write(&turns.collect::<Vec<_>>(), self.size)
    }

    fn moves(&self) -> String {
        self.written(self.solution.turns()) + "\n"
    }

    fn json(&self) -> String {
        #[derive(Serialize)]
        struct Whole {
            solver: &'static str,
            length: usize,
            stages: Vec<Part>,
        }
        #[derive(Serialize)]
        struct Part {
            name: &'static str,
            moves: String,
        }
        let stages = self.solution.stages.iter();
        let whole = Whole {
            solver: self.solver.name(),
            length: self.solution.turns().count(),
            stages: stages
                .map(|stage| Part { name: stage.name, moves: self.written(stage.turns()) })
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
