//! "My cube looks different": asks for one face after another, until one slip explains them.

use super::EditAction;
use super::holding::Holding;
use super::slips::RouteSlip;
use crate::cube::{Cube, Face, Rotation, Size, Spot};

pub struct SlipHunt {
    size: Size,
    /// Those that explain all that has been seen; at least one.
    suspects: Vec<RouteSlip>,
    holding: Holding,
    /// Of the face that is asked for, row by row.
    colours: Vec<Option<Face>>,
    cursor: Option<usize>,
    /// Whether a face has been seen that fits several.
    is_narrowed: bool,
    /// Whether the cube has left the route's holding, or may have.
    is_moved: bool,
    /// Why the last face or photo was of no use.
    trouble: Option<String>,
}

impl SlipHunt {
    pub fn new(size: Size, suspects: Vec<RouteSlip>) -> Self {
        let (holding, is_narrowed, is_moved, trouble) = Default::default();
        let colours = vec![None; size.area(Face::Front)];
        Self { size, suspects, holding, colours, cursor: Some(0), is_narrowed, is_moved, trouble }
    }

    pub fn holding(&self) -> Holding {
        self.holding
    }

    /// Whether the player must be told again how to hold the cube.
    pub fn has_moved_cube(&self) -> bool {
        self.is_moved
    }

    pub fn colour_at(&self, spot: Spot) -> Option<Face> {
        self.colours[self.place_of(spot)?]
    }

    pub fn cursor(&self) -> Option<Spot> {
        Some(self.holding.spots(self.size)[self.cursor?])
    }

    pub fn can_undo(&self) -> bool {
        self.colours.iter().any(Option::is_some)
    }

    /// How many slips are left, once a face has ruled some out.
    pub fn left(&self) -> Option<usize> {
        self.is_narrowed.then_some(self.suspects.len())
    }

    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    pub fn cubes(&self) -> Vec<Cube> {
        self.suspects.iter().map(|slip| slip.cube.clone()).collect()
    }

    fn place_of(&self, spot: Spot) -> Option<usize> {
        self.holding.spots(self.size).iter().position(|&other| other == spot)
    }

    /// Returns the slip, once it is known.
    pub fn edit(&mut self, action: EditAction) -> Option<RouteSlip> {
        self.trouble = None;
        match action {
            EditAction::Select(spot) => self.cursor = self.place_of(spot),
            EditAction::Undo => {
                self.cursor = Some(self.colours.iter().rposition(Option::is_some)?);
                self.colours[self.cursor?] = None;
            }
            EditAction::Colour(colour) => {
                self.colours[self.cursor?] = Some(colour);
                self.cursor = self.colours.iter().position(Option::is_none);
                if self.cursor.is_none() {
                    return self.take_face();
                }
            }
            EditAction::Show(_) | EditAction::Mend | EditAction::NextMend | EditAction::Rival => {}
        }
        None
    }

    /// A face that fits nothing may be another, or another way up. Four stickers fit too easily.
    fn take_face(&mut self) -> Option<RouteSlip> {
        let (size, spots) = (self.size, self.holding.spots(self.size));
        let fitting = |ways: &[Rotation]| -> Vec<bool> {
            let shows = |cube: &Cube, way: &Rotation| {
                let colour = |&spot| Some(cube.sticker(way.spot(size, spot)).colour);
                spots.iter().map(colour).eq(self.colours.iter().copied())
            };
            self.suspects.iter().map(|slip| ways.iter().any(|way| shows(&slip.cube, way))).collect()
        };
        let mut fits = fitting(&[Rotation::NONE]);
        if !fits.contains(&true) && spots.len() > 4 {
            fits = fitting(&Rotation::all(size));
            self.is_moved |= fits.contains(&true);
        }
        let slip = self.narrow(Ok(fits));
        if slip.is_none() && self.trouble.is_none() {
            (self.holding, self.is_moved) = (self.holding.next().unwrap_or_default(), true);
            (self.colours, self.cursor) = (vec![None; spots.len()], Some(0));
        }
        slip
    }

    /// A photo may be of any face, and takes a hand off the cube.
    pub fn take_photos(&mut self, fits: Result<Vec<bool>, String>) -> Option<RouteSlip> {
        self.is_moved = true;
        self.narrow(fits)
    }

    /// Takes whether each suspect fits what was seen. Returns the slip, once it is known.
    fn narrow(&mut self, fits: Result<Vec<bool>, String>) -> Option<RouteSlip> {
        let fits = fits.and_then(|fits| {
            let is_useful = fits.len() == self.suspects.len() && fits.contains(&true);
            if is_useful { Ok(fits) } else { Err("no single slip explains that face".into()) }
        });
        self.trouble = fits.as_ref().err().cloned();
        let mut fits = fits.ok()?.into_iter();
        self.suspects.retain(|_| fits.next() == Some(true));
        self.is_narrowed = true;
        self.suspects.first().filter(|_| self.suspects.len() == 1).cloned()
    }
}
