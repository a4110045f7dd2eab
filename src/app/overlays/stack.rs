//! The overlays that are open, the topmost last.

use super::overlay::{Overlay, Placement};
use crate::app::control::{MenuId, Part};
use crate::app::events::Effect;
use crate::app::model::{Activity, Model};

struct OpenOverlay {
    overlay: Box<dyn Overlay>,
    /// The part that has the keys.
    focus: Option<Part>,
}

#[derive(Default)]
pub struct Stack(Vec<OpenOverlay>);

impl Stack {
    pub fn all(&self) -> impl DoubleEndedIterator<Item = &dyn Overlay> {
        self.0.iter().map(|open| &*open.overlay)
    }

    pub fn top(&self) -> Option<&dyn Overlay> {
        self.all().next_back()
    }

    pub fn top_mut(&mut self) -> Option<&mut (dyn Overlay + 'static)> {
        self.0.last_mut().map(|open| &mut *open.overlay)
    }

    pub fn focus(&self) -> Option<Part> {
        self.0.last()?.focus
    }

    pub fn set_focus(&mut self, part: Part) {
        self.0.last_mut().into_iter().for_each(|top| top.focus = Some(part));
    }

    /// The one that is open.
    pub fn menu(&self) -> Option<MenuId> {
        if let Placement::Menu(id) = self.top()?.placement() { Some(id) } else { None }
    }

    pub fn has(&self, activity: Activity) -> bool {
        self.all().any(|overlay| overlay.activity() == Some(activity))
    }

    /// Whether the top keeps all input from the puzzle.
    pub fn is_shielding(&self) -> bool {
        self.top().is_some_and(|top| top.activity().is_none())
    }

    /// Puts an overlay on what the player is in the middle of, in place of any of its own kind.
    pub fn open(&mut self, overlay: Box<dyn Overlay>, model: &mut Model) {
        self.close_while(|top| top.activity().is_none(), model);
        overlay.activity().into_iter().for_each(|activity| self.close(activity, model));
        self.push(overlay, model);
    }

    pub fn push(&mut self, mut overlay: Box<dyn Overlay>, model: &mut Model) {
        self.0.push(OpenOverlay { focus: overlay.opened(model), overlay });
        self.note_change(model);
        model.cx.ask(Effect::Reveal);
    }

    /// Of those that are open, only the top one stays, to come back to.
    pub fn visit(&mut self, overlay: Box<dyn Overlay>, model: &mut Model) {
        let way_back = self.0.pop();
        self.close_while(|_| true, model);
        self.0.extend(way_back);
        self.push(overlay, model);
    }

    pub fn close_top(&mut self, model: &mut Model) {
        if let Some(mut top) = self.0.pop() {
            self.note_change(model);
            top.overlay.closed(model);
        }
    }

    pub fn close_while(&mut self, goes: impl Fn(&dyn Overlay) -> bool, model: &mut Model) {
        while self.top().is_some_and(&goes) {
            self.close_top(model);
        }
    }

    /// With all that is above it.
    pub fn close(&mut self, activity: Activity, model: &mut Model) {
        while self.has(activity) {
            self.close_top(model);
        }
    }

    fn note_change(&self, model: &mut Model) {
        model.activity = self.all().rev().find_map(Overlay::activity).unwrap_or(Activity::Playing);
        model.hand.end_drag();
    }
}
