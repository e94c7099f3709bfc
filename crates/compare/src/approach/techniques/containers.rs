//! What a program does with its lists and maps.

use crate::approach::program::Program;
use crate::approach::syntax::{Kind, Node};

/// Whether it looks for the `x` at which `parent[x] == x`, and goes on from `parent[x]`.
pub fn follows_parents(program: &Program) -> bool {
    program.functions().any(|function| {
        let tests = function.walk().filter(|it| it.is(Kind::Operation, "== != === !=="));
        tests.flat_map(|test| test.parts.iter().zip(test.parts.iter().rev())).any(
            |(parent, node)| {
                let goes_on = |it: &Node| match it.kind {
                    Kind::Assign => it.parts[0] == *node && it.parts[1].has(parent),
                    _ => it.is(Kind::Call, &function.text) && it.has(parent),
                };
                parent.kind == Kind::Index
                    && parent.parts[1] == *node
                    && function.walk().any(goes_on)
            },
        )
    })
}

/// Whether a loop has `node = node.children[letter]`, or the like.
pub fn descends_by_key(program: &Program) -> bool {
    program.loops().flat_map(Node::assignments).any(|(node, value)| {
        let is_a_child = |it: &Node| {
            let [parent, key] = &it.parts[..] else { return false };
            let is_of_the_node = parent == node || parent.kind == Kind::Field && parent.has(node);
            is_of_the_node && key.has_a_name() && key.kind != Kind::Slice && !key.has(node)
        };
        let child = if value.kind == Kind::Assign { &value.parts[0] } else { value };
        node.kind == Kind::Name && child.kind == Kind::Index && is_a_child(child)
    })
}

/// Whether a loop runs while a list has items, and adds to that list.
pub fn works_off_a_list(program: &Program) -> bool {
    program.loops().any(|each| {
        let [head, body, _] = &each.parts[..] else { return false };
        let code = program.reached_from(body);
        let grows =
            |list: &Node| code.iter().flat_map(|it| it.receivers("push")).any(|it| it == list);
        let is_taken_from = |list: &Node| {
            head == list && each.kind == Kind::Each
                || each.receivers("pop remove").any(|it| it == list)
                || each.kind == Kind::While
                    && body.all(Kind::Index).any(|it| {
                        it.parts[0] == *list && each.changes(&it.parts[1], "+=")
                            || it.parts[0] == *list && it.parts[1].kind == Kind::Assign
                    })
        };
        let is_replaced_by_the_next = |list: &Node| {
            let is_filled =
                |next: &Node| grows(next) || next.all(Kind::Each).any(|it| it.parts[0].has(list));
            let is_read =
                body.all(Kind::Each).any(|it| it.parts[0].has(list)) || is_taken_from(list);
            each.kind == Kind::While
                && is_read
                && body.assignments().any(|(to, next)| to == list && is_filled(next))
        };
        let is_endless = !head.has_a_name() && each.kind == Kind::While;
        let lists = if is_endless { body } else { head };
        lists
            .all(Kind::Name)
            .any(|it| grows(it) && is_taken_from(it) || is_replaced_by_the_next(it))
    })
}

/// Whether a loop works out items of a container from its other items.
pub fn fills_a_table(program: &Program) -> bool {
    program.loops().any(|each| {
        let appends = each.walk().filter(|it| it.is(Kind::Call, "push") && it.parts.len() == 2);
        let appends = appends.map(|call| (&call.parts[0], &call.parts[1]));
        let is_computed = |(target, value): (&Node, &Node)| {
            let is_a_sum = value.kind != Kind::Index || each.changes(target, "+= *= |= ||=");
            is_a_sum && reads_another_item(value, target)
        };
        // `if reached[j] { reached[i] = true }`
        let is_derived = |(target, value): (&Node, &Node)| {
            let table = target.container();
            let is_own = program.walk().any(|it| it.is(Kind::Assign, "=") && it.parts[0] == *table);
            let is_moved =
                each.stores().any(|(_, it)| it.kind == Kind::Index && it.container() == table);
            is_own
                && !is_moved
                && !program.is_hashed(table)
                && !is_a_count(each, target, value)
                && each.assignments().all(|(other, _)| other != table)
                && reads_another_item_outside_stores(each, target)
        };
        each.stores().chain(appends).any(is_computed) || each.stores().any(is_derived)
    })
}

