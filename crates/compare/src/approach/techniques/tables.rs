//! Tables whose items are worked out from their other items.

use itertools::Itertools;
use kata_model::challenge::Technique;

use super::lookups;
use crate::approach::program::Program;
use crate::approach::syntax::{Kind, Node};

pub fn find(program: &Program) -> Option<Technique> {
    let each = program.loops().find(|each| fills_one(program, each))?;
    let has_a_grid = program.walk().any(|it| it.kind == Kind::Assign && it.target().is_in_a_row());
    let ignores_the_round = |item: &Node| !each.variables().all(Kind::Name).any(|it| item.has(it));
    let mut inner = each.body().walk().filter(|it| it.is_loop()).flat_map(Node::stores).peekable();
    let is_rewritten = inner.peek().is_some() && inner.all(|(item, _)| ignores_the_round(item));
    Some(if is_rewritten && !has_a_grid { Technique::OneRow } else { Technique::Table })
}

fn fills_one(program: &Program, each: &Node) -> bool {
    let appends = each.walk().filter(|it| it.is(Kind::Call, "push") && it.parts.len() == 2);
    let mut writes = each.stores().chain(appends.map(|call| (&call.parts[0], &call.parts[1])));
    writes
        .any(|(item, value)| is_computed(program, each, item, value) || keeps_the_best(item, value))
        || each.stores().any(|(item, _)| depends_on_a_test(program, each, item))
}

/// As in `ways[i] = ways[i - 1] + ways[i - 2]`, also by way of other variables.
fn is_computed(program: &Program, each: &Node, item: &Node, value: &Node) -> bool {
    let table = item.container();
    let is_a_part = |(variable, _): &(&Node, &Node)| {
        variable.kind == Kind::Name
            && *variable != table
            && value.has(variable)
            && !item.has(variable)
    };
    let formulas = || each.assignments().filter(is_a_part).map(|it| it.1).chain([value]);
    let is_the_row_before = |row: &Node| row != table && each.assignments().contains(&(row, table));
    let is_earlier = |other: &Node| match other.kind {
        // A map's keys may be unrelated, as two values of the input are.
        Kind::Index if program.is_hashed(table) => {
            is_another(other, item) && other.key().all(Kind::Operation).next().is_some()
        }
        Kind::Index => is_another(other, item) || is_the_row_before(other.container()),
        _ => other.kind == Kind::Each && other.head().has(table) && item == table,
    };
    let is_arithmetic =
        |it: &Node| matches!(it.kind, Kind::Operation | Kind::Call) && !it.is(Kind::Call, "pop");
    let does_more_than_move = |formula: &Node| {
        formula.kind != Kind::Index
            && formula.kind != Kind::Field
            && formula.walk().any(is_arithmetic)
    };
    formulas().flat_map(Node::walk).any(is_earlier)
        && (each.changes(item, "+= *= |= ||=") || formulas().any(does_more_than_move))
}

/// As in `if reached[j] { reached[i] = true }`, on a list of its own.
fn depends_on_a_test(program: &Program, each: &Node, item: &Node) -> bool {
    let table = item.container();
    let is_made_by = |code: &Node| code.assignments().any(|(target, _)| target == table);
    let is_only_read = |other: &Node| each.stores().all(|(written, _)| !written.has(other));
    program.functions().any(is_made_by)
        && !(is_made_by(each) || each.swaps_in(table) || program.is_hashed(table))
        && !lookups::is_indexed_by_value(each, item)
        && each.all(Kind::Index).any(|other| is_another(other, item) && is_only_read(other))
}

/// Whether `other` is another item of the container that `item` is in.
fn is_another(other: &Node, item: &Node) -> bool {
    other.container() == item.container()
        && (item.kind != Kind::Index || has_a_variable_key(item))
        && !item.has(other)
}

fn has_a_variable_key(item: &Node) -> bool {
    item.all(Kind::Index).any(|it| it.key().has_a_name())
}

/// As in `cost[to] = min(cost[to], before[from] + price)`.
fn keeps_the_best(item: &Node, value: &Node) -> bool {
    let adds_to_an_item =
        |it: &Node| it.kind == Kind::Operation && it.all(Kind::Index).next().is_some();
    value.is(Kind::Call, "min max")
        && value.parts.contains(item)
        && value.parts.iter().any(adds_to_an_item)
}
