//! The history of finished attempts.
