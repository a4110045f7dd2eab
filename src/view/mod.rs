//! Pictures of the puzzle.
