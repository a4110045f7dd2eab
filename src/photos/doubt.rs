//! Why a reading may be wrong. It is nearly always a possible cube, so that proves nothing.

use itertools::Itertools;

use super::colour::{difference, tone};
use super::costs::{MARGIN, least_by};
use super::findings::Findings;
use super::layout::PhotoPose;
use super::pieces::Fit;
use super::scheme::UNUSUAL;
use crate::cube::{Cube, Face, Spot};
use crate::solver::check;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub cause: Cause,
    /// In lower case and without a full stop. It names the files.
    pub message: String,
    /// The stickers to check; none if the doubt is about the whole cube.
    pub spots: Vec<Spot>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Too many stickers had to be given another colour than they seem to have.
    Overruled,
    /// Two of the six colours can hardly be told apart.
    AlikeColours,
    /// The photos seem to be mirror images, and were read so.
    Mirrored,
    /// The photos are clear, but no turns solve what they show.
    Impossible,
    /// This other cube fits nearly as well.
    Rival(Cube),
}

/// A sticker is overruled if the colour that it was given costs so much more than its cheapest.
const OVERRULED: f32 = 1.5;

/// `files` has the name of each face's photo.
pub fn all(findings: &Findings, files: [&str; 6]) -> Vec<Doubt> {
    let Fit { layout, cube, .. } = &findings.best;
    let files_of = |spots: &[Spot]| {
        let faces = Face::ALL.into_iter().filter(|&face| spots.iter().any(|s| s.face == face));
        faces.map(|face| files[face.index()]).join(", ")
    };
    let mut doubts = Vec::new();
    let mut doubt = |cause, message, spots| doubts.push(Doubt { cause, message, spots });
    let spots = overruled(findings);
    if spots.len() > most_overruled(cube) {
        let files = files_of(&spots);
        let message = format!("some colours in {files} do not fit the pieces of a cube");
        doubt(Cause::Overruled, message, spots);
    }
    if let Some(faces) = alike_colours(findings) {
        let [a, b] = faces.map(|face| findings.colours()[face.index()].name);
        let spots = cube.size().spots().filter(|&spot| faces.contains(&cube.sticker(spot).colour));
        doubt(Cause::AlikeColours, format!("{a} and {b} look too much alike"), spots.collect());
    }
    if layout.colouring.mirrored {
        let message =
            "the photos seem to be mirror images, as from a front camera, and were read so";
        doubt(Cause::Mirrored, message.into(), Vec::new());
    }
    if let Err(fault) = check(cube) {
        let message = format!("the cube in the photos cannot be solved: {}", fault.message);
        doubt(Cause::Impossible, message, fault.spots);
    }
    if let Some(rival) = findings.rivals.first() {
        let differs =
            |&spot: &Spot| findings.rivals.iter().any(|r| r.sticker(spot) != cube.sticker(spot));
        let spots: Vec<Spot> = cube.size().spots().filter(differs).collect();
        let message =
            format!("the photos fit more than one cube; they differ in {}", files_of(&spots));
        doubt(Cause::Rival(rival.clone()), message, spots);
    }
    doubts
}

fn overruled(findings: &Findings) -> Vec<Spot> {
    let Fit { layout, cube, .. } = &findings.best;
    // A 2x2x2 can fit any colours by chance, and then has more strays than glare would explain.
    let strays = findings.palette.strays();
    let are_many = cube.size().longest_side() == 2
        && 5 * strays.iter().filter(|&&is_stray| is_stray).count() > strays.len();
    let is_overruled = |&spot: &Spot| {
        let (sticker, colour) = (layout.sticker(cube.size(), spot), findings.best.colour(spot));
        findings.costs[sticker][colour] > OVERRULED || (are_many && strays[sticker])
    };
    cube.size().spots().filter(is_overruled).collect()
}

/// A logo or a highlight explains a few. A 2x2x2 has too few pieces to vouch for more than one.
fn most_overruled(cube: &Cube) -> usize {
    cube.size().longest_side() - 1
}

fn alike_colours(findings: &Findings) -> Option<[Face; 2]> {
    let shade = |face: Face| {
        findings.palette.shades()[findings.best.layout.colouring.colours[face.index()]]
    };
    let apart = |&[a, b]: &[Face; 2]| {
        let [own, other] = [a, b].map(|face| shade(a).cost(tone(shade(face).levels())));
        other - own
    };
    let pairs = Face::ALL.into_iter().flat_map(|a| Face::ALL.map(|b| [a, b]));
    least_by(pairs.filter(|[a, b]| a != b), apart).filter(|pair| apart(pair) < MARGIN / 2.0)
}

/// Whether the fit is poor enough to look for a photo that does not belong.
pub fn is_poor(findings: &Findings) -> bool {
    2 * overruled(findings).len() > most_overruled(&findings.best.cube)
        || findings.best.layout.colouring.cost >= UNUSUAL
        || alike_colours(findings).is_some()
}

/// Two photos of one face. Two faces of a cube can look alike, so it takes a poor fit as well.
pub fn doubled(findings: &Findings, colours: &[[u8; 3]]) -> Option<[usize; 2]> {
    let (area, cube) = (colours.len() / 6, &findings.best.cube);
    let side = cube.size().longest_side();
    let ways = (0..6).array_combinations().cartesian_product(0..4);
    let stickers = |([a, b], quarters): ([usize; 2], u8)| {
        let pose = PhotoPose { photo: b as u8, quarters };
        (0..area).map(move |position| [a * area + position, pose.sticker(false, side, position)])
    };
    let differ = |[a, b]: &[usize; 2]| {
        (0..6).all(|n| findings.costs[*a][n] + findings.costs[*b][n] > MARGIN)
    };
    let alike = ways.filter(|&way| stickers(way).filter(differ).count() <= area / 9);
    let apart =
        |&way: &_| stickers(way).map(|[a, b]| difference(colours[a], colours[b])).sum::<f32>();
    least_by(alike, apart).filter(|_| is_poor(findings)).map(|way| way.0)
}
