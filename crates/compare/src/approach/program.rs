//! The part of a file that a call of the challenge's function can reach.

use std::collections::HashSet;

use itertools::Itertools;
use kata_model::base::name::letters_and_digits;
use kata_model::challenge::Interface;
use kata_model::shapes::Type;

use super::idioms::common_name;
use super::syntax::{Kind, Node};

pub struct Program<'t> {
    /// Its functions, and the variables outside them that they name.
    definitions: Vec<&'t Node>,
    /// The variables that hold a hash map or set, or an ordered one.
    hashed: Vec<&'t Node>,
    /// Whether the challenge gives it nothing but integers.
    pub takes_only_numbers: bool,
}

impl<'t> Program<'t> {
    pub fn new(tree: &'t Node, interface: &Interface) -> Program<'t> {
        let entries = interface
            .entries
            .iter()
            .map(|entry| common_name(&letters_and_digits(&entry.name)).to_owned())
            .collect_vec();
        let mut unreached = outer_definitions(tree);
        let is_entry = |it: &&Node| it.is_definition() && entries.contains(&it.text);
        // A file's function may have another name than the challenge's.
        let is_unnamed = !unreached.iter().any(is_entry);
        let is_root = |it: &mut &Node| {
            is_entry(it)
                || it.is(Kind::Function, "_init constructor new")
                || is_unnamed && it.is_definition()
        };
        let mut definitions = unreached.extract_if(.., is_root).collect_vec();
        let (mut named, mut read) = (HashSet::new(), 0);
        while let Some(&definition) = definitions.get(read) {
            named.extend(definition.walk().map(|node| &node.text));
            unreached
                .extend(definition.walk().flat_map(|it| &it.parts).filter(|it| it.is_definition()));
            definitions.extend(unreached.extract_if(.., |it| named.contains(name(it))));
            read += 1;
        }
        let assignments = definitions.iter().flat_map(|it| it.all(Kind::Assign));
        let hashed = assignments.filter(|it| it.parts[1..].iter().any(makes_a_hashed_one));
        let are_numbers = interface.main().params.iter().all(|param| param.ty == Type::Int);
        Program {
            hashed: hashed.map(Node::target).collect(),
            definitions,
            takes_only_numbers: are_numbers && !interface.is_class(),
        }
    }

    pub fn walk(&self) -> impl Iterator<Item = &'t Node> {
        self.definitions.iter().flat_map(|definition| definition.walk())
    }

    /// Whether it has a node of this kind with one of the space-separated `texts`.
    pub fn uses(&self, kind: Kind, texts: &str) -> bool {
        self.walk().any(|node| node.is(kind, texts))
    }

    pub fn functions(&self) -> impl Iterator<Item = &'t Node> {
        self.definitions.iter().copied().filter(|it| it.is_definition())
    }

    pub fn loops(&self) -> impl Iterator<Item = &'t Node> {
        self.walk().filter(|node| node.is_loop())
    }

    /// The file's own function that `node` calls, if it is such a call.
    pub fn callee(&self, node: &Node) -> Option<&'t Node> {
        let [receiver, arguments @ ..] = &node.parts[..] else { return None };
        // `self.items.insert(x)` in `insert` is no recursion.
        (node.kind == Kind::Call && receiver.is_missing()).then_some(())?;
        let named = self.functions().filter(|function| function.text == node.text);
        let spare = |it: &Node| it.parts[0].parts.len().checked_sub(arguments.len());
        named.filter_map(|it| Some((spare(it)?, it))).min_by_key(|it| it.0).map(|it| it.1)
    }

    /// `code`, and each of the file's functions that it leads to.
    pub fn reached_from(&self, code: &'t Node) -> Vec<&'t Node> {
        let (mut reached, mut read) = (vec![code], 0);
        while let Some(&caller) = reached.get(read) {
            for callee in caller.walk().filter_map(|node| self.callee(node)) {
                if !reached.iter().any(|known| std::ptr::eq(*known, callee)) {
                    reached.push(callee);
                }
            }
            read += 1;
        }
        reached
    }

    /// The functions that lead back to themselves.
    pub fn recursive(&self) -> impl Iterator<Item = &'t Node> {
        self.functions().filter(|it| self.reached_from(it.body()).contains(it))
    }

    /// Whether it has a cache, or writes to a container from outside its functions. A recursive
    /// function's parameter may be one too, by its default.
    pub fn may_keep_results(&self) -> bool {
        let outer =
            self.definitions.iter().filter(|it| it.kind == Kind::Assign).map(|it| it.target());
        let shared = outer.chain(self.recursive().flat_map(|it| &it.parts[0].parts)).collect_vec();
        let writes_to_one =
            |it: &Node| it.stores().any(|(item, _)| shared.contains(&item.container()));
        self.functions().any(|function| function.has_a_cache() || writes_to_one(function))
    }

    pub fn is_hashed(&self, variable: &Node) -> bool {
        self.hashed.contains(&variable)
    }
}

/// Whether a value or a declared type is a hashed container itself, and no list of them.
fn makes_a_hashed_one(code: &Node) -> bool {
    let is_one = |node: &Node| node.is(Kind::Type, "map set");
    let outermost = code.walk().find(|node| node.kind != Kind::Group);
    outermost
        .is_some_and(|it| is_one(it) || it.is(Kind::Call, "make collect") && it.walk().any(is_one))
}

/// The functions and variables that lie outside any function.
fn outer_definitions(node: &Node) -> Vec<&Node> {
    match node.kind {
        Kind::Assign => vec![node],
        _ if node.is_definition() => vec![node],
        _ => node.parts.iter().flat_map(outer_definitions).collect(),
    }
}

fn name(definition: &Node) -> &String {
    if definition.kind == Kind::Assign { &definition.target().text } else { &definition.text }
}
