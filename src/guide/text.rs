//! A document as plain text, with each picture in letters beside its words.

use itertools::Itertools;
use textwrap::{WordSplitter, WrapAlgorithm};

use super::document::{Block, CaseCard, Document, Figure, SummaryStage};
use crate::cube::{Angle, Diagram, Direction, Face, Spot};
use crate::formats::picture::{self, TextLook};

const WIDTH: usize = 79;
const GAP: usize = 3;
const LABEL: usize = 7;
/// With less room than this beside a picture, its words go below it.
const NARROWEST: usize = 24;

const LEGEND: &str = "In these pictures each letter is a colour, a dot is a blank sticker, and a star \
    follows a marked one. An unfolded cube shows the top; then the left, front, right and back; then \
    the bottom. The row of sides wraps round, and the top's upper row and the bottom's lower \
    row touch the back. A flat layer is framed, with its side stickers outside the frame. For \
    drawn pictures, add -format html.";

/// Lines, each with its width on the screen, which escape sequences do not add to.
type Lines = Vec<(String, usize)>;

pub fn write(document: &Document, look: &TextLook) -> String {
    let mut parts = vec![underlined(&document.title, "="), wrap("", LEGEND)];
    parts.extend(document.blocks.iter().map(|block| match block {
        Block::Heading(text) => format!("\n{}", underlined(text, "-")),
        Block::Subheading(text) | Block::Paragraph(text) => wrap("", text),
        Block::Pictures(figures) => pictures(figures, look),
        Block::Case(card) => beside(&card.name, &card.diagram, &card.rows(), look),
        Block::Exercise(one) => beside(&one.question, &one.diagram, &one.rows(), look),
        Block::Summary(stages) => stages.iter().map(summary).collect(),
    }));
    parts.join("\n")
}

pub(super) fn underlined(text: &str, mark: &str) -> String {
    format!("{text}\n{}\n", mark.repeat(text.len()))
}

/// Lines that fit the page, each after `indent`.
pub(super) fn wrap(indent: &str, text: &str) -> String {
    wrapped(text, WIDTH - indent.len()).iter().map(|line| format!("{indent}{line}\n")).collect()
}

/// Lines of at most so many columns, unless a word is longer.
pub(super) fn wrapped(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width)
        .wrap_algorithm(WrapAlgorithm::FirstFit)
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    let lines = textwrap::wrap(text, options).into_iter();
    lines.filter(|line| !line.is_empty()).map(String::from).collect()
}

fn plain(text: String) -> (String, usize) {
    let width = text.chars().count();
    (text, width)
}

fn width(lines: &Lines) -> usize {
    lines.iter().map(|&(_, width)| width).max().unwrap_or(0)
}