/// Whether `code` has another item of the container that `item` is in.
fn reads_another_item(code: &Node, item: &Node) -> bool {
    let is_another = |it: &Node| {
        it.container() == item.container() && !item.has(it) && it.parts[1].kind != Kind::Slice
    };
    code.all(Kind::Index).any(is_another)
}

fn reads_another_item_outside_stores(code: &Node, item: &Node) -> bool {
    let is_written = |it: &Node| code.stores().any(|(target, _)| target.has(it));
    code.all(Kind::Index).any(|it| reads_another_item(it, item) && !is_written(it))
}

/// Whether the store marks or counts a value of the input, as `counts[letter] += 1` does.
fn is_a_count(each: &Node, target: &Node, value: &Node) -> bool {
    let key = &target.parts[1];
    let is_item = |name: &Node| {
        let is_over_items = |it: &Node| !it.parts[0].walk().any(|it| it.is(Kind::Call, "range"));
        each.all(Kind::Each).any(|it| it.parts[2].has(name) && is_over_items(it))
            || each
                .assignments()
                .any(|(to, from)| to == name && from.all(Kind::Index).next().is_some())
    };
    let is_by_value = key.all(Kind::Index).next().is_some() || key.all(Kind::Name).any(is_item);
    value.kind == Kind::Literal && is_by_value && target.parts[0].kind != Kind::Index
}

/// Whether a loop adds to the lists in a list, at a position that it has looked up or counted.
pub fn fills_buckets(program: &Program) -> bool {
    let is_a_bucket = |it: &Node| it.kind == Kind::Index && !program.is_hashed(it.container());
    let counts_first = lookup(program).is_some();
    counts_first && program.loops().flat_map(|each| each.receivers("push")).any(is_a_bucket)
}

/// The kind of list in which it keeps values for later, if any.
pub fn extra_list(program: &Program) -> Option<&'static str> {
    let is_a_list = |it: &&Node| it.kind == Kind::Name && !program.is_hashed(it);
    let is_emptied =
        |list: &Node| program.functions().flat_map(|it| it.receivers("pop")).any(|it| it == list);
    if program.functions().flat_map(|it| it.receivers("push")).filter(is_a_list).any(is_emptied) {
        return Some("stack");
    }
    let follows_links = |each: &&Node| each.assignments().any(|(_, it)| it.is(Kind::Field, "next"));
    let mut filled = program.loops().filter(follows_links).flat_map(|it| it.receivers("push"));
    filled.any(|it| is_a_list(&it)).then_some("copy into a list")
}

/// The kind of container in which it looks values up, if it fills one from the input.
pub fn lookup(program: &Program) -> Option<&'static str> {
    let has_type = |node: &Node| node.walk().any(|it| it.is(Kind::Type, "map set"));
    let fills_one = |node: &Node| match (node.kind, &node.parts[..]) {
        (Kind::Type, _) => node.is(Kind::Type, "map set") && node.has_a_name(),
        (Kind::Call, [to, item, ..]) if node.text == "push" => {
            program.is_hashed(to.container()) && item.has_a_name()
        }
        (Kind::Call, _) => node.text == "collect" && has_type(node),
        (Kind::Assign, [item, ..]) if item.kind == Kind::Index => {
            program.is_hashed(item.container()) && item.parts[1].has_a_name()
        }
        (Kind::Assign, [_, value, declared]) => {
            has_type(declared) && !has_type(value) && value.has_a_name()
        }
        _ => false,
    };
    if program.walk().any(fills_one) {
        return Some(if program.uses(Kind::Type, "map") { "hash map" } else { "hash set" });
    }
    let counts = |each: &Node| each.stores().any(|(target, value)| is_a_count(each, target, value));
    program.loops().any(counts).then_some("counting in an array")
}
