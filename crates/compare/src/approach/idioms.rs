//! Gives one form to what languages and their libraries spell in many ways. `seen.put(k, v)` becomes
//! `seen[k] = v`, `queue.offer(x)` becomes `queue.push(x)`, and `forEach` a loop.

use super::syntax::{Kind, Node};

/// Each common name of a function or a type, and the names that it stands for.
const NAMES: [(&str, &str); 9] = [
    (
        "push",
        "append appendleft add addfirst addlast offer offerfirst offerlast pushback pushfront \
         emplace emplaceback enqueue unshift insert extend",
    ),
    (
        "pop",
        "popleft popback popfront poll pollfirst polllast shift dequeue removefirst removelast",
    ),
    (
        "sort",
        "sorted tosorted stablesort sortby sortbykey sortunstable sortunstableby sortunstablebykey \
         sortfunc mostcommon orderby",
    ),
    (
        "bisect",
        "bisectleft bisectright binarysearch binarysearchby lowerbound upperbound partitionpoint \
         searchints sortedindex",
    ),
    ("reverse", "reversed toreversed rev"),
    ("contains", "containskey has hasownproperty includes"),
    (
        "map",
        "hashmap linkedhashmap hashtable unorderedmap treemap btreemap weakmap dict defaultdict \
         ordereddict counter tomap groupingby",
    ),
    ("set", "hashset linkedhashset unorderedset treeset btreeset weakset frozenset toset"),
    ("heap", "priorityqueue minpriorityqueue maxpriorityqueue nlargest nsmallest"),
];

pub fn common_name(name: &str) -> &str {
    let row = NAMES.iter().find(|(_, others)| others.split(' ').any(|other| other == name));
    row.map_or(if name.contains("heap") { "heap" } else { name }, |(common, _)| common)
}

/// `node`, whose parts have their common form already.
pub fn unified(node: Node) -> Node {
    match node.kind {
        Kind::Field if is_own_scope(&node.parts[0]) => Node::new(Kind::Name, &node.text, []),
        Kind::Type | Kind::Function => renamed(node),
        Kind::Call => call(node),
        Kind::Assign => assignment(node),
        Kind::Operation if node.text.split(' ').any(|word| word == "in") => {
            Node::new(Kind::Call, "contains", node.parts.into_iter().rev())
        }
        Kind::Slice if node.text == "::-1" => Node::new(Kind::Call, "reverse", [node]),
        _ => node,
    }
}

fn renamed(node: Node) -> Node {
    Node { text: common_name(&node.text).to_owned(), ..node }
}

fn is_own_scope(object: &Node) -> bool {
    object.is(Kind::Name, "self this cls solution std collections")
}

fn call(mut call: Node) -> Node {
    if is_own_scope(&call.parts[0]) {
        call.parts[0] = Node::default();
    }
    // Go's.
    if call.text == "append" && call.parts[0].is_missing() && call.parts.len() > 1 {
        call.parts.remove(0);
    }
    let other = construction(&call).or_else(|| access(&call)).or_else(|| iteration(&call));
    match other {
        Some(other) => other,
        None if call.parts[0].is(Kind::Name, "sort") => Node {
            text: if call.text.starts_with("search") { "bisect" } else { "sort" }.into(),
            ..call
        },
        None => renamed(call),
    }
}

/// A call that makes a container, as `Counter(items)` and `HashSet::new()` do.
fn construction(call: &Node) -> Option<Node> {
    let (receiver, arguments) = call.parts.split_first()?;
    let class = match &*call.text {
        "new" | "from" | "fromiter" | "withcapacity" | "init" => common_name(&receiver.text),
        "push" if receiver.is(Kind::Name, "heap") => "heap",
        "set" if receiver.is_missing() => "set",
        // These are other functions.
        "map" | "set" => return None,
        name => common_name(name),
    };
    matches!(class, "map" | "set" | "heap")
        .then(|| Node::new(Kind::Type, class, arguments.to_vec()))
}

/// A method that reads or writes one item, or that only passes its receiver on.
fn access(call: &Node) -> Option<Node> {
    let (receiver, arguments) = call.parts.split_first().filter(|it| !it.0.is_missing())?;
    let item = |key: &Node| Node::new(Kind::Index, "", [receiver.clone(), key.clone()]);
    Some(match (&*call.text, arguments) {
        ("get" | "getordefault" | "getmut" | "charat" | "charcodeat" | "at", [key, ..]) => {
            item(key)
        }
        ("setdefault" | "computeifabsent" | "putifabsent" | "merge" | "entry", [key, ..])
        | ("put" | "set" | "insert", [key, _]) => {
            Node::assign("=", item(key), Node::group(arguments[1..].to_vec()))
        }
        (
            "unwrap" | "clone" | "cloned" | "copied" | "borrow" | "asref" | "asmut" | "iter"
            | "stream",
            [],
        ) => receiver.clone(),
        _ => return None,
    })
}

/// A call that applies a function to each item.
fn iteration(call: &Node) -> Option<Node> {
    let take_a_name = "foreach map flatmap filter some every anymatch allmatch";
    let take_a_closure = "filtermap reduce reduceright fold any all find findindex position \
        maptoint maptoobj from";
    let is_a_loop = call.is(Kind::Call, take_a_name) || call.is(Kind::Call, take_a_closure);
    let mut parts = is_a_loop.then(|| call.parts.clone())?;
    let (body, variables) = match parts.iter().position(|part| part.kind == Kind::Function) {
        Some(at) => {
            let closure = parts.remove(at);
            (closure.body().clone(), closure.parts[0].clone())
        }
        None if call.is(Kind::Call, take_a_name) && parts.get(1)?.kind == Kind::Name => {
            let function = parts.remove(1);
            (Node::new(Kind::Call, common_name(&function.text), [Node::default()]), Node::default())
        }
        _ => return None,
    };
    parts.retain(|part| !part.is_missing());
    Some(Node::new(Kind::Each, "", [Node::group(parts), body, variables]))
}

fn assignment(node: Node) -> Node {
    let (target, value) = (node.target(), node.value());
    match (value.kind, &value.parts[..]) {
        (Kind::Function, _) => renamed(Node { text: target.text.clone(), ..value.clone() }),
        (Kind::Group, values)
            if target.kind == Kind::Group && target.parts.len() == values.len() =>
        {
            let one = |(target, value): (&Node, &Node)| {
                assignment(Node::assign("=", target.clone(), value.clone()))
            };
            Node::group(target.parts.iter().zip(values).map(one))
        }
        (Kind::Operation, [left, right]) if left == target && node.text == "=" => {
            Node::assign(&format!("{}=", value.text), target.clone(), right.clone())
        }
        (Kind::Call, [list, ..]) if list == target && value.text == "push" => value.clone(),
        (Kind::Index, [list, key]) if list == target && key.kind == Kind::Slice => {
            Node::new(Kind::Call, "pop", [list.clone()])
        }
        _ => node,
    }
}
