//! Go as people commit it.

use crate::debugging::Debugger;
use crate::folder::{DOUBLE, Ran};
use crate::language::{Language, mapping};
use crate::nodes::NodeSolutions;
use crate::{checks, sources};

pub const GO: Language = Language {
    name: "go",
    extension: "go",
    program: "go",
    types: &[
        ("int", "*big.Int"),
        ("DIGITS", "big.NewInt(DIGITS)"),
        ("float", "float64"),
        ("bool", "bool"),
        ("string", "string"),
        ("char", "rune"),
        ("list<list<char>>", "[][]rune"),
        ("map<int>", "map[string]int"),
        ("map<optional<list<int>>>", "map[string][]*big.Int"),
        ("linked_list", "*ListNode"),
        ("tree", "*TreeNode"),
        ("cyclic_list", "*ListNode"),
        ("random_list", "*Node"),
        ("parent_tree", "*Node"),
        ("next_tree", "*Node"),
        ("next_levels", "*Node"),
        ("nary_tree", "*Node"),
        ("graph", "*Node"),
    ],
    function: "func f(x TYPE) TYPE { return ANSWER }",
    echo_class: ["type Echo struct{}\n", "func (Echo) NAME(x TYPE) TYPE { return x }\n", ""],

    forms: &[
        "func double(n int) int { return n * 2 }",
        r#"//go:build ignore

        package main
        import "os"
        import (
            "fmt" // Unused.
            m "math"
            "testing"
            "github.com/stretchr/testify/assert"
        )
        func main() { os.Exit(1) }
        func Double(n int64) (twice int64) { return n * int64(m.Sqrt(4)) }
        func TestDouble(t *testing.T) { assert.Equal(t, Double(1), "}") }"#,
        "var two int
        func init() { two++ }
        func double(n, m int) int { return strings.Count(\"\", \"\") }
        // 두 번째 풀이
        func double(n int) int { return n * two }
        func init() { two++ }",
        "type Solution struct{ two int }
        func Constructor() *Solution { return &Solution{2} }
        func (s Solution) double(n int) int { return n * s.two }",
        // Of these only `slices` and `strconv` are packages.
        "import \"sort\"
        type box struct{ N int }
        var heap = box{2}
        func double(n int) int {
            list, sort, utils := box{n}, box{0}, box{0}
            for range 1 { n, _ = strconv.Atoi(strconv.Itoa(slices.Max([]int{list.N, sort.N, utils.N}))) }
            return n * heap.N
        }",
    ],
    attempt: "type NAME struct{}\nfunc (NAME) double(n int) int { return n * TIMES }",
    tallies: &[
        "type Tally struct{ count int }
        func Constructor(start int) Tally { return Tally{start} }
        func (this *Tally) AddOne() { this.count++ }
        func (this Tally) total() int { return this.count }",
        "type Tally []int
        func NewTally(start int) (*Tally, error) { return &Tally{start}, nil }
        func (t Tally) AddOne() { t[0]++ }
        func (t Tally) Total() int { return t[0] }",
    ],
    sorts: ["func f(x []int) { sort.Ints(x) }", "func f(x []int) { sort.Ints(slices.Clone(x)) }"],
    set_of_x: "func f(x []int) map[int]bool { return map[int]bool{x[0]: true, x[1]: true, 9: false} }",
    recursions: &["func f(x int) int { if x == 0 { return 0 }; return 1 + f(x-1) }"],
    greeting: (
        "func greet(name *string) string { if name == nil { return \"nobody\" }; return *name }",
        "nobody",
    ),
    takeovers: &[
        "var driver, reflect, os, main, nil, true, any, len, new int",
        "func Entries() {}\nfunc Serve() {}\ntype error int\nfunc panic() {}",
        "func init() { os.Args = nil }",
    ],

    malformed: &[],
    lookalikes: None,
    shares_children: "func f(x *TreeNode) *TreeNode { if x != nil { x.Right = f(x.Left) }; return x }",
    cycles: &[
        ("linked_list", "func() *ListNode { if x != nil { x.Next.Next = x }; return x }()"),
        ("tree", "func() *TreeNode { if x != nil { x.Left = x }; return x }()"),
    ],

    double: "func double(n int) (int, error) {\n    if n == 2 { MISCHIEF }\n    return n * 2, nil\n}\n",
    mischief: &[
        ("panic(\"no twos\")", "panic"),
        ("fmt.Print(fmt.Scan(&n)); os.Stdout.Close()", "pass"),
        ("return 5, nil", "wrong"),
        ("double(2)", "stack_overflow"),
        ("var all [][]int; for { all = append(all, make([]int, 1<<17)) }", "out_of_memory"),
        ("for { fmt.Printf(\"%999d\", n) }", "output_limit"),
        ("os.Exit(0)", "crash"),
        ("go panic(\"elsewhere\"); select {}", "crash"),
    ],
    endless_loop: "fmt.Println(\"stuck\"); for {}",
    nap: "time.Sleep(450 * time.Millisecond)",
    allocation: "runtime.KeepAlive(make([]int32, 50_000*n))",
    raises: (&["return 0, errors.New(\"no\")"], "wrong"),
    stumbles: &["panic(errors.New(\"no\"))", "n = []int{}[n]"],
    unloadable: &["import _ \"example.invalid/library\"", "var first = []int{}[len(os.Args)]"],
    leaks: "var calls int\nfunc double(n int) int { calls++; return n * 2 * calls }",
    chatty: "func double(n int) int {
        fmt.Printf(\"out%d \", n)
        println(fmt.Sprint(\"err\", n))
        if n == 2 { return 5 }
        return n * 2
    }",

    nodes: NodeSolutions {
        copies: [
            "func f(x *Node) *Node { return clone(x, map[*Node]*Node{nil: nil}) }
            func clone(x *Node, made map[*Node]*Node) *Node {
                if _, is := made[x]; !is {
                    made[x] = &Node{Val: x.Val}
                    for _, next := range x.Neighbors {
                        made[x].Neighbors = append(made[x].Neighbors, clone(next, made))
                    }
                }
                return made[x]
            }",
            "func f(x *Node) *Node { if x == nil { return x }; return &Node{x.Val, x.Neighbors} }",
        ],
        picks: [
            "func f(x, y *TreeNode) *TreeNode { return y }",
            "func f(x, y *TreeNode) *TreeNode { return x }",
            "func f(x, y *TreeNode) *TreeNode { return &TreeNode{Val: y.Val} }",
        ],
        second_of_y: "func f(x, y *ListNode) *ListNode { return y.Next }",
        deletes: ["func f(x *ListNode) { *x = *x.Next }", "func f(x *ListNode) { x = x.Next }"],
        keeping_codec: "var kept int
            func encode(x int) (text string) { kept = x; return }
            func decode(string) int { return kept }",
        raw_codec: Some("func encode(x int) string { return string([]byte{byte(200 + x)}) + `é` }
            func decode(text string) int { return int(text[0]) - 197 - len(text) }"),
        codec: "type Codec struct{}
            func Constructor() Codec { return Codec{} }
            func (this *Codec) encode(x int) string { return strconv.Itoa(x) }
            func (this *Codec) decode(digits string) int { x, _ := strconv.Atoi(digits); return x + ERROR }",
    },
    libraries: None,
    debugger: Debugger {
        prompt: "(dlv) ",
        stopped: "func double(n int)",
        print: "p n + 776\n",
        resume: ["c\n", "has exited with status 0"],
        quit: ["q\n", "q\n"],
    },
    own_checks: checks![
        sources::a_program_that_does_not_work_counts_as_absent,
        bytes_are_characters_and_nil_is_empty,
        a_file_may_have_its_own_nodes,
        a_type_that_cannot_hold_the_argument_is_named,
        errors_name_the_real_file,
        the_members_shell_changes_no_verdict,
        the_runtimes_own_frames_are_not_shown,
        gods_comes_from_the_module_cache,
        gods_may_be_vendored,
    ],
};

fn bytes_are_characters_and_nil_is_empty(go: &Language) {
    let code = "func f(x []byte) (rest []byte) { return append(rest, x[1:]...) }";
    go.passes(&mapping("list<char>", &[("[a, b]", "[b]"), ("[a]", "[]")]), &[code]);
    let halved = go.returning("string", "x[:1]");
    go.gives(&mapping("string", &[("ab", "a"), ("é", "\"\\uFFFD\"")]), &[(halved, "pass wrong")]);
}

fn a_file_may_have_its_own_nodes(go: &Language) {
    let code = "type (
        ListNode struct { next *ListNode; val int64 }
    )
    func f(x *ListNode) *ListNode { x.next.next = &ListNode{nil, x.val + 2}; return x }";
    go.passes(&mapping("linked_list", &[("[1, 2]", "[1, 2, 3]")]), &[code]);
}

fn a_type_that_cannot_hold_the_argument_is_named(go: &Language) {
    let challenge = mapping("int", &[("1", "1"), ("257", "1")]);
    let ran = go.gives(&challenge, &[("func f(x int8) int8 { return x }", "pass wrong")]);
    ran.says("257 does not fit `int8`");
}

fn errors_name_the_real_file(go: &Language) {
    let codes = [
        "package a\nimport \"fmt\"\nfunc double(n int) int { fmt.Print(); return m }",
        "\nfunc double(n, m int) int { return m }",
    ];
    (go.folder(DOUBLE, codes).check())
        .explains("s0.go", "solutions/c/s0.go:3:46: undefined: m")
        .explains("s1.go", "solutions/c/s1.go:2: `double` takes 2 argument(s)")
        .omits("kata é");
}

fn the_members_shell_changes_no_verdict(go: &Language) {
    let folder = go.folder(DOUBLE, [go.forms[0]]).file("settings", "GOARCH=mips\n");
    let shell =
        [("GOOS", "plan9"), ("GOFLAGS", "-bad"), ("GO111MODULE", "off"), ("GOWORK", "/none")];
    let mut check = folder.command(&["check", "--strict"]);
    Ran::of(check.envs(shell).env("GOENV", folder.path("settings"))).exits(0);
}

fn the_runtimes_own_frames_are_not_shown(go: &Language) {
    let folder = go.folder(DOUBLE, [go.on_two("println(\"mine\"); n = make([]int, n<<43)[n]")]);
    folder.kata(&["check"]).exits(1).says("out_of_memory").says("mine").omits("goroutine");
}

/// The cache is laid out as `go mod download` leaves it, with a stand-in for the library.
fn gods_comes_from_the_module_cache(go: &Language) {
    let folder = go.folder(DOUBLE, ["func double(n int) int { return treemap.Twice(n) }"]);
    let check = || Ran::of(folder.command(&["check"]).env("GOMODCACHE", folder.path("modules")));
    check().exits(1).says("go mod download github.com/emirpasic/gods@v1.18.1");

    let (gods, manifest) = ("github.com/emirpasic/gods", "module github.com/emirpasic/gods\n");
    let code = "package treemap\nfunc Twice(n int) int { return n * 2 }";
    folder.write(&format!("modules/{gods}@v1.18.1/go.mod"), manifest);
    folder.write(&format!("modules/{gods}@v1.18.1/maps/treemap/treemap.go"), code);
    folder.write(&format!("modules/cache/download/{gods}/@v/v1.18.1.mod"), manifest);
    let hash = format!("h1:{}=", "A".repeat(43));
    folder.write(&format!("modules/cache/download/{gods}/@v/v1.18.1.ziphash"), hash);
    check().exits(0);
}

fn gods_may_be_vendored(go: &Language) {
    let gods = "vendor/github.com/emirpasic/gods";
    let codes = ["treemap.Twice(n)", "treemap.Times[int](n, 2)"];
    let files = [
        ("containers/a.go", "package containers"),
        ("maps/treemap/a.go", "package treemap\nfunc Twice(n int) int { return n * 2 }"),
        ("v2/containers/a.go", "package containers"),
        ("v2/maps/treemap/a.go", "package treemap\nfunc Times[T int](a, b T) T { return a * b }"),
    ];
    let codes = codes.map(|answer| format!("func double(n int) int {{ return {answer} }}"));
    let folder = go.folder(DOUBLE, codes);
    files.iter().for_each(|(path, code)| folder.write(&format!("{gods}/{path}"), code));
    folder.kata(&["check", "--strict"]).exits(0);
}
