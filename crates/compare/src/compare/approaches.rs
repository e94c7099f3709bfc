//! The record of each approach, made from those of its solutions.

use std::cmp::Reverse;

use itertools::Itertools;
use kata_model::record::compare::{Approach, Compared};

use super::{choice, standing};

/// The approaches in the order of their standings, and the names of the winners.
pub fn of(solutions: &[Compared]) -> (Vec<Approach>, Vec<String>) {
    let correct = solutions.iter().filter(|it| it.correct).collect_vec();
    let standings = standing::all(&correct);
    let main = standings.first().map(|(it, _)| &*it.language).or(choice::main_language(&correct));
    let is_elsewhere = |it: &Compared| Some(&*it.language) != main;
    let record = |(name, members): (&String, Vec<&Compared>)| {
        let standing = standings.iter().find(|(it, _)| it.approach.as_ref() == Some(name));
        let measured = members.iter().copied().filter(|it| it.correct && !it.points.is_empty());
        let best = measured.min_by_key(|it| (is_elsewhere(it), it.rank.is_none(), it.rank));
        let timed = standing.map(|(solution, _)| *solution).or(best);
        let example =
            members.iter().min_by_key(|it| (!it.correct, is_elsewhere(it), choice::plainness(it)));
        Approach {
            name: name.clone(),
            solutions: members.iter().map(|it| it.name.clone()).sorted().collect(),
            example: example.expect("a group has a member").name.clone(),
            timed: timed.map(|it| it.name.clone()),
            time_growth: timed.map(|it| it.time_growth.clone()).unwrap_or_default(),
            memory_growth: timed.map(|it| it.memory_growth.clone()).unwrap_or_default(),
            standing: standing.map(|(_, standing)| standing.clone()),
        }
    };
    let place = |approach: &Approach| {
        let place = standings.iter().position(|(it, _)| Some(&it.name) == approach.timed.as_ref());
        (place.is_none(), place, Reverse(approach.solutions.len()), approach.name.clone())
    };
    let by_name = solutions.iter().sorted_by_key(|it| &it.name);
    let groups = by_name.filter_map(|it| Some((it.approach.as_ref()?, it))).into_group_map();
    let winners = standings.iter().filter(|(it, standing)| {
        let may_win = !it.is_too_slow && it.ranked_at.is_some_and(|point| !point.is_estimate);
        standing.is_level && may_win && !is_elsewhere(it)
    });
    (
        groups.into_iter().map(record).sorted_by_key(place).collect(),
        winners.filter_map(|(it, _)| it.approach.clone()).collect(),
    )
}
