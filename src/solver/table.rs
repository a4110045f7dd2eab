//! The one list of solvers: what each is called, whom it is for, and what it runs.

use std::ops::RangeInclusive;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::method::guides::{self, Guide};
use super::method::{Coach, Milestones, Procedure, recipes};
use super::pieces::Goal;
use super::{FirstColour, SearchControl, Solution, SolveError, check, short, wide};
use crate::cube::{Cube, Puzzle, Size};

/// In order of preference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = String, parse_err_fn = not_a_solver)]
pub enum Solver {
    Cubist,
    Short,
    Gitelson,
    Tezel,
    Bowen,
    Wide,
    Beginner,
    Cfop,
    Twolook,
    Reduction,
}

struct SolverRow {
    title: &'static str,
    audience: &'static str,
    credit: &'static str,
    engine: Engine,
}

enum Engine {
    Taught(Teaching),
    Search {
        suits: fn(Puzzle) -> bool,
        /// Gets a position that has passed the checks, and its goal in six colours.
        solve: fn(&Cube, Goal, &SearchControl) -> Result<Solution, SolveError>,
    },
}

/// A method for people.
struct Teaching {
    /// For each range of cube sides.
    recipes: &'static [(RangeInclusive<usize>, Procedure)],
    guide: &'static Guide,
    /// Its place in the order of teaching, from 1.
    rank: u8,
    next: Option<Solver>,
    starts_with_white: bool,
}

impl Solver {
    /// In order of preference.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().expect("as many");

    fn row(self) -> SolverRow {
        match self {
            Self::Cubist => SolverRow {
                title: "Corners first",
                audience: "For learning corners first, in few turns",
                credit: "corners first, as in Ideal's solution booklet",
                engine: Engine::Taught(Teaching {
                    recipes: &[
                        (1..=2, Procedure::Recipe(&recipes::cubist::CORNERS_ONLY)),
                        (3..=3, Procedure::Recipe(&recipes::cubist::METHOD)),
                    ],
                    guide: &guides::cubist::GUIDE,
                    rank: 5,
                    next: Some(Solver::Gitelson),
                    starts_with_white: false,
                }),
            },
            Self::Short => SolverRow {
                title: "Fewest turns",
                audience: "For a quick answer, with nothing to learn",
                credit: "found by search",
                engine: Engine::Search { suits: |_| true, solve: short::solve },
            },
            Self::Gitelson => SolverRow {
                title: "Gitelson's layers",
                audience: "For layer by layer in fewer turns",
                credit: "by Martin Gitelson's method",
                engine: Engine::Taught(Teaching {
                    recipes: &[(3..=3, Procedure::Recipe(&recipes::gitelson::METHOD))],
                    guide: &guides::gitelson::GUIDE,
                    rank: 6,
                    next: Some(Solver::Tezel),
                    starts_with_white: false,
                }),
            },
            Self::Tezel => SolverRow {
                title: "Tezel's slices",
                audience: "For those who want to see why moves work",
                credit: "by Selim Tezel's method",
                engine: Engine::Taught(Teaching {
                    recipes: &[(3..=3, Procedure::Recipe(&recipes::tezel::METHOD))],
                    guide: &guides::tezel::GUIDE,
                    rank: 7,
                    next: Some(Solver::Bowen),
                    starts_with_white: false,
                }),
            },
            Self::Bowen => SolverRow {
                title: "Bowen's 4x4x4",
                audience: "For learning the 4x4x4 by hand",
                credit: "by Jonathan Bowen's method",
                engine: Engine::Taught(Teaching {
                    recipes: &[(4..=4, Procedure::Recipe(&recipes::bowen::METHOD))],
                    guide: &guides::bowen::GUIDE,
                    rank: 8,
                    next: Some(Solver::Reduction),
                    starts_with_white: false,
                }),
            },
            Self::Wide => SolverRow {
                title: "Few wide turns",
                audience: "For a real big cube: few turns of the hand",
                credit: "found by search, in outer and wide turns",
                engine: Engine::Search { suits: wide::suits, solve: wide::solve },
            },
            Self::Beginner => SolverRow {
                title: "Layer by layer",
                audience: "For a first solve: today's usual method",
                credit: "layer by layer, as it is taught today",
                engine: Engine::Taught(Teaching {
                    recipes: &[
                        (2..=2, Procedure::Recipe(&recipes::beginner::CORNERS_ONLY)),
                        (3..=3, Procedure::Recipe(&recipes::beginner::METHOD)),
                    ],
                    guide: &guides::beginner::GUIDE,
                    rank: 1,
                    next: Some(Solver::Twolook),
                    starts_with_white: true,
                }),
            },
            Self::Cfop => SolverRow {
                title: "Speedcubing (CFOP)",
                audience: "For full speed, with 78 algorithms",
                credit: "by CFOP: cross, pairs, OLL and PLL",
                engine: Engine::Taught(Teaching {
                    recipes: &[(3..=3, Procedure::Recipe(&recipes::cfop::METHOD))],
                    guide: &guides::cfop::GUIDE,
                    rank: 3,
                    next: Some(Solver::Reduction),
                    starts_with_white: true,
                }),
            },
            Self::Twolook => SolverRow {
                title: "Faster, in two looks",
                audience: "For your next step: half the turns",
                credit: "by cross, pairs, and OLL and PLL in two looks each",
                engine: Engine::Taught(Teaching {
                    recipes: &[(3..=3, Procedure::Recipe(&recipes::twolook::METHOD))],
                    guide: &guides::twolook::GUIDE,
                    rank: 2,
                    next: Some(Solver::Cfop),
                    starts_with_white: true,
                }),
            },
            Self::Reduction => SolverRow {
                title: "Big cubes",
                audience: "For the 4x4x4 up to the 7x7x7",
                credit: "by reduction: centres, edges, and then layer by layer",
                engine: Engine::Taught(Teaching {
                    recipes: &[(4..=7, Procedure::Reduction)],
                    guide: &guides::reduction::GUIDE,
                    rank: 4,
                    next: None,
                    starts_with_white: true,
                }),
            },
        }
    }

