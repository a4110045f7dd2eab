//! The whole app, played through its input and read from its scenes.

mod competing;
mod courses;
mod desktop;
mod hands;
mod interface;
mod keeping;
mod learning;
mod lessons;
mod meeting;
mod memory;
mod player;
mod playing;
mod random;
mod real_cube;
mod reviewing;
mod timeline;
