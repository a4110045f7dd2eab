//! Where to begin: which face is the first layer, and which colour goes where.

use std::cmp::Reverse;

use super::board::BoardPermutation;
use super::prepared::{Manoeuvre, PreparedMethod};
use super::recipe::AlgorithmUse;
use crate::cube::{Cube, Face, Rotation, Turn};

/// With fewer finished pieces than this, the learner is taken not to have begun.
const DELIBERATE: usize = 3;
/// The pieces that a shortcut must gain, and must leave finished for each of its turns.
const SHORTCUT_GAIN: usize = 4;

/// Which colour a method builds first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstColour {
    Easiest,
    /// Unless more has been done in another.
    Preferred(Face),
    Chosen(Face),
}

impl FirstColour {
    pub fn colour(self) -> Option<Face> {
        match self {
            Self::Easiest => None,
            Self::Preferred(colour) | Self::Chosen(colour) => Some(colour),
        }
    }
}

impl From<Option<Face>> for FirstColour {
    fn from(chosen: Option<Face>) -> Self {
        chosen.map_or(Self::Easiest, Self::Chosen)
    }
}

/// The cube in one choice of home frame.
#[derive(Clone)]
pub struct MethodStart {
    pub position: BoardPermutation,
    /// The colour that belongs on each face.
    pub colours: [Face; 6],
    /// Leads from the home frame to the cube as it is held now.
    pub holding: Rotation,
    /// A turn or two that bring back much work, as after a slip of the hand.
    pub shortcut: Vec<Turn>,
}

/// The starts that keep the most of the learner's work or, if there is none, those that chance has
/// taken furthest.
pub fn promising(
    prepared: &PreparedMethod,
    cube: &Cube,
    scheme: [Face; 6],
    first: FirstColour,
) -> Vec<MethodStart> {
    let chosen = first.colour().filter(|&colour| first == FirstColour::Chosen(colour));
    let is_unusual = |start: &MethodStart| {
        first.colour().is_some_and(|colour| colour != start.colours[Face::Up.index()])
    };
    let mut frames = frames(prepared, cube, scheme, chosen);
    frames.sort_by_key(is_unusual);
    let with_progress = |start| Some((progress(prepared, start, &[])?, start));
    let mut ranked: Vec<(usize, &MethodStart)> = frames.iter().filter_map(with_progress).collect();
    ranked.sort_by_key(|&(done, _)| Reverse(done));
    let most = ranked.first().map_or(0, |&(done, _)| done);
    let shortcut = shortcut(prepared, &frames, most + SHORTCUT_GAIN);
    if let Some(start) = shortcut.filter(|start| !is_a_setup(prepared, start)) {
        return vec![start];
    }
    let work = |&(done, start): &(usize, &MethodStart)| {
        // A learner keeps the first layer on top, so there one piece fewer is evidence enough.
        let on_top = usize::from(start.holding == Rotation::NONE);
        // Without centres to go by, any one piece counts as done.
        let for_free = usize::from(prepared.anchors.is_empty());
        let enough = if is_unusual(start) { DELIBERATE + for_free } else { DELIBERATE - on_top };
        if done >= enough { done } else { 0 }
    };
    ranked.sort_by_key(|(_, start)| is_unusual(start));
    let most_work = ranked.iter().map(work).max();
    let best = ranked.iter().filter(|entry| Some(work(entry)) == most_work);
    best.take(prepared.method.starts).map(|&(_, start)| start.clone()).collect()
}

/// Each face as the first layer, with each way to lay the colour scheme over the cube that
/// gives that layer the `first` colour.
pub fn frames(
    prepared: &PreparedMethod,
    cube: &Cube,
    scheme: [Face; 6],
    first: Option<Face>,
) -> Vec<MethodStart> {
    let rotations = Rotation::by_effort(cube.size());
    let mut starts = Vec::new();
    for first_layer in Face::ALL {
        let on_top = |rotation: &&Rotation| rotation.face(first_layer) == Face::Up;
        let to_home = rotations.iter().find(on_top).expect("any face can be on top");
        let at_home = cube.rotated(*to_home);
        for laying in &rotations {
            let (mut face_for, mut colours) = (Face::ALL, Face::ALL);
            for face in Face::ALL {
                colours[laying.face(face).index()] = scheme[face.index()];
                face_for[scheme[face.index()].index()] = laying.face(face);
            }
            if first.is_some_and(|colour| face_for[colour.index()] != Face::Up) {
                continue;
            }
            if let Some(position) = prepared.board.position(&at_home, face_for) {
                let holding = to_home.inverse();
                starts.push(MethodStart { position, colours, holding, shortcut: Vec::new() });
            }
        }
    }
    starts
}

/// Whether the shortcut only turns a layer that the next case will be set up with anyway.
fn is_a_setup(prepared: &PreparedMethod, start: &MethodStart) -> bool {
    let next = prepared.tasks_done(&start.position).and_then(|done| prepared.tasks().nth(done));
    next.is_some_and(|(_, task)| {
        task.recipe.choice != AlgorithmUse::Cheapest
            && task.setups.iter().any(|setup| setup.turns == start.shortcut)
    })
}

fn progress(prepared: &PreparedMethod, start: &MethodStart, turns: &[&Manoeuvre]) -> Option<usize> {
    prepared.progress(|sticker| {
        turns.iter().fold(start.position.of(sticker), |point, turn| turn.permutation.of(point))
    })
}

/// The one or two turns that finish the most pieces, if that is at least `enough`.
fn shortcut(
    prepared: &PreparedMethod,
    frames: &[MethodStart],
    enough: usize,
) -> Option<MethodStart> {
    let board = &prepared.board;
    let turns: Vec<Manoeuvre> =
        Turn::all_single(board.size).map(|turn| Manoeuvre::new(board, vec![turn])).collect();
    let singles = turns.iter().map(|turn| vec![turn]);
    let pairs = turns.iter().flat_map(|first| turns.iter().map(move |second| vec![first, second]));
    let mut best = None;
    let mut to_reach = enough;
    for sequence in singles.chain(pairs) {
        for start in frames {
            let done = progress(prepared, start, &sequence).unwrap_or(0);
            if done >= to_reach.max(SHORTCUT_GAIN * sequence.len()) {
                let shortcut = sequence.iter().map(|manoeuvre| manoeuvre.turns[0]).collect();
                best = Some(MethodStart { shortcut, ..start.clone() });
                to_reach = done + 1;
            }
        }
    }
    best
}
