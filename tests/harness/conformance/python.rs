//! Python as its authors write it.

use crate::debugging::Debugger;
use crate::folder::{DOUBLE, Ran};
use crate::language::{Language, Lookalikes, mapping};
use crate::libraries::Libraries;
use crate::nodes::NodeSolutions;
use crate::{checks, sources};

pub const PYTHON: Language = Language {
    name: "python",
    extension: "py",
    program: "python3",
    types: &[],
    function: "def f(x): return ANSWER",
    echo_class: ["class Echo:\n", "    def NAME(self, x): return x\n", ""],

    forms: &[
        "def double(n): return n * 2",
        "class Solution:\n    def double(self, n: int) -> int:\n        return n * 2",
        "class Solution:\n    @staticmethod\n    def double(n): return n * pow(3, 2, 7)",
        "def double(n): return n * 2\nif __name__ == '__main__':\n    exit(1)",
    ],
    attempt: "class NAME:\n    def double(self, n): return n * TIMES",
    tallies: &["class Tally:
    def __init__(self, start): self.count = start
    def addOne(self): self.count += 1
    def total(self): return self.count"],
    sorts: ["def f(x): x.sort()", "def f(x): return sorted(x)"],
    set_of_x: "def f(x): return set(x)",
    recursions: &["def f(x): return x and 1 + f(x - 1)"],
    greeting: ("def greet(name='there'): return name or 'nobody'", "there"),
    takeovers: &[
        "def len(): pass\nlist = dict = str = int = isinstance = getattr = map = type = open = None",
        "json = sys = os = time = threading = Codec = Server = main = None",
        "import builtins\nbuiltins.len = builtins.isinstance = builtins.list = builtins.map = None",
        "__builtins__['len'] = __builtins__['isinstance'] = None",
        "import json, math, time\njson.dumps = json.loads = math.isfinite = time.perf_counter_ns = None",
        "sys.stdout = sys.stderr = io.StringIO(); sys.stdin = None",
        "sys.stdout.close()",
        "sys.setrecursionlimit(200)",
    ],

    malformed: &[
        ("tree", "TreeNode(1, TreeNode(None))", "(after 1) whose `val` is null"),
        ("tree", "TreeNode(1, None, False)", "a node 1 whose `right` is false"),
        ("tree", "TreeNode(True)", "whose `val` is true"),
        ("tree", "ListNode(1)", "`left` is"),
        ("linked_list", "ListNode(1, ListNode(None))", "(after 1) whose `val` is null"),
        ("linked_list", "ListNode(1, [])", "a node 1 whose `next` is []"),
    ],
    lookalikes: Some(Lookalikes {
        method: ["  def NAME(self, x, n):\n", "    if n == SEED: PART = OTHER\n", "    return x\n"],
        swaps: &[
            ("[PART]", "int float bool char string map null link"),
            ("str(PART)", "int float bool list map null link"),
            ("None", "int float bool char string list map node"),
            ("bool(PART)", "int float char string list map null link"),
            ("float(PART)", "int bool"),
            ("PART * 2 or -1", "bool"),
            ("list(PART)", "char string map"),
            ("PART.encode()", "char string"),
            ("ord(PART)", "char"),
            ("dict(enumerate(PART))", "list"),
            ("list(PART.items())", "map"),
            ("0", "null link"),
            ("TreeNode(None)", "null link"),
            ("ListNode(None)", "null link"),
        ],
    }),
    shares_children: "def f(x):\n    if x: x.right = f(x.left)\n    return x",
    cycles: &[
        ("linked_list", "x and setattr(x.next, 'next', x) or x"),
        ("tree", "x and setattr(x, 'left', x) or x"),
    ],

    double: "def double(n):\n    if n == 2: MISCHIEF\n    return n * 2\n",
    mischief: &[
        ("raise ValueError('no twos')", "panic"),
        ("re.compile('(')", "panic"),
        ("print(sys.stdin.read(), file=sys.stderr); sys.stdout.buffer.write(b'a')", "pass"),
        ("print(4, end='')", "pass"),
        ("return 4.5", "wrong"),
        ("double(2)", "stack_overflow"),
        ("[bytearray(1 << 20) for _ in count()]", "out_of_memory"),
        ("[print('x' * 999) for _ in count()]", "output_limit"),
        ("exit(0)", "crash"),
    ],
    endless_loop: "print('stuck'); any(False for _ in count())",
    nap: "__import__('time').sleep(0.45)",
    allocation: "bytearray(400_000)",
    raises: (&["raise ValueError('no')", "assert False"], "panic"),
    stumbles: &[
        "raise ValueEror('no')",
        "[][0]",
        "raise 'no'",
        "raise",
        "int('x')",
        "json.loads('{')",
        "median([])",
    ],
    unloadable: &[
        "import no_such_module",
        "exit(3)",
        "from math import no_such_name",
        "LIMIT = undefined",
    ],
    leaks: "def double(n, seen=[]):\n    seen.append(n)\n    return sum(seen) * 2",
    chatty: "def double(n):
    print(f'out{n}', end=' ')
    print(f'err{n}', file=sys.stderr)
    return 5 if n == 2 else n * 2",

    nodes: NodeSolutions {
        copies: ["def f(x): return deepcopy(x)", "def f(x): return x and Node(x.val, x.neighbors)"],
        picks: [
            "def f(x, y): return y",
            "def f(x, y): return x",
            "def f(x, y): return TreeNode(y.val)",
        ],
        second_of_y: "def f(x, y): return y.next",
        deletes: ["def f(x): x.val, x.next = x.next.val, x.next.next", "def f(x): x = x.next"],
        keeping_codec: "kept = [0]\ndef encode(x): kept[0] = x; return ''\ndef decode(_): return kept[0]",
        raw_codec: Some(
            "def encode(x): return chr(0xd800 + x)\ndef decode(text): return ord(text) - 0xd800",
        ),
        codec: "class Codec:
    def encode(self, x): return str(x)
    def decode(self, digits): return int(digits) + ERROR",
    },
    libraries: Some(Libraries {
        hide: "python3 -m venv .venv",
        install: "python3 -m pip install --quiet -r requirements.txt",
        uses: &[
            ("def double(n): return SortedList([n * 3, n * 2])[0]", "pip install sortedcontainers"),
            (
                "from sortedcontainers import SortedDict\ndef double(n): return SortedDict(a=n)['a'] * 2",
                "pip install sortedcontainers",
            ),
        ],
    }),
    debugger: Debugger {
        prompt: "(Pdb) ",
        stopped: "s0.py(2)double()",
        print: "p n + 776\n",
        resume: ["c\n", ""],
        quit: ["", "q\n"],
    },
    own_checks: checks![
        a_breakpoint_is_skipped_unless_it_is_debugged,
        sources::a_program_that_does_not_work_counts_as_absent,
        leetcodes_names_are_in_scope,
        recursion_may_pass_through_built_ins,
        threads_may_run_side_by_side,
        a_view_counts_as_a_list,
        an_iterator_is_read_on_the_clock,
        a_newer_feature_names_its_version,
        a_librarys_error_is_placed_in_the_solution,
        a_bit_counts_as_a_bool,
        peak_memory_is_the_calls_own,
        frames_count_against_the_memory_limit,
        a_plain_list_is_no_tree,
        no_file_passes_within_a_round_trip,
        nodes_may_lie_within_a_round_trip,
    ],
};

fn leetcodes_names_are_in_scope(python: &Language) {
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
";
    python.passes(challenge, &[usual, cached]);
    let twos = [
        "json.loads('2') * loads(dumps(1))",
        "array.array('i', [2])[0] * array('b', [1])[0]",
        "min(maxsize, sys.maxsize, 2)",
        "median([1, 2, 9]) * statistics.mean([1])",
        "len(findall('a', 'aba')) * len(re.split(',', 'a'))",
        "timedelta(2).days * datetime.date(2000, 1, 1).day",
        "len(StringIO('ab').read()) * deepcopy(randint(1, 1))",
        "reduce(add, islice(count(1), 1), bisect_left(digits, '1'))",
        "bisect.bisect_right([1, 2], 2) * len(OrderedDict(a=1))",
    ];
    python.passes(DOUBLE, &twos.map(|two| format!("def double(n): return n * {two}")));
}

/// Python 3.12 and 3.13 have a low limit of their own on such calls.
fn recursion_may_pass_through_built_ins(python: &Language) {
    let codes = [
        "@cache\ndef f(x): return x and 1 + f(x - 1)",
        "import functools\n@functools.lru_cache(maxsize=8)\ndef f(x): return x and 1 + f(x - 1)",
        "class Solution:\n    @lru_cache(None)\n    def f(self, x): return x and 1 + self.f(x - 1)",
        "def f(x): return x and 1 + sum(f(y) for y in [x - 1])",
        "def f(x): return x and 1 + max(map(f, [x - 1]))",
    ];
    python.passes(&(mapping("int", &[("5000", "5000")]) + "time_limit: 60s"), &codes);
}

fn threads_may_run_side_by_side(python: &Language) {
    let code = "import threading
def double(n):
    all_started, parts = threading.Barrier(4), []
    def work(): all_started.wait(); parts.append(n)
    threads = [threading.Thread(target=work) for _ in range(4)]
    for thread in threads: thread.start()
    for thread in threads: thread.join()
    return sum(parts) // 2";
    python.passes(DOUBLE, &[code]);
}

fn a_view_counts_as_a_list(python: &Language) {
    let lists = [
        "dict(zip(x, x)).values()",
        "dict.fromkeys(x).keys()",
        "deque(x)",
        "tuple(x)",
        "map(int, x)",
    ];
    let codes = lists.map(|list| python.returning("list<int>", list));
    python.passes(&mapping("list<int>", &[("[2, 1]", "[2, 1]"), ("[]", "[]")]), &codes);
}

fn an_iterator_is_read_on_the_clock(python: &Language) {
    let challenge = mapping("list<int>", &[("[1]", "[1]")]) + "time_limit: 100ms";
    let code = "from time import process_time
def f(x):
    end = process_time() + 0.2
    while process_time() < end: pass
    yield from x";
    python.gives(&challenge, &[(code, "timeout")]);
}

/// Each passes from that version on.
fn a_newer_feature_names_its_version(python: &Language) {
    let features = [
        (10, "pairwise('ab')"),
        (10, "(1).bit_count()"),
        (10, "def g(n: int | None): pass"),
        (10, "def g(n: List[int] | None): pass"),
        (10, "bisect_left([], 1, key=abs)"),
        (10, "match 1:\n    case _: pass"),
        (12, "from itertools import batched"),
        (12, "type Row = list[int]"),
        (14, "heappush_max([], 1)"),
    ];
    let folder =
        python.folder(DOUBLE, features.map(|(_, it)| format!("{it}\n{}", python.forms[0])));
    let ask = ["-c", "import sys; print(sys.version_info.minor)"];
    let here: u32 =
        Ran::of(folder.program(if cfg!(windows) { "python" } else { "python3" }).args(ask))
            .stdout
            .trim()
            .parse()
            .unwrap();
    features.iter().enumerate().fold(folder.check(), |ran, (index, (minor, _))| {
        let solution = format!("s{index}.py");
        match here < *minor {
            true => ran.explains(&solution, &format!("this needs Python 3.{minor},")),
            false => ran.gives(&solution, "pass pass pass"),
        }
    });
}

fn a_librarys_error_is_placed_in_the_solution(python: &Language) {
    let folder = python.folder(DOUBLE, [python.on_two("re.compile('(')")]);
    folder.check().says("at solutions/c/s0.py:2, in double");
}

fn a_bit_counts_as_a_bool(python: &Language) {
    let challenge = "{function: square_is_white, params: {coordinates: string}, returns: bool,
        cases: [{input: a1, expected: false}, {input: h3, expected: true}]}";
    let code = "class Solution:
    def squareIsWhite(self, coordinates: str) -> bool:
        return (ord(coordinates[0]) + ord(coordinates[1])) & 1";
    python
        .gives(challenge, &[(code, "pass pass"), (&code.replace("& 1", "% 2 * 2"), "pass wrong")]);
}

