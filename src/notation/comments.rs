//! The comments in a text of moves, and which turns each one describes.

use std::ops::Range;

use crate::cube::Turn;

/// The turns of a text, with its comments in the order written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotated {
    pub turns: Vec<Turn>,
    pub comments: Vec<Comment>,
    /// For each turn written as `R@210`: its index, and the milliseconds.
    pub times: Vec<(usize, u32)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    /// On one line, without its marks.
    pub text: String,
    /// Indices of the turns that it describes: those before it on its line or, if there are none,
    /// those that follow up to the next comment's. Empty if there are none of those either.
    pub turns: Range<usize>,
}

/// Gathers comments while the turns are read.
#[derive(Default)]
pub struct CommentCollector {
    comments: Vec<Comment>,
    /// The first turn on this line that no comment describes yet.
    undescribed: usize,
}

impl CommentCollector {
    pub fn count(&self) -> usize {
        self.comments.len()
    }

    pub fn start_line(&mut self, turns_read: usize) {
        self.undescribed = turns_read;
    }

    pub fn add(&mut self, text: &str, turns_read: usize) {
        let words = text.split(|mark: char| mark.is_whitespace() || mark.is_control());
        let text = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        if !text.is_empty() {
            self.comments.push(Comment { text, turns: self.undescribed..turns_read });
            self.undescribed = turns_read;
        }
    }

    /// Gives the comments from `first` on to a whole group, which was repeated, reversed or removed.
    pub fn spread_over(&mut self, first: usize, group: Range<usize>) {
        self.comments[first..].iter_mut().for_each(|comment| comment.turns = group.clone());
        self.undescribed = self.undescribed.min(group.end);
    }

    pub fn finish(mut self, turn_count: usize) -> Vec<Comment> {
        let mut next_start = turn_count;
        for comment in self.comments.iter_mut().rev() {
            if comment.turns.is_empty() {
                comment.turns.end = next_start.max(comment.turns.start);
            }
            next_start = comment.turns.start;
        }
        self.comments
    }
}
