//! Java as people commit it.

use crate::debugging::Debugger;
use crate::folder::{DOUBLE, Folder, Ran};
use crate::language::{Language, mapping};
use crate::nodes::NodeSolutions;
use crate::{checks, sources};

/// `double` is a keyword, so the function is `double_`.
pub const JAVA: Language = Language {
    name: "java",
    extension: "java",
    program: "javac",
    types: &[
        ("int", "BigInteger"),
        ("DIGITS", "new BigInteger(\"DIGITS\")"),
        ("float", "double"),
        ("bool", "boolean"),
        ("string", "String"),
        // A `char` cannot hold every character.
        ("char", "String"),
        ("list<list<char>>", "List<String[]>"),
        ("map<int>", "Map<String, Integer>"),
        ("map<optional<list<int>>>", "Map<String, List<BigInteger>>"),
        ("linked_list", "ListNode"),
        ("tree", "TreeNode"),
        ("cyclic_list", "ListNode"),
        ("random_list", "Node"),
        ("parent_tree", "Node"),
        ("next_tree", "Node"),
        ("next_levels", "Node"),
        ("nary_tree", "Node"),
        ("graph", "Node"),
    ],
    function: "class f { TYPE f(TYPE x) { return ANSWER; } }",
    echo_class: ["class Echo {\n", "TYPE NAME(TYPE x) { return x; }\n", "}"],

    forms: &[
        "class Solution { public int double_(int n) { return n * 2; } }",
        r#"/* public class Comment */ package week.one;
        import java.util.List;
        import org.junit.jupiter.api.*;
        import static org.junit.jupiter.api.Assertions.assertEquals;
        import week.common.TreeNode;
        public final class AnyName {
            @DisplayName("둘 (2)") @Test void two() { assertEquals(double_(1), "}"); }
            @ParameterizedTest @ValueSource(ints = {1, 2}) void all(int n) { assertEquals(n, n); }
            private static long double_(long n) { return n * "public class ".indexOf('b'); }
            public static void main(String[] args) { System.exit(1); }
        }"#,
        "import java.util.*;
        final class Solution { class Two { } int double_(int n) { return 0; } }
        class Two { static int two = 2; }
        // 두 번째 풀이
        class Solution { int double_(int n) { return n * Two.two; } }",
        "class Solution1 { int double_(int n) { return 0; } }
        class Solution2 { int double_(int n) { return n * 2; } class Part { int double_(int n) { return 0; } } }",
        "public class Member {
            class Attempt { public int double_(int n) { return 0; } }
            class Solution {
                private int double_(int n, int times) { return n * times; }
                public int double_(String digits) { return 0; }
                public int double_(int n) { return double_(n, 2); }
            }
        }",
    ],
    attempt: "class NAME { int double_(int n) { return n * TIMES; } }",
    tallies: &["public class Outer { class Tally {
        private int count;
        Tally() { }
        Tally(int start) { count = start; }
        void addOne() { count++; }
        int total() { return count; }
    } }"],
    sorts: [
        "class Solution { void f(int[] x) { Arrays.sort(x); } }",
        "class Solution { void f(int[] x) { Arrays.sort(x.clone()); } }",
    ],
    set_of_x: "class Solution { Set<Integer> f(Set<Integer> x) { return x; } }",
    recursions: &["class Solution {
        int f(int x) { return x == 0 ? 0 : 1 + Optional.of(x - 1).map(this::f).get(); }
    }"],
    greeting: (
        "class Solution { String greet(Optional<String> name) { return name.orElse(\"nobody\"); } }",
        "nobody",
    ),
    takeovers: &[
        "class Main {} class Json {} class Call {} class Object {} class System {} class Integer {}
        class kata {} class Pair {} class ArrayList {} class Thread {}",
    ],

    malformed: &[],
    lookalikes: None,
    shares_children: "class Solution {
        TreeNode f(TreeNode x) { if (x != null) x.right = f(x.left); return x; }
    }",
    cycles: &[
        ("linked_list", "x == null ? x : (x.next.next = x)"),
        ("tree", "x == null ? x : (x.left = x)"),
    ],

    double: "class Solution { int double_(int n) throws Exception {\n    if (n == 2) { MISCHIEF; }\n    return n * 2;\n} }\n",
    mischief: &[
        ("throw new IllegalStateException(\"no twos\")", "panic"),
        ("System.out.print(System.in.read()); System.out.close(); System.setOut(null)", "pass"),
        ("return 5", "wrong"),
        ("double_(2)", "stack_overflow"),
        (
            "var all = new ArrayList<long[]>(); while (true) all.add(new long[1 << 17])",
            "out_of_memory",
        ),
        ("while (true) System.out.println(\"x\".repeat(999))", "output_limit"),
        ("System.exit(0)", "crash"),
    ],
    endless_loop: "System.out.println(\"stuck\"); while (true)",
    nap: "Thread.sleep(450)",
    allocation: "Thread.holdsLock(new int[50_000 * n])",
    raises: (&["throw new Exception()", "throw new ArithmeticException(\"no\")"], "panic"),
    stumbles: &["if (1 / (n - 2) > 0) throw new Exception()", "Integer.parseInt(\"x\")"],
    unloadable: &["import no.such.Library;"],
    leaks: "class Solution { static int calls; int double_(int n) { return n * 2 * ++calls; } }",
    chatty: "class Solution { int double_(int n) {
        System.out.print(\"out\" + n + \" \");
        System.err.println(\"err\" + n);
        return n == 2 ? 5 : n * 2;
    } }",

    nodes: NodeSolutions {
        copies: [
            "class Solution {
                Map<Node, Node> made = new HashMap<>();
                Node f(Node x) {
                    if (x != null && made.putIfAbsent(x, new Node(x.val)) == null)
                        for (Node next : x.neighbors) made.get(x).neighbors.add(f(next));
                    return made.get(x);
                }
            }",
            "class Solution { Node f(Node x) { return x == null ? x : new Node(x.val, x.neighbors); } }",
        ],
        picks: [
            "class Solution { TreeNode f(TreeNode x, TreeNode y) { return y; } }",
            "class Solution { TreeNode f(TreeNode x, TreeNode y) { return x; } }",
            "class Solution { TreeNode f(TreeNode x, TreeNode y) { return new TreeNode(y.val); } }",
        ],
        second_of_y: "class Solution { ListNode f(ListNode x, ListNode y) { return y.next; } }",
        deletes: [
            "class Solution { void f(ListNode x) { x.val = x.next.val; x.next = x.next.next; } }",
            "class Solution { void f(ListNode x) { x = x.next; } }",
        ],
        keeping_codec: "class Codec {
            static int kept;
            String encode(int x) { kept = x; return new String(); }
            int decode(String text) { return kept; }
        }",
        raw_codec: Some("class Codec {
            String encode(int x) { return String.valueOf((char) (0xd800 + x)); }
            int decode(String text) { return text.charAt(0) - 0xd800; }
        }"),
        codec: "public class Codec {
            public String encode(int x) { return \"\" + x; }
            public int decode(String digits) { return Integer.parseInt(digits) + ERROR; }
        }",
    },
    libraries: None,
    debugger: Debugger {
        prompt: "solution[1] ",
        stopped: "line=2",
        print: "print n + 776\n",
        resume: ["cont\n", "The application exited"],
        quit: ["", "quit\n"],
    },
    own_checks: checks![
        sources::a_program_that_does_not_work_counts_as_absent,
        leetcodes_names_are_in_scope,
        a_file_may_have_its_own_nodes,
        a_type_that_cannot_hold_the_argument_is_named,
        errors_name_the_real_file,
        the_members_shell_changes_no_verdict,
    ],
};

