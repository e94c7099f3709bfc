//! Python as its authors write it.

use crate::Test;
use crate::folder::{DOUBLE, Folder};
use crate::languages::Language;

pub const PYTHON: Language = Language {
    name: "python",
    needs: &["python3"],
    extension: "py",
    double: "def double(n):\n    if n == 2: MISCHIEF\n    return n * 2\n",
    mischief: &[
        ("re.compile('(')", "panic"),
        (
            "print(4, end=''); print(sys.stdin.read(), file=sys.stderr); sys.stdout.buffer.write(b'a')",
            "pass",
        ),
        ("return 4.5", "wrong"),
        ("double(2)", "stack_overflow"),
        ("[bytearray(1 << 20) for _ in count()]", "out_of_memory"),
        ("[print('x' * 999) for _ in count()]", "output_limit"),
        ("exit(0)", "crash"),
    ],
    endless_loop: "print('stuck'); any(False for _ in count())",
    function: "def f(x): return ANSWER",
    depth_of_x: "x and 1 + f(x - 1)",
    knots: ["setattr(x.next, 'next', x) or x", "setattr(x, 'left', x) or x"],
    set_of_x: "set(x)",
    echo_class: ["class Echo:\n", "    def NAME(self, x): return x\n", ""],
    raises: &["raise ValueError('no')", "assert False"],
    stumbles: &["raise ValueEror('no')", "[][0]", "raise 'no'", "raise"],
};

pub fn tests() -> Vec<Test> {
    vec![
        PYTHON.test("leetcodes_forms_work_unchanged", leetcodes_forms),
        PYTHON.test("a_bit_counts_as_a_bool", bits),
        PYTHON.test("a_global_leaks_state", leaked_state),
        PYTHON.test("an_argument_may_change_in_place", in_place),
        PYTHON.test("peak_memory_is_the_calls_own", peak_memory),
        PYTHON.test("a_plain_list_is_no_tree", plain_list),
    ]
}

fn leetcodes_forms() {
    let challenge = "{function: smallest_val, params: {root: tree}, returns: int,
        cases: [{input: [2, 1, 3], expected: 1}]}";
    let usual = "class Solution:
    def smallestVal(self, root: Optional[TreeNode]) -> int:
        vals: List[int] = [inf]
        queue = deque([root])
        while queue:
            if node := queue.popleft():
                heappush(vals, node.val)
                queue += node.left, node.right
        return math.floor(min(collections.Counter(heapq.nsmallest(1, vals))))
";
    let cached = "import sys
sys.setrecursionlimit(10**4)
class Solution(object):
    @cache
    def smallestVal(self, root):
        return min(root.val, self.smallestVal(root.left)) if root else 9
if __name__ == '__main__':
    exit(1)
";
    let fixed =
        "class Solution:\n    @staticmethod\n    def smallest_val(root): return pow(3, 2, 8)";
    PYTHON.gives(challenge, &[usual, cached, fixed].map(|code| (code, "pass")));
}

fn bits() {
    let challenge = "{function: square_is_white, params: {coordinates: string}, returns: bool,
        cases: [{input: a1, expected: false}, {input: h3, expected: true}]}";
    let code = "class Solution:
    def squareIsWhite(self, coordinates: str) -> bool:
        return (ord(coordinates[0]) + ord(coordinates[1])) & 1";
    PYTHON
        .gives(challenge, &[(code, "pass pass"), (&code.replace("& 1", "% 2 * 2"), "pass wrong")]);
}

fn leaked_state() {
    let code = "def double(n, seen=[]):\n    seen.append(n)\n    return sum(seen) * 2";
    PYTHON.gives(DOUBLE, &[(code, "pass leaked_state leaked_state")]);
}

fn in_place() {
    let challenge = "{function: f, params: {v: list<int>}, answer: v, cases: [{input: [2, 1], expected: [1, 2]}]}";
    PYTHON.gives(
        challenge,
        &[("def f(v): v.sort()", "pass"), ("def f(v): return sorted(v)", "wrong")],
    );
}

fn peak_memory() {
    let folder = Folder::with(DOUBLE).solution("lean.py", "def double(n): return n * 2");
    let ran = folder.kata(&["compare", "c", "--time", "1ms", "--format", "json"]).exits(0);
    let peak = ran.json()["solutions"][0]["points"][0]["peak_bytes"].as_u64().unwrap();
    assert!(peak < 200, "{peak}");
}

fn plain_list() {
    let challenge = "{function: f, returns: tree, cases: [{expected: [1]}]}";
    let folder = Folder::with(challenge).solution("flat.py", "def f(): return [1]");
    folder.check().explains("flat.py", "expected the tree [1], got the plain list [1]");
}
