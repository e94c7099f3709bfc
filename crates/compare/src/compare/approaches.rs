//! The record of each approach, made from those of its solutions.

use std::cmp::Reverse;

use itertools::Itertools;
use kata_model::challenge::Challenge;
use kata_model::record::compare::Approach;

use super::contender::Contender;
use super::{choice, standing};
use crate::approach;

/// Sets the `approach` of each solution whose code can be read.
pub fn name(challenge: &Challenge, all: &mut [Contender]) {
    let readable = all.iter_mut().filter_map(|it| Some((it.reading.as_ref()?, &mut it.record)));
    let (readings, records): (Vec<_>, Vec<_>) = readable.unzip();
    for (record, name) in records.into_iter().zip(approach::names(challenge, &readings)) {
        record.approach = name;
    }
}

/// In the order of [`kata_model::record::compare::Comparison::approaches`].
pub fn of(all: &[Contender]) -> Vec<Approach> {
    let timed = all.iter().filter(|it| it.worker.is_some()).collect_vec();
    let language = choice::main_language(&timed);
    let standings = standing::all(&timed);
    let record = |(name, members): (&String, Vec<&Contender>)| {
        let standing = standings.iter().find(|(it, _)| it.approach.as_ref() == Some(name));
        let measured = members.iter().filter(|it| it.worker.is_some()).min_by_key(|it| {
            (
                Some(it.language()) != language,
                it.record.time_growth.is_empty(),
                it.record.rank.is_none(),
                it.record.rank,
            )
        });
        let timed = standing.map(|(record, _)| *record).or(measured.map(|it| &it.record));
        let example = members
            .iter()
            .min_by_key(|it| (!it.record.correct, Some(it.language()) != language, it.plainness()));
        Approach {
            name: name.clone(),
            solutions: members.iter().map(|it| it.record.name.clone()).collect(),
            example: example.expect("a group has a member").record.name.clone(),
            timed: timed.map(|it| it.name.clone()),
            time_growth: timed.map(|it| it.time_growth.clone()).unwrap_or_default(),
            memory_growth: timed.map(|it| it.memory_growth.clone()).unwrap_or_default(),
            standing: standing.map(|(_, standing)| standing.clone()),
        }
    };
    let groups = all.iter().filter_map(|it| Some((it.record.approach.as_ref()?, it)));
    let place = |approach: &Approach| {
        let place = standings.iter().position(|(it, _)| Some(&it.name) == approach.timed.as_ref());
        (place.is_none(), place, Reverse(approach.solutions.len()), approach.name.clone())
    };
    groups.into_group_map().into_iter().map(record).sorted_by_key(place).collect()
}

/// The first of `approaches`, and those that are level with it in its language.
pub fn winners(approaches: &[Approach]) -> Vec<String> {
    let is_level = |approach: &&Approach| {
        approach.standing.as_ref().is_some_and(|it| it.is_level && it.against == approaches[0].name)
    };
    approaches.iter().take_while(is_level).map(|approach| approach.name.clone()).collect()
}
