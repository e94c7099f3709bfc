//! C++ as people paste it. `double` is a keyword there, so the function is `Double`.

use crate::checks;
use crate::debugging::GDB;
use crate::folder::DOUBLE;
use crate::language::{Language, mapping};
use crate::nodes::NodeSolutions;
use crate::sources;

pub const CPP: Language = Language {
    name: "cpp",
    extension: "cpp",
    program: "g++",
    types: &[
        ("int", "__int128"),
        ("float", "double"),
        ("bool", "bool"),
        ("string", "string"),
        ("char", "char32_t"),
        ("list<list<char>>", "vector<vector<char32_t>>"),
        ("map<int>", "unordered_map<string, int>"),
        ("map<optional<list<int>>>", "map<string, optional<vector<__int128>>>"),
        ("linked_list", "ListNode*"),
        ("tree", "TreeNode*"),
        ("cyclic_list", "ListNode*"),
        ("random_list", "Node*"),
        ("parent_tree", "Node*"),
        ("next_tree", "Node*"),
        ("next_levels", "Node*"),
        ("nary_tree", "Node*"),
        ("graph", "Node*"),
    ],
    function: "TYPE f(TYPE x) { return ANSWER; }",
    echo_class: ["struct Echo {", "TYPE NAME(TYPE x) { return x; }\n", "};"],

    forms: &[
        "int Double(int n) { return n * 2; }",
        "#include <bits/stdc++.h>
        using namespace std;
        static const int fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();
        struct ListNode { long other; };
        class Solution {
            using ll = long long;
            int Double(int n, int times) { return n * times; }
            int Double(string digits) { return 0; }
        public:
            ll Double(ll n) { return Double(n, 2); }
        };
        int main() { abort(); } // No newline follows.",
        "#define int long long
        struct Solution { static int double_(const int& n, int times = 2) noexcept; };
        int Solution::double_(const int& n, int times) noexcept { return n * times; }
        signed main() {}",
        "struct Part { int size() { return 0; } };
        class Solution { public: Solution() {} int Double(int n); };
        int Solution::Double(int n) { return Part().size(); }
        struct Part { int times = 2; };
        class Solution { public: int Double(int n) { return n * Part().times; } };
        #if 1
        struct Chosen {};
        #else
        struct Chosen {};
        #endif
        Chosen chosen;",
        "int same(int n) { return n; }
        struct Solution1 { int Double(int n) { return 0; } };
        struct Solution2 { int Double(int n) { return same(n) * 2; } };",
        // It links only once it is optimised.
        "class Solution {
            static const int MOST = 99;
        public:
            auto Double(auto n) const { return min(n * 2, MOST); }
        };",
        "int Double(int n) {
            mt19937 random(1);
            auto add = [&](this auto&& add, int left) { if (left == 0) return n; return add(left - 1) + 1; };
            return add(n) + __lg(__gcd(2, 3));
        }",
    ],
    attempt: "class NAME { public: int Double(int n) { return n * TIMES; } };",
    tallies: &[
        "class Tally {
            int count;
        public:
            Tally(int start) : count{start} {}
            void addOne() { ++count; }
            int total() const { return count; }
        };",
        "struct Tally {
            const long& start;
            int added = 0;
            Tally() = delete;
            explicit Tally(const long& start) : start(start) {}
            Tally& add_one() { ++added; return *this; }
            long total() { return start + added; }
        };",
    ],
    sorts: ["void f(vector<int>& x) { ranges::sort(x); }", "void f(vector<int> x) { ranges::sort(x); }"],
    set_of_x: "unordered_set<int> f(set<int>& x) { return {x.begin(), x.end()}; }",
    recursions: &[
        "int f(int x) { return x == 0 ? 0 : 1 + f(x - 1); }",
        "int f(int x) {
            function<int(int)> down = [&](int n) { return n == 0 ? 0 : 1 + down(n - 1); };
            return down(x);
        }",
    ],
    greeting: ("string greet(optional<string> name) { return name.value_or(\"nobody\"); }", "nobody"),
    takeovers: &["struct Data; struct Call; struct Node {}; int reply, setup, given, found, live, peak;
        template <class T> T item(T, int); template <class T> void write(T); template <class T> void bind(T);
        #define value !
        #define result !
        #define object !
        #define int long long"],

    malformed: &[],
    lookalikes: None,
    shares_children: "TreeNode* f(TreeNode* x) { if (x) x->right = f(x->left); return x; }",
    cycles: &[("linked_list", "x ? x->next->next = x : x"), ("tree", "x ? x->left = x : x")],

    double: "int Double(int n) {\n    if (n == 2) { MISCHIEF; }\n    return n * 2;\n}\n",
    mischief: &[
        ("throw runtime_error(\"no twos\")", "panic"),
        ("assert(getchar() == EOF); new int[9]", "pass"),
        ("return 5", "wrong"),
        ("struct S { static int f(volatile int n) { return f(n + 1) + n; } }; return S::f(0)", "stack_overflow"),
        ("list<string> all; for (;;) all.emplace_back(1 << 20, 'x')", "out_of_memory"),
        ("for (;;) printf(\"%999d\", n)", "output_limit"),
        ("exit(0)", "crash"),
    ],
    endless_loop: "ios::sync_with_stdio(false); cout << \"stuck\"; for (volatile int on = 1; on;)",
    nap: "this_thread::sleep_for(450ms)",
    allocation: "static vector<int> kept; kept = vector<int>(100000, n)",
    raises: (&["throw invalid_argument(\"no\")", "throw \"no\""], "panic"),
    stumbles: &["stoi(\"x\")"],
    unloadable: &["#include <no_such_header>"],
    leaks: "int calls; int Double(int n) { return n * 2 * ++calls; }",
    chatty: "int Double(int n) {
        cout << \"out\" << n << ' ';
        fprintf(stderr, \"err%d\\n\", n);
        printf(\"raw\\xff\");
        return n == 2 ? 5 : n * 2;
    }",

    nodes: NodeSolutions {
        copies: [
            "class Node {
            public:
                int val;
                vector<Node*> neighbors;
                Node(int val) : val(val) {}
            };
            struct Solution {
                map<Node*, Node*> made{{nullptr, nullptr}};
                Node* f(Node* x) {
                    if (made.count(x)) return made[x];
                    Node* copy = made[x] = new Node(x->val);
                    for (Node* other : x->neighbors) copy->neighbors.push_back(f(other));
                    return copy;
                }
            };",
            "Node* f(Node* x) { return x ? new Node(1, x->neighbors) : x; }",
        ],
        picks: [
            "TreeNode* f(TreeNode* x, TreeNode* y) { return y; }",
            "TreeNode* f(TreeNode* x, TreeNode* y) { return x; }",
            "TreeNode* f(TreeNode* x, TreeNode* y) { return new TreeNode(y->val); }",
        ],
        second_of_y: "ListNode* f(ListNode* x, ListNode* y) { return y->next; }",
        deletes: [
            "void f(ListNode* x) { ListNode* next = x->next; *x = *next; delete next; }",
            "void f(ListNode* x) {}",
        ],
        keeping_codec: "int kept;
            string encode(int x) { kept = x; return {}; }
            int decode(string) { return kept; }",
        raw_codec: Some("string encode(int x) { return {char(-x), 0, 'a'}; }
            int decode(string bytes) { return bytes.size() == 3 ? -bytes[0] : 0; }"),
        codec: "struct Codec {
            string encode(int x) { return to_string(x); }
            int decode(string digits) { return stoi(digits) + ERROR; }
        };",
    },
    libraries: None,
    debugger: GDB,
    own_checks: checks![
        sources::a_program_that_does_not_work_counts_as_absent,
        undefined_behaviour_fails_with_its_line,
        a_lambda_may_use_arrays_of_variable_length,
        debugging::stops_at_a_fault,
        debugging::a_signal_is_a_failure,
        a_deleted_node_is_no_answer,
        the_standard_streams_may_be_reopened,
        gccs_own_functions_are_in_scope,
        maps_and_sets_work_with_their_checks,
        an_argument_must_fit_its_type,
        errors_name_only_the_solutions_own_lines,
        any_value_fits_the_stubs_variant,
        a_solution_that_leaks_is_timed_without_sanitizers,
        an_argument_is_freed_off_the_clock,
        the_c_librarys_memory_is_counted,
    ],
};

