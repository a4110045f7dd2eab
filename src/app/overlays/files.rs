//! Chooses a file to open, or a name to save under.

use std::path::{Path, PathBuf};

use xkeysym::key;

use super::dialog;
use super::overlay::{Overlay, Response};
use super::question::Question;
use crate::app::control::{Button, Control, Part, Ui};
use crate::app::model::Model;
use crate::app::storage::{FolderListing, PathKind};
use crate::app::{records, sharing};
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::view::{Palette, export};
use crate::draw::widgets::{List, TextField};
use crate::formats::save;
use crate::input::{Command, Key};
use crate::photos::pictures_among;

const UP: Part = Part::Button(0);
/// The buttons that choose a picture's format, by changing the end of its name.
const FORMATS: [(Part, &str); 2] = [(Part::Button(1), "png"), (Part::Button(2), "svg")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileAction {
    Open,
    /// Up to six pictures, or a folder that has no more.
    Photos,
    Save,
    Export,
    ExportGames,
}

pub struct FileChooser {
    action: FileAction,
    listing: FolderListing,
    list: List,
    name: TextField,
    /// What to call the file again after a folder's name has been entered.
    usual_name: String,
    /// The rows of the photos to open.
    ticked: Vec<usize>,
    has_chosen_photos: bool,
}

impl FileChooser {
    pub fn new(action: FileAction, model: &mut Model) -> Self {
        let usual_name = match action {
            FileAction::Open | FileAction::Photos => String::new(),
            FileAction::Save => format!("{}.log", model.game().size()),
            FileAction::Export => format!("{}.png", model.game().size()),
            FileAction::ExportGames => format!("{}.games", model.user().replace('/', "_")),
        };
        let (listing, list, ticked) = Default::default();
        let mut chooser = Self {
            action,
            listing,
            list,
            ticked,
            has_chosen_photos: false,
            name: TextField::selecting(&usual_name),
            usual_name,
        };
        chooser.enter(None, true, model);
        chooser
    }

    fn choose(&mut self, index: usize) {
        if let Some((name, _)) = self.listing.entries.get(index) {
            self.list.choose(index);
            self.name = TextField::selecting(&name.to_string_lossy());
        }
    }

    /// A name from the list keeps its bytes, which need not be text.
    fn path(&self) -> Option<PathBuf> {
        let typed = self.name.text();
        let listed = self.list.chosen.and_then(|index| self.listing.entries.get(index));
        match listed.filter(|(name, _)| name.to_string_lossy() == typed) {
            Some((name, _)) => Some(self.listing.folder.join(name)),
            None if typed == "~" || typed.starts_with("~/") => Some(typed.into()),
            None => (!typed.is_empty()).then(|| self.listing.folder.join(typed)),
        }
    }

    /// The ticked pictures, or else all. With none, or too many, it says what to do.
    fn photos(&self, model: &Model) -> Result<Vec<PathBuf>, String> {
        let FolderListing { folder, entries } = &self.listing;
        let rows = match self.ticked.is_empty() {
            true => (0..entries.len()).rev().filter(|&row| !entries[row].1).collect(),
            false => self.ticked.clone(),
        };
        match (rows.len(), model.real_cube.needs_six_photos()) {
            (0, _) => Err("Go to the folder that has the photos".to_owned()),
            (1..=6, _) => Ok(rows.iter().map(|&row| folder.join(&entries[row].0)).collect()),
            (count, _) if !self.ticked.is_empty() => Err(format!("{count} ticked: six are enough")),
            (count, true) => Err(format!("Tick six of these {count} pictures")),
            (_, false) => Err("Tick the photo to use".to_owned()),
        }
    }

    fn tick(&mut self, row: usize) {
        match self.ticked.iter().position(|&other| other == row) {
            Some(index) => _ = self.ticked.remove(index),
            None => self.ticked.push(row),
        }
        (self.name, self.list.chosen) = (TextField::selecting(""), None);
    }

    fn read(&mut self, photos: Vec<PathBuf>) -> Response {
        self.has_chosen_photos = true;
        Response::CloseAndRun(Command::Photos(photos))
    }

    fn accept(&mut self, model: &mut Model) -> Response {
        let Some(path) = self.path() else {
            return match self.action {
                FileAction::Photos => {
                    self.photos(model).map_or(Response::Stay, |all| self.read(all))
                }
                _ => Response::Stay,
            };
        };
        match (model.cx.storage.kind(&path), self.action) {
            (PathKind::Folder, _) => self.enter(Some(&path), true, model),
            (_, FileAction::Photos) => return self.read(vec![path]),
            (_, FileAction::Open) if model.cx.storage.holds_pictures(&path) => {
                return self.read(vec![path]);
            }
            (_, FileAction::Open) => {
                if sharing::open_file(&path, &mut model.play, &mut model.cx) {
                    return Response::Close;
                }
            }
            (PathKind::File, action) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                let question = Question::new(
                    "Replace the file?",
                    format!("{name} exists already."),
                    "Keep it",
                );
                let replace = move |model: &mut Model| match write(action, &path, model) {
                    true => Response::CloseDialogs,
                    false => Response::Close,
                };
                return Response::Push(Box::new(question.answer("Replace it", replace)));
            }
            (PathKind::Missing, action) => {
                if write(action, &path, model) {
                    return Response::Close;
                }
            }
        }
        Response::Stay
    }

    /// `is_named` is whether the folder's name is what the field holds.
    fn enter(&mut self, folder: Option<&Path>, is_named: bool, Model { cx, .. }: &mut Model) {
        let Ok(mut listing) = cx.storage.list(folder).map_err(|trouble| cx.status.error(trouble))
        else {
            return;
        };
        if self.action == FileAction::Photos {
            keep_pictures(&mut listing);
        }
        if is_named || self.list.chosen.is_some() {
            self.name = TextField::selecting(&self.usual_name);
        }
        (self.listing, self.list, self.ticked) = (listing, List::default(), Vec::new());
        cx.status.clear_message();
    }

    fn go_up(&mut self, model: &mut Model) -> Response {
        if let Some(parent) = self.listing.folder.parent().map(PathBuf::from) {
            self.enter(Some(&parent), false, model);
        }
        Response::Stay
    }

    /// The end of the folder's path says most, so it is the start that gives way.
    fn draw_folder(&self, ui: &mut Ui, mut row: Rect) {
        let up = Button::of_icon(Icon::Up, UP).explained("The folder above (Alt+Up)");
        ui.buttons_left(&mut row, [up.enabled(self.listing.folder.parent().is_some())]);
        row.take_left(ui.em(0.6));
        let (path, pen) = (self.listing.folder.to_string_lossy(), ui.pen(ui.skin.faint));
        let tails =
            path.match_indices('/').skip(1).map(|(start, _)| format!("…{}", &path[start..]));
        let shown = std::iter::once(path.to_string()).chain(tails).reduce(|longer, shorter| {
            if ui.width(&longer, pen) <= row.width { longer } else { shorter }
        });
        ui.label(row, &shown.unwrap_or_default(), pen);
    }
}

