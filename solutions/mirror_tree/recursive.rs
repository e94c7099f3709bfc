// Mirrors both subtrees, then swaps them.
//
// O(n) time, and a stack as deep as the tree.

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub fn mirror(root: Tree) -> Tree {
    if let Some(node) = &root {
        let mut node = node.borrow_mut();
        let (left, right) = (node.left.take(), node.right.take());
        (node.left, node.right) = (mirror(right), mirror(left));
    }
    root
}
