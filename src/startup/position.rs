//! The position that the options ask for.

use itertools::Itertools;
use jiff::civil::Date;

use crate::config::{Invocation, Settings};
use crate::cube::{Cube, Move, Puzzle, Random, Size, Turn};
use crate::formats::facelets::{self, Facelets};
use crate::formats::link::AlgLink;
use crate::formats::pasted::{self, Pasted};
use crate::formats::picture::TextLook;
use crate::formats::text_error::TextError;
use crate::game::{Log, Par};
use crate::input::{CaseSet, DrillChoice};
use crate::notation::Workload;
use crate::patterns;
use crate::solver::{self, DrillPosition, Shuffled, Solver, Syllabus};
use crate::startup::loading::{AllowedSources, load_from};
use crate::startup::photos::{PhotographedCube, with_real_colours};
use crate::startup::terminal::look;
use crate::startup::{chosen_random, report, today};

/// A game as the options describe it.
pub struct Position {
    /// Without the moves of `-moves`.
    pub log: Log,
    /// The turns of `-moves`, which a log would split into quarters and layers.
    pub typed: Vec<Turn>,
    /// How many of those are the setup of a link.
    pub setup_length: usize,
    /// The times written with the others, which are counted from the end of the setup.
    pub times: Vec<(usize, u32)>,
    pub look: TextLook,
    /// With `-shuffle`.
    pub par: Option<Par>,
    /// With `-stage`: the drill, and the first case met.
    pub drill: Option<(DrillChoice, Option<usize>)>,
    /// With `-daily`.
    pub day: Option<Date>,
    /// With `-photos`. Only the game is given one that is in doubt.
    pub real: Option<PhotographedCube>,
}

impl Position {
    /// Prints any warnings.
    pub fn new(invocation: &Invocation, settings: &Settings) -> Result<Self, String> {
        let fresh = |start, practice| Log { start, practice, moves: Vec::new() };
        let read = |folder| PhotographedCube::read(folder, invocation, settings);
        let real = invocation.photos.as_deref().map(read).transpose()?;
        let settings = &with_real_colours(real.as_ref(), settings);
        let mut look = look(settings);
        let given = if let Some(path) = &invocation.load {
            let loaded = load_from(path, AllowedSources::Any)?;
            loaded.warnings.into_iter().for_each(report::warn);
            Some(loaded.log)
        } else if let Some(text) = &invocation.facelets {
            let Facelets { cube, letters, note } = facelets::read_in_full(text)
                .map_err(|error| refusal("-facelets", text, &error))?
                .in_colours(look.letters);
            note.into_iter().for_each(report::warn);
            look.letters = letters;
            if !cube.orient() {
                warn_if_oriented(settings);
            }
            Some(fresh(cube, settings.practice))
        } else {
            real.as_ref().map(|real| fresh(real.reading.cube.clone(), settings.practice))
        };
        let AlgLink { size, setup, moves } =
            typed_moves(invocation, settings, given.as_ref().map(|log| log.start.size()))?;
        let puzzle = Puzzle { size, ..settings.puzzle() };
        let solved = Cube::solved(puzzle);
        let (mut par, mut drill, day) = (None, None, invocation.daily.then(today));
        let log = if let Some(log) = given {
            log
        } else if let Some(name) = &invocation.pattern {
            let pattern =
                patterns::named(name, size).map_err(|cause| format!("-pattern: {cause}"))?;
            fresh(solved.after(pattern.turns), settings.practice)
        } else if let Some(count) = invocation.shuffle {
            let Shuffled { turns, is_exact } =
                shuffled(puzzle, count, &mut chosen_random(invocation)?)?;
            par = Some(Par { turns: turns.len() as u32, is_exact });
            fresh(solved.after(turns), false)
        } else if let Some(number) = invocation.stage {
            let (syllabus, DrillPosition { cube, case }) =
                drilled(settings, size, number, &mut chosen_random(invocation)?)?;
            let choice = DrillChoice { syllabus, stage: number - 1, cases: CaseSet::default() };
            drill = Some((choice, case));
            fresh(cube, false)
        } else if let Some(day) = day {
            fresh(solver::daily_position(day, puzzle), false)
        } else if let Some(seed) = invocation.seed {
            fresh(Cube::scrambled(puzzle, &mut Random::from_seed(seed)), false)
        } else {
            fresh(solved, settings.practice)
        };
        let (setup_length, typed) = (setup.len(), [setup, moves.turns].concat());
        Ok(Self { log, typed, setup_length, times: moves.times, look, par, drill, day, real })
    }

    /// The settings, with the colours of a real cube if this is one.
    pub fn recoloured(&self, settings: &Settings) -> Settings {
        with_real_colours(self.real.as_ref(), settings)
    }

    pub fn warn_if_inexact(&self) {
        if let Some(Par { turns, is_exact: false }) = self.par {
            warn_of_inexact_shuffle(turns);
        }
    }

