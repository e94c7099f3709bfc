//! How positions move through a list.

use kata_model::challenge::Technique;

use crate::approach::program::Program;
use crate::approach::syntax::{Kind, Node};

pub fn binary_search(program: &Program) -> Option<Technique> {
    let is_one = |node: &Node| {
        node.is(Kind::Call, "bisect") || node.kind == Kind::While && halves(program, node)
    };
    let is_recursive = || program.recursive().any(|function| halves(program, function));
    match program.walk().filter(|node| is_one(node)).count() {
        0 => is_recursive().then_some(Technique::BinarySearch),
        1 => Some(Technique::BinarySearch),
        _ => Some(Technique::TwoSearches),
    }
}

/// Whether a loop or a function takes the middle of two bounds, and goes on in one half.
fn halves(program: &Program, code: &Node) -> bool {
    let is_nested = code.body().all(Kind::While).any(|inner| inner.walk().any(is_a_half));
    let mut middles =
        code.assignments().filter(|(_, value)| !is_nested && value.walk().any(is_a_half));
    middles.any(|(middle, formula)| {
        let moves_a_bound = |(bound, value): (&Node, &Node)| {
            bound.kind == Kind::Name && bound != middle && formula.has(bound) && value.has(middle)
        };
        let mut results = code.all(Kind::Return).flat_map(|exit| exit.parts[0].ungrouped());
        code.assignments().any(moves_a_bound)
            || code.all(Kind::Index).any(|item| item.key() == middle)
                && results.any(|it| program.callee(it) == Some(code) && it.has(middle))
    })
}

fn is_a_half(node: &Node) -> bool {
    let is_by = |number| node.parts.last().is_some_and(|it| it.is(Kind::Literal, number));
    node.is(Kind::Operation, "/ //") && is_by("2")
        || node.is(Kind::Operation, ">> >>>") && is_by("1")
}

/// How two positions move, if two do.
pub fn two(program: &Program) -> Option<Technique> {
    if program.loops().any(|each| moves_both_ways(each) || compares_mirrored_items(each)) {
        return Some(Technique::TwoPointers);
    }
    slides_a_window(program).then_some(Technique::Window)
}

pub fn slides_a_window(program: &Program) -> bool {
    let forgets_an_item = |call: &Node| match &call.parts[..] {
        [set, item] if call.is(Kind::Call, "remove delete erase discard") => {
            program.is_hashed(set) && item.kind == Kind::Index
        }
        _ => false,
    };
    program
        .loops()
        .any(|outer| outer.body().walk().any(|it| goes_on(it, outer) || forgets_an_item(it)))
}

fn moves_both_ways(each: &Node) -> bool {
    let moving = |way| {
        let steps =
            each.walk().filter(move |it| it.is(Kind::Assign, way) && !it.value().has_a_name());
        steps.map(Node::target).filter(|it| is_a_position(it, each))
    };
    let is_flat =
        || !each.body().walk().any(|inner| inner.is_loop() && !inner.variables().is_missing());
    each.kind == Kind::While
        && is_flat()
        && moving("+=").any(|up| moving("-=").any(|down| up != down))
}

/// Whether it is a variable that the loop tests, or takes items by.
fn is_a_position(variable: &Node, each: &Node) -> bool {
    let is_a_key = || each.all(Kind::Index).any(|item| is_or_steps(item.key(), variable));
    variable.kind == Kind::Name && (each.head().has(variable) || is_a_key())
}

/// `i` or `i++`.
fn is_or_steps(key: &Node, variable: &Node) -> bool {
    key == variable || key.kind == Kind::Assign && key.target() == variable
}

/// As in `s[i] == s[n - 1 - i]`.
fn compares_mirrored_items(each: &Node) -> bool {
    let mirrors = |item: &Node, other: &Node| {
        let differences = item.key().walk().filter(|it| it.is(Kind::Operation, "-"));
        let mut subtracted = differences.flat_map(|it| it.parts.last());
        let is_added = |step: &Node| other.key().has(step) && !other.key().is(Kind::Operation, "-");
        item.container() == other.container()
            && subtracted.any(|it| it.kind == Kind::Name && is_added(it))
    };
    let mut of_items =
        each.equalities().filter(|sides| sides.iter().all(|it| it.kind == Kind::Index));
    of_items.any(|[a, b]| mirrors(a, b) || mirrors(b, a))
}

/// Whether `inner` is a loop that starts where it stopped in the previous round of `outer`.
pub fn goes_on(inner: &Node, outer: &Node) -> bool {
    if inner.kind != Kind::While {
        return false;
    }
    let stepped = inner.walk().filter(|it| it.is(Kind::Assign, "+=")).map(Node::target);
    let mut positions = stepped.filter(|it| is_a_position(it, inner)).peekable();
    positions.peek().is_some() && positions.all(|it| !outer.body().changes(it, "="))
}