fn leetcodes_names_are_in_scope(java: &Language) {
    let challenge = "{function: tally, params: {grid: list<list<char>>}, returns: list<char>,
        cases: [{input: [[a, b], [a]], expected: [a, b]}]}";
    let code = "class Solution { public List<Character> tally(char[][] grid) {
        Set<Pair<Character, Integer>> seen = new LinkedHashSet<>();
        for (char[] row : grid) for (char c : row) seen.add(new Pair<>(c, new AtomicInteger().get()));
        Function<Pair<Character, Integer>, Character> key = javafx.util.Pair::getKey;
        return seen.stream().map(key).collect(Collectors.toList());
    } }";
    java.passes(challenge, &[code]);
}

fn a_file_may_have_its_own_nodes(java: &Language) {
    let code = "class Solution {
        public class ListNode { private int val; ListNode next; ListNode(int x) { val = x; } }
        ListNode f(ListNode x) { x.next.next = new ListNode(x.val + 2); return x; }
    }";
    java.passes(&mapping("linked_list", &[("[1, 2]", "[1, 2, 3]")]), &[code]);
}

fn a_type_that_cannot_hold_the_argument_is_named(java: &Language) {
    let challenge = mapping("int", &[("1", "1"), ("4294967297", "1")]);
    let ran = java.gives(&challenge, &[("class S { int f(int x) { return x; } }", "pass wrong")]);
    ran.says("4294967297 does not fit `int`");
}

fn errors_name_the_real_file(_: &Language) {
    let folder = Folder::with(DOUBLE)
        .solution("é1.java", "class Solution { int double_(int n) { return m; } }")
        .solution("two.java", "class Solution { int double_(int n, int m) { return m; } }")
        .solution(
            "table.java",
            "class Solution {\nstatic int[] all = new int[-1];\nvoid double_(int n) {} }",
        );
    (folder.check())
        .explains("é1.java", "solutions/c/é1.java:1: error: cannot find symbol\nclass Solution")
        .explains("é1.java", &format!("\n{}^", " ".repeat(45)))
        .explains("two.java", "`double_` takes 2 argument(s), but the challenge gives 1")
        .explains("table.java", "NegativeArraySizeException: -1\nat solutions/c/table.java:2");
}

fn the_members_shell_changes_no_verdict(java: &Language) {
    let code = "class Solution { String f(String x) { return String.format(\"é%.1f\", 0.5); } }";
    let folder = java.folder(&mapping("string", &[("a", "é0.5")]), [code]);
    let shell =
        [("LC_ALL", "C"), ("_JAVA_OPTIONS", "-Duser.language=de"), ("JDK_JAVAC_OPTIONS", "-bad")];
    Ran::of(folder.command(&["check", "--strict"]).envs(shell)).exits(0);
}
