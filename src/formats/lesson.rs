//! A solution as a printed lesson.
