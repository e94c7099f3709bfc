//! How a program's loops nest, and how their variables move.

use itertools::Itertools;

use crate::approach::program::Program;
use crate::approach::syntax::{Kind, Node};

/// Calls that go through a whole list, unless their receiver is hashed.
const SCANS: &str = "contains index indexof lastindexof count find";
/// The same, where they are given one argument.
const TOTALS: &str = "sum prod min max accumulate maxelement minelement";

/// Whether a middle is taken of two bounds, and one of them is then moved to it.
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
            let goes_on_in_one_half =
                |exit: &Node| program.callee(&exit.parts[0]) == Some(function) && exit.has(middle);
            function.assignments().any(moves_a_bound)
                || function.all(Kind::Return).any(goes_on_in_one_half)
        })
    })
}

fn is_a_half(node: &Node) -> bool {
    let is_by = |operators, number| {
        node.is(Kind::Operation, operators)
            && node.parts.last().is_some_and(|it| it.is(Kind::Literal, number))
    };
    is_by("/ //", "2") || is_by(">> >>>", "1")
}

pub fn two_pointers(program: &Program) -> Option<&'static str> {
    let whiles = || program.walk().filter(|it| it.kind == Kind::While);
    let moves_both_ways = |each: &Node| {
        let moves =
            |operator| each.parts[0].all(Kind::Name).filter(move |it| each.changes(it, operator));
        moves("+=").any(|up| moves("-=").any(|down| up != down))
    };
    if whiles().any(moves_both_ways) {
        return Some("two pointers");
    }
    let has_a_window = |outer: &Node| outer.parts[1].walk().any(|inner| goes_on(inner, outer));
    program.loops().any(has_a_window).then_some("sliding window")
}

/// Whether `inner` is a loop that starts where it stopped in the previous round of `outer`.
fn goes_on(inner: &Node, outer: &Node) -> bool {
    let is_position = |variable: &&Node| {
        inner.parts[0].has(variable) || inner.all(Kind::Index).any(|it| it.parts[1] == **variable)
    };
    let steps = inner.walk().filter(|it| it.is(Kind::Assign, "+=")).map(|it| &it.parts[0]);
    let mut positions = steps.filter(|it| it.kind == Kind::Name).filter(is_position).peekable();
    inner.kind == Kind::While
        && positions.peek().is_some()
        && positions.all(|it| !outer.parts[1].changes(it, "="))
}

/// Whether a loop moves a variable by two links at once.
pub fn skips_nodes(program: &Program) -> bool {
    program.loops().flat_map(Node::assignments).any(|(target, value)| {
        let links = value.walk().filter(|it| it.is(Kind::Field, "next")).count();
        target.kind == Kind::Name && value.has(target) && links > 1
    })
}

pub fn nesting(program: &Program) -> Option<&'static str> {
    let kind = |outer: &Node| {
        let is_inner =
            |it: &&Node| has_open_bounds(it) && !goes_on(it, outer) || scans(program, it);
        let code = program.reached_from(&outer.parts[1]).into_iter().flat_map(Node::walk);
        let inner = code.filter(is_inner).collect_vec();
        let own = [&outer.parts[0], &outer.parts[2]].into_iter().flat_map(|it| it.all(Kind::Name));
        let own = own.collect_vec();
        let is_over_the_same = |it: &&Node| {
            let head = it.parts.iter().step_by(2).filter(|part| part.kind != Kind::Index);
            head.flat_map(Node::walk).any(|node| own.contains(&node))
                && !it.parts[0].all(Kind::Index).any(|row| row.parts[1].kind != Kind::Slice)
        };
        let is_flat = |it: &&Node| !it.is_loop() || !it.parts[1].walk().any(Node::is_loop);
        let are_pairs = !program.takes_only_numbers
            && inner.iter().all(|it| is_over_the_same(it) && is_flat(it));
        (!inner.is_empty()).then_some(if are_pairs { "every pair" } else { "nested loops" })
    };
    program.loops().filter(|it| has_open_bounds(it)).find_map(kind)
}

/// Whether it is a loop whose length depends on the input, unlike one over 32 bits.
fn has_open_bounds(node: &Node) -> bool {
    let is_input = |name: &Node| !node.parts[2].has(name);
    node.is_loop()
        && (node.parts[0]
            .all(Kind::Name)
            .chain(node.parts[2].assignments().flat_map(|it| it.1.all(Kind::Name)))
            .any(is_input)
            || node.parts[2].assignments().any(|(_, start)| start.has_a_name())
            || !node.parts[0].has_a_name() && node.kind == Kind::While)
}

fn scans(program: &Program, node: &Node) -> bool {
    match &node.parts[..] {
        [list, _, ..] if node.is(Kind::Call, SCANS) => {
            list.has_a_name() && !program.is_hashed(list)
        }
        [_, list] => node.is(Kind::Call, TOTALS) && list.all(Kind::Slice).next().is_some(),
        _ => false,
    }
}

/// What kind of single pass it makes, if any.
pub fn pass(program: &Program) -> Option<&'static str> {
    let hands_a_value_on = |each: &Node| {
        let copies = each
            .assignments()
            .filter(|(to, from)| to.kind == Kind::Name && from.kind == Kind::Name);
        let is_computed = |it: &Node| {
            let sums = each.all(Kind::Operation).chain(each.all(Kind::Assign));
            sums.filter(|sum| sum.text.starts_with('+')).any(|sum| sum.has(it))
        };
        copies.into_iter().any(|(to, from)| each.changes(from, "= +=") && is_computed(to))
    };
    if program.loops().any(hands_a_value_on) {
        return Some("rolling variables");
    }
    let totals = |it: &Node| it.is(Kind::Call, TOTALS) && it.parts.len() <= 2;
    program.walk().any(|it| it.is_loop() || totals(it) || scans(program, it)).then_some("one pass")
}
