//! Chooses a file to open, or a name to save under.

use std::path::{Path, PathBuf};

use xkeysym::key;

use super::dialog;
use super::overlay::{Overlay, Place, Request};
use crate::app::control::{Button, Control, Part, Ui};
use crate::app::events::{Effect, FolderListing, Reply};
use crate::app::model::Model;
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::widgets::{Align, List, TextField};
use crate::input::{Command, Key};

const UP: Part = Part::Button(0);
/// The buttons that choose a picture's format, by changing the end of its name.
const FORMATS: [(Part, &str); 2] = [(Part::Button(1), "png"), (Part::Button(2), "svg")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    Export,
}

pub struct FileChooser {
    purpose: Purpose,
    listing: FolderListing,
    list: List,
    name: TextField,
    /// What to call the file again after a folder's name has been entered.
    usual_name: String,
    /// Whether the name in the field is the one being opened as a folder.
    is_entering: bool,
}

impl FileChooser {
    /// It is empty until it hears of a folder.
    pub fn new(purpose: Purpose, name: &str) -> Self {
        Self {
            purpose,
            listing: FolderListing::default(),
            list: List::default(),
            name: TextField::selecting(name),
            usual_name: name.to_owned(),
            is_entering: false,
        }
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

    fn accept(&mut self) -> Vec<Request> {
        self.is_entering = true;
        let request = |path| match self.purpose {
            Purpose::Open => Request::Effect(Effect::Open(path)),
            Purpose::Save => Request::Save(path),
            Purpose::Export => Request::Export(path),
        };
        self.path().map(request).into_iter().collect()
    }

    fn enter(&mut self, folder: PathBuf) -> Vec<Request> {
        self.is_entering = false;
        vec![Request::Effect(Effect::Open(folder))]
    }

    fn go_up(&mut self) -> Vec<Request> {
        self.listing
            .folder
            .parent()
            .map(PathBuf::from)
            .map_or(Vec::new(), |parent| self.enter(parent))
    }

    /// The end of the folder's path says most, so it is the start that gives way.
    fn draw_folder(&self, ui: &mut Ui, mut row: Rect) {
        let up = Button::new("", Control::Own(UP))
            .with_icon(Icon::Up)
            .explained("The folder above (Alt+Up)");
        ui.buttons(&mut row, vec![up.enabled(self.listing.folder.parent().is_some())], Align::Left);
        row.take_left(ui.em(0.6));
        let (path, pen) = (self.listing.folder.to_string_lossy(), ui.pen(ui.skin.faint));
        let tails =
            path.match_indices('/').skip(1).map(|(start, _)| format!("…{}", &path[start..]));
        let shown = std::iter::once(path.to_string()).chain(tails).reduce(|longer, shorter| {
            if ui.width(&longer, pen) <= row.width { longer } else { shorter }
        });
        ui.label(row, &shown.unwrap_or_default(), pen, Align::Left);
    }
}

impl Overlay for FileChooser {
    fn place(&self) -> Place {
        Place::Floating
    }

    fn first_focus(&self) -> Option<Part> {
        Some(Part::Field)
    }

    fn field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.name)
    }

    fn draw(&self, ui: &mut Ui, window: Rect, _: &Model) {
        let (title, verb) = match self.purpose {
            Purpose::Open => ("Open a game", "Open"),
            Purpose::Save => ("Save the game", "Save"),
            Purpose::Export => ("Export a picture", "Export"),
        };
        let size = (dialog::inner_width(ui, window, 30.0), ui.em(21.0));
        let (mut body, mut row) = dialog::frame(ui, window, title, size);
        self.draw_folder(ui, body.take_top(ui.button_height()));
        let mut field = body.take_bottom(ui.button_height());
        if self.purpose == Purpose::Export {
            let is_svg = self.name.text().to_lowercase().ends_with(".svg");
            let format = |(part, ending): (Part, &str)| {
                Button::new(ending.to_uppercase(), Control::Own(part))
                    .flat()
                    .active(is_svg == (ending == "svg"))
            };
            ui.buttons(&mut field, FORMATS.map(format).to_vec(), Align::Right);
            field.take_right(ui.em(0.45));
        }
        let (list, entries) = (body.padded(0, ui.em(0.55)), &self.listing.entries);
        self.list.draw(ui, (list, Control::Own(Part::Scroll(0))), entries.len(), |index| {
            let (name, is_folder) = &entries[index];
            let icon = if *is_folder { Icon::Folder } else { Icon::File };
            (Control::Own(Part::Row(index)), Some(icon), name.to_string_lossy().into_owned())
        });
        if entries.is_empty() {
            ui.label(list, "This folder is empty.", ui.small_pen(), Align::Centre);
        }
        self.name.draw(ui, field, Control::Own(Part::Field), "Name");
        let accept = dialog::accept(verb).enabled(self.path().is_some());
        ui.buttons(&mut row, vec![dialog::cancel("Cancel"), accept], Align::Right);
    }

    fn key(
        &mut self,
        key: &Key,
        _: Option<Part>,
        _: &[Command],
        _: &Model,
    ) -> Option<Vec<Request>> {
        if key.modifiers.alt() && key.is(&[key::Up]) {
            return Some(self.go_up());
        }
        self.choose(self.list.row_for(key, self.listing.entries.len())?);
        Some(Vec::new())
    }

    fn activate(&mut self, part: Part, _: &Model) -> Vec<Request> {
        match part {
            Part::Accept => return self.accept(),
            UP => return self.go_up(),
            Part::Row(index) => match self.listing.entries.get(index) {
                Some((name, true)) => return self.enter(self.listing.folder.join(name)),
                _ if self.list.chosen == Some(index) => return self.accept(),
                _ => self.choose(index),
            },
            _ => {
                if let Some((_, ending)) = FORMATS.into_iter().find(|(format, _)| *format == part) {
                    let renamed = Path::new(self.name.text()).with_extension(ending);
                    self.name.set_text(&renamed.to_string_lossy());
                }
            }
        }
        Vec::new()
    }

    fn slide(&mut self, _: Part, offset: i64, _: &Model) -> Vec<Request> {
        self.list.scroller.scroll_to(offset);
        Vec::new()
    }

    fn hear(&mut self, reply: &Reply) {
        if let Reply::Listed(Ok(listing)) = reply {
            if self.is_entering || self.list.chosen.is_some() {
                self.name = TextField::selecting(&self.usual_name);
            }
            (self.listing, self.list) = (listing.clone(), List::default());
        }
    }
}
