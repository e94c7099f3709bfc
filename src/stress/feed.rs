//! Decides which inputs come next. Each source gets an equal share of the work, counted in items
//! and not in time, so that a seed gives the same order on any machine.

use std::ops::RangeInclusive;

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use super::work::input_size;
use crate::base::Problem;
use crate::generate::{Generator, Input, LONGEST, Ordered};
use crate::hooks::{Hook, Hooks};
use crate::project::Suite;

/// The smallest inputs get this much work before any other source starts.
const HEAD_START: usize = 100_000;
/// What an attempt at an input, and a batch, cost apart from their items.
const PER_ATTEMPT: usize = 30;
const PER_BATCH: usize = 200;
const BATCH_INPUTS: usize = 128;
const BATCH_SIZE: usize = 20_000;
/// The n of a `generate` hook, where the constraints do not tell.
const DEFAULT_SIZES: RangeInclusive<usize> = 1..=32;
const SMALL_SIZES: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    InOrder,
    Climbing,
    Small,
    Hook,
}

pub struct Batch {
    pub source: Source,
    pub inputs: Vec<Input>,
    /// The work of making it, failed attempts included.
    pub size: usize,
}

type Attempts<'g> = Box<dyn Iterator<Item = Option<Input>> + 'g>;

pub struct Feed<'g> {
    /// The sources that have more to give, and the work that each has had.
    shares: Vec<(Source, usize)>,
    generated: Option<Generated<'g>>,
    hook_calls: HookCalls,
}

struct Generated<'g> {
    in_order: Ordered<'g, 'g>,
    climbing: Attempts<'g>,
    small: Attempts<'g>,
}

impl<'g> Feed<'g> {
    pub fn new(generator: Option<&'g Generator<'g>>, suite: &Suite, seed: u64) -> Feed<'g> {
        let mut rng = SmallRng::seed_from_u64(seed);
        let generated = generator.map(|generator| Generated {
            in_order: generator.in_order(),
            climbing: Box::new(generator.climbing(rng.r#gen())),
            small: Box::new(generator.small(rng.r#gen())),
        });
        let mut shares = Vec::new();
        if generated.is_some() {
            shares.extend([
                (Source::InOrder, 0),
                (Source::Small, HEAD_START),
                (Source::Climbing, HEAD_START),
            ]);
        }
        if suite.defines(Hook::Generate) {
            shares.push((Source::Hook, HEAD_START));
        }
        let sizes =
            generator.and_then(Generator::scaling).map_or(DEFAULT_SIZES, |scaling| scaling.range);
        Feed { shares, generated, hook_calls: HookCalls { sizes, rng, made: 0 } }
    }

    pub fn next(&mut self, mut hooks: Option<&mut Hooks>) -> Result<Batch, Problem> {
        let &(source, _) =
            self.shares.iter().min_by_key(|(_, work)| *work).expect("random sources never end");
        // These two can jump in size, and the cost of an answer shows only afterwards.
        let attempts =
            if matches!(source, Source::Climbing | Source::Hook) { 1 } else { BATCH_INPUTS };
        let mut batch = Batch { source, inputs: Vec::new(), size: PER_BATCH };
        for _ in 0..attempts {
            let attempt = match (source, &mut self.generated, &mut hooks) {
                (Source::InOrder, Some(generated), _) => generated.in_order.next(),
                (Source::Climbing, Some(generated), _) => generated.climbing.next(),
                (Source::Small, Some(generated), _) => generated.small.next(),
                (Source::Hook, _, Some(hooks)) => Some(Some(self.hook_calls.next(hooks)?)),
                _ => None,
            };
            let Some(attempt) = attempt else {
                self.shares.retain(|(other, _)| *other != source);
                break;
            };
            batch.size += PER_ATTEMPT + attempt.as_deref().map_or(0, input_size);
            batch.inputs.extend(attempt);
            if batch.size >= BATCH_SIZE {
                break;
            }
        }
        Ok(batch)
    }

    pub fn charge(&mut self, source: Source, work: usize) {
        if let Some((_, so_far)) = self.shares.iter_mut().find(|(other, _)| *other == source) {
            *so_far += work;
        }
    }

    /// Whether every input that the constraints allow has been given.
    pub fn is_exhausted(&self) -> bool {
        self.generated.as_ref().is_some_and(|generated| generated.in_order.is_exhausted())
    }
}

struct HookCalls {
    sizes: RangeInclusive<usize>,
    rng: SmallRng,
    made: usize,
}

impl HookCalls {
    /// The small sizes in ascending order; after that mostly small ones, and some that grow.
    fn next(&mut self, hooks: &mut Hooks) -> Result<Input, Problem> {
        const EACH: usize = 8;
        let (least, most) = (*self.sizes.start(), *self.sizes.end());
        let round = self.made / EACH;
        let above_least = match round.checked_sub(SMALL_SIZES) {
            None => round,
            Some(rung) if self.made.is_multiple_of(EACH) => LONGEST.min(SMALL_SIZES << (rung % 16)),
            Some(_) => self.rng.gen_range(0..=SMALL_SIZES),
        };
        self.made += 1;
        hooks.generate(most.min(least.saturating_add(above_least)), self.rng.r#gen::<u32>().into())
    }
}
