//! Linked lists and trees. The node types belong to the solution, which may define its own, so
//! the glue implements serde's traits for them through these macros.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

/// Newtype names by which the encoder tells these from plain lists.
pub const LINKED_LIST: &str = "kata::linked_list";
pub const TREE: &str = "kata::tree";

pub type Child<N> = Option<Rc<RefCell<N>>>;

#[macro_export]
macro_rules! kata_linked_list {
    ($Node:ident) => {
        const _: () = {
            use ::std::prelude::v1::{Box, None, Result, Some, Vec};
            use $crate::serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

            impl<'v> Deserialize<'v> for $Node {
                fn deserialize<D: Deserializer<'v>>(source: D) -> Result<Self, D::Error> {
                    let (mut vals, mut head) = (Vec::deserialize(source)?, None);
                    while let Some(val) = vals.pop() {
                        head = Some($Node { val, next: head.map(Box::new) });
                    }
                    head.ok_or_else(|| D::Error::custom("an empty list needs an `Option`"))
                }
            }

            impl Serialize for $Node {
                fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
                    let (mut vals, mut rest) = (Vec::new(), Some(self));
                    while let Some(node) = rest {
                        vals.push(&node.val);
                        rest = node.next.as_deref();
                    }
                    sink.serialize_newtype_struct($crate::nodes::LINKED_LIST, &vals)
                }
            }
        };
    };
}

#[macro_export]
macro_rules! kata_tree {
    ($Node:ident) => {
        const _: () = {
            use ::std::prelude::v1::{Result, Vec};
            use $crate::serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

            impl<'v> Deserialize<'v> for $Node {
                fn deserialize<D: Deserializer<'v>>(source: D) -> Result<Self, D::Error> {
                    let node = |val, [left, right]: [_; 2]| $Node { val, left, right };
                    $crate::nodes::grow(Vec::deserialize(source)?, node)
                        .ok_or_else(|| de::Error::custom("an empty tree needs an `Option`"))
                }
            }

            impl Serialize for $Node {
                fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
                    let open =
                        |node: &$Node| (node.val as i128, [node.left.clone(), node.right.clone()]);
                    let vals =
                        $crate::nodes::level_order(self, open).map_err(ser::Error::custom)?;
                    sink.serialize_newtype_struct($crate::nodes::TREE, &vals)
                }
            }
        };
    };
}

/// Builds from the last node to the first, so that children exist before their parent.
pub fn grow<V, N>(mut level_order: Vec<Option<V>>, node: fn(V, [Child<N>; 2]) -> N) -> Option<N> {
    let slots = 2 * level_order.iter().flatten().count() + 1;
    level_order.resize_with(slots, || None);
    let mut built: VecDeque<Option<N>> = VecDeque::new();
    while let Some(slot) = level_order.pop() {
        let parent = slot.map(|val| {
            let mut child = || built.pop_front().flatten().map(|node| Rc::new(RefCell::new(node)));
            let (right, left) = (child(), child());
            node(val, [left, right])
        });
        built.push_back(parent);
    }
    built.pop_back().flatten()
}

type Open<N> = fn(&N) -> (i128, [Child<N>; 2]);

pub fn level_order<N>(root: &N, open: Open<N>) -> Result<Vec<Option<i128>>, String> {
    refuse_cycle(root, open, &mut HashMap::new())?;
    let (val, children) = open(root);
    let (mut vals, mut queue) = (vec![Some(val)], VecDeque::from(children));
    while let Some(child) = queue.pop_front() {
        let (val, children) = child.map(|node| open(&node.borrow())).unzip();
        vals.push(val);
        queue.extend(children.into_iter().flatten());
    }
    Ok(vals)
}

/// A subtree may be shared. Only a link back to an ancestor is a cycle.
fn refuse_cycle<N>(
    node: &N,
    open: Open<N>,
    is_ancestor: &mut HashMap<*const N, bool>,
) -> Result<(), String> {
    let (val, children) = open(node);
    match is_ancestor.insert(node, true) {
        Some(true) => return Err(format!("a tree with a cycle: node {val} is its own descendant")),
        Some(false) => {}
        None => {
            for child in children.iter().flatten() {
                refuse_cycle(&*child.borrow(), open, is_ancestor)?;
            }
        }
    }
    is_ancestor.insert(node, false);
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::prelude::*;
    use crate::{Value, decode, encode, wire};

    kata_tree!(TreeNode);
    kata_linked_list!(ListNode);

    #[test]
    fn level_order_lists_no_children_for_a_gap() {
        let written = wire::parse(r#"{"tree":[1,null,2,3,4,null,5]}"#).unwrap();
        let root: TreeNode = decode::value(&written).unwrap();
        let three = root.right.as_ref().unwrap().borrow().left.clone().unwrap();
        assert_eq!((three.borrow().val, root.left.is_none()), (3, true));
        assert_eq!(three.borrow().right.as_ref().unwrap().borrow().val, 5);
        assert_eq!(encode::value(&root), written);
    }

    #[test]
    fn a_shared_subtree_is_no_cycle() {
        let leaf = Rc::new(RefCell::new(TreeNode::new(2)));
        let root = TreeNode { val: 1, left: Some(leaf.clone()), right: Some(leaf.clone()) };
        assert_eq!(Some(encode::value(&root)), wire::parse(r#"{"tree":[1,2,2]}"#));
        leaf.borrow_mut().left = Some(leaf.clone());
        assert!(matches!(encode::value(&root), Value::Opaque(why) if why.contains("cycle")));
    }

    #[test]
    fn a_linked_list_keeps_its_order() {
        let written = wire::parse(r#"{"linked_list":[1,2]}"#).unwrap();
        let head: ListNode = decode::value(&written).unwrap();
        assert_eq!(head, ListNode { val: 1, next: Some(Box::new(ListNode::new(2))) });
        assert_eq!(encode::value(&head), written);
    }
}
