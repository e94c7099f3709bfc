//! Functions that call themselves.

use crate::approach::program::Program;
use crate::approach::syntax::{Kind, Node};

pub fn kind(program: &Program) -> Option<&'static str> {
    let undoes_a_step = |function: &Node| {
        function.receivers("pop remove").any(|list| function.receivers("push").any(|it| it == list))
    };
    program.recursive().next()?;
    Some(if program.recursive().any(undoes_a_step) { "backtracking" } else { "recursion" })
}

pub fn is_memoised(program: &Program) -> bool {
    let names_a_cache = |node: &Node| node.text.ends_with("cache") || node.text == "memoize";
    let is_decorated =
        |function: &Node| function.parts[2..].iter().flat_map(Node::walk).any(names_a_cache);
    program.recursive().any(|it| is_decorated(it) || returns_what_it_stored(it))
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
