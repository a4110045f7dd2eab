//! What a guide says before its stages: the pieces, and the ideas that are each method's own.

use super::document::{Block, Figure};
use super::vocabulary::Vocabulary;
use crate::cube::{Cube, Diagram, Face, Spot};
use crate::notation::{self, Dialect};
use crate::solver::{Essay, EssayPictures};

pub fn pieces(vocabulary: &Vocabulary, solved: &Cube) -> Vec<Block> {
    let size = solved.size();
    let kinds = match size.longest_side() {
        2 => {
            "This cube is eight corners, each with three colours. It has no centres, so any one corner decides where all the others belong."
        }
        3 => {
            "You move pieces, not stickers. The six centres have one colour each and never change places, so each tells the colour of its whole side. The twelve edges have two colours, and the eight corners three. An edge can never become a corner, and each belongs between the centres of its own colours."
        }
        5.. => {
            "You move pieces, not stickers. The eight corners have three colours, the edge pieces two, and the centre pieces one. No piece can become another kind, or change its distance from the middle of its edge or face. Only the very middle of an odd cube's face never moves."
        }
        _ => {
            "You move pieces, not stickers. The eight corners have three colours, the twenty-four edge halves two, and the twenty-four centre pieces one. No piece can become another kind. Unlike a 3x3x3's, these centres move, so only the corners tell which colour goes where."
        }
    };
    let figure = |(stickers, caption): (usize, &str)| {
        let is_kind = |spot: &Spot| size.piece_spots(*spot).count() == stickers;
        let shown: Vec<Spot> = size.spots().filter(is_kind).collect();
        let diagram = Diagram { shown, ..Diagram::of(solved.clone()) };
        (!diagram.shown.is_empty()).then(|| Figure { diagram, caption: caption.into() })
    };
    let figures = [(1, "Centres"), (2, "Edges"), (3, "Corners")].into_iter().filter_map(figure);
    vec![
        Block::Heading("The pieces".into()),
        vocabulary.paragraph(kinds),
        Block::Pictures(figures.collect()),
        vocabulary.paragraph(
            "This guide starts with {first} and ends with {last}, the colour opposite it. If your \
             cube has another colour opposite {first}, read that for {last}. The front is whichever \
             side faces you; a layer is all the pieces that turn together.",
        ),
        vocabulary.paragraph(
            "In the pictures, blank stickers can be any colour, and the side colours are only \
             examples: what counts is which stickers match. The piece to watch is marked, by a \
             ring or by an arrow to its place. Some pictures show one layer flat, with its side \
             stickers round it.",
        ),
    ]
}

pub fn of_the_method(vocabulary: &Vocabulary, solved: &Cube, essay: &Essay) -> Vec<Block> {
    let mut blocks = vec![Block::Heading(essay.title.into())];
    blocks.extend(essay.paragraphs.iter().map(|text| vocabulary.paragraph(text)));
    let size = solved.size();
    let figures = match essay.pictures {
        EssayPictures::None => return blocks,
        EssayPictures::Steps(steps) => {
            let parse = |text| notation::parse(text, Dialect::Wca, size).unwrap_or_default();
            let all: Vec<_> = steps.iter().flat_map(|(_, turns)| parse(turns)).collect();
            let mut cube = solved.after(notation::invert(&all));
            let figure = |&(caption, turns)| {
                cube = cube.after(parse(turns));
                Figure { diagram: Diagram::of(cube.clone()), caption: String::from(caption) }
            };
            steps.iter().map(figure).collect()
        }
        EssayPictures::Stickers(named) => {
            let figure = |&(name, face, cells): &(&str, Face, &[(usize, usize)])| {
                let shown = cells.iter().map(|&(row, column)| size.spot(face, row, column));
                let diagram = Diagram { shown: shown.collect(), ..Diagram::of(solved.clone()) };
                Figure { diagram, caption: name.into() }
            };
            named.iter().map(figure).collect()
        }
    };
    blocks.push(Block::Pictures(figures));
    blocks
}
