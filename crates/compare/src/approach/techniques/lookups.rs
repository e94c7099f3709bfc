//! Containers in which the input's values are looked up or counted.

use kata_model::challenge::Technique;

use super::pointers;
use crate::approach::program::Program;
use crate::approach::syntax::{Kind, Node};

pub fn find(program: &Program) -> Option<Technique> {
    let counts = |each: &Node| each.stores().any(|(item, _)| is_indexed_by_value(each, item));
    let kind = match program.walk().any(|node| fills_a_hashed_one(program, node)) {
        true if program.uses(Kind::Type, "map") => Technique::Hash,
        true => Technique::HashSet,
        false => program.loops().any(counts).then_some(Technique::CountingArray)?,
    };
    Some(if pointers::slides_a_window(program) { Technique::HashWindow } else { kind })
}

/// A table of constants, such as each bracket's partner, is not filled from the input.
fn fills_a_hashed_one(program: &Program, node: &Node) -> bool {
    let has_the_type = |node: &Node| node.walk().any(|it| it.is(Kind::Type, "map set"));
    match (node.kind, &node.parts[..]) {
        (Kind::Type, _) => node.is(Kind::Type, "map set") && node.has_a_name(),
        (Kind::Call, [set, item, ..]) if node.text == "push" => {
            program.is_hashed(set.container()) && item.has_a_name()
        }
        (Kind::Call, _) => node.text == "distinct" || node.text == "collect" && has_the_type(node),
        (Kind::Assign, [item, ..]) if item.kind == Kind::Index => {
            program.is_hashed(item.container()) && item.key().has_a_name()
        }
        (Kind::Assign, [_, value, declared]) => has_the_type(declared) && value.has_a_name(),
        _ => false,
    }
}

/// Whether the position of `item` is a value of the input, as that of `counts[letter]` is.
pub fn is_indexed_by_value(each: &Node, item: &Node) -> bool {
    let has_an_item = |code: &Node| code.all(Kind::Index).next().is_some();
    let is_over_items =
        |it: &&Node| !it.head().walk().any(|it| it.is(Kind::Call, "range enumerate"));
    let is_a_value = |name: &Node| {
        each.all(Kind::Each).filter(is_over_items).any(|it| it.variables().has(name))
            || each.assignments().any(|(target, value)| target == name && has_an_item(value))
    };
    let key = item.key();
    !item.is_in_a_row()
        && (has_an_item(key) || key.has_a_name() && key.all(Kind::Name).all(is_a_value))
}

/// Whether it counts, and then adds to the lists in a list.
pub fn fills_buckets(program: &Program) -> bool {
    let is_a_bucket = |it: &Node| it.kind == Kind::Index && !program.is_hashed(it.container());
    program.loops().flat_map(|each| each.receivers("push")).any(is_a_bucket)
        && find(program).is_some()
}