/// Whatever `overflow` says: LeetCode's judge reports it too.
fn undefined_behaviour_fails_with_its_line(cpp: &Language) {
    let faults = [
        ("return INT_MAX - 2 + n * n", "signed integer overflow: "),
        ("vector<int> v(2); v.reserve(9); return v[n]", "index out of bounds"),
        ("int* p = new int[2]; return p[n]", "read out of bounds"),
        ("vector<int> v(2); v.reserve(9); return *v.end()", "read out of bounds"),
        ("map<int, int> m{{1, 1}}; return m.find(n)->second", "at solutions"),
        ("set<int> s; return *s.begin()", "at solutions"),
        ("unordered_map<int, int> m; return m.find(n)->second", "null pointer"),
        ("ListNode last; return last.next->val", "null pointer"),
        ("return vector<int>(2).at(n)", "an exception: vector"),
    ];
    let [start, end] = ["int Double(int n) {", "return n * 2; }"];
    let lines =
        faults.iter().zip(0..).map(|((code, _), i)| format!("if (i == {i}) {{ {code}; }}\n"));
    let code = format!("{start} int i = n; n = 2;\n{}{end}", String::from_iter(lines));
    let cases = (0..=faults.len()).map(|i| format!("{{input: {i}, expected: 4}}, "));
    let challenge = format!(
        "{{function: double, params: {{n: int}}, returns: int, overflow: wrap, cases: [{}]}}",
        String::from_iter(cases)
    );
    let json = cpp.gives(&challenge, &[(code, "panic ".repeat(faults.len()) + "pass")]).json();
    for (index, (_, message)) in faults.iter().enumerate() {
        let detail = json["results"][index]["detail"].as_str().unwrap();
        let place = format!("at solutions/c/s0.cpp:{}", index + 2);
        assert!(detail.contains(message) && detail.contains(&place), "{detail}");
    }
}

