//! How far one player has come: in each course, and with each case.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;
use std::time::Duration;

use super::chapters::{BASICS, CoursePlace, WHOLE_SOLVES, chapter_names};
use super::phase::Phase;
use crate::cube::{Cube, Face, Turn};
use crate::solver::{Outcome, Schedule, Solver, StageOutline};

/// One thing that happened. Chapters and cases go by name, which outlasts a change of their order.
#[derive(Clone, Debug, PartialEq)]
pub struct Headway {
    pub method: Solver,
    /// A stage's chapter has the stage's name.
    pub chapter: String,
    pub event: ProgressEvent,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ProgressEvent {
    Reached(Bookmark),
    Finished,
    Drilled(CaseResult),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bookmark {
    /// None for the chapter's first.
    pub phase: Option<Phase>,
    pub resumption: Option<Resumption>,
}

/// A position that was left half done.
#[derive(Clone, Debug, PartialEq)]
pub struct Resumption {
    /// The last in which the finished stages were whole.
    pub start: Cube,
    pub turns: Vec<Turn>,
    /// The colour that it builds first, whichever is chosen since.
    pub first: Option<Face>,
    pub is_helped: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CaseResult {
    pub case: String,
    pub outcome: Outcome,
    pub time: Option<Duration>,
}

#[derive(Debug, Default)]
pub struct CourseProgress {
    /// One for each chapter that was begun; the latest last.
    bookmarks: Vec<(Solver, String, Bookmark)>,
    /// These two are by the names of method and chapter.
    finished: BTreeSet<(&'static str, String)>,
    results: BTreeMap<(&'static str, String), Vec<CaseResult>>,
}

impl CourseProgress {
    pub fn note(&mut self, Headway { method, chapter, event }: Headway) {
        match event {
            ProgressEvent::Reached(bookmark) => {
                self.bookmarks.retain(|(own, name, _)| (*own, name) != (method, &chapter));
                self.bookmarks.push((method, chapter, bookmark));
            }
            ProgressEvent::Finished => {
                if let Some(index) = self.bookmark_index(method, &chapter) {
                    self.bookmarks[index].2.resumption = None;
                }
                self.finished.insert((method.name(), chapter));
            }
            ProgressEvent::Drilled(result) => {
                self.results.entry((method.name(), chapter)).or_default().push(result)
            }
        }
    }

    /// Whether it would change nothing.
    pub fn knows(&self, Headway { method, chapter, event }: &Headway) -> bool {
        match event {
            ProgressEvent::Reached(bookmark) => self
                .bookmarks
                .last()
                .is_some_and(|last| (&last.0, &last.1, &last.2) == (method, chapter, bookmark)),
            ProgressEvent::Finished => {
                self.finished.contains(&(method.name(), chapter.clone()))
                    && self.left_solve(*method, chapter).is_none()
            }
            ProgressEvent::Drilled(_) => false,
        }
    }

    /// The one whose course was last taken.
    pub fn method(&self) -> Option<Solver> {
        self.bookmarks.last().map(|&(method, ..)| method)
    }

    /// The course to go on with, which is the next once the last is behind one.
    pub fn method_ahead(&self) -> Solver {
        let Some((method, chapter, bookmark)) = self.bookmarks.last() else {
            return Solver::methods()[0];
        };
        let is_behind = chapter == WHOLE_SOLVES
            && bookmark.resumption.is_none()
            && self.is_finished(*method, chapter);
        method.next_method().filter(|_| is_behind).unwrap_or(*method)
    }

    pub fn has_begun(&self, method: Solver) -> bool {
        self.bookmarks.iter().any(|(own, ..)| *own == method)
    }

    /// All courses share their first chapter. On the path that starts with the first method, a stage
    /// with the name of an earlier method's is that stage.
    pub fn is_finished(&self, method: Solver, chapter: &str) -> bool {
        let methods = Solver::methods();
        let path: Vec<Solver> = successors(Some(methods[0]), |one| one.next_method()).collect();
        let sharing = match path.iter().position(|&one| one == method) {
            _ if BASICS.contains(&chapter) => &methods[..],
            Some(index) if chapter != WHOLE_SOLVES => &path[..=index],
            _ => &[method],
        };
        sharing.iter().any(|one| self.finished.contains(&(one.name(), chapter.to_owned())))
    }

    /// The first from a chapter on that is not finished, or else the last.
    pub fn open_chapter(&self, method: Solver, from: usize) -> CoursePlace {
        let names = chapter_names(method);
        let open = (from..names.len()).find(|&index| !self.is_finished(method, names[index]));
        CoursePlace { method, chapter: open.unwrap_or(names.len().saturating_sub(1)), phase: None }
    }

    /// Where a course was left.
    pub fn place(&self, method: Solver) -> CoursePlace {
        let left = self.bookmarks.iter().rfind(|(own, ..)| *own == method);
        let left = left.and_then(|(_, name, bookmark)| {
            let chapter = chapter_names(method).iter().position(|own| own == name)?;
            Some(CoursePlace { method, chapter, phase: bookmark.phase })
        });
        left.unwrap_or_else(|| self.open_chapter(method, 0))
    }

    /// A place, with the solve that was left in its chapter. In another phase than it was left in,
    /// that solve has had help.
    pub fn resumed(&self, place: CoursePlace) -> (CoursePlace, Option<Resumption>) {
        let name = chapter_names(place.method).get(place.chapter).copied();
        let Some((left_in, solve)) = name.and_then(|name| self.left_solve(place.method, name))
        else {
            return (place, None);
        };
        let phase = place.phase.or(left_in);
        let is_helped = solve.is_helped || phase != left_in;
        (CoursePlace { phase, ..place }, Some(Resumption { is_helped, ..solve.clone() }))
    }

    /// With the phase that its chapter was left in.
    pub fn left_solve(
        &self,
        method: Solver,
        chapter: &str,
    ) -> Option<(Option<Phase>, &Resumption)> {
        let (.., bookmark) = &self.bookmarks[self.bookmark_index(method, chapter)?];
        Some((bookmark.phase, bookmark.resumption.as_ref()?))
    }

    fn bookmark_index(&self, method: Solver, chapter: &str) -> Option<usize> {
        self.bookmarks.iter().position(|(own, name, _)| *own == method && name == chapter)
    }

    /// Of a stage's cases, the earliest first.
    pub fn results(&self, method: Solver, stage: &str) -> &[CaseResult] {
        self.results.get(&(method.name(), stage.to_owned())).map_or(&[], Vec::as_slice)
    }

    /// The schedule follows from the results, so it need not be kept.
    pub fn due_case(&self, method: Solver, stage: &StageOutline) -> Option<usize> {
        let mut schedule = Schedule::default();
        for result in self.results(method, stage.name) {
            if let Some(case) = stage.cases.iter().position(|case| case.name == result.case) {
                schedule.next_case();
                schedule.record(case, result.outcome);
            }
        }
        schedule.next_case()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chapter_counts_for_the_later_courses_that_have_the_same_one() {
        use Solver::*;
        let mut progress = CourseProgress::default();
        for chapter in chapter_names(Beginner) {
            let (chapter, event) = (chapter.to_owned(), ProgressEvent::Finished);
            progress.note(Headway { method: Beginner, chapter, event });
        }
        let open = |method| {
            let mut names = chapter_names(method);
            names.retain(|name| !progress.is_finished(method, name));
            names
        };
        let new = ["centres", "edges", "edge parity", "corner parity"];
        assert_eq!(open(Reduction), [&[BASICS[1]], &new[..], &[WHOLE_SOLVES]].concat());
        assert_eq!(open(Gitelson), chapter_names(Gitelson)[1..]);
        assert_eq!(open(Bowen), chapter_names(Bowen));
    }
}
