//! A position as text.
