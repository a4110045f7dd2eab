//! Gets the steps for a size ready: their tables come from the cache, or are built on all cores.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use super::outline::outlines;
use super::plan;
use super::step::ReductionStep;
use crate::cube::Size;
use crate::solver::{SolveError, Watch};

/// The share of a first solve that building the tables takes, in percent.
const BUILDING: usize = 50;
/// Of the cache's files. A table that is built from other turns or goals needs no new version.
const VERSION: u32 = 1;
/// A smaller table is built about as soon as it is read.
const SMALLEST_CACHED: usize = 100_000;

/// Those of the last size are kept, since solves mostly come in series.
pub fn steps(size: Size, watch: &Watch) -> Result<Arc<[ReductionStep]>, SolveError> {
    type Kept = Option<(Size, Arc<[ReductionStep]>)>;
    static LAST: Mutex<Kept> = Mutex::new(None);
    let last = || LAST.lock().unwrap_or_else(PoisonError::into_inner);
    last().take_if(|(kept, _)| *kept != size);
    if let Some((_, steps)) = last().as_ref().filter(|(kept, _)| *kept == size) {
        return Ok(steps.clone());
    }
    let steps: Arc<[ReductionStep]> = prepare(size, watch)?.into();
    *last() = Some((size, steps.clone()));
    Ok(steps)
}

pub fn prepare(size: Size, watch: &Watch) -> Result<Vec<ReductionStep>, SolveError> {
    let mut steps =
        on_all_cores(&outlines(size), |&outline| watch.carry_on().map(|()| plan::step(outline)))?;
    let mut tables = Vec::new();
    for (place, step) in steps.iter().enumerate() {
        let entries = step.terms.iter().map(|term| term.entries(&step.coordinates));
        tables.extend(entries.enumerate().map(|(term, entries)| (place, term, entries)));
    }
    // With the largest first, the cores finish at about the same time.
    tables.sort_by_key(|&(.., entries)| Reverse(entries));
    let total: usize = tables.iter().map(|&(.., entries)| entries).sum();
    let built = AtomicUsize::new(0);
    let filled = on_all_cores(&tables, |&(place, number, entries)| {
        let (step, term) = (&steps[place], &steps[place].terms[number]);
        let build = || {
            let table = term.build_table(&step.coordinates, &step.free, &|| watch.carry_on())?;
            let done = built.fetch_add(entries, Relaxed) + entries;
            watch.reached((done / total.div_ceil(BUILDING)) as u8).map(|()| table)
        };
        watch.carry_on()?;
        let Some(cache) = watch.cache().filter(|_| entries >= SMALLEST_CACHED) else {
            return build();
        };
        let name = format!("wide-{}-{number}.table", step.name);
        let fingerprint = term.fingerprint(&step.coordinates, &step.free);
        let file = (cache.load)(&name, header(0, &[]).len() + entries);
        if let Some(table) = file.and_then(|file| opened(file, fingerprint, entries)) {
            return Ok(table);
        }
        let table = build()?;
        (cache.save)(&name, &[header(fingerprint, &table).as_bytes(), &table]);
        Ok(table)
    })?;
    for ((place, term, _), distances) in tables.into_iter().zip(filled) {
        steps[place].terms[term].distances = distances;
    }
    Ok(steps)
}

/// The line that a table's file begins with, which has one length.
fn header(fingerprint: u32, table: &[u8]) -> String {
    format!("xrubik table {VERSION} {fingerprint:08x} {:08x}\n", crc32fast::hash(table))
}

/// The table in a file, unless that is damaged or was built from something else.
fn opened(mut file: Vec<u8>, fingerprint: u32, entries: usize) -> Option<Vec<u8>> {
    let start = file.len().checked_sub(entries)?;
    (file[..start] == *header(fingerprint, &file[start..]).as_bytes()).then(|| {
        file.drain(..start);
        file
    })
}

/// The results in the order of the jobs.
fn on_all_cores<Job: Sync, T: Send>(
    jobs: &[Job],
    work: impl Fn(&Job) -> Result<T, SolveError> + Sync,
) -> Result<Vec<T>, SolveError> {
    let (taken, results) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let worker = || {
        let places = std::iter::repeat_with(|| taken.fetch_add(1, Relaxed));
        for place in places.take_while(|&place| place < jobs.len()) {
            let result = work(&jobs[place]);
            results.lock().unwrap_or_else(PoisonError::into_inner).push((place, result));
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        for _ in 1..cores.min(jobs.len()) {
            // Where no thread can be started, this one does all the work.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
    results.sort_by_key(|&(place, _)| place);
    results.into_iter().map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_opens_only_if_every_byte_is_as_it_was_saved() {
        let table = [3, 1, 4, 1, 5];
        let file = [header(7, &table).as_bytes(), &table].concat();
        assert_eq!(opened(file.clone(), 7, 5), Some(table.into()));
        assert_eq!(opened(file.clone(), 8, 5), None);
        assert_eq!(opened([&file[..], &[0]].concat(), 7, 5), None);
        for place in 0..file.len() {
            let mut damaged = file.clone();
            damaged[place] ^= 1;
            assert_eq!(opened(damaged, 7, 5), None);
            assert_eq!(opened(file[..place].into(), 7, 5), None);
        }
    }
}
