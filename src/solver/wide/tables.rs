//! Gets the steps for a size ready: their tables come from the cache, or are built on all cores.

use std::cmp::Reverse;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;

use super::outline::outlines;
use super::plan;
use super::step::ReductionStep;
use crate::cube::Size;
use crate::solver::{SearchControl, SolveError};

/// The share of a first solve that building the tables takes, in percent.
const BUILDING: usize = 50;
/// Of the cache's files. A table that is built from other turns or goals needs no new version.
const VERSION: u32 = 1;
/// A smaller table is built about as soon as it is read.
const SMALLEST_CACHED: usize = 100_000;

/// Those of the last size are kept, since solves mostly come in series.
pub fn steps(size: Size, control: &SearchControl) -> Result<Arc<[ReductionStep]>, SolveError> {
    type Kept = Option<(Size, Arc<[ReductionStep]>)>;
    static LAST: Mutex<Kept> = Mutex::new(None);
    let last = || LAST.lock().unwrap_or_else(PoisonError::into_inner);
    last().take_if(|(kept, _)| *kept != size);
    if let Some((_, steps)) = last().as_ref().filter(|(kept, _)| *kept == size) {
        return Ok(steps.clone());
    }
    let steps: Arc<[ReductionStep]> = prepare(size, control)?.into();
    *last() = Some((size, steps.clone()));
    Ok(steps)
}

/// A term, and the table that it needs.
struct Need {
    step: usize,
    term: usize,
    entries: usize,
    fingerprint: u32,
}

pub fn prepare(size: Size, control: &SearchControl) -> Result<Vec<ReductionStep>, SolveError> {
    let mut steps = on_each(&outlines(size), |&outline| {
        control.check_cancelled().map(|()| plan::step(outline))
    })?;
    let mut needs = needs(&steps);
    // With the largest first, the cores finish at about the same time. A table that several steps
    // need is named after the last, which smaller cubes have too.
    needs.sort_by_key(|need| Reverse((need.entries, need.fingerprint, need.step)));
    let sharers: Vec<&[Need]> =
        needs.chunk_by(|one, other| one.fingerprint == other.fingerprint).collect();
    let total: usize = sharers.iter().map(|needs| needs[0].entries).sum();
    let built = AtomicUsize::new(0);
    let tables = on_each(&sharers, |needs| {
        let Need { step, term: number, entries, fingerprint } = needs[0];
        let (step, term) = (&steps[step], &steps[step].terms[number]);
        let build = || {
            let table = term.build_table(&step.coordinates, &step.free, control)?;
            let done = built.fetch_add(entries, Relaxed) + entries;
            control.reached((done / total.div_ceil(BUILDING)) as u8).map(|()| table)
        };
        control.check_cancelled()?;
        let Some(cache) = control.cache().filter(|_| entries >= SMALLEST_CACHED) else {
            return build();
        };
        let name = format!("wide-{}-{number}.table", step.name);
        let file = (cache.load)(&name, header(0, &[]).len() + entries);
        if let Some(table) = file.and_then(|file| opened(file, fingerprint, entries)) {
            return Ok(table);
        }
        let table = build()?;
        (cache.save)(&name, &[header(fingerprint, &table).as_bytes(), &table]);
        Ok(table)
    })?;
    for (needs, table) in sharers.into_iter().zip(tables.into_iter().map(Arc::new)) {
        needs.iter().for_each(|need| steps[need.step].terms[need.term].distances = table.clone());
    }
    Ok(steps)
}

fn needs(steps: &[ReductionStep]) -> Vec<Need> {
    let needs = steps.par_iter().enumerate().flat_map_iter(|(place, step)| {
        step.terms.iter().enumerate().map(move |(number, term)| Need {
            step: place,
            term: number,
            entries: term.entries(&step.coordinates),
            fingerprint: term.fingerprint(&step.coordinates, &step.free),
        })
    });
    needs.collect()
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

/// The results in the order of the jobs, which are also begun in that order.
fn on_each<Job: Sync, T: Send>(
    jobs: &[Job],
    work: impl Fn(&Job) -> Result<T, SolveError> + Sync,
) -> Result<Vec<T>, SolveError> {
    let numbered = jobs.iter().enumerate().par_bridge();
    let mut results: Vec<_> = numbered.map(|(place, job)| (place, work(job))).collect();
    results.sort_by_key(|&(place, _)| place);
    results.into_iter().map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terms_that_share_a_table_would_each_have_built_the_same() {
        let outlines = outlines(Size::cube(7));
        let steps: Vec<ReductionStep> = outlines.into_iter().map(plan::step).collect();
        let mut needs = needs(&steps);
        needs.sort_by_key(|need| need.fingerprint);
        let table = |need: &Need| {
            let ReductionStep { terms, coordinates, free, .. } = &steps[need.step];
            terms[need.term].build_table(coordinates, free, &SearchControl::default()).unwrap()
        };
        let mut compared = 0;
        for pair in needs.windows(2).filter(|pair| pair[0].fingerprint == pair[1].fingerprint) {
            assert_eq!(pair[0].entries, pair[1].entries);
            if (1..300_000).contains(&pair[0].entries) {
                assert!(table(&pair[0]) == table(&pair[1]), "{}", steps[pair[0].step].name);
                compared += 1;
            }
        }
        assert!(compared >= 5, "{compared}");
    }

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
