//! How positions move through a list.

use crate::approach::program::Program;
use crate::approach::syntax::{Kind, Node};

/// Whether it takes the middle of two bounds, and goes on in one half.
pub fn halves_a_range(program: &Program) -> bool {
    program.functions().any(|function| {
        let mut middles = function.assignments().filter(|(_, value)| value.walk().any(is_a_half));
        middles.any(|(middle, formula)| {
            let moves_a_bound = |(bound, value): (&Node, &Node)| {
                bound.kind == Kind::Name
                    && bound != middle
                    && formula.has(bound)
                    && value.has(middle)
            };
            let returns_one_half = |exit: &Node| {
                let mut choices = exit.parts.iter().flat_map(Node::ungrouped);
                choices.any(|it| program.callee(it) == Some(function) && it.has(middle))
                    && function.all(Kind::Index).any(|item| item.key() == middle)
            };
            function.assignments().any(moves_a_bound)
                || function.all(Kind::Return).any(returns_one_half)
        })
    })
}

fn is_a_half(node: &Node) -> bool {
    let is_by = |number| node.parts.last().is_some_and(|it| it.is(Kind::Literal, number));
    node.is(Kind::Operation, "/ //") && is_by("2")
        || node.is(Kind::Operation, ">> >>>") && is_by("1")
}

/// How two positions move, if two do.
pub fn two(program: &Program) -> Option<&'static str> {
    if program.loops().any(|each| moves_both_ways(each) || compares_mirrored_items(each)) {
        return Some("two pointers");
    }
    let has_a_window = |outer: &Node| outer.body().walk().any(|inner| goes_on(inner, outer));
    program.loops().any(has_a_window).then_some("sliding window")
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
    let is_a_key = || each.all(Kind::Index).any(|item| item.key() == variable);
    variable.kind == Kind::Name && (each.head().has(variable) || is_a_key())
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
