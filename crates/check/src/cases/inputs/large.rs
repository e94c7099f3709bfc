//! A few inputs of the largest size, which find slow code and overflows, and some of middle sizes.

use std::cell::LazyCell;

use itertools::Itertools;
use kata_generate::{Arguments, Family, Generator, length};
use kata_model::base::Problem;
use kata_model::shapes::Value;
use kata_run::hooks::{Hook, Hooks, is_valid};

use super::{Input, Inputs, items, one_call};

/// One input has at most about this many items, which leaves room for 10^5 weighted edges.
pub const MAX_ITEMS: usize = 400_000;
/// Once the inputs have this many items in all, those that follow have at most `LATER_ITEMS`.
const TOTAL_ITEMS: usize = 800_000;
const LATER_ITEMS: usize = 20_000;
/// How often a size is halved at most, until a random input of it can be built.
const HALVINGS: usize = 6;
/// How many inputs a `generate` hook gives, and the name of their family.
pub const HOOK_SEEDS: u64 = 3;
pub const HOOK_FAMILY: &str = "the `generate` hook";

pub struct Large {
    pub family: &'static str,
    /// Such as `nums.length == 100000, k == 1`.
    pub size: String,
    pub calls: Input,
}

pub struct LargeInputs {
    pub inputs: Vec<Large>,
    /// Set if the `valid` hook left so little that a pass says little about large inputs.
    pub shortfall: Option<Shortfall>,
}

/// What a `valid` hook left of the largest inputs: fewer than half, or none whose values vary freely.
#[derive(Clone, Debug, PartialEq)]
pub struct Shortfall {
    /// The families of those that it accepted.
    pub accepted: Vec<&'static str>,
    pub rejected: usize,
}

impl Shortfall {
    /// `has_varied` is whether some accepted input is as varied as a random one.
    pub(super) fn of(accepted: &[Large], rejected: usize, has_varied: bool) -> Option<Shortfall> {
        let is_short = rejected > accepted.len() || rejected > 0 && !has_varied;
        let accepted = accepted.iter().map(|large| large.family).collect();
        is_short.then_some(Shortfall { accepted, rejected })
    }
}

/// The large inputs so far.
struct Collector<'a, 'i> {
    inputs: &'a Inputs<'i>,
    hooks: Option<&'a mut Hooks>,
    all: Vec<Large>,
    items: usize,
    /// By the `valid` hook.
    rejected: usize,
    has_varied: bool,
}

impl Inputs<'_> {
    /// The largest that the constraints allow, one of each family that applies, and then a few of
    /// middle sizes. No two are equal.
    pub fn large(&self, mut hooks: Option<&mut Hooks>) -> Result<LargeInputs, Problem> {
        if self.suite.challenge.interface.is_class() {
            return self.large_sequences(hooks);
        }
        let from_hook = self.large_from_hook(hooks.as_deref_mut())?;
        let is_hook_enough = !from_hook.is_empty();
        let mut collector = Collector {
            inputs: self,
            hooks,
            all: Vec::new(),
            items: 0,
            rejected: 0,
            has_varied: false,
        };
        for mut input in from_hook {
            collector.add(HOOK_FAMILY, input.remove(0).args);
        }
        if let Some(generator) = &self.generator {
            collector.add_families(generator)?;
        }
        if collector.all.is_empty() {
            return Err(self.too_few("found no valid large input for `generated_cases`"));
        }
        let shortfall = Shortfall::of(&collector.all, collector.rejected, collector.has_varied);
        for (family, args) in self.generator.iter().flat_map(|it| it.middle_sized(MAX_ITEMS)) {
            collector.add_if_valid(&family, args)?;
        }
        Ok(LargeInputs { inputs: collector.all, shortfall: shortfall.filter(|_| !is_hook_enough) })
    }

    /// The largest allowed inputs that the `generate` hook gives, if there is one.
    pub(super) fn large_from_hook(&self, hooks: Option<&mut Hooks>) -> Result<Vec<Input>, Problem> {
        let Some(hooks) = hooks.filter(|hooks| hooks.defines(Hook::Generate)) else {
            return Ok(Vec::new());
        };
        let (least, most) = self.hook_sizes();
        let lengths = self.generator.as_ref().map(|it| *it.lengths(MAX_ITEMS).range.end());
        let most = lengths.filter(|&n| n > 0).map_or(most, |n| n.min(most));
        let mut all = Vec::new();
        for seed in 0..HOOK_SEEDS {
            for n in falling(least, most) {
                let input = hooks.generate(n, seed)?;
                if self.is_within_constraints(&input) && is_valid(&input[0].args, Some(hooks))? {
                    all.push(input);
                    break;
                }
            }
        }
        Ok(all)
    }

    /// The arguments of the largest written case.
    pub(super) fn example(&self) -> &[Value] {
        let cases = self.suite.challenge.cases.iter().map(|case| &case.calls[0].args[..]);
        cases.rev().max_by_key(|args| items(args)).unwrap_or_default()
    }

    /// The length or the value of each argument, as a constraint would say it.
    pub(super) fn size(&self, args: &[Value]) -> String {
        let params = &self.suite.challenge.interface.main().params;
        let size = |(name, arg): (&String, &Value)| match (arg, length(arg)) {
            (Value::Nodes(..), Some(count)) => format!("{name}.nodes == {count}"),
            (_, Some(length)) => format!("{name}.length == {length}"),
            (_, None) => format!("{name} == {arg}"),
        };
        params.iter().map(|param| &param.name).zip(args).map(size).join(", ")
    }
}

impl Collector<'_, '_> {
    fn add(&mut self, family: &'static str, args: Arguments) {
        if self.all.iter().all(|old| old.calls[0].args != args) {
            self.items += items(&args);
            self.all.push(Large { family, size: self.inputs.size(&args), calls: one_call(args) });
        }
    }

    fn add_if_valid(&mut self, family: &Family, args: Arguments) -> Result<(), Problem> {
        if !self.inputs.meets_constraints(&args) {
            return Ok(());
        }
        if is_valid(&args, self.hooks.as_deref_mut())? {
            self.has_varied |= family.is_varied();
            self.add(family.name, args);
        } else {
            self.rejected += 1;
        }
        Ok(())
    }

    /// Some rules cannot be met at the longest lengths. A family that fails there is made at the
    /// longest that a random input can have.
    fn add_families(&mut self, generator: &Generator) -> Result<(), Problem> {
        let possible_length = LazyCell::new(|| {
            let scaling = generator.lengths(MAX_ITEMS).impatient();
            let sizes = falling(*scaling.range.start(), *scaling.range.end());
            sizes.take(1 + HALVINGS).find(|&n| scaling.input(n, 0).is_some())
        });
        for (family, seed) in generator.families().iter().zip(0..) {
            let room = if self.items < TOTAL_ITEMS { MAX_ITEMS } else { LATER_ITEMS };
            let scaling = generator.lengths(room);
            let (least, most) = scaling.range.clone().into_inner();
            let build = |n| scaling.of_family(family, self.inputs.example(), n, seed);
            let shorter = || build(possible_length.filter(|&n| n < most / 2)?);
            if let Some(args) = falling(least, most).take(2).find_map(build).or_else(shorter) {
                self.add_if_valid(family, args)?;
            }
        }
        Ok(())
    }
}

/// From `most`, by halves.
fn falling(least: usize, most: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(most), move |&n| (n > least).then_some((n / 2).max(least)))
}
