//! The real cube that `-photos` shows.

use std::path::Path;

use itertools::Itertools;

use super::report;
use crate::config::{Invocation, Settings, Subcommand};
use crate::cube::{Face, Size, Spot};
use crate::formats::facelets;
use crate::input::Scheme;
use crate::photos::{Cause, Photo, Reading};
use crate::store;

pub struct PhotographedCube {
    pub reading: Reading,
    /// In the order that the reading counts them.
    pub photos: Vec<Photo>,
}

impl PhotographedCube {
    /// A command has no way to settle a doubt, so it fails.
    pub fn read(
        folder: &Path,
        invocation: &Invocation,
        settings: &Settings,
    ) -> Result<Self, String> {
        let refusal = |cause| format!("-photos: {cause}");
        let paths = store::photos::in_folder(folder).map_err(refusal)?;
        let photos = paths.iter().map(|path| store::photos::open(path));
        let photos: Vec<Photo> = photos.collect::<Result<_, _>>().map_err(refusal)?;
        let size = invocation.size_given.then_some(settings.size);
        let reading = Reading::new(&photos, size).map_err(|error| refusal(error.message))?;
        let real = Self { reading, photos };
        match (&real.reading.doubts[..], invocation.command) {
            ([], _) => {}
            (_, Subcommand::Play) => report::warn(doubts(&real)),
            _ => return Err(doubts(&real)),
        }
        if settings.orient {
            report::warn("photos have no orientations, so orient mode is off");
        }
        Ok(real)
    }
}

/// So that "white" means the white of the real cube. Whoever needs high contrast keeps it.
pub fn with_real_colours(real: Option<&PhotographedCube>, settings: &Settings) -> Settings {
    let mut settings = settings.clone();
    let Some(real) = real else { return settings };
    let names = real.reading.colours.map(|colour| colour.name);
    let has =
        |scheme: Scheme, face: usize| scheme.colours()[face].0.eq_ignore_ascii_case(names[face]);
    let scheme = match settings.scheme {
        _ if (0..6).all(|face| has(Scheme::Japanese, face)) => Scheme::Japanese,
        Scheme::Contrast => Scheme::Contrast,
        _ => Scheme::Western,
    };
    settings.choose_scheme(scheme);
    for (face, setting) in settings.faces.iter_mut().enumerate() {
        if !has(scheme, face) && !has(Scheme::Western, face) {
            (setting.spelling, setting.is_set) = (names[face].into(), true);
        }
    }
    settings
}

/// What is in doubt, and the best reading as text to correct.
fn doubts(PhotographedCube { reading, photos }: &PhotographedCube) -> String {
    let size = reading.cube.size();
    let mut lines = vec!["-photos: the reading is in doubt".to_owned()];
    for doubt in &reading.doubts {
        lines.push(doubt.message.clone());
        if !doubt.spots.is_empty() {
            lines.push(format!("  check {}", facelet_names(size, &doubt.spots)));
        }
    }
    lines.push("the best reading, to correct and give to -facelets:".into());
    lines.extend(facelets::write(&reading.cube));
    for doubt in &reading.doubts {
        if let Cause::Rival(cube) = &doubt.cause {
            lines.extend(facelets::write(cube).map(|text| format!("the next best:\n  {text}")));
        }
    }
    lines.extend(Face::FACELET_ORDER.map(|face| {
        let (colour, shot) = (reading.colours[face.index()], &reading.shots[face.index()]);
        let (letter, file) = (face.letter(), photos[shot.photo].name());
        format!("{letter} is {}, and face {letter} is in {file}", colour.name)
    }));
    lines.join("\n  ")
}

/// As `U1 F9`: a face, and a place among its facelets.
fn facelet_names(size: Size, spots: &[Spot]) -> String {
    let numbered = Face::FACELET_ORDER.into_iter().flat_map(|face| size.facelets_on(face).zip(1..));
    let chosen = numbered.filter(|(spot, _)| spots.contains(spot));
    chosen.map(|(spot, n)| format!("{}{n}", spot.face.letter())).join(" ")
}
