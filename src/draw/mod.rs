//! Everything that is drawn, as data and as pixels. Nothing here knows X or the game.

pub mod scene;
pub mod text;
pub mod view;
pub mod widgets;
