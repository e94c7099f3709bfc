//! Lists that hold work or values for later, and lists that are put in order.

use kata_model::challenge::Technique;

use crate::approach::program::Program;
use crate::approach::syntax::{Kind, Node};

/// Whether it keeps a list of what is left to visit.
pub fn searches(program: &Program) -> bool {
    let stacks_nodes = has_a_stack(program) && program.uses(Kind::Field, "left right");
    stacks_nodes || program.loops().any(|each| works_off_a_list(program, each))
}

/// Whether the loop runs while a list has items, and adds to that list or makes the next.
fn works_off_a_list(program: &Program, each: &Node) -> bool {
    let code = program.reached_from(each.body());
    let grows =
        |list: &Node| code.iter().flat_map(|it| it.receivers("push splice")).any(|it| it == list);
    let is_read_in_order = |list: &Node| {
        let moves = |key: &Node| key.kind == Kind::Assign || each.changes(key, "+=");
        let mut items = each.body().all(Kind::Index).filter(|item| item.container() == list);
        each.kind == Kind::While && items.any(|item| moves(item.key()))
    };
    let is_taken_from = |list: &Node| {
        each.all(Kind::Each).any(|it| it.head() == list)
            || each.receivers("pop remove").any(|it| it == list)
            || is_read_in_order(list)
    };
    let is_replaced = |list: &Node| {
        let is_the_next = |it: &Node| {
            grows(it) || each.changes(it, "+=") || it.all(Kind::Each).any(|it| it.head().has(list))
        };
        let mut replacements = each.body().walk().filter(|it| it.is(Kind::Assign, "="));
        each.kind == Kind::While
            && replacements.any(|it| it.target() == list && is_the_next(it.value()))
    };
    let is_endless = each.kind == Kind::While && !each.head().has_a_name();
    let mut lists = if is_endless { each.body() } else { each.head() }.all(Kind::Name);
    lists.any(|list| is_taken_from(list) && (grows(list) || is_replaced(list)))
}

/// How it keeps values in a list for later, if it does.
pub fn for_later(program: &Program) -> Option<Technique> {
    if has_a_stack(program) {
        return Some(Technique::Stack);
    }
    let along_links = program.loops().filter(|it| it.walk().any(|it| it.is(Kind::Field, "next")));
    let mut filled = along_links.flat_map(|each| each.receivers("push"));
    filled.any(|it| is_a_list(program, it)).then_some(Technique::ListCopy)
}

fn has_a_stack(program: &Program) -> bool {
    let receivers = |method| program.functions().flat_map(move |it| it.receivers(method));
    receivers("push").any(|it| is_a_list(program, it) && receivers("pop").any(|other| other == it))
}

fn is_a_list(program: &Program, variable: &Node) -> bool {
    variable.kind == Kind::Name && !program.is_hashed(variable)
}

/// Whether it sorts more than a few values that it lists itself, such as the pair that it returns.
pub fn sorts(program: &Program) -> bool {
    let is_fixed = |list: &Node| {
        let stores = program.functions().flat_map(Node::stores).map(|(item, _)| item);
        let mut own = stores.filter(|item| item.container() == list).peekable();
        let is_a_value = |it: &Node| !matches!(it.kind, Kind::Group | Kind::Type | Kind::Call);
        let is_written_out =
            list.kind == Kind::Group && list.parts.len() > 1 && list.parts.iter().all(is_a_value);
        is_written_out || own.peek().is_some() && own.all(|item| item.key().kind == Kind::Literal)
    };
    program.walk().any(|it| it.is(Kind::Call, "sort") && !it.parts.iter().take(2).any(is_fixed))
}

/// Whether it turns a list or a text round, other than to go through it backwards.
pub fn reverses(program: &Program) -> bool {
    let is_iterated = |call: &Node| program.loops().any(|each| each.head().has(call));
    program.walk().any(|it| it.is(Kind::Call, "reverse") && !is_iterated(it))
}
