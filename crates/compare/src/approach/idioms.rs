//! Gives one form to what languages and their libraries spell in many ways. `seen.put(k, v)` becomes
//! `seen[k] = v`, `queue.offer(x)` becomes `queue.push(x)`, and `forEach` a loop.

use super::syntax::{Kind, Node};

/// Each common name of a method, and the names that it stands for.
const METHODS: [(&str, &str); 6] = [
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
    ("reverse", "reversed toreversed rev rbegin"),
    ("contains", "containskey has hasownproperty includes"),
];
/// The same for types.
const TYPES: [(&str, &str); 3] = [
    (
        "map",
        "hashmap linkedhashmap hashtable unorderedmap treemap btreemap weakmap dict defaultdict \
         ordereddict counter tomap groupingby",
    ),
    ("set", "hashset linkedhashset unorderedset treeset btreeset weakset frozenset toset"),
    ("heap", "priorityqueue minpriorityqueue maxpriorityqueue nlargest nsmallest"),
];
/// Methods that call a closure for each item.
const LOOPS: &str = "foreach map flatmap filter filtermap reduce reduceright fold some every any \
    all anymatch allmatch find findindex position maptoint maptoobj from";

/// `node`, whose parts have their common form already.
pub fn unified(node: Node) -> Node {
    match node.kind {
        Kind::Field if is_own_scope(&node.parts[0]) => Node::new(Kind::Name, &node.text, []),
        Kind::Type => Node { text: container(&node.text).unwrap_or(&node.text).to_owned(), ..node },
        Kind::Call => call(node),
        Kind::Assign => assignment(node),
        Kind::Operation if node.text.split(' ').any(|word| word == "in") => {
            Node::new(Kind::Call, "contains", node.parts.into_iter().rev())
        }
        Kind::Slice if node.text == "::-1" => Node::new(Kind::Call, "reverse", [Node::default()]),
        _ => node,
    }
}

fn is_own_scope(object: &Node) -> bool {
    object.is(Kind::Name, "self this cls solution std collections")
}

fn common_name(table: &[(&'static str, &str)], name: &str) -> Option<&'static str> {
    let row = table.iter().find(|(_, others)| others.split(' ').any(|other| other == name));
    row.map(|(common, _)| *common)
}

fn container(name: &str) -> Option<&'static str> {
    common_name(&TYPES, name).or(name.contains("heap").then_some("heap"))
}

fn call(Node { text: name, mut parts, .. }: Node) -> Node {
    if is_own_scope(&parts[0]) {
        parts[0] = Node::default();
    }
    let is_free = parts[0].is_missing();
    let class = container(&name).or((is_free && name == "set").then_some("set"));
    // As in `HashSet::new()`. A variable may be named like its type.
    let is_static = matches!(&*name, "new" | "from" | "fromiter" | "withcapacity");
    if let Some(class) = class.or(container(&parts[0].text).filter(|_| is_static)) {
        return Node::new(Kind::Type, class, parts.split_off(1));
    }
    if is_free && name == "append" && parts.len() > 1 {
        parts.remove(0);
    }
    let index =
        |container: &Node, key: &Node| Node::new(Kind::Index, "", [container.clone(), key.clone()]);
    match (&*name, &parts[..]) {
        (_, [receiver, ..]) if is_free && receiver.is_missing() => {}
        ("get" | "getordefault" | "getmut" | "charat" | "charcodeat" | "at", [from, key, ..]) => {
            return index(from, key);
        }
        ("setdefault" | "computeifabsent" | "putifabsent" | "merge" | "entry", [to, key, ..])
        | ("put" | "set" | "insert", [to, key, _]) => {
            let value = Node::group(parts[2..].iter().cloned());
            return Node::new(Kind::Assign, "=", [index(to, key), value, Node::default()]);
        }
        (
            "unwrap" | "clone" | "cloned" | "copied" | "borrow" | "asref" | "asmut" | "iter",
            [of],
        ) => {
            return of.clone();
        }
        (_, [module, ..]) if module.is(Kind::Name, "heap") && matches!(&*name, "init" | "push") => {
            return Node::new(Kind::Type, "heap", parts);
        }
        (_, [module, ..]) if module.is(Kind::Name, "sort") => {
            return Node::new(
                Kind::Call,
                if name.starts_with("search") { "bisect" } else { "sort" },
                parts,
            );
        }
        _ => {}
    }
    if LOOPS.split(' ').any(|it| it == name)
        && let Some(at) = parts.iter().position(|part| part.kind == Kind::Function)
    {
        let [variables, body] = [0, 1].map(|index| parts[at].parts[index].clone());
        parts.remove(at);
        return Node::new(Kind::Each, "", [Node::group(parts), body, variables]);
    }
    // A function that the file defines keeps its name, since that is how it is found.
    let is_library = !parts[0].is_missing() || !matches!(&*name, "add" | "insert" | "has");
    Node::new(
        Kind::Call,
        common_name(&METHODS, &name).filter(|_| is_library).unwrap_or(&name),
        parts,
    )
}

fn assignment(node: Node) -> Node {
    let [target, value, _] = &node.parts[..] else { return node };
    let assign = |operator: &str, target: &Node, value: &Node| {
        Node::new(Kind::Assign, operator, [target.clone(), value.clone(), Node::default()])
    };
    match (value.kind, &value.parts[..]) {
        (Kind::Function, _) => Node { text: target.text.clone(), ..value.clone() },
        (Kind::Group, values)
            if target.kind == Kind::Group && target.parts.len() == values.len() =>
        {
            let each = |(target, value)| assignment(assign("=", target, value));
            Node::group(target.parts.iter().zip(values).map(each))
        }
        (Kind::Operation, [left, right]) if left == target && node.text == "=" => {
            assign(&format!("{}=", value.text), target, right)
        }
        (Kind::Call, [list, ..]) if list == target && value.text == "push" => value.clone(),
        (Kind::Index, [list, key]) if list == target && key.kind == Kind::Slice => {
            Node::new(Kind::Call, "pop", [list.clone()])
        }
        _ => node,
    }
}
