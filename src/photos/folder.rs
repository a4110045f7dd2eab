//! Which of a folder's files are taken for photos.

use std::path::Path;

const READABLE: [&str; 4] = ["jpg", "jpeg", "jfif", "png"];
/// Counted only when pictures are missing, so that their format gets the blame.
const UNREADABLE: [&str; 4] = ["heic", "heif", "avif", "webp"];

/// By their names alone. Hidden files do not count.
pub fn pictures_among<File: AsRef<Path> + Clone>(files: &[File]) -> Vec<File> {
    let of_kind = |extensions: [&'static str; 4]| {
        files.iter().filter(move |file| {
            let (name, extension) = (file.as_ref().file_name(), file.as_ref().extension());
            !name.unwrap_or_default().as_encoded_bytes().starts_with(b".")
                && extensions.iter().any(|e| extension.unwrap_or_default().eq_ignore_ascii_case(e))
        })
    };
    let mut pictures: Vec<File> = of_kind(READABLE).cloned().collect();
    if pictures.len() < 6 {
        pictures.splice(..0, of_kind(UNREADABLE).cloned());
    }
    pictures
}