fn a_lambda_may_use_arrays_of_variable_length(cpp: &Language) {
    let code = "int Double(int n) {
        long long memo[n + 1][n][2], ones[n];
        vector<int> lists[n];
        memset(memo, -1, sizeof memo);
        fill(ones, ones + n, sizeof(ones) / n / 8);
        auto sum = [&](this auto&& sum, int i) -> int {
            if (i == 0) return memo[n][n - 1][1] + 1;
            return memo[i - 1][n == 3 ? n : 0][0] = sum(i - 1) + 2 * ones[i - 1] + lists[0].size();
        };
        return sum(n);
    }";
    cpp.gives(DOUBLE, &[(code, "pass pass panic")]).says("out of bounds").says("s0.cpp:8");
}

fn the_standard_streams_may_be_reopened(cpp: &Language) {
    let reopen = r#"freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);"#;
    let codes = [
        format!("int first = [] {{ {reopen} return 0; }}();\n{}", cpp.on_two("puts(\"2\")")),
        cpp.on_two(&format!("{reopen} cout << n; fclose(stdout)")),
        format!("#ifndef ONLINE_JUDGE\n#include \"local.h\"\n#endif\n{}", cpp.forms[0]),
    ];
    cpp.passes(DOUBLE, &codes);
}

/// Clang's library lacks them.
fn gccs_own_functions_are_in_scope(cpp: &Language) {
    let codes = [
        "int Double(int n) { int gcd = __gcd(4 * n, 6 * n); return gcd * std::__lg(2LL); }",
        "struct Solution {
            int gcd(int a, int b) { return __gcd(a, b); }
            int Double(int n) { return gcd(4 * n, 6 * n) * std::__gcd(2, 3); }
        };",
    ];
    cpp.passes(DOUBLE, &codes);
}

