//! The listing of attempts.