/// A camera numbers or dates its files, so the last names are the newest, and they come first.
fn keep_pictures(FolderListing { entries, .. }: &mut FolderListing) {
    let files = entries.extract_if(.., |(_, is_folder)| !*is_folder);
    let names: Vec<_> = files.map(|(name, _)| name).collect();
    entries.extend(pictures_among(&names).into_iter().rev().map(|name| (name, false)));
}

/// Whether it could be written. A picture is SVG if its name says so, or else PNG.
fn write(action: FileAction, path: &Path, model: &mut Model) -> bool {
    let (game, look) = (model.game(), model.look());
    let palette = Palette::on_paper(look.palette.is_mono, look.palette.faces, look.palette.letters);
    let is_svg = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg"));
    let bytes = match action {
        FileAction::Export if is_svg => {
            export::svg(game.cube(), &palette, &look.fonts).into_bytes()
        }
        FileAction::Export => export::png(game.cube(), &palette, &look.fonts),
        FileAction::ExportGames => return records::export(path, &mut model.cx),
        FileAction::Open | FileAction::Photos | FileAction::Save => {
            save::write(&game.log()).into_bytes()
        }
    };
    let written = model.cx.storage.write(path, &bytes);
    let is_written = written.is_ok();
    sharing::report_saving(written, model.play.active().game(), &mut model.cx);
    is_written
}