fn side_by_side(columns: &[Lines]) -> String {
    let line = |row: usize| {
        let cell = |column: &Lines| {
            let (text, used) = column.get(row).cloned().unwrap_or_default();
            text + &" ".repeat(width(column) + GAP - used)
        };
        columns.iter().map(cell).collect::<String>().trim_end().to_owned() + "\n"
    };
    (0..columns.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}

/// Letters cannot show a turn, so there the captions stand alone.
fn pictures(figures: &[Figure], look: &TextLook) -> String {
    if figures.iter().all(|figure| figure.diagram.turn.is_some()) {
        return figures.iter().map(|figure| format!("    {}\n", figure.caption)).collect();
    }
    // Unfolded, two views of one position are the same picture.
    let mut figures: Vec<&Figure> = figures.iter().collect();
    figures.dedup_by_key(|figure| (&figure.diagram.cube, &figure.diagram.shown));
    let column = |figure: &&Figure| {
        let mut lines = drawn(&figure.diagram, look);
        lines.extend(wrapped(&figure.caption, width(&lines)).into_iter().map(plain));
        lines
    };
    let columns: Vec<Lines> = figures.iter().map(column).collect();
    let abreast = (WIDTH + GAP) / (columns.iter().map(width).max().unwrap_or(0) + GAP);
    columns.chunks(abreast.max(1)).map(side_by_side).join("\n")
}

fn beside(title: &str, diagram: &Diagram, rows: &[(&str, &str)], look: &TextLook) -> String {
    let picture = drawn(diagram, look);
    let room = WIDTH.saturating_sub(width(&picture) + GAP + LABEL);
    let words = |room| -> Lines {
        let lines = rows.iter().flat_map(|&(label, text)| labelled(label, LABEL, text, room));
        lines.map(plain).collect()
    };
    if room < NARROWEST {
        return wrap("", title) + &side_by_side(&[[picture, words(WIDTH - LABEL)].concat()]);
    }
    wrap("", title) + &side_by_side(&[picture, words(room)])
}

fn labelled(label: &str, margin: usize, text: &str, room: usize) -> Vec<String> {
    let labels = [label].into_iter().chain(std::iter::repeat(""));
    labels.zip(wrapped(text, room)).map(|(label, line)| format!("{label:margin$}{line}")).collect()
}

fn summary(stage: &SummaryStage) -> String {
    let margin = stage.cases.iter().map(|card| card.name.len() + 2).max().unwrap_or(0);
    let lines =
        |card: &CaseCard| labelled(&card.name, margin, &card.in_brief(), WIDTH - 2 - margin);
    let cases: String =
        stage.cases.iter().flat_map(lines).map(|line| format!("  {line}\n")).collect();
    format!("{}\n{cases}", stage.title)
}

fn drawn(diagram: &Diagram, look: &TextLook) -> Lines {
    let size = diagram.cube.size();
    let is_plan = matches!(diagram.angle, Angle::Plan(_));
    let cell = 2 + usize::from(diagram.cube.orient());
    let sticker = |(spot, spin): (Spot, u8)| {
        let Some(colour) = diagram.colour(spot) else { return format!("{:cell$}", '.') };
        let line = diagram.cube.sticker(spot).line.turned(spin).index();
        let line = if diagram.cube.orient() { ["^", ">", "v", "<"][line] } else { "" };
        let star = if diagram.marked.contains(&spot) && !is_plan { '*' } else { ' ' };
        look.paint(colour, &format!("{}{line}{star}", look.letter(colour)))
    };
    let side = size.longest_side();
    let Angle::Plan(face) = diagram.angle else {
        let band = |band: &&'static [Face]| {
            let indent = if band[0] == Face::Left { 0 } else { side * cell + 1 };
            let line = move |row: Vec<Vec<(Spot, u8)>>| {
                let faces = row.into_iter().map(|part| part.into_iter().map(sticker).collect());
                let faces: Vec<String> = faces.collect();
                let width = indent + faces.len() * (side * cell + 1) - 1;
                (" ".repeat(indent) + &faces.join(" "), width)
            };
            picture::rows(size, band).map(line)
        };
        return picture::CROSS.iter().flat_map(band).collect();
    };
    let beyond = |row, column, direction| {
        let neighbour = face.neighbour(direction);
        // Folded flat, the neighbour's edge with this face points back towards it.
        let inwards = neighbour.direction_to(face).map_or(0, Direction::index);
        let spin = (direction.opposite().index() + 4 - inwards) % 4;
        sticker((size.spot_over(size.piece(size.spot(face, row, column)), neighbour), spin as u8))
    };
    let (margin, full) = (" ".repeat(cell), (side + 2) * cell + 4);
    let strip = |row, direction| {
        let stickers: String = (0..side).map(|column| beyond(row, column, direction)).collect();
        (format!("{margin}  {stickers}"), full - cell - 2)
    };
    let frame = || plain(format!("{margin}+{}+", "-".repeat(side * cell + 1)));
    let row = |row| {
        let stickers: String =
            (0..side).map(|column| sticker((size.spot(face, row, column), 0))).collect();
        let (left, right) =
            (beyond(row, 0, Direction::Left), beyond(row, side - 1, Direction::Right));
        (format!("{left}| {stickers}| {right}"), full)
    };
    let mut lines = vec![strip(0, Direction::Up), frame()];
    lines.extend((0..side).map(row).chain([frame(), strip(side - 1, Direction::Down)]));
    let label = |word: &str| plain(format!("{margin}  {word}"));
    match face {
        Face::Up => lines.push(label("front")),
        Face::Down => lines.insert(0, label("front")),
        _ => lines.insert(0, label("top")),
    }
    lines
}
