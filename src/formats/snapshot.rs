//! An unfinished game.
