//! Bounded, cancellable and repeatable searching on two cores.
//!
//! Work is counted in steps, never in time. Two lanes search with their own random streams, and the
//! one that succeeds in fewer steps wins, so the result does not depend on how threads are scheduled.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::model::Diagnostic;

/// Lets another thread watch and stop a job.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    is_batch: AtomicBool,
    thousandths: AtomicU32,
}

impl Control {
    /// Makes the job end soon, with an error.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// The share of its allowed effort that the current search has used, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.0.thousandths.load(Relaxed) as f32 / 1000.0
    }

    /// Reports how many of a batch are done. From then on, single searches no longer move the progress.
    pub(crate) fn report_batch(&self, done: usize, total: usize) {
        self.0.is_batch.store(true, Relaxed);
        self.report(done as u64, total as u64);
    }

    fn report(&self, done: u64, total: u64) {
        self.0.thousandths.store((done.min(total) * 1000 / total.max(1)) as u32, Relaxed);
    }

    pub(crate) fn check(&self) -> Result<(), Diagnostic> {
        if self.0.cancelled.load(Relaxed) { Err(Diagnostic::error("Cancelled.")) } else { Ok(()) }
    }
}

/// Random choices that are the same on every machine. They use the generator's raw output only, which
/// is fixed by its algorithm, where rand's range sampling may change between versions.
#[derive(Clone)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A new, independent stream.
    pub fn split(&mut self) -> Self {
        Self::new(self.seed())
    }

    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// From 0 up to but not including `bound`; 0 if that is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.0.next_u64() >> 32) * bound as u64) >> 32) as usize
    }

    pub fn noise(&mut self, bound: i32) -> i32 {
        self.below(bound as usize) as i32
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// How much worse annealing may get this time: each `temperature` more is half as likely.
    pub fn slack(&mut self, temperature: i64) -> i64 {
        let roll = self.0.next_u64();
        i64::from(roll.leading_zeros()) * temperature + (((roll & 0xff) as i64 * temperature) >> 8)
    }
}

/// One lane's allowance of steps.
pub struct Meter<'a> {
    spent: u64,
    budget: u64,
    lane: u64,
    winning_time: &'a AtomicU64,
    control: &'a Control,
}

impl Meter<'_> {
    /// Counts steps, and says whether to go on.
    pub fn spend(&mut self, steps: u64) -> bool {
        let before = self.spent;
        self.spent += steps;
        if self.lane == 0 && before >> 14 != self.spent >> 14 && !self.control.0.is_batch.load(Relaxed) {
            self.control.report(self.spent, self.budget);
        }
        self.spent <= self.budget
            && self.time() < self.winning_time.load(Relaxed)
            && self.control.check().is_ok()
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn percent_spent(&self) -> u64 {
        (self.spent * 100 / self.budget).min(100)
    }

    /// The lane breaks ties.
    fn time(&self) -> u64 {
        self.spent * 2 + self.lane
    }
}

/// The quicker lane's success, or what both lanes reached without one.
/// A lane may return `Ok` only if [`Meter::spend`] has never refused it.
pub fn race<T: Send, E: Send>(
    dice: &mut Dice,
    budget: u64,
    control: &Control,
    search: impl Fn(&mut Dice, &mut Meter<'_>) -> Result<T, E> + Sync,
) -> Result<Result<T, [E; 2]>, Diagnostic> {
    let winning_time = AtomicU64::new(u64::MAX);
    let run = |lane, mut dice: Dice| {
        let mut meter = Meter { spent: 0, budget, lane, winning_time: &winning_time, control };
        search(&mut dice, &mut meter).map(|found| {
            winning_time.fetch_min(meter.time(), Relaxed);
            (meter.time(), found)
        })
    };
    let (first, second) = (dice.split(), dice.split());
    let results = std::thread::scope(|scope| {
        let helper = std::thread::Builder::new().spawn_scoped(scope, || run(1, second.clone()));
        let own = run(0, first);
        match helper {
            Ok(thread) => (own, thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))),
            Err(_) => (own, run(1, second.clone())),
        }
    });
    control.check()?;
    Ok(match results {
        (Ok(a), Ok(b)) => Ok(if a.0 < b.0 { a.1 } else { b.1 }),
        (Ok((_, found)), Err(_)) | (Err(_), Ok((_, found))) => Ok(found),
        (Err(a), Err(b)) => Err([a, b]),
    })
}

/// A seed that is new each time, and short enough to note down.
pub fn fresh_seed() -> u64 {
    use rand::TryRng;
    rand::rngs::SysRng.try_next_u32().map_or(std::process::id(), |seed| seed % 1_000_000_000).into()
}
