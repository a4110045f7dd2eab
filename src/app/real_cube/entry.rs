//! Where the player is in a cube that is being entered or checked, and what is wrong with it.

use super::EditAction;
use super::holding::Holding;
use crate::app::play::Draft;
use crate::cube::{Cube, CubeColours, Spot};
use crate::photos::{Cause, Reading};
use crate::solver::{self, Fault, Mend};

#[derive(Default)]
pub struct CubeInput {
    /// None while all six faces are shown.
    holding: Option<Holding>,
    /// Whether the face before it was shown last, so that one roll leads here.
    is_rolled_to: bool,
    /// The sticker that gets the next colour.
    cursor: Option<Spot>,
    /// None until all stickers are known.
    verdict: Option<Result<(), Fault>>,
    mends: Vec<Mend>,
    offered: usize,
    /// Those that the photos leave in doubt, and that have not been given a colour since.
    doubted: Vec<Spot>,
    rival: Option<Cube>,
}

impl CubeInput {
    pub fn new(draft: &Draft) -> Self {
        let mut entry = Self::default();
        entry.judge(draft);
        entry.go_to_blank(draft);
        entry
    }

    pub fn of_reading(draft: &Draft, reading: &Reading) -> Self {
        let doubted = reading.doubts.iter().flat_map(|doubt| doubt.spots.clone()).collect();
        let rival = reading.doubts.iter().find_map(|doubt| match &doubt.cause {
            Cause::Rival(rival) => Some(rival.clone()),
            Cause::Overruled | Cause::AlikeColours | Cause::Mirrored | Cause::Impossible => None,
        });
        Self { doubted, rival, ..Self::new(draft) }
    }

    pub fn holding(&self) -> Option<Holding> {
        self.holding
    }

    pub fn is_rolled_to(&self) -> bool {
        self.is_rolled_to
    }

    pub fn cursor(&self) -> Option<Spot> {
        self.cursor
    }

    pub fn is_possible(&self) -> bool {
        self.verdict == Some(Ok(()))
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.verdict.as_ref()?.as_ref().err()
    }

    /// The one on offer, its number from 1, and how many there are.
    pub fn mend(&self) -> Option<(&Mend, usize, usize)> {
        Some((self.mends.get(self.offered)?, self.offered + 1, self.mends.len()))
    }

    pub fn has_rival(&self) -> bool {
        self.rival.is_some()
    }

    /// The stickers to compare with the real cube.
    pub fn marked(&self) -> Vec<Spot> {
        match (self.mend(), self.fault()) {
            (Some((mend, ..)), _) => mend.spots(),
            (None, Some(fault)) => [&fault.spots[..], &self.doubted].concat(),
            (None, None) => self.doubted.clone(),
        }
    }

    pub fn edit(&mut self, action: EditAction, draft: &mut Draft) {
        match action {
            EditAction::Select(spot) => return self.cursor = Some(spot),
            EditAction::Show(holding) => {
                self.show(holding);
                return self.cursor = holding.and_then(|holding| first_blank(holding, draft));
            }
            EditAction::NextMend => {
                return self.offered = (self.offered + 1) % self.mends.len().max(1);
            }
            EditAction::Colour(colour) => {
                let Some(spot) = self.cursor else { return };
                let was_blank = draft.colour_at(spot).is_none();
                draft.paint_one(spot, colour);
                self.doubted.retain(|&other| other != spot);
                self.cursor = self.holding.and_then(|holding| first_blank(holding, draft));
                if was_blank && self.cursor.is_none() {
                    self.go_to_blank(draft);
                }
            }
            EditAction::Undo => {
                let Some(spot) = draft.undo() else { return };
                let is_by_face = self.holding.is_some() || !draft.is_complete();
                self.show(is_by_face.then(|| Holding::showing(spot.face)));
                self.cursor = Some(spot);
            }
            EditAction::Mend => {
                self.mends.get(self.offered).into_iter().for_each(|mend| draft.set(&mend.changes));
            }
            EditAction::Rival => {
                let Some(rival) = &mut self.rival else { return };
                let rival = std::mem::replace(rival, draft.cube().clone());
                let stickers = rival.size().spots().map(|spot| (spot, rival.sticker(spot).colour));
                draft.set(&stickers.collect::<Vec<_>>());
            }
        }
        self.judge(draft);
    }

    /// The next face that has one, or else all six.
    fn go_to_blank(&mut self, draft: &Draft) {
        let onwards =
            Holding::ALL.into_iter().cycle().skip(self.holding.map_or(0, Holding::number));
        self.cursor = onwards.take(6).find_map(|holding| first_blank(holding, draft));
        self.show(self.cursor.map(|spot| Holding::showing(spot.face)));
    }

    fn show(&mut self, holding: Option<Holding>) {
        if holding != self.holding {
            self.is_rolled_to = holding.is_some_and(|holding| holding.previous() == self.holding);
            self.holding = holding;
        }
    }

    fn judge(&mut self, draft: &Draft) {
        let (cube, names) = (draft.cube(), draft.colours().unwrap_or(CubeColours::USUAL).names());
        self.verdict = draft.is_complete().then(|| solver::check_with_names(cube, &names));
        self.mends = self.fault().map(|_| solver::mends(cube, &names)).unwrap_or_default();
        self.offered = 0;
    }
}

fn first_blank(holding: Holding, draft: &Draft) -> Option<Spot> {
    holding.spots(draft.cube().size()).into_iter().find(|&spot| draft.colour_at(spot).is_none())
}
