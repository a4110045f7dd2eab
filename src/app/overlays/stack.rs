//! The overlays that are open, the topmost last.

use super::overlay::Overlay;
use crate::app::control::Part;
use crate::app::model::Activity;
use crate::app::play::Draft;

pub struct OpenOverlay {
    pub overlay: Box<dyn Overlay>,
    /// The part that has the keys.
    pub focus: Option<Part>,
}

#[derive(Default)]
pub struct Stack(Vec<OpenOverlay>);

impl Stack {
    pub fn push(&mut self, overlay: Box<dyn Overlay>) {
        self.0.push(OpenOverlay { focus: overlay.first_focus(), overlay });
    }

    pub fn pop(&mut self) -> Option<Box<dyn Overlay>> {
        self.0.pop().map(|open| open.overlay)
    }

    pub fn all(&self) -> &[OpenOverlay] {
        &self.0
    }

    pub fn top(&self) -> Option<&dyn Overlay> {
        self.0.last().map(|open| &*open.overlay)
    }

    pub fn top_mut(&mut self) -> Option<&mut OpenOverlay> {
        self.0.last_mut()
    }

    pub fn activity(&self) -> Activity {
        self.0.iter().rev().find_map(|open| open.overlay.activity()).unwrap_or(Activity::Playing)
    }

    pub fn has(&self, activity: Activity) -> bool {
        self.0.iter().any(|open| open.overlay.activity() == Some(activity))
    }

    /// Whether the top keeps all input from the puzzle.
    pub fn is_shielding(&self) -> bool {
        self.top().is_some_and(|top| top.activity().is_none())
    }

    pub fn draft(&self) -> Option<&Draft> {
        self.0.iter().find_map(|open| Some(open.overlay.draft()?.0))
    }
}