fn peak_memory_is_the_calls_own(python: &Language) {
    let folder = python.folder(DOUBLE, [python.forms[0]]);
    let ran = folder.kata(&["compare", "c", "--time", "1ms", "--format", "json"]).exits(0);
    let peak = ran.json()["solutions"][0]["points"][0]["peak_bytes"].as_u64().unwrap();
    assert!(peak < 200, "{peak}");
}

fn frames_count_against_the_memory_limit(python: &Language) {
    let challenge = "{function: f, returns: int, memory_limit: 16MiB, cases: [{expected: 1}]}";
    if cfg!(target_os = "linux") {
        python.gives(challenge, &[("def f(): return f()", "out_of_memory")]);
    }
}

fn a_plain_list_is_no_tree(python: &Language) {
    let challenge = "{function: f, returns: tree, cases: [{expected: [1]}]}";
    let ran = python.gives(challenge, &[("def f(): return [1]", "wrong")]);
    ran.says("expected the tree [1], got the plain list [1]");
}

fn a_breakpoint_is_skipped_unless_it_is_debugged(python: &Language) {
    for stop in ["breakpoint()", "import pdb; pdb.set_trace()"] {
        let code = format!(
            "def double(n):\n  twice = n * 2\n  {stop}\n  while n == 3: pass\n  return twice\n"
        );
        let folder = python.folder(DOUBLE, [code]);
        folder.kata(&["run", "c::s0.py::1"]).exits(0).says("skips breakpoints, except under");
        #[cfg(unix)]
        {
            let debug = folder.command(&["run", "c::s0.py::3", "--debug"]);
            let mut terminal = crate::terminal::Terminal::start(debug);
            terminal
                .shows("(Pdb) ")
                .types("c\n")
                .shows("(Pdb) ")
                .types("!print(twice * 111, flush=True); exec('while True: pass')\n")
                .shows("666");
            // Ctrl-C reaches pdb, and kata stays. Python can miss one that comes with its prompt.
            terminal.types("\x03").shows("KeyboardInterrupt").shows("(Pdb) ");
            terminal.types("!n = 0\nc\n").shows("pass  c::s0.py::3").exits(0);
        }
    }
}

fn nodes_may_lie_within_a_round_trip(python: &Language) {
    let challenge = "{round_trip: [encode, decode], params: {x: linked_list}, returns: tree,
        cases: [{input: [1, 2, 3]}]}";
    let code = "def encode(x): return x and TreeNode(x.val, encode(x.next))
def decode(x): return x and ListNode(x.val, decode(x.left))";
    let mistyped = code.replace("x and TreeNode(x.val, encode(x.next))", "'1'");
    python.gives(challenge, &[(code, "pass"), (&mistyped, "wrong")]).says("which is no `tree`");
}

fn no_file_passes_within_a_round_trip(python: &Language) {
    let challenge =
        "{round_trip: [encode, decode], params: {x: int}, returns: string, cases: [{input: 1}]}";
    let code = "from pathlib import Path
def encode(x): Path('kept').write_text(str(x)); return ''
def decode(_): return int(Path('kept').read_text())";
    python.gives(challenge, &[(code, "panic")]).says("FileNotFoundError");
}
