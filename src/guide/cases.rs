//! A case in words. Where its recipe has none, they are read off its picture.

use itertools::Itertools;

use super::document::CaseCard;
use super::vocabulary::Vocabulary;
use crate::cube::{Angle, Diagram, Face, Spot, Vector};
use crate::solver::{Case, capitalised, place};

const SIDES: [Face; 4] = [Face::Front, Face::Right, Face::Back, Face::Left];

pub fn card(vocabulary: &Vocabulary, stage: usize, index: usize, case: &Case) -> CaseCard {
    let layer = vocabulary.say(match case.first_layer {
        Face::Up => "With {first} on top",
        Face::Down => "With {first} at the bottom",
        _ => "With {first} at the back",
    });
    let then =
        || format!("Look again. In this picture, {} finishes.", vocabulary.written(&case.then));
    CaseCard {
        stage,
        case: index,
        name: case.name.into(),
        diagram: case.diagram.clone(),
        turns: case.turns(),
        spot: match case.spot {
            "" => described(vocabulary, &case.diagram),
            spot => vocabulary.say(spot),
        },
        hold: match case.ready {
            "" => format!("{layer}, as in the picture."),
            ready if case.is_example => vocabulary.say(&format!("So that {ready}.")),
            ready => format!("{layer}, so that {ready}."),
        },
        algorithm: vocabulary.written(&case.algorithm),
        then: (!case.then.turns.is_empty()).then(then),
        why: case.why.into(),
    }
}

fn described(vocabulary: &Vocabulary, diagram: &Diagram) -> String {
    let size = diagram.cube.size();
    let pieces = || diagram.marked.iter().map(|&spot| size.piece(spot)).dedup();
    let is_centre = |piece| size.spots_of(piece).count() == 1;
    let sentences = match diagram.angle {
        _ if diagram.cube.orient() && pieces().all(is_centre) => {
            let centres = pieces().map(|piece| name(diagram, piece)).collect_vec();
            vec![format!("the line is wrong on {}", listed(&centres))]
        }
        Angle::Plan(face) if diagram.arrows.is_empty() => vec![pattern(vocabulary, diagram, face)],
        Angle::Plan(face) => side_views(diagram, face).into_iter().chain(cycles(diagram)).collect(),
        _ => pieces().map(|piece| whereabouts(vocabulary, diagram, piece)).collect(),
    };
    // The two halves of a 4x4x4 edge are described alike.
    sentences.iter().map(|text| capitalised(text) + ".").dedup().join(" ")
}

/// "a", "a and b", "a, b and c".
fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// "top front right". A plan leaves out the face that it shows.
fn position(diagram: &Diagram, piece: Vector) -> String {
    let size = diagram.cube.size();
    let is_named = |face: &Face| {
        let is_implied = diagram.angle == Angle::Plan(*face) && size.spots_of(piece).count() > 1;
        !is_implied && size.spots_of(piece).any(|spot| spot.face == *face)
    };
    let faces = [Face::Up, Face::Down, Face::Front, Face::Back, Face::Left, Face::Right];
    faces.into_iter().filter(is_named).map(place::face_name).join(" ")
}

fn name(diagram: &Diagram, piece: Vector) -> String {
    let size = diagram.cube.size();
    match place::kind(size, piece) {
        "centre" => place::name(size, piece),
        kind => format!("the {} {kind}", position(diagram, piece)),
    }
}

fn facing(face: Face) -> &'static str {
    ["up", "left", "you", "right", "down", "away"][face.index()]
}

fn whereabouts(vocabulary: &Vocabulary, diagram: &Diagram, piece: Vector) -> String {
    let (size, cube) = (diagram.cube.size(), &diagram.cube);
    let mut spots: Vec<Spot> = size.spots_of(piece).collect();
    spots.sort_by_key(|&spot| cube.sticker(spot).colour != vocabulary.syllabus.first);
    let colours: Vec<&str> =
        spots.iter().map(|&spot| vocabulary.colour(cube.sticker(spot).colour)).collect();
    let (kind, at) = (place::kind(size, piece), position(diagram, piece));
    match colours[..] {
        [colour] => format!("a {colour} centre piece is on the {at} face"),
        _ => format!(
            "the {} {kind} is at the {at}, with {} facing {}",
            colours.join("-"),
            colours[0],
            facing(spots[0].face)
        ),
    }
}

/// Where the one colour that matters is on the wrong face.
fn pattern(vocabulary: &Vocabulary, diagram: &Diagram, face: Face) -> String {
    let size = diagram.cube.size();
    let astray = |side: Face| {
        let is_astray = |spot: &&Spot| spot.face == side && diagram.colour(**spot).is_some();
        let spots = diagram.marked.iter().filter(is_astray);
        let names = spots.map(|&spot| name(diagram, size.piece(spot))).dedup().collect_vec();
        (!names.is_empty()).then(|| format!("{} on {}", facing(side), listed(&names)))
    };
    let sides = SIDES.into_iter().chain([Face::Up, Face::Down]).filter(|&side| side != face);
    format!("{} faces {}", vocabulary.say("{last}"), sides.filter_map(astray).join("; "))
}

/// What each side of an oriented top layer shows, in the words that speedcubers use.
fn side_views(diagram: &Diagram, face: Face) -> Option<String> {
    let size = diagram.cube.size();
    let top = diagram.cube.face(face);
    if face != Face::Up || size.longest_side() != 3 || top.iter().any(|sticker| *sticker != top[0])
    {
        return None;
    }
    let view = |side: Face| {
        let row = size.spots_on(side).filter(|&spot| size.piece(spot).dot(face.normal()) > 0);
        let colours: Vec<Face> = row.filter_map(|spot| diagram.colour(spot)).collect();
        let seen = match colours[..] {
            [a, b, c] if a == b && b == c => "a bar",
            [a, _, c] if a == c => "headlights",
            [a, b, c] if a == b || b == c => "a block",
            _ => return None,
        };
        Some(format!("{seen} at the {}", place::face_name(side)))
    };
    let views: Vec<String> = SIDES.into_iter().filter_map(view).collect();
    Some(if views.is_empty() { "no side has two stickers alike".into() } else { listed(&views) })
}

/// The arrows, ring by ring.
fn cycles(diagram: &Diagram) -> Vec<String> {
    let size = diagram.cube.size();
    let step = |&(from, to): &(Spot, Spot)| (size.piece(from), size.piece(to));
    let mut steps: Vec<(Vector, Vector)> = diagram.arrows.iter().map(step).collect();
    let mut sentences = Vec::new();
    while let Some(&(start, _)) = steps.first() {
        let (mut ring, mut at) = (Vec::new(), start);
        while let Some(index) = steps.iter().position(|&(from, _)| from == at) {
            ring.push(position(diagram, at));
            at = steps.remove(index).1;
        }
        let kind = place::kind(size, start);
        sentences.push(match &ring[..] {
            [one, other] => format!("the {one} and {other} {kind}s must swap"),
            _ => format!("{kind}s must go from {} to {}", ring.join(" to "), ring[0]),
        });
    }
    sentences
}
