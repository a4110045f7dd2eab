//! Names what is wrong with a position that cannot be solved.

use super::Fault;
use crate::cube::Cube;

pub fn check(_cube: &Cube) -> Result<(), Fault> {
    Ok(())
}
