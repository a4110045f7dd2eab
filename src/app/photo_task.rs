//! Reading photos, which is too slow for the event loop.

use std::path::{Path, PathBuf};

use crate::cube::{Cube, CubeColours};
use crate::photos::{FaceReading, Photo, Reading, RealColour};

/// A cube whose misfit is within this of the least is not ruled out by a photo.
const NEARLY_AS_LIKELY: f32 = 3.0;

/// Up to six, and what came of them.
#[derive(Default)]
pub struct Photos {
    pub photos: Vec<Photo>,
    pub reading: Option<Reading>,
    /// In lower case; each names its files.
    pub troubles: Vec<String>,
    /// The photo that a new one is to replace, if the six do not make a cube.
    pub culprit: Option<usize>,
}

pub enum PhotoFindings {
    Cube(Box<Photos>),
    /// Whether each suspect has the faces in the photos.
    Faces(Result<Vec<bool>, String>),
}

#[derive(Clone, Debug)]
pub struct PhotoTask {
    pub paths: Vec<PathBuf>,
    /// Those that were read before.
    pub held: Vec<Photo>,
    pub replaced: Option<usize>,
    pub suspects: Option<(CubeColours, Vec<Cube>)>,
}

/// Photos have no equality, and their files stand for them.
impl PartialEq for PhotoTask {
    fn eq(&self, other: &Self) -> bool {
        self.paths == other.paths
    }
}

impl PhotoTask {
    /// `files_at` gives a folder's pictures, or else the path itself.
    pub fn run(
        self,
        files_at: impl Fn(&Path) -> Result<Vec<PathBuf>, String>,
        open: impl Fn(&Path) -> Result<Photo, String>,
    ) -> PhotoFindings {
        let (mut files, mut new, mut troubles) = (Vec::new(), Vec::new(), Vec::new());
        for path in &self.paths {
            files_at(path).map_or_else(|why| troubles.push(why), |found| files.extend(found));
        }
        if files.len() > 6 {
            troubles.push(format!("{} files were given; six are needed", files.len()));
            files.clear();
        }
        for file in &files {
            open(file).map_or_else(|why| troubles.push(why), |photo| new.push(photo));
        }
        if let Some((colours, cubes)) = self.suspects.filter(|_| files.len() < 6) {
            let trouble = troubles.into_iter().next();
            return PhotoFindings::Faces(
                trouble.map_or_else(|| fitting(&new, colours, cubes), Err),
            );
        }
        let mut photos = if files.len() == 6 { Vec::new() } else { self.held };
        let mut replaced = self.replaced.filter(|&index| index < photos.len());
        for photo in new {
            let namesake = photos.iter().position(|held| held.name() == photo.name());
            match replaced.take().or(namesake.filter(|_| files.len() < 6)) {
                Some(index) => photos[index] = photo,
                None if photos.len() < 6 => photos.push(photo),
                None => troubles.push(format!(
                    "{} would be a seventh photo; choose Replace under the one that it is for",
                    photo.name()
                )),
            }
        }
        let (mut reading, mut culprit) = (None, None);
        match (photos.len() == 6).then(|| Reading::new(&photos, None)) {
            Some(Ok(read)) => reading = Some(read),
            Some(Err(error)) => {
                culprit = error.photos.last().copied();
                troubles.push(error.message);
            }
            None => {}
        }
        PhotoFindings::Cube(Box::new(Photos { photos, reading, troubles, culprit }))
    }
}

fn fitting(photos: &[Photo], colours: CubeColours, cubes: Vec<Cube>) -> Result<Vec<bool>, String> {
    let side = cubes.first().map_or(0, |cube| cube.size().longest_side());
    let mut misfits = vec![0.0; cubes.len()];
    for photo in photos {
        let face = FaceReading::new(photo, side, &colours.0.map(RealColour::usual))?;
        for (misfit, cube) in misfits.iter_mut().zip(&cubes) {
            *misfit += face.find_on(cube).map_or(f32::INFINITY, |(_, misfit)| misfit);
        }
    }
    let least = misfits.iter().copied().fold(f32::INFINITY, f32::min);
    Ok(misfits.into_iter().map(|misfit| misfit < least + NEARLY_AS_LIKELY).collect())
}
