//! Picks as many of a theme's words as suit a grid, or the difficulty where the grid is ours to choose.

use super::rules::{Rules, open_cells};
use super::sizing::Sizer;
use crate::generate::job::{Job, Start};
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
/// Setbacks shorten the longest word, but not below this, or too few would be left.
const LEAST_LONGEST: usize = 4;
/// A grid filled exactly has no filler, so it takes one more word for each so many.
const WORDS_PER_EXTRA_WORD: usize = 5;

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
            (rules.longest_line(mask).min(taste.longest) + 1).saturating_sub(setbacks).max(LEAST_LONGEST)
        }
        _ => taste.longest,
    };
    let mut pool = pool.to_vec();
    if setbacks > 0 {
        job.dice.shuffle(&mut pool);
    }
    pool.sort_by_key(|word| (job.start.times_used(word.letters()), word.len().saturating_sub(longest)));
    supply::drop_nested(&mut pool, job.recipe.pick.unwrap_or(1));
    let cells = mask.map(open_cells);
    let count = job.recipe.pick.unwrap_or_else(|| suitable_count(rules, cells, &pool, setbacks));
    let mut spares = pool.split_off(count.min(pool.len()));
    let mut chosen = pool;
    if rules.is_exact()
        && let Some(cells) = cells.or_else(|| nearest_square(rules, &chosen, setbacks))
    {
        let gap = shortfall(rules, &chosen, cells, setbacks);
        // A word that the book has had is better than a puzzle that cannot be made.
        let start = if setbacks > 1 { Start::default() } else { job.start };
        close_gap(&mut chosen, &mut spares, gap, longest, cells.isqrt(), start);
    }
    supply::sort(&mut chosen);
    chosen
}

/// How many of the pool's first words suit a grid of so many cells, or one that is ours to choose.
fn suitable_count(rules: &Rules<'_>, cells: Option<usize>, pool: &[Word], setbacks: usize) -> usize {
    let taste = Taste::of(rules.difficulty());
    match cells {
        None if rules.is_exact() => taste.words + taste.words / WORDS_PER_EXTRA_WORD,
        None => taste.words,
        Some(cells) if rules.is_exact() => (1..pool.len())
            .find(|&n| shortfall(rules, &pool[..n], cells, setbacks) <= 0)
            .unwrap_or(pool.len()),
        Some(cells) => {
            let density = taste.density + if rules.top_up.is_some() { TOP_UP_DENSITY } else { 0 };
            let room = cells.saturating_sub(rules.message_length());
            let letters = room * density * (100 - EASING * setbacks) / (100 * 100);
            1 + (2..=pool.len()).take_while(|&n| supply::letter_count(&pool[..n]) <= letters).count()
        }
    }
}

/// Swaps words for longer or shorter spares that are as fresh, to gain as nearly `gap` letters as it can.
fn close_gap(
    chosen: &mut [Word],
    spares: &mut [Word],
    mut gap: i64,
    longest: usize,
    side: usize,
    start: Start<'_>,
) {
    for word in chosen {
        for spare in spares.iter_mut() {
            let gain = spare.len() as i64 - word.len() as i64;
            let is_as_fresh = start.times_used(spare.letters()) <= start.times_used(word.letters());
            let fits = spare.len() <= longest.max(word.len()).min(side);
            if (gap - gain).abs() < gap.abs() && is_as_fresh && fits {
                std::mem::swap(word, spare);
                gap -= gain;
            }
        }
    }
}

/// How many more letters would make the words share just as many as is easy. Setbacks aim for fewer.
fn shortfall(rules: &Rules<'_>, words: &[Word], cells: usize, setbacks: usize) -> i64 {
    let sizer = Sizer::new(rules, words);
    let fewest = *sizer.easy_sharing().start();
    let ideal = sizer.ideal_sharing();
    let aim = fewest + (ideal - fewest) * 2 / (2 + setbacks as i64);
    aim - sizer.shared_letters(cells)
}

/// The cells of the square grid that the words come nearest to filling exactly.
fn nearest_square(rules: &Rules<'_>, words: &[Word], setbacks: usize) -> Option<usize> {
    let ideal = shortfall(rules, words, 0, setbacks).unsigned_abs() as usize;
    let mut squares = Vec::new();
    for side in supply::longest(words)..=MAX_SIDE {
        let cells = open_cells(&rules.mask((side, side)));
        squares.push(cells);
        if cells > ideal {
            break;
        }
    }
    squares.into_iter().min_by_key(|cells| cells.abs_diff(ideal))
}
