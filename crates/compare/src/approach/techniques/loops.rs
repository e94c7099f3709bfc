//! How often a program goes through its input.

use itertools::Itertools;
use kata_model::challenge::Technique;

use super::pointers;
use crate::approach::program::Program;
use crate::approach::syntax::{Kind, Node};

/// Whether three loops lie within each other. Whatever the innermost does, that is brute force.
pub fn nest_three_deep(program: &Program) -> bool {
    let within = |outer| {
        let code = program.reached_from(Node::body(outer)).into_iter().flat_map(Node::walk);
        code.filter(|it| is_open_ended(it))
    };
    program
        .loops()
        .filter(|it| is_open_ended(it))
        .flat_map(within)
        .flat_map(within)
        .next()
        .is_some()
}

pub fn nesting(program: &Program) -> Option<Technique> {
    program.loops().filter(|it| is_open_ended(it)).find_map(|outer| {
        let is_a_pass =
            |it: &&Node| is_open_ended(it) && !pointers::goes_on(it, outer) || scans(program, it);
        let code = program.reached_from(outer.body()).into_iter().flat_map(Node::walk);
        let inner = code.filter(is_a_pass).collect_vec();
        let has_a_grid = outer.walk().any(Node::is_in_a_row);
        let are_pairs = !program.takes_only_numbers
            && !has_a_grid
            && inner.iter().all(|it| pairs_items(it, outer));
        (!inner.is_empty()).then_some(if are_pairs {
            Technique::EveryPair
        } else {
            Technique::NestedLoops
        })
    })
}

/// Whether `inner` goes through the same list as `outer`, and holds no third loop.
fn pairs_items(inner: &Node, outer: &Node) -> bool {
    let (bounds, is_innermost) = match inner.is_loop() {
        true => (vec![inner.head(), inner.variables()], !inner.body().walk().any(Node::is_loop)),
        false => (vec![&inner.parts[0]], true),
    };
    let bounds = bounds.into_iter().flat_map(Node::walk).collect_vec();
    let is_shared =
        |it: &&Node| it.kind == Kind::Name && (outer.head().has(it) || outer.variables().has(it));
    let is_a_row = |it: &&Node| it.kind == Kind::Index && it.key().kind != Kind::Slice;
    is_innermost && bounds.iter().any(is_shared) && !bounds.iter().any(is_a_row)
}

/// Whether it is a loop whose length depends on the input, unlike one over 32 bits.
fn is_open_ended(node: &Node) -> bool {
    let is_over_a_written_list = || node.kind == Kind::Each && node.head().kind == Kind::Group;
    if !node.is_loop() || is_over_a_written_list() {
        return false;
    }
    let is_endless = node.kind == Kind::While && !node.head().has_a_name();
    is_endless
        || node.head().all(Kind::Name).any(|name| !node.variables().has(name))
        || node.variables().assignments().any(|(_, start)| start.has_a_name())
}

/// Whether it is a call that goes through a list.
fn scans(program: &Program, node: &Node) -> bool {
    match &node.parts[..] {
        [list, _, ..] if node.is(Kind::Call, "contains index indexof lastindexof count find") => {
            list.has_a_name() && !program.is_hashed(list)
        }
        _ => totals(node) && node.all(Kind::Slice).next().is_some(),
    }
}

/// Whether it is a call that reduces a list to one value.
fn totals(node: &Node) -> bool {
    node.is(Kind::Call, "sum prod accumulate reduce maxelement minelement")
        || node.is(Kind::Call, "min max") && node.parts.len() <= 2
}

pub fn pass(program: &Program) -> Option<Technique> {
    if program.loops().any(counts_nodes) {
        Some(Technique::CountFirst)
    } else if program.loops().any(rolls_variables) {
        Some(Technique::Rolling)
    } else if program.loops().next().is_some() && program.loops().all(goes_backwards) {
        Some(Technique::Backwards)
    } else {
        let passes = program.walk().any(|it| it.is_loop() || totals(it) || scans(program, it));
        passes.then_some(Technique::OnePass)
    }
}

/// Whether it does nothing but follow links to the end, and count.
fn counts_nodes(each: &Node) -> bool {
    let [a, b] = each.body().ungrouped()[..] else { return false };
    let counts = |it: &Node| it.is(Kind::Assign, "+=") && !each.head().has(it.target());
    let follows = |it: &Node| it.kind == Kind::Assign && it.value().is(Kind::Field, "next");
    counts(a) && follows(b) || counts(b) && follows(a)
}

fn goes_backwards(each: &Node) -> bool {
    let is_backwards = |it: &Node| {
        it.is(Kind::Call, "reverse") || it.is(Kind::Call, "range") && it.parts.len() > 3
    };
    each.head().walk().any(is_backwards)
        || each.variables().assignments().any(|(position, _)| each.changes(position, "-="))
}

/// As in `a, b = b, a + b`.
fn rolls_variables(each: &Node) -> bool {
    let is_added = |variable: &Node| {
        let is_a_sum = |it: &&Node| it.is(Kind::Operation, "+") || it.is(Kind::Assign, "+=");
        each.walk().filter(is_a_sum).any(|sum| sum.has(variable))
    };
    each.assignments().any(|(older, newer)| {
        let are_variables = older.kind == Kind::Name && newer.kind == Kind::Name;
        are_variables && each.changes(newer, "= +=") && is_added(older)
    })
}
