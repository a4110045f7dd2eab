//! The photos of a real cube, and reading them off the event loop.

use std::path::PathBuf;

use crate::app::context::Context;
use crate::app::photo_task::{PhotoTask, Photos};
use crate::app::tasks::{Task, Ticket};
use crate::cube::{Cube, CubeColours, Face};
use crate::draw::scene::Image;
use crate::photos::{Bitmap, Reading};

#[derive(Default)]
pub struct Album {
    photos: Photos,
    /// Of each photo: as it lies on the cube, once that is known.
    images: Vec<Image>,
    /// The photo that the next is to replace.
    replaced: Option<usize>,
    /// The reading under way, and its files, which are read again with any that come meanwhile.
    awaited: Option<(Ticket, Vec<PathBuf>)>,
}

impl Album {
    pub fn of(photos: Photos) -> Self {
        let image = |bitmap: &Bitmap| Image::new(bitmap.width(), bitmap.pixels());
        let mut images: Vec<Image> = photos.photos.iter().map(|one| image(one.picture())).collect();
        let shots = photos.reading.iter().flat_map(|reading| &reading.shots);
        shots.for_each(|shot| images[shot.photo] = image(&shot.picture));
        Self { photos, images, replaced: None, awaited: None }
    }

    pub fn reading(&self) -> Option<&Reading> {
        self.photos.reading.as_ref()
    }

    /// Its file's name, and its picture.
    pub fn photo(&self, index: usize) -> Option<(&str, &Image)> {
        Some((self.photos.photos.get(index)?.name(), &self.images[index]))
    }

    /// The number of the photo that became a face.
    pub fn photo_of(&self, face: Face) -> Option<usize> {
        Some(self.photos.reading.as_ref()?.shots[face.index()].photo)
    }

    pub fn count(&self) -> usize {
        self.images.len()
    }

    pub fn troubles(&self) -> &[String] {
        &self.photos.troubles
    }

    pub fn is_reading(&self) -> bool {
        self.awaited.is_some()
    }

    pub fn replace_next(&mut self, index: Option<usize>) {
        self.replaced = index;
    }

    pub fn read(
        &mut self,
        new: Vec<PathBuf>,
        suspects: Option<(CubeColours, Vec<Cube>)>,
        cx: &mut Context,
    ) {
        let mut paths = self.awaited.take().map(|(_, paths)| paths).unwrap_or_default();
        paths.retain(|path| !new.contains(path));
        paths.extend(new);
        let (held, replaced) = (self.photos.photos.clone(), self.replaced.or(self.photos.culprit));
        let task = PhotoTask { paths: paths.clone(), held, replaced, suspects };
        self.awaited = Some((cx.start(Task::ReadPhotos(task)), paths));
    }

    /// Whether an answer is the one that it waits for, as it then no longer does.
    pub fn is_answered(&mut self, ticket: Ticket) -> bool {
        self.awaited.take_if(|(awaited, _)| *awaited == ticket).is_some()
    }
}
