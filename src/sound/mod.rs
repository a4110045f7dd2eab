//! The move sound.
