//! JavaScript as its authors write it.

use crate::debugging::Debugger;
use crate::folder::DOUBLE;
use crate::language::{Language, Lookalikes};
use crate::libraries::Libraries;
use crate::nodes::NodeSolutions;
use crate::{checks, sources};

pub const JAVASCRIPT: Language = Language {
    name: "javascript",
    extension: "js",
    program: "node",
    types: &[],
    function: "const f = (x) => ANSWER;",
    echo_class: ["class Echo {", "NAME(x) { return x; }", "}"],

    forms: &[
        "/** @param {number} n */\nvar double = function (n) { return n * 2; };",
        "'use strict';\nlet double = (n) => n * 2;\nmodule.exports = { double };",
        "exports.double = (n) => n * 2;",
        "export function double(n) { return n * 2; }",
        "function double(n) { return n * 2; }\nexport { double };",
        "function double(n) { return n * 2; }\nif (require.main === module) process.exit(1);",
        "const twice = (n) => n * 2;\nexport { twice as double };",
        "  export const double = (n) => n * 2;",
        "export default function double(n) { return n * 2; }",
        "import { ok } from 'node:assert';\nexport const double = (n) => ok(n) ?? n * 2;",
        "module.exports = function double(n) { return n * 2; };",
        "const double = (n) => __dirname.endsWith('c') && __filename.endsWith('.js') && n * 2;",
        "#!/usr/bin/env node\nconst double = (n) => n * 2; // No newline follows.",
        "class Solution { double(n) { return this.sum(n, n); } sum(a, b) { return a + b; } }",
    ],
    attempt: "class NAME { double(n) { return n * TIMES; } }",
    tallies: &[
        "var Tally = function (start) { this.count = start; };
        Tally.prototype.addOne = function () { this.count++; };
        Tally.prototype.total = function () { return this.count; };",
        "class Tally { constructor(n) { this.n = n; } addOne() { this.n++; } total() { return this.n; } }",
    ],
    sorts: ["const f = (x) => { x.sort(); };", "const f = (x) => [...x].sort();"],
    set_of_x: "const f = (x) => new Set(x);",
    recursions: &["const f = (x) => x && 1 + f(x - 1);"],
    greeting: ("const greet = (name = 'there') => name ?? 'nobody';", "there"),
    takeovers: &[
        "function process() {} class Set {} class Map {} const Buffer = 0;",
        "var JSON, Array, Object, Number, String, BigInt, Error, Symbol, console, globalThis;",
        "let require, module, exports, __dirname, global, performance, kata;",
        "process = Set = Map = Buffer = Array = Object = JSON = BigInt = Number = String = null;",
        "JSON.stringify = JSON.parse = Array.isArray = Object.entries = Object.keys = null;",
        "for (const name of ['map', 'push', 'forEach', 'join', 'entries']) Array.prototype[name] = null;",
        "Array.prototype.toJSON = Object.prototype.toJSON = BigInt.prototype.toJSON = () => 0;",
        "Array.prototype.last = Object.prototype.size = function () {};",
        "Array.prototype[Symbol.iterator] = Function.prototype.call = Function.prototype.apply = null;",
        "process.stdout.write = process.hrtime = console.log = require('fs').writeSync = null;",
    ],

    malformed: &[
        ("tree", "new TreeNode(1, false)", "a node 1 whose `left` is false"),
        ("tree", "new TreeNode(1, null, 5)", "a node 1 whose `right` is 5"),
        ("tree", "new TreeNode(1, [])", "a node 1 whose `left` is []"),
        ("tree", "new TreeNode(1, new TreeNode(null))", "(after 1) whose `val` is null"),
        ("tree", "new ListNode(1)", "no `TreeNode`"),
        ("linked_list", "new ListNode(1, 0)", "a node 1 whose `next` is 0"),
        ("linked_list", "new ListNode('1')", "whose `val` is \\\"1\\\""),
    ],
    lookalikes: Some(Lookalikes {
        method: ["NAME(x, n) {\n", "if (n == SEED) PART = OTHER;\n", "return x; }"],
        swaps: &[
            ("[PART]", "int float bool char string map null link"),
            ("String(PART)", "int float bool list map null link"),
            ("undefined", "int float bool char string list map node"),
            ("Boolean(PART)", "int float char string list map null link"),
            ("NaN", "int float null link"),
            ("Number(PART)", "char string"),
            ("PART * 2 || -1", "bool"),
            ("[...PART]", "char string"),
            ("({ ...PART })", "list"),
            ("Object.entries(PART)", "map"),
            ("0", "null link"),
            ("({})", "null link"),
            ("new TreeNode(null)", "null link"),
            ("new ListNode(null)", "null link"),
        ],
    }),
    shares_children: "const f = (x) => x && ((x.right = f(x.left)), x);",
    cycles: &[("linked_list", "x && (x.next.next = x)"), ("tree", "x && (x.left = x)")],

    double: "function double(n) {\n  if (n == 2) { MISCHIEF }\n  return n * 2;\n}\n",
    mischief: &[
        ("throw new Error('no twos')", "panic"),
        ("JSON.parse('{')", "panic"),
        ("console.warn(require('fs').readFileSync(0)); process.stdout.write('4')", "pass"),
        ("return '4'", "wrong"),
        ("double(2)", "stack_overflow"),
        ("for (const all = []; ; ) all.push(new Array(1e5).fill(0))", "out_of_memory"),
        ("for (const all = []; ; ) all.push(new Uint8Array(1e6).fill(1))", "out_of_memory"),
        ("for (;;) console.log('x'.repeat(999))", "output_limit"),
        ("process.exit(0)", "crash"),
    ],
    endless_loop: "console.info('stuck'); for (;;);",
    nap: "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 450)",
    allocation: "globalThis.kept = [new Array(25_000).fill(n), new Int32Array(50_000)]",
    raises: (
        &["throw new RangeError('no')", "throw 'no'", "throw new (class extends TypeError {})()"],
        "panic",
    ),
    stumbles: &[
        "throw new Eror('no')",
        "null.x",
        "require('left-pad')",
        "atob('*')",
        "new URL('')",
        "structuredClone(double)",
        "BigInt(0.5)",
        "require('fs').readFileSync('')",
    ],
    unloadable: &[
        "require('no_such_module');",
        "throw new Error('no');",
        "import it from 'no_such_module';",
        "nowhere;",
    ],
    leaks: "let sum = 0; const double = (n) => (sum += n) * 2;",
    chatty: "function double(n) {
        process.stdout.write(`out${n} `);
        console.error(`err${n}`);
        return n == 2 ? 5 : n * 2;
    }",

    nodes: NodeSolutions {
        copies: [
            "function f(x, made = new Map()) {
                if (!x || made.has(x)) return x && made.get(x);
                made.set(x, new Node(x.val));
                for (const other of x.neighbors) made.get(x).neighbors.push(f(other, made));
                return made.get(x);
            }",
            "const f = (x) => x && new Node(x.val, x.neighbors);",
        ],
        picks: [
            "const f = (x, y) => y;",
            "const f = (x, y) => x;",
            "const f = (x, y) => ({ ...y });",
        ],
        second_of_y: "const f = (x, y) => y.next;",
        deletes: ["function f(x) { Object.assign(x, x.next); }", "function f(x) { x = x.next; }"],
        keeping_codec: "let kept = 0; const encode = (x) => ((kept = x), ''), decode = (_) => kept;",
        raw_codec: Some(
            "const encode = (x) => String.fromCharCode(0xd800 + x);
            const decode = (text) => text.charCodeAt(0) - 0xd800;",
        ),
        codec: "const encode = (x) => `${x}`, decode = (digits) => Number(digits) + ERROR;",
    },
    libraries: Some(Libraries {
        hide: "true",
        install: "npm install --silent --no-audit --no-fund",
        uses: &[
            ("const double = (n) => _.sum([n, n]);", "npm install lodash"),
            (
                "const { sum } = require('lodash'), double = (n) => sum([n, n]);",
                "npm install lodash",
            ),
            (
                "const double = (n) => new MinPriorityQueue().enqueue(n * 3).enqueue(n * 2).dequeue();",
                "npm install @datastructures-js/priority-queue",
            ),
            (
                "const double = (n) => new Queue([n]).front() * 2;",
                "npm install @datastructures-js/queue",
            ),
            (
                "const double = (n) => new Deque([n]).back() * 2;",
                "npm install @datastructures-js/deque",
            ),
            (
                "const double = (n) => new AvlTree().insert(n * 2).min().getValue();",
                "npm install @datastructures-js/binary-search-tree",
            ),
            (
                "const double = (n) => new MinHeap().insert(n * 3).insert(n * 2).root();",
                "npm install @datastructures-js/heap",
            ),
            (
                "const double = (n) => new Stack([n]).peek() * 2;",
                "npm install @datastructures-js/stack",
            ),
            (
                "const double = (n) => new LinkedList().insertFirst(n * 2).getValue();",
                "npm install @datastructures-js/linked-list",
            ),
            (
                "const double = (n) => new EnhancedSet([1, 2]).size * n;",
                "npm install @datastructures-js/set",
            ),
            (
                "const double = (n) => new Trie().insert('a').insert('b').wordsCount() * n;",
                "npm install @datastructures-js/trie",
            ),
            (
                "const double = (n) => new Graph().addVertex(1, n * 2).getVertexValue(1);",
                "npm install @datastructures-js/graph",
            ),
        ],
    }),
    debugger: Debugger {
        prompt: "debug> ",
        stopped: "> 2 ",
        print: "exec n + 776\n",
        resume: ["c\n", "Waiting for the debugger to disconnect"],
        quit: [".exit\n", ".exit\n"],
    },
    own_checks: checks![
        sources::a_program_that_does_not_work_counts_as_absent,
        a_librarys_error_is_placed_in_the_solution,
        empty_rows_are_not_an_empty_board,
        a_debuggers_small_stack_accuses_nobody,
    ],
};

