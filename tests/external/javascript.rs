//! JavaScript as its authors write it.

use crate::Test;
use crate::folder::DOUBLE;
use crate::languages::Language;

pub const JAVASCRIPT: Language = Language {
    name: "javascript",
    needs: &["node"],
    extension: "js",
    double: "function double(n) {\n  if (n == 2) { MISCHIEF }\n  return n * 2;\n}\n",
    mischief: &[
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
    function: "const f = (x) => ANSWER;",
    depth_of_x: "x && 1 + f(x - 1)",
    knots: ["(x.next.next = x)", "(x.left = x)"],
    set_of_x: "new Set(x)",
    echo_class: ["class Echo {", "NAME(x) { return x; }", "}"],
    raises: &[
        "throw new RangeError('no')",
        "throw 'no'",
        "throw new (class extends TypeError {})()",
    ],
    stumbles: &["throw new Eror('no')", "null.x", "require('left-pad')"],
};

pub fn tests() -> Vec<Test> {
    vec![
        JAVASCRIPT.test("leetcodes_forms_work_unchanged", leetcodes_forms),
        JAVASCRIPT.test("a_prototype_class_works", prototype_class),
        JAVASCRIPT.test("empty_rows_are_not_an_empty_board", empty_rows),
    ]
}

fn leetcodes_forms() {
    let forms = [
        "/** @param {number} n */\nvar double = function (n) { return n * 2; };",
        "'use strict';\nlet double = (n) => n * 2;\nmodule.exports = { double };",
        "exports.double = (n) => n * 2;",
        "export function double(n) { return n * 2; }",
        "function double(n) { return n * 2; }\nexport { double };",
        "function double(n) { return n * 2; }\nif (require.main === module) process.exit(1);",
        "class Solution { double(n) { return this.sum(n, n); } sum(a, b) { return a + b; } }",
    ];
    JAVASCRIPT.gives(DOUBLE, &forms.map(|code| (code, "pass pass pass")));
    let leaks = "let sum = 0; const double = (n) => (sum += n) * 2;";
    JAVASCRIPT.gives(DOUBLE, &[(leaks, "pass leaked_state leaked_state")]);
}

fn prototype_class() {
    let challenge =
        "{class: Tally, params: {start: int}, methods: {add_one: , total: {returns: int}},
        cases: [{input: 4, calls: [{call: add_one}, {call: total, expected: 5}]}]}";
    let code = "var Tally = function (start) { this.count = start; };
        Tally.prototype.addOne = function () { this.count++; };
        Tally.prototype.total = function () { return this.count; };";
    JAVASCRIPT
        .gives(challenge, &[(code, "pass"), (&code.replace("addOne", "add"), "compile_error")]);
}

fn empty_rows() {
    let challenge =
        "{function: create_board, params: {dimensions: list<int>}, returns: list<list<char>>,
        cases: [{input: [2, 2], expected: [[X, O], [O, X]]}, {input: [0, 4], expected: []},
            {input: [3, 0], expected: []}]}";
    let code = "function createBoard([rows, columns]) {
        return Array.from({ length: rows }, (_, row) =>
            Array.from({ length: columns }, (_, column) => 'XO'[(row + column) % 2]));
    }";
    JAVASCRIPT.gives(challenge, &[(code, "pass pass wrong")]).says("0 rows expected, 3 came");
}
