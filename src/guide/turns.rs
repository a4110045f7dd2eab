//! Turns as pictures: those that one method uses, or all that a notation can write.

use std::collections::BTreeSet;

use super::document::{Block, Document, Figure};
use super::vocabulary::Vocabulary;
use crate::cube::{Cube, Diagram, Face, Puzzle, SeenTurn, Size, Spot, Turn};
use crate::guide::lesson;
use crate::notation::{self, Dialect};
use crate::solver::place;

const CLOCKWISE: &str = "Clockwise always means as you would see it if you faced that side: so the \
    right layer goes up when it turns clockwise, but the left goes down, and the top goes to the \
    left, but the bottom to the right.";

/// Every turn of every notation. A size that is no small cube is shown as a 3x3x3.
pub fn notation(size: Size, dialects: &[Dialect]) -> Document {
    let size = if matches!(size.cube_side(), Some(2..=5)) { size } else { Size::STANDARD };
    let mut blocks = vec![Block::Paragraph(format!(
        "The coloured layers turn the way of the arrows; two heads mean a half turn. {CLOCKWISE}"
    ))];
    let (cube, side) = (Cube::solved(Puzzle::plain(size)), size.longest_side());
    let mut groups = vec![("Outer layers", 0..=0)];
    if side > 2 {
        groups.extend([("Inner layers", 1..=1), ("Two layers together", 0..=1)]);
    }
    groups.push(("The whole cube", 0..=side - 1));
    for &dialect in dialects {
        blocks.extend([
            Block::Heading(format!("{} ({dialect})", dialect.title())),
            Block::Paragraph(about(dialect).into()),
        ]);
        let word = |turn| notation::write_in(dialect, &[turn], size);
        let mut seen = BTreeSet::new();
        for (title, depths) in &groups {
            let figures: Vec<Figure> = ORDER
                .into_iter()
                .filter_map(|face| Turn::from_face(size, face, depths.clone(), 1))
                .filter(|turn| seen.insert((turn.axis(), turn.layers().into_inner())))
                .flat_map(|turn| figures(&cube, turn, &[1, -1, 2], word))
                .collect();
            if !figures.is_empty() {
                blocks.extend([Block::Subheading((*title).into()), Block::Pictures(figures)]);
            }
        }
    }
    Document { title: "Notation".into(), blocks }
}

const ORDER: [Face; 6] = [Face::Right, Face::Left, Face::Up, Face::Down, Face::Front, Face::Back];

fn about(dialect: Dialect) -> &'static str {
    match dialect {
        Dialect::Wca => {
            "In standard notation a letter turns one layer a quarter clockwise: Right, Left, Up (the top), Down (the bottom), Front or Back. With a prime, as in R', it turns anticlockwise; with a 2, by half."
        }
        Dialect::Classic => {
            "Older texts on big cubes write standard notation, but a small letter is the second layer alone."
        }
        Dialect::Gitelson => {
            "Gitelson writes a side's small initial for a clockwise quarter, with an a before it for anticlockwise, or a 2 for a half turn. An o orients the whole cube, and the next letter tells where the front goes."
        }
        Dialect::Bowen => {
            "Bowen writes a side's initial for a clockwise quarter, with a minus after it for anticlockwise, or a 2 for a half turn. A doubled letter takes the next layer along."
        }
        Dialect::Tezel => {
            "Tezel's layers are Top, Equator and Under; Left, Meridian and Right; Front, Inside and Back. So U is the bottom. Each plus is a clockwise quarter, each minus an anticlockwise one."
        }
        Dialect::Ideal => {
            "Ideal's booklets have Top and Bottom, Left and Right, Front and Posterior. So B is the bottom. Each plus is a clockwise quarter, each minus an anticlockwise one."
        }
        Dialect::Ddn => {
            "In direction displayed notation the first letter is the layer, and the second is the way that it is seen to move: RU is right side up."
        }
    }
}

/// Explains the layers that these turns use, and no others.
pub fn key(vocabulary: &Vocabulary, cube: &Cube, used: &[Turn]) -> Vec<Block> {
    let size = cube.size();
    let mut layers = used.to_vec();
    layers.sort_by_key(|turn| {
        let SeenTurn { face, depths, .. } = turn.seen(size);
        let rank = ORDER.iter().position(|&other| other == face);
        (turn.is_rotation(size), *depths.end(), *depths.start(), rank)
    });
    layers.dedup_by_key(|turn| (turn.axis(), turn.layers()));
    let word = |turn| Some(vocabulary.turns(&[turn]));
    let mut blocks = vec![Block::Paragraph(format!("{} {CLOCKWISE}", about(vocabulary.dialect)))];
    blocks.push(match vocabulary.dialect {
        Dialect::Wca => vocabulary.paragraph("Keep the cube still while you make an algorithm. Brackets only group turns that are easy to remember together; a number after them, as in (R U)3, repeats the group."),
        _ => vocabulary.paragraph("Keep the cube still while you make an algorithm. Explanations, and turns marked (wca), are in standard notation."),
    });
    blocks.push(Block::Pictures(
        layers.into_iter().flat_map(|turn| figures(cube, turn, &[1, -1], word)).collect(),
    ));
    blocks
}

/// The layers of a turn at some angles, counted clockwise from the side that their word is named for.
fn figures(
    cube: &Cube,
    turn: Turn,
    angles: &[i32],
    word: impl Fn(Turn) -> Option<String>,
) -> Vec<Figure> {
    let size = cube.size();
    let face = lesson::viewpoint(turn, size, &word);
    let depths = turn.seen_from(size, face).depths;
    let figure = |&quarters: &i32| {
        let turn = Turn::from_face(size, face, depths.clone(), quarters)?;
        let turns =
            |spot: &Spot| turn.layers().contains(&size.layer_of(size.piece(*spot), turn.axis()));
        let way = match quarters {
            1 => "clockwise",
            2 => "by half",
            _ => "anticlockwise",
        };
        let side = place::face_name(face);
        let caption = match (depths.start(), depths.end()) {
            _ if turn.is_rotation(size) => format!("whole cube {way}, seen from the {side}"),
            (0, 0) => format!("{side} {way}"),
            (0, last) => format!("{} {side} layers {way}", last + 1),
            (first, _) => format!("layer {} from the {side}, {way}", first + 1),
        };
        let shown = size.spots().filter(turns).collect();
        let diagram = Diagram { shown, turn: Some(turn), ..Diagram::of(cube.clone()) };
        Some(Figure { diagram, caption: format!("{}: {caption}", word(turn)?) })
    };
    angles.iter().filter_map(figure).collect()
}