fn a_librarys_error_is_placed_in_the_solution(javascript: &Language) {
    let folder = javascript.folder(DOUBLE, [javascript.on_two("JSON.parse('{')")]);
    folder.check().says("at solutions/c/s0.js:2, in double");
}

fn empty_rows_are_not_an_empty_board(javascript: &Language) {
    let challenge =
        "{function: create_board, params: {dimensions: list<int>}, returns: list<list<char>>,
        cases: [{input: [2, 2], expected: [[X, O], [O, X]]}, {input: [0, 4], expected: []},
            {input: [3, 0], expected: []}]}";
    let code = "function createBoard([rows, columns]) {
        return Array.from({ length: rows }, (_, row) =>
            Array.from({ length: columns }, (_, column) => 'XO'[(row + column) % 2]));
    }";
    javascript.gives(challenge, &[(code, "pass pass wrong")]).says("0 rows expected, 3 came");
}

#[cfg_attr(not(unix), expect(unused))]
fn a_debuggers_small_stack_accuses_nobody(javascript: &Language) {
    #[cfg(unix)]
    {
        let Debugger { prompt, resume: [resume, ended], quit, .. } = javascript.debugger;
        let deep = "const down = (left) => left && 1 + down(left - 1); down(200000);";
        let folder = javascript.folder(DOUBLE, [javascript.on_two(deep)]);
        let command = folder.command(&["run", "c::s0.js::2", "--debug"]);
        let mut terminal = crate::terminal::Terminal::start(command);
        terminal.shows(javascript.debugger.stopped).shows(prompt).types(resume).shows(ended);
        terminal.types(quit[0]).shows("pass  c::s0.js::2").exits(0);
    }
}
