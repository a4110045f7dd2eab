//! The guide command.

use crate::cli::{chosen_format, palette};
use crate::config::{Invocation, Settings};
use crate::draw::text::Fonts;
use crate::guide;
use crate::startup::{Failure, position, report, terminal};
use crate::store::fonts;

#[derive(Clone, Copy, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum GuideFormat {
    Text,
    Html,
}

pub fn run(invocation: &Invocation, settings: &Settings) -> Result<(), Failure> {
    let format: GuideFormat = chosen_format(invocation)?;
    let (solver, mut size) = (settings.solver_for(settings.puzzle()), settings.size);
    // A guide needs no puzzle, so a method for another size brings its own.
    if !invocation.size_given && !solver.suits(settings.puzzle()) {
        size = solver.usual_size().unwrap_or(size);
    }
    let syllabus = position::syllabus(settings, size)?;
    let look = terminal::look(settings);
    let document = guide::method(syllabus, settings.notation, &settings.colour_names());
    report::print(&match format {
        GuideFormat::Text => guide::text::write(&document, &look),
        GuideFormat::Html => {
            let fonts = Fonts::new(false, Box::new(fonts::covering));
            guide::html::write(&document, &palette::on_paper(settings, look.letters), &fonts)
        }
    })
}
