//! What each of the account's players has learnt.

use std::collections::BTreeMap;

use super::storage::Storage;
use crate::course::{CourseProgress, Headway};

#[derive(Default)]
pub struct Learners {
    by_name: BTreeMap<String, CourseProgress>,
    newcomer: CourseProgress,
}

impl Learners {
    pub fn new(storage: &dyn Storage) -> Self {
        let mut by_name = BTreeMap::<String, CourseProgress>::new();
        for (user, headway) in storage.read_progress() {
            by_name.entry(user).or_default().note(headway);
        }
        Self { by_name, ..Self::default() }
    }

    pub fn progress(&self, user: &str) -> &CourseProgress {
        self.by_name.get(user).unwrap_or(&self.newcomer)
    }

    /// If it cannot be written, it still counts for this run.
    pub fn note(
        &mut self,
        user: &str,
        headway: Headway,
        storage: &mut dyn Storage,
    ) -> Result<(), String> {
        let progress = self.by_name.entry(user.to_owned()).or_default();
        if progress.knows(&headway) {
            return Ok(());
        }
        progress.note(headway.clone());
        storage.add_progress(user, headway)
    }
}
