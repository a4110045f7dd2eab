//! What Linux knows of a process's use of the machine.

use std::fs;
use std::time::Duration;

use crate::support::Process;

#[derive(Clone, Copy)]
pub struct Meter(u32);

impl Meter {
    pub fn of(process: &Process) -> Self {
        Self(process.0.id())
    }

    /// The sum over the living threads of a field of `schedstat`.
    fn scheduled(self, field: usize) -> u64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.0)).unwrap().flatten();
        let lines =
            threads.filter_map(|thread| fs::read_to_string(thread.path().join("schedstat")).ok());
        lines.map(|line| line.split_whitespace().nth(field).unwrap().parse::<u64>().unwrap()).sum()
    }

    pub fn cpu(self) -> Duration {
        Duration::from_nanos(self.scheduled(0))
    }

    pub fn wake_ups(self) -> u64 {
        self.scheduled(2)
    }

    pub fn peak_mebibytes(self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0)).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.split_whitespace().next().unwrap().parse::<f64>().unwrap() / 1024.0
    }
}