    fn teaching(self) -> Option<Teaching> {
        match self.row().engine {
            Engine::Taught(teaching) => Some(teaching),
            Engine::Search { .. } => None,
        }
    }

    /// The methods for people, in the order of teaching: a newcomer takes the first.
    pub fn methods() -> Vec<Self> {
        let mut methods: Vec<Self> = Self::ALL.into_iter().filter(|one| !one.searches()).collect();
        methods.sort_by_key(|method| method.teaching().map(|teaching| teaching.rank));
        methods
    }

    /// The method to learn after this one.
    pub fn next_method(self) -> Option<Self> {
        self.teaching()?.next
    }

    pub(super) fn guide(self) -> Option<&'static Guide> {
        Some(self.teaching()?.guide)
    }

    /// What a newcomer would call it, in a menu or a heading.
    pub fn title(self) -> &'static str {
        self.row().title
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whom the solver is for, in a line of at most 45 characters.
    pub fn audience(self) -> &'static str {
        self.row().audience
    }

    /// Completes "Solving this cube in 20 turns, ...".
    pub fn credit(self) -> &'static str {
        self.row().credit
    }

    /// Whether its turns are found by search, so that a learner cannot tell a slip from the stickers.
    pub fn searches(self) -> bool {
        self.teaching().is_none()
    }

    /// Whether its learners expect white first, where no colour was chosen.
    pub fn starts_with_white(self) -> bool {
        self.teaching().is_some_and(|teaching| teaching.starts_with_white)
    }

    /// The method that this solver follows on a size; none if it searches.
    pub(super) fn method(self, size: Size) -> Option<Procedure> {
        let recipes = self.teaching()?.recipes;
        let side = size.cube_side()?;
        recipes.iter().find(|(sides, _)| sides.contains(&side)).map(|&(_, method)| method)
    }

    /// What its method's stages achieve; none if it has no method for the puzzle.
    pub fn milestones(self, puzzle: Puzzle) -> Option<Milestones> {
        Some(self.method(puzzle.size)?.milestones(puzzle))
    }

    /// Readies its method once, for questions about many positions.
    pub fn coach(self, puzzle: Puzzle) -> Option<Coach> {
        Some(self.method(puzzle.size)?.coach(puzzle))
    }

    /// The cube that its method is first learnt on.
    pub fn usual_size(self) -> Option<Size> {
        let recipes = self.teaching()?.recipes;
        Size::new([*recipes.last()?.0.start(); 3]).ok()
    }

    pub fn suits(self, puzzle: Puzzle) -> bool {
        match self.row().engine {
            Engine::Taught(_) => self.method(puzzle.size).is_some(),
            Engine::Search { suits, .. } => suits(puzzle),
        }
    }

    pub fn suiting(puzzle: Puzzle) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |solver| solver.suits(puzzle))
    }

    /// The solver for a job. A wish gives way where it cannot do the job, unless it is firm; then
    /// the misfit gets reported. A method for people knows no target but the solved puzzle.
    pub fn choose(wish: Option<Self>, is_firm: bool, puzzle: Puzzle, has_target: bool) -> Self {
        let can = |solver: &Self| solver.suits(puzzle) && (solver.searches() || !has_target);
        let granted = wish.filter(|wish| is_firm || can(wish));
        granted.or_else(|| Self::ALL.into_iter().find(can)).unwrap_or(Self::Short)
    }

    /// Why this solver cannot take a puzzle, and which ones can.
    pub fn refusal(self, puzzle: Puzzle) -> Option<String> {
        let is_mode_to_blame = self.suits(Puzzle::plain(puzzle.size));
        let what = if is_mode_to_blame { "orient mode".into() } else { puzzle.size.to_string() };
        let others: Vec<&str> = Self::suiting(puzzle).map(Self::name).collect();
        let refusal = format!("{self} does not solve {what}; try {}", others.join(", "));
        (!self.suits(puzzle)).then_some(refusal)
    }

    /// A solution that has been replayed on `cube`, and is empty if that is solved already.
    pub fn solve(self, cube: &Cube, control: &SearchControl) -> Result<Solution, SolveError> {
        self.solve_from(cube, None, control)
    }

    /// Likewise, and a method builds the layer of the `first` colour first.
    pub fn solve_from(
        self,
        cube: &Cube,
        first: impl Into<FirstColour>,
        control: &SearchControl,
    ) -> Result<Solution, SolveError> {
        if cube.is_solved() {
            return Ok(Solution::default());
        }
        if let Some(refusal) = self.refusal(cube.puzzle()) {
            return Err(SolveError::Unsuited(refusal));
        }
        let goal = check::goal(cube).map_err(SolveError::Impossible)?;
        if !goal.has_six_colours() {
            return Err(SolveError::Unsuited("the solvers need six different colours".into()));
        }
        let solution = match self.row().engine {
            Engine::Search { solve, .. } => solve(cube, goal, control)?,
            Engine::Taught(_) => {
                let method = self.method(cube.size()).ok_or(SolveError::Stuck)?;
                method.solve(cube, goal.colours(), first.into(), control)?
            }
        };
        if cube.after(solution.turns()).is_solved() { Ok(solution) } else { Err(SolveError::Stuck) }
    }
}

fn not_a_solver(name: &str) -> String {
    format!("{name:?} is not a solver; there are {}", Solver::ALL.map(Solver::name).join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_solver_is_found_by_its_name_and_says_briefly_whom_it_is_for() {
        for solver in Solver::ALL {
            assert_eq!(solver.name().to_uppercase().parse(), Ok(solver));
            assert!((1..=45).contains(&solver.audience().chars().count()), "{solver}");
        }
    }

    #[test]
    fn teaching_begins_layer_by_layer_and_never_goes_in_a_circle() {
        let methods = Solver::methods();
        assert_eq!(methods[0].title(), "Layer by layer");
        for &method in &methods {
            let mut path = std::iter::successors(Some(method), |method| method.next_method());
            assert!(path.clone().take(methods.len()).all(|later| methods.contains(&later)));
            assert_eq!(path.nth(methods.len()), None, "{method}");
        }
    }
}
