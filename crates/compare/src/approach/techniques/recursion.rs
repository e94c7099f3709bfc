//! Functions that call themselves.

use kata_model::challenge::Technique;

use crate::approach::program::Program;
use crate::approach::syntax::{Kind, Node};

pub fn find(program: &Program) -> Option<Technique> {
    let recursive = Vec::from_iter(program.recursive());
    let any = |is_so: &dyn Fn(&Node) -> bool| recursive.iter().any(|function| is_so(function));
    if any(&Node::has_a_cache) || any(&returns_what_it_stored) {
        Some(Technique::Memo)
    } else if any(&undoes_a_step) {
        Some(Technique::Backtracking)
    } else if any(&|function| works_between_the_children(program, function)) {
        Some(Technique::InOrder)
    } else {
        (!recursive.is_empty()).then_some(Technique::Recursion)
    }
}

fn undoes_a_step(function: &Node) -> bool {
    function.receivers("pop remove").any(|list| function.receivers("push").any(|it| it == list))
}

/// Whether it reads a node's value after the call for its left child, and before that for its right.
fn works_between_the_children(program: &Program, function: &Node) -> bool {
    let visits = |node: &Node, side| {
        program.callee(node).is_some() && node.parts.iter().any(|it| it.is(Kind::Field, side))
    };
    let Some(left) = function.walk().find(|it| visits(it, "left")) else { return false };
    let after = function.walk().skip_while(|it| !std::ptr::eq(*it, left)).skip(left.walk().count());
    let mut between = after.take_while(|it| !visits(it, "right"));
    function.walk().any(|it| visits(it, "right")) && between.any(|it| it.is(Kind::Field, "val"))
}

fn returns_what_it_stored(function: &Node) -> bool {
    let is_stored = |value: &Node| {
        let stores_there = |(item, _): (&Node, _)| item.container() == value.container();
        value.kind == Kind::Index
            && function.stores().any(stores_there)
            && !function.swaps_in(value.container())
    };
    let holds_a_stored_value = |variable: &Node| {
        let mut own = function.assignments().filter(|(target, _)| target.has(variable));
        variable.kind == Kind::Name && own.any(|(_, value)| is_stored(value))
    };
    // Rust needs no `return` at the end.
    let last = function.body().ungrouped().pop();
    let mut results = function.all(Kind::Return).flat_map(|exit| &exit.parts).chain(last);
    results.any(|value| match &value.parts[..] {
        // An array of integers can hold "true", "false" and "unknown".
        [stored, flag] if value.is(Kind::Operation, "== ===") && flag.kind == Kind::Literal => {
            is_stored(stored)
        }
        _ => is_stored(value) || holds_a_stored_value(value),
    })
}
