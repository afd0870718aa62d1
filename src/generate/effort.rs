//! Bounded, cancellable and repeatable searching on two cores.
//!
//! Work is counted in steps, never in time. Two lanes search with their own random streams, and the
//! one that succeeds in fewer steps wins, so the result does not depend on how threads are scheduled.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::model::{Control, Diagnostic};

/// Often enough for a smooth progress bar, and seldom enough to cost nothing.
const STEPS_PER_REPORT: u64 = 1 << 14;
/// Nine digits are few enough to note down.
const FRESH_SEEDS: u32 = 1_000_000_000;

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
        // The last byte gives a fraction of one more, so that the slack does not come in whole temperatures.
        let fraction = ((roll & 0xff) as i64 * temperature) >> 8;
        i64::from(roll.leading_zeros()) * temperature + fraction
    }
}

/// One lane's allowance of steps.
pub struct Meter<'a> {
    spent: u64,
    budget: u64,
    /// The budget, or less in a trial.
    limit: u64,
    lane: u64,
    winning_time: &'a AtomicU64,
    control: &'a Control,
}

impl Meter<'_> {
    /// Counts steps, and says whether to go on.
    pub fn spend(&mut self, steps: u64) -> bool {
        let before = self.spent;
        self.spent += steps;
        if self.lane == 0 && before / STEPS_PER_REPORT != self.spent / STEPS_PER_REPORT {
            self.control.report_search(self.spent, self.budget);
        }
        self.spent <= self.limit
            && self.time() < self.winning_time.load(Relaxed)
            && !self.control.is_cancelled()
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn budget(&self) -> u64 {
        self.budget
    }

    pub fn percent_spent(&self) -> u64 {
        (self.spent * 100 / self.budget).min(100)
    }

    /// The lane breaks ties.
    fn time(&self) -> u64 {
        self.spent * 2 + self.lane
    }
}

/// What a whole job may spend.
pub struct Effort<'a> {
    pub control: &'a Control,
    /// A trial ends when these are gone. Until then it does just what the real job would, so that a trial
    /// that succeeds proves that the job will.
    steps_left: u64,
}

impl<'a> Effort<'a> {
    pub fn full(control: &'a Control) -> Self {
        Self::trial(control, u64::MAX)
    }

    pub fn trial(control: &'a Control, steps: u64) -> Self {
        Self { control, steps_left: steps }
    }

    /// The quicker lane's success, or what both lanes reached without one.
    /// A lane may return `Ok` only if [`Meter::spend`] has never refused it.
    pub fn race<T: Send, E: Send>(
        &mut self,
        dice: &mut Dice,
        budget: u64,
        search: impl Fn(&mut Dice, &mut Meter<'_>) -> Result<T, E> + Sync,
    ) -> Result<Result<T, [E; 2]>, Diagnostic> {
        let winning_time = AtomicU64::new(u64::MAX);
        let limit = budget.min(self.steps_left);
        let run = |lane, mut dice: Dice| {
            let mut meter =
                Meter { spent: 0, budget, limit, lane, winning_time: &winning_time, control: self.control };
            let result = search(&mut dice, &mut meter);
            if result.is_ok() {
                winning_time.fetch_min(meter.time(), Relaxed);
            }
            (meter.spent, result)
        };
        let (first, second) = (dice.split(), dice.split());
        let lanes = std::thread::scope(|scope| {
            let helper = std::thread::Builder::new().spawn_scoped(scope, || run(1, second.clone()));
            let own = run(0, first);
            match helper {
                Ok(thread) => (own, thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))),
                Err(_) => (own, run(1, second.clone())),
            }
        });
        self.control.check()?;
        let (spent, result) = match lanes {
            ((a, Ok(found)), (b, Ok(_))) if a <= b => (a, Ok(found)),
            (_, (spent, Ok(found))) | ((spent, Ok(found)), _) => (spent, Ok(found)),
            ((a, Err(first)), (b, Err(second))) => (a.max(b), Err([first, second])),
        };
        if spent > limit && limit < budget {
            return Err(Diagnostic::error("The trial ran out of steps."));
        }
        self.steps_left = self.steps_left.saturating_sub(spent);
        Ok(result)
    }
}

/// A seed that is new each time.
pub fn fresh_seed() -> u64 {
    use rand::TryRng;
    rand::rngs::SysRng.try_next_u32().map_or(std::process::id(), |seed| seed % FRESH_SEEDS).into()
}
