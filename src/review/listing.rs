//! What `xrubik review` prints.

use std::time::Duration;

use serde::Serialize;

use super::{Reconstruction, Review, StageEffort};
use crate::cube::Turn;
use crate::formats::stored;
use crate::notation;
use crate::records::{clock, columns};

/// The stages' figures, and then their moves, which may be far too long for a column.
pub fn table(solve: &Reconstruction, review: &Review) -> String {
    let time = |millis: Option<u32>| {
        millis.map_or("-".to_owned(), |millis| clock(Duration::from_millis(millis.into())))
    };
    let row = |name: &str, StageEffort { turns, millis, pause_millis }, case: &str| {
        [name.to_owned(), turns.to_string(), time(millis), time(pause_millis), case.to_owned()]
    };
    let stages = || review.stages.iter();
    let rows = stages().map(|one| row(one.name, one.effort, one.case.unwrap_or_default().1));
    let pause_millis = stages().map(|stage| stage.effort.pause_millis).sum();
    let total =
        row("total", StageEffort { pause_millis, ..solve.effort(0..solve.turns().len()) }, "");
    let method = review.method.map_or("none found".to_owned(), |method| method.to_string());
    let headings = ["STAGE", ">TURNS", ">TIME", ">PAUSE", "CASE"];
    let mut text =
        format!("Method: {method}\n\n{}", columns(headings, rows.chain([total]).collect()));
    let write = |turns: &[Turn]| notation::write(turns, solve.size());
    for stage in stages().filter(|stage| stage.effort.turns > 0) {
        text += &format!("\n{}: {}\n", stage.name, write(&solve.turns()[stage.range.clone()]));
        text.extend(stage.better.as_ref().map(|ours| format!("  shorter: {}\n", write(ours))));
    }
    text
}

#[derive(Serialize)]
struct JsonReview {
    method: Option<String>,
    stages: Vec<JsonStageReview>,
}

#[derive(Serialize)]
struct JsonStageReview {
    name: &'static str,
    turns: usize,
    moves: String,
    millis: Option<u32>,
    pause_millis: Option<u32>,
    case: Option<&'static str>,
    better: Option<String>,
}

pub fn json(solve: &Reconstruction, review: &Review) -> Vec<u8> {
    let write = |turns: &[Turn]| notation::write(turns, solve.size());
    let stages = review.stages.iter().map(|stage| JsonStageReview {
        name: stage.name,
        turns: stage.effort.turns,
        moves: write(&solve.turns()[stage.range.clone()]),
        millis: stage.effort.millis,
        pause_millis: stage.effort.pause_millis,
        case: stage.case.map(|(_, name)| name),
        better: stage.better.as_deref().map(write),
    });
    let method = review.method.map(|method| method.to_string());
    stored::to_line(&JsonReview { method, stages: stages.collect() })
}
