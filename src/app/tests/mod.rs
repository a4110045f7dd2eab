//! The whole app, played through its input and read from its scenes.

mod competing;
mod hands;
mod interface;
mod learning;
mod lessons;
mod player;
mod playing;
mod random;
mod timeline;