    pub fn cube(&self) -> Cube {
        self.log.position().after(&self.typed)
    }

    /// Refuses a game that would be too long to load again.
    pub fn check_length(&self) -> Result<(), String> {
        let size = self.log.start.size();
        let logged = Workload::of_moves(size, &self.log.moves);
        let total =
            self.typed.iter().fold(logged, |sum, &turn| sum + Workload::of_turn(size, turn));
        total.checked().map(drop).map_err(|limit| format!("the game is too long: {limit}"))
    }

    /// The whole game followed by more turns.
    pub fn into_log(mut self, more: impl Iterator<Item = Turn>) -> Result<Log, String> {
        self.typed.extend(more);
        self.check_length()?;
        let Self { mut log, typed, .. } = self;
        let size = log.start.size();
        log.moves.extend(typed.into_iter().flat_map(|turn| Move::making(size, turn)));
        Ok(log)
    }
}

pub fn shuffled(puzzle: Puzzle, turns: u32, random: &mut Random) -> Result<Shuffled, String> {
    solver::shuffle(puzzle, turns, random).map_err(|cause| format!("-shuffle: {cause}"))
}

/// The chosen solver's method, or why it has none.
pub fn syllabus(settings: &Settings, size: Size) -> Result<Syllabus, String> {
    let puzzle = Puzzle { size, ..settings.puzzle() };
    let solver = settings.solver_for(puzzle);
    let of = |solver| Syllabus::new(solver, puzzle, settings.first_for(solver));
    of(solver).ok_or_else(|| {
        let others: Vec<&str> =
            Solver::ALL.into_iter().filter_map(of).map(|other| other.solver.name()).collect();
        match others[..] {
            [] => format!("there is no method for {size}, only for cubes of sides 2 to 7"),
            _ => format!("{solver} has no method for {size}; try -solver {}", others.join(", ")),
        }
    })
}

/// A position for `-stage`, which counts from 1.
pub fn drilled(
    settings: &Settings,
    size: Size,
    number: usize,
    random: &mut Random,
) -> Result<(Syllabus, DrillPosition), String> {
    let refusal = |cause| format!("-stage: {cause}");
    let syllabus = syllabus(settings, size).map_err(refusal)?;
    let drill = syllabus.drill(number - 1, None, random).ok_or_else(|| {
        let numbered = (1..).zip(syllabus.stage_names());
        let names = numbered.map(|(number, name)| format!("{number} {name}")).join(", ");
        refusal(format!("{} has no stage {number}; there are {names}", syllabus.solver))
    })?;
    Ok((syllabus, drill))
}

/// For the commands, which have no status line to say "at most".
pub fn warn_of_inexact_shuffle(turns: u32) {
    report::warn(format!("-shuffle: this takes at most {turns} turns; fewer may do"));
}

pub fn warn_if_oriented(settings: &Settings) {
    if settings.orient {
        report::warn("facelets have no orientations, so orient mode is off");
    }
}

/// What `-moves` says; plain moves are a link with no setup. The size is that of the position if
/// there is one, else that of a link, else the setting. Those that are given must agree.
pub fn typed_moves(
    invocation: &Invocation,
    settings: &Settings,
    position: Option<Size>,
) -> Result<AlgLink, String> {
    let size = position.unwrap_or(settings.size);
    if invocation.size_given && size != settings.size {
        return Err(format!("the size given is {}, but the position is {size}", settings.size));
    }
    let text = invocation.moves.as_deref().unwrap_or("");
    let cause = match pasted::read(text, settings.notation, size) {
        Ok(Pasted::Moves(moves)) => return Ok(AlgLink { size, setup: Vec::new(), moves }),
        Ok(Pasted::Link(link)) if link.size == size => return Ok(link),
        Ok(Pasted::Link(link)) if position.is_none() && !invocation.size_given => return Ok(link),
        Ok(Pasted::Link(link)) => {
            format!("the link is for a {}, but the puzzle is {size}", link.size)
        }
        Ok(Pasted::Facelets(_)) => {
            format!("these are facelets, for -facelets; {}", pasted::AS_MOVES)
        }
        Ok(Pasted::Save(_)) => "this is a save file, for -load".into(),
        Err(error) => return Err(refusal("-moves", text, &error)),
    };
    Err(format!("-moves: {cause}"))
}

/// The error in an option's text, then the text around it with a mark under its column.
pub fn refusal(option: &str, text: &str, error: &TextError) -> String {
    const AROUND: usize = 36;
    let pointer = error.place.map_or(String::new(), |(line, column)| {
        let line = text.split('\n').nth(line - 1).unwrap_or("");
        let skipped = (column - 1).saturating_sub(AROUND);
        let printable = |mark: char| if mark.is_control() { ' ' } else { mark };
        let excerpt: String = line.chars().skip(skipped).take(2 * AROUND).map(printable).collect();
        format!("\n  {excerpt}\n  {:>width$}", '^', width = column - skipped)
    });
    format!("{option}: {error}{pointer}")
}
