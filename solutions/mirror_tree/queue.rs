// Swaps the children of every node, level by level.
//
// The swaps do not depend on each other, so any order works. O(n) time, and a queue as long as
// the widest level.

impl Solution {
    pub fn mirror(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        let mut waiting = VecDeque::from_iter(root.clone());
        while let Some(node) = waiting.pop_front() {
            let node = &mut *node.borrow_mut();
            std::mem::swap(&mut node.left, &mut node.right);
            waiting.extend(node.left.clone());
            waiting.extend(node.right.clone());
        }
        root
    }
}
