//! The position that the options ask for.
