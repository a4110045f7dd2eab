//! The methods themselves, one to a file.

mod bowen;
mod cubist;
mod gitelson;
mod lines;
mod tezel;

use super::recipe::Method;
use crate::cube::Size;
use crate::solver::Solver;

pub fn find(solver: Solver, size: Size) -> Option<&'static Method> {
    match (solver, size.cube_side()?) {
        (Solver::Cubist, 2) => Some(&cubist::CORNERS_ONLY),
        (Solver::Cubist, 3) => Some(&cubist::METHOD),
        (Solver::Gitelson, 3) => Some(&gitelson::METHOD),
        (Solver::Tezel, 3) => Some(&tezel::METHOD),
        (Solver::Bowen, 4) => Some(&bowen::METHOD),
        _ => None,
    }
}
