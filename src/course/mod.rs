//! A course for every method, made from its syllabus, and how far each player has come.

mod assignment;
mod basics;
mod chapters;
mod clue;
pub mod journal;
mod phase;
mod progress;
mod route;

pub use assignment::Assignment;
pub use basics::piece_lesson;
pub use chapters::{Chapter, Course, CoursePlace, Topic, chapter_names};
pub use clue::Clue;
pub use phase::Phase;
pub use progress::{Bookmark, CaseResult, CourseProgress, Headway, ProgressEvent, Resumption};
pub use route::Route;