fn maps_and_sets_work_with_their_checks(cpp: &Language) {
    let code = "struct Trie { map<char, Trie> next; };
    int Double(int n) {
        Trie trie;
        trie.next['a'].next['b'];
        multiset<string> words{\"a\", \"b\", \"b\"}, others{\"c\"};
        others = words;
        words.insert(words.end(), others.extract(\"a\"));
        words.merge(others);
        words.erase(prev(words.end()));
        vector<size_t> sizes;
        for (const string& word : words) sizes.push_back(word.size());
        return n * (sizes.size() - words.count(\"a\") - Trie(trie).next.size());
    }";
    cpp.passes(DOUBLE, &[code]);
}

fn a_deleted_node_is_no_answer(cpp: &Language) {
    let code = "ListNode* f(ListNode* x) { delete x->next; return x; }";
    let challenge = mapping("linked_list", &[("[1, 2]", "[1, 2]"), ("[1]", "[1]")]);
    cpp.gives(&challenge, &[(code, "panic pass")])
        .says("heap-use-after-free")
        .says("in the answer");
}

fn an_argument_must_fit_its_type(cpp: &Language) {
    let cases = ["2147483647", "2147483648", "-2147483648", "-2147483649"].map(|n| (n, n));
    cpp.gives(&mapping("int", &cases), &[("int f(int x) { return x; }", "pass wrong pass wrong")])
        .says("it is 2147483648, and the type needs a signed 32-bit integer");
}

fn errors_name_only_the_solutions_own_lines(cpp: &Language) {
    let errors = [
        ("struct Solution {\n int Double(int n) { return m; }\n}", "s0.cpp:2:"),
        ("class Solution {\n int Double(int n) { return n; }\n};", "s1.cpp:2: `Double` is private"),
        ("int Double(stack<int> n) { return 0; }", "no type of a challenge stands for this"),
    ];
    let failed = ["compile_error"; 3].join(" ");
    let mut ran = cpp.gives(DOUBLE, &errors.map(|(code, _)| (code, &failed))).omits("kata_glue");
    for (index, (_, message)) in errors.iter().enumerate() {
        ran = ran.explains(&format!("s{index}.cpp"), message);
    }
}

fn any_value_fits_the_stubs_variant(cpp: &Language) {
    let value = "[null, true, 1, 1.5, a, {b: [2]}]";
    let folder = cpp.folder(&mapping("any", &[(value, value)]), [""; 0]);
    folder.kata(&["new", "solution", "c", "s", "--lang", "cpp"]).exits(0);
    let stub = folder.read("solutions/c/s.cpp");
    folder.write("solutions/c/s.cpp", stub.replace("assert(!\"not implemented\")", "return x"));
    folder.check().gives("s.cpp", "pass");
}

fn a_solution_that_leaks_is_timed_without_sanitizers(cpp: &Language) {
    let challenge = mapping("linked_list", &[("[1]", "[1]")])
        + "constraints: |\n  1 <= x.length <= 64\n  0 <= x[i] <= 9";
    let code = "ListNode* f(ListNode* x) {
        if (!x) return x;
        ListNode* copy = new ListNode(x->val, f(x->next));
        delete x;
        return copy;
    }";
    let args = ["compare", "c", "--time", "300ms", "--format", "json"];
    let json = cpp.folder(&challenge, [code]).kata(&args).exits(0).json();
    let points = json["solutions"][0]["points"].as_array().unwrap();
    assert!(!points.is_empty() && points.iter().all(|it| it["allocations"] == it["n"]), "{json}");
}

fn the_c_librarys_memory_is_counted(cpp: &Language) {
    let code = "#include <stdlib.h>
    #include <memory_resource>
    int Double(int n) {
        mt19937 random(n);
        void* grown = realloc(std::malloc(1), 50000);
        unique_ptr<void, decltype(&free)> cleared(calloc(500, 100), free);
        std::free(grown);
        return n * 2;
    }";
    let args = ["compare", "c", "--time", "1ms", "--format", "json"];
    let json = cpp.folder(DOUBLE, [code]).kata(&args).exits(0).json();
    let peak = json["solutions"][0]["points"][0]["peak_bytes"].as_u64();
    assert!(peak.is_some_and(|peak| (100_000..140_000).contains(&peak)), "{json}");
}

/// The argument's destructor counts itself, and the clock that the solution supplies shows that
/// count. So no real time is measured.
fn an_argument_is_freed_off_the_clock(cpp: &Language) {
    let challenge = "function: f\nparams: {x: list<int>}\nreturns: int
cases: [{input: [1], expected: 1}]\nconstraints: |\n  1 <= x.length <= 8\n  0 <= x[i] <= 9";
    let code = "long ticks;
    extern \"C\" int clock_gettime(clockid_t, timespec* time) noexcept {
        *time = {ticks / 1000000000, ticks % 1000000000};
        return 0;
    }
    struct Items : vector<int> {
        using vector::vector;
        Items(Items&&) = default;
        ~Items() { ticks += 1000000; }
    };
    int f(Items x) { ticks += 1000; return x.size(); }";
    let args = ["compare", "c", "--time", "300ms", "--format", "json"];
    let json = cpp.folder(challenge, [code]).kata(&args).exits(0).json();
    let points = json["solutions"][0]["points"].as_array().unwrap();
    // It may be less, where `compare` takes out the time that other programs had the processor.
    let is_the_calls_own = |it: &serde_json::Value| it["nanos"].as_f64().unwrap() <= 1000.0;
    assert!(!points.is_empty() && points.iter().all(is_the_calls_own), "{json}");
}

/// A check in a module of this name is ignored where there is no debugger.
mod debugging {
    use super::*;

    #[cfg_attr(not(unix), expect(unused))]
    pub fn stops_at_a_fault(cpp: &Language) {
        #[cfg(unix)]
        {
            let folder = cpp.folder(DOUBLE, [cpp.on_two("return vector<int>(1)[n]")]);
            let command = folder.command(&["run", "c::s0.cpp::2", "--debug"]);
            let mut terminal = crate::terminal::Terminal::start(command);
            terminal.shows(GDB.prompt).types("c\n").shows("index out of bounds");
            terminal.shows(GDB.prompt).types("set height 0\nbt\n").shows("s0.cpp:2");
            terminal.shows(GDB.prompt).types(GDB.quit[1]);
            terminal.shows("double(n: 2)").shows("s0.cpp:2").exits(1);
        }
    }

    #[cfg_attr(not(unix), expect(unused))]
    pub fn a_signal_is_a_failure(cpp: &Language) {
        #[cfg(unix)]
        {
            let folder = cpp.folder(DOUBLE, [cpp.on_two("ListNode last; return last.next->val")]);
            let command = folder.command(&["run", "c::s0.cpp::2", "--debug"]);
            let mut terminal = crate::terminal::Terminal::start(command);
            terminal.shows(GDB.prompt).types("c\n").shows("SIGSEGV");
            terminal.shows(GDB.prompt).types(GDB.quit[1]);
            terminal.shows("use of a null pointer").exits(1);
        }
    }
}
