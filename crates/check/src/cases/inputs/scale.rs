//! Inputs of a given size n, for measuring how solutions grow.

use std::ops::RangeInclusive;

use kata_generate::{CallFamily, Family, Generator, Sequences};
use kata_model::base::Problem;
use kata_model::challenge::Constraints;
use kata_run::hooks::{Hook, Hooks};

use super::{Input, Inputs, class, large, one_call};

/// The range of n for a `generate` hook, where no constraints bound n.
const OPEN_RANGE: RangeInclusive<usize> = 1..=1 << 20;
/// Each seed of a `generate` hook may give another shape of input.
const HOOK_FAMILIES: [&str; large::HOOK_SEEDS as usize] =
    ["generate #1", "generate #2", "generate #3"];
const ATTEMPTS_AT_VALID: u64 = 20;
/// Lengths that the constraints keep below half of this are taken up to it.
const TELLING_LENGTH: usize = 4096;

pub struct Scale<'i> {
    /// What n stands for.
    pub label: String,
    /// The sizes that the constraints allow.
    pub allowed: RangeInclusive<usize>,
    /// The largest size that can be made. Above the allowed ones, inputs are too long to be valid.
    pub largest: usize,
    /// Whether n counts items or calls, and is not the value of a number.
    pub is_length: bool,
    inputs: &'i Inputs<'i>,
    maker: Maker<'i>,
}

enum Maker<'i> {
    Hook,
    /// With the constraints for the sizes above the allowed ones, if there are such sizes.
    Function(&'i Generator<'i>, Vec<Family>, Option<Box<Constraints>>),
    Class(&'i Sequences<'i>, Vec<CallFamily>),
}

impl<'i> Inputs<'i> {
    /// The error says why there is no n.
    pub fn scale(&'i self) -> Result<Scale<'i>, String> {
        let scale = |label: &str, allowed: RangeInclusive<usize>, maker| Scale {
            label: label.to_owned(),
            largest: *allowed.end(),
            allowed,
            is_length: false,
            inputs: self,
            maker,
        };
        if let Some(sequences) = &self.sequences {
            let (least, most) = sequences.counts().into_inner();
            let (most, maker) =
                (most.min(class::MAX_ITEMS), Maker::Class(sequences, sequences.families()));
            let calls = scale("the number of calls, which are timed together", least..=most, maker);
            return Ok(Scale { largest: most.max(TELLING_LENGTH), is_length: true, ..calls });
        }
        let scaling = self.generator.as_ref().and_then(|it| Some((it, it.scaling()?)));
        if self.suite.defines(Hook::Generate) {
            let allowed = self.sizes().unwrap_or(OPEN_RANGE);
            let scaling = scaling.as_ref().map(|(_, scaling)| scaling);
            let label =
                scaling.map_or("the size that the `generate` hook is given", |it| &it.label);
            let is_length = scaling.is_some_and(|it| it.has_lengths());
            return Ok(Scale { is_length, ..scale(label, allowed, Maker::Hook) });
        }
        let (generator, scaling) = scaling.ok_or("nothing in the input scales")?;
        let most = *scaling.range.end();
        // A `valid` hook may count on the constraints.
        let may_widen = most < TELLING_LENGTH / 2 && !self.suite.defines(Hook::Valid);
        let wider = may_widen.then(|| scaling.widened(TELLING_LENGTH.div_ceil(most))).flatten();
        let reach = |wider| Some(*generator.under(wider)?.scaling()?.range.end());
        let largest = wider.as_ref().and_then(reach).map_or(most, |it| it.min(TELLING_LENGTH));
        let maker = Maker::Function(generator, generator.families(), wider.map(Box::new));
        let allowed = scale(&scaling.label, scaling.range.clone(), maker);
        Ok(Scale { largest: largest.max(most), is_length: scaling.has_lengths(), ..allowed })
    }
}

impl Scale<'_> {
    /// The largest n that the constraints allow, if they bound it.
    pub fn limit(&self) -> Option<usize> {
        (self.allowed != OPEN_RANGE).then_some(*self.allowed.end())
    }

    /// The names of the families of input. The first is the typical one.
    pub fn families(&self) -> Vec<&'static str> {
        match &self.maker {
            Maker::Hook => HOOK_FAMILIES.to_vec(),
            Maker::Function(_, families, _) => families.iter().map(|it| it.name).collect(),
            Maker::Class(_, families) => families.iter().map(|it| it.name()).collect(),
        }
    }

    /// An input of size n, of the family with this index. `None` if no valid one turns up.
    pub fn input(
        &self,
        family: usize,
        n: usize,
        seed: u64,
        mut hooks: Option<&mut Hooks>,
    ) -> Result<Option<Input>, Problem> {
        let of_function = |generator: &Generator, family, seed| {
            generator.scaling()?.of_family(family, self.inputs.example(), n, seed).map(one_call)
        };
        for seed in (0..ATTEMPTS_AT_VALID).map(|attempt| seed.wrapping_add(attempt)) {
            let input = match &self.maker {
                Maker::Hook => {
                    let seed = seed.wrapping_mul(large::HOOK_SEEDS).wrapping_add(family as u64);
                    hooks.as_mut().map(|hooks| hooks.generate(n, seed)).transpose()?
                }
                Maker::Function(generator, all, Some(wider)) if n > *self.allowed.end() => {
                    generator.under(wider).and_then(|it| of_function(&it, &all[family], seed))
                }
                Maker::Function(generator, all, _) => of_function(generator, &all[family], seed),
                Maker::Class(sequences, all) => sequences.of_length(all[family], n, seed),
            };
            let Some(input) = input else { break };
            if let Some(input) = self.inputs.valid(vec![input], hooks.as_deref_mut())?.pop() {
                return Ok(Some(input));
            }
        }
        Ok(None)
    }
}
