//! Picks as many of a theme's words as suit a grid, or the difficulty where the grid is ours to choose.

use super::rules::{Rules, open_cells};
use super::sizing::Sizer;
use crate::generate::job::Job;
use crate::generate::recipe::Difficulty;
use crate::generate::supply;
use crate::model::limits::MAX_SIDE;
use crate::model::{Grid, Word};

/// What suits the solvers of one level.
struct Taste {
    words: usize,
    longest: usize,
    /// Letters in a hundred cells.
    density: usize,
}

impl Taste {
    fn of(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Beginner => Self { words: 10, longest: 7, density: 50 },
            Difficulty::Easy => Self { words: 14, longest: 9, density: 55 },
            Difficulty::Standard => Self { words: 20, longest: 11, density: 65 },
            Difficulty::Expert => Self { words: 30, longest: MAX_SIDE, density: 85 },
        }
    }
}

/// With top-up, the theme gives this many more letters in a hundred cells before the dictionary takes over.
const TOP_UP_DENSITY: usize = 20;
/// Each setback makes the next pick this many hundredths lighter.
const EASING: usize = 8;

/// `setbacks` is how many earlier picks could not be laid out. Each makes this one fewer, shorter words.
pub fn pick(
    job: &mut Job<'_>,
    rules: &Rules<'_>,
    mask: Option<&Grid<bool>>,
    pool: &[Word],
    setbacks: usize,
) -> Vec<Word> {
    let taste = Taste::of(rules.difficulty());
    let longest = match mask {
        Some(mask) if setbacks > 0 => {
            (rules.longest_line(mask).min(taste.longest) + 1).saturating_sub(setbacks).max(4)
        }
        _ => taste.longest,
    };
    let mut pool = pool.to_vec();
    if setbacks > 0 {
        job.dice.shuffle(&mut pool);
    }
    let uses = |word: &Word| job.start.times_used(word.letters());
    pool.sort_by_key(|word| (uses(word), word.len().saturating_sub(longest)));
    supply::drop_nested(&mut pool, job.recipe.pick.unwrap_or(1));
    let count = job.recipe.pick.unwrap_or_else(|| match mask.map(open_cells) {
        None if rules.is_exact() => taste.words + taste.words / 5,
        None => taste.words,
        Some(cells) if rules.is_exact() => (1..pool.len())
            .find(|&n| shortfall(rules, &pool[..n], cells, setbacks) <= 0)
            .unwrap_or(pool.len()),
        Some(cells) => {
            let density = taste.density + if rules.top_up.is_some() { TOP_UP_DENSITY } else { 0 };
            let letters =
                cells.saturating_sub(rules.message_length()) * density * (100 - EASING * setbacks) / 10_000;
            1 + (2..=pool.len()).take_while(|&n| supply::letter_count(&pool[..n]) <= letters).count()
        }
    });
    let count = count.min(pool.len());
    let cells = mask.map(open_cells).or_else(|| nearest_square(rules, &pool[..count], setbacks));
    if let Some(cells) = cells.filter(|_| rules.is_exact()) {
        // Swapping words for longer or shorter ones brings the letters to just the number needed.
        let mut gap = shortfall(rules, &pool[..count], cells, setbacks);
        for (chosen, spare) in (0..count)
            .flat_map(|chosen| (count..pool.len()).map(move |spare| (chosen, spare)))
            .collect::<Vec<_>>()
        {
            let gain = pool[spare].len() as i64 - pool[chosen].len() as i64;
            // A word that the book has had is better than a puzzle that cannot be made.
            let is_as_fresh = uses(&pool[spare]) <= uses(&pool[chosen]) || setbacks > 1;
            if (gap - gain).abs() < gap.abs()
                && is_as_fresh
                && pool[spare].len() <= longest.max(pool[chosen].len()).min(cells.isqrt())
            {
                pool.swap(chosen, spare);
                gap -= gain;
            }
        }
    }
    pool.truncate(count);
    supply::sort(&mut pool);
    pool
}

/// How many more letters would make the words share just as many as is easy. Setbacks aim for fewer.
fn shortfall(rules: &Rules<'_>, words: &[Word], cells: usize, setbacks: usize) -> i64 {
    let sizer = Sizer::new(rules, words);
    let (fewest, ideal) = (*sizer.easy_sharing().start(), sizer.ideal_sharing());
    fewest + (ideal - fewest) * 2 / (2 + setbacks as i64) - sizer.shared_letters(cells)
}

/// The cells of the square grid that the words come nearest to filling exactly.
fn nearest_square(rules: &Rules<'_>, words: &[Word], setbacks: usize) -> Option<usize> {
    let ideal = shortfall(rules, words, 0, setbacks).unsigned_abs() as usize;
    let cells = (supply::longest(words)..=MAX_SIDE).map(|side| open_cells(&rules.mask((side, side))));
    cells
        .scan(false, |is_past, cells| (!std::mem::replace(is_past, cells > ideal)).then_some(cells))
        .min_by_key(|cells| cells.abs_diff(ideal))
}