impl Overlay for FileChooser {
    fn opened(&mut self, _: &mut Model) -> Option<Part> {
        Some(Part::Field)
    }

    fn closed(&mut self, model: &mut Model) {
        if !self.has_chosen_photos {
            model.real_cube.keep_photos();
        }
    }

    fn field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.name)
    }

    fn draw(&self, ui: &mut Ui, window: Rect, model: &Model) {
        let photos = (self.action == FileAction::Photos).then(|| self.photos(model));
        let choice = match (&photos, self.ticked.len()) {
            (Some(Err(advice)), _) => advice.clone(),
            (_, 0) => "Open these photos, or tick some".to_owned(),
            (_, count) if model.real_cube.needs_six_photos() => format!("{count} of 6 ticked"),
            (_, count) => format!("{count} ticked"),
        };
        let can_open = photos.is_some_and(|photos| photos.is_ok());
        let (title, verb) = match self.action {
            FileAction::Open => ("Open a game", "Open"),
            FileAction::Photos if can_open && self.ticked.is_empty() && self.path().is_none() => {
                (&*choice, "Open this folder")
            }
            FileAction::Photos => (&*choice, "Open"),
            FileAction::Save => ("Save the game", "Save"),
            FileAction::Export => ("Export a picture", "Export"),
            FileAction::ExportGames => ("Export my games", "Export"),
        };
        let size = (dialog::inner_width(ui, window, 30.0), ui.em(21.0));
        let (mut body, mut row) = dialog::frame(ui, window, title, size);
        self.draw_folder(ui, body.take_top(ui.button_height()));
        let mut field = body.take_bottom(ui.button_height());
        if self.action == FileAction::Export {
            let is_svg = self.name.text().to_lowercase().ends_with(".svg");
            let format = |(part, ending): (Part, &str)| {
                Button::new(ending.to_uppercase(), part).flat().active(is_svg == (ending == "svg"))
            };
            ui.buttons_right(&mut field, FORMATS.map(format).to_vec());
            field.take_right(ui.em(0.45));
        }
        let (list, entries) = (body.padded(0, ui.em(0.55)), &self.listing.entries);
        self.list.draw(ui, list, entries.len(), |index| {
            let (name, is_folder) = &entries[index];
            let icon = match self.action {
                _ if *is_folder => Icon::Folder,
                FileAction::Photos if self.ticked.contains(&index) => Icon::Ticked,
                FileAction::Photos => Icon::Unticked,
                _ => Icon::File,
            };
            (Control::Own(Part::Row(index)), Some(icon), name.to_string_lossy().into_owned())
        });
        if entries.is_empty() {
            let words = match self.action {
                FileAction::Photos => "This folder has no pictures.",
                _ => "This folder is empty.",
            };
            ui.label(list, words, ui.small_pen().centred());
        }
        self.name.draw(ui, field, Control::Own(Part::Field), "Name");
        let accept = dialog::accept(verb).enabled(self.path().is_some() || can_open);
        ui.buttons_right(&mut row, [dialog::cancel("Cancel"), accept]);
    }

    fn key(&mut self, key: &Key, _: Option<Part>, model: &mut Model) -> Option<Response> {
        if key.modifiers.alt() && key.is(&[key::Up]) {
            return Some(self.go_up(model));
        }
        self.choose(self.list.row_for(key, self.listing.entries.len())?);
        Some(Response::Stay)
    }

    fn activate(&mut self, part: Part, model: &mut Model) -> Response {
        match part {
            Part::Accept => return self.accept(model),
            UP => return self.go_up(model),
            Part::Row(index) => match self.listing.entries.get(index) {
                Some((name, true)) => {
                    self.enter(Some(&self.listing.folder.join(name)), false, model)
                }
                Some(_) if self.action == FileAction::Photos => self.tick(index),
                _ if self.list.chosen == Some(index) => return self.accept(model),
                _ => self.choose(index),
            },
            _ => {
                if let Some((_, ending)) = FORMATS.into_iter().find(|(format, _)| *format == part) {
                    let renamed = Path::new(self.name.text()).with_extension(ending);
                    self.name.set_text(&renamed.to_string_lossy());
                }
            }
        }
        Response::Stay
    }
}
