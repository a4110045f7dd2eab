//! What surrounds the puzzle and is always there: bars, panels and the status line.

mod algorithm;
pub mod bars;
pub mod course;
pub mod curtain;
pub mod drill;
pub mod lesson;
pub mod news;
pub mod notice;
pub mod panel;
pub mod result;
pub mod rotator;
pub mod sidebar;
pub mod status_line;
pub mod timeline;
pub mod turn_words;
pub mod welcome;
