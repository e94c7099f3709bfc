//! Programs that follow links from node to node.

use crate::approach::program::Program;
use crate::approach::syntax::{Kind, Node};

/// Whether it goes on from `x` to `parent[x]` until the two are equal.
pub fn follows_parents(program: &Program) -> bool {
    program.functions().any(|function| {
        let leads_to_a_root = |parent: &Node, node: &Node| {
            let goes_on = |step: &Node| match step.kind {
                Kind::Assign => step.target() == node && step.value().has(parent),
                _ => step.is(Kind::Call, &function.text) && step.has(parent),
            };
            parent.kind == Kind::Index && parent.key() == node && function.walk().any(goes_on)
        };
        function.equalities().any(|[a, b]| leads_to_a_root(a, b) || leads_to_a_root(b, a))
    })
}

/// Whether a loop has `node = node.children[letter]`, or the like.
pub fn descends_by_key(program: &Program) -> bool {
    program.loops().flat_map(Node::assignments).any(|(node, value)| {
        // As from `setdefault`.
        let child = if value.kind == Kind::Assign { value.target() } else { value };
        let [children, key] = &child.parts[..] else { return false };
        let is_of_the_node = children == node || children.kind == Kind::Field && children.has(node);
        let is_by_key = key.has_a_name() && key.kind != Kind::Slice && !key.has(node);
        node.kind == Kind::Name && child.kind == Kind::Index && is_of_the_node && is_by_key
    })
}

/// Whether a loop moves a variable by two steps at once: `x.next.next`, `to[to[x]]` or `f(f(x))`.
pub fn skips_nodes(program: &Program) -> bool {
    program.loops().flat_map(Node::assignments).any(|(node, value)| {
        let links = value.walk().filter(|it| it.is(Kind::Field, "next")).count();
        let is_applied_twice = match &value.parts[..] {
            [function, inner] if matches!(value.kind, Kind::Index | Kind::Call) => {
                *inner == Node::new(value.kind, &value.text, [function.clone(), node.clone()])
            }
            _ => false,
        };
        node.kind == Kind::Name && value.has(node) && (links > 1 || is_applied_twice)
    })
}
