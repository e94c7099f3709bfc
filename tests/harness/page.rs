//! The pages of `kata site` and of `kata compare --format html`, as a browser builds them.

use std::process::Command;

use serde_json::{Value as Json, json};

use crate::folder::{DOUBLE, Folder, Ran};

const TRAP: &str = "<script>document.title = 'run'</script><img src=x>";

/// The document at `page`, a path in the folder, after its scripts have run.
fn in_a_browser(folder: &Folder, page: &str) -> String {
    let flags = "--headless --disable-gpu --no-first-run --disable-background-networking \
        --disable-component-update --disable-sync --allow-file-access-from-files --dump-dom \
        --virtual-time-budget=60000";
    let mut chromium = Command::new("chromium");
    chromium.args(flags.split(' '));
    if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n") {
        // Chromium refuses to start its sandbox as root.
        chromium.arg("--no-sandbox");
    }
    chromium
        .arg(format!("--user-data-dir={}", folder.path("profile").display()))
        .arg(format!("file://{}", folder.path(page).display()));
    Ran::of(&mut chromium).exits(0).stdout
}

/// What `script` returns. It is the body of an async function, in which `page` is the window of a
/// frame of this width, and `after(action)` waits for the page that the action loads.
fn probe(folder: &Folder, address: &str, width: usize, script: &str) -> Json {
    let html = format!(
        r#"<meta charset="utf-8"><iframe width="{width}" height="700" src="{address}"></iframe>
        <script>onload = async () => {{
          const [frame, page] = [document.querySelector("iframe"), frames[0]];
          const all = (selector) => [...page.document.querySelectorAll(selector)];
          const texts = (selector) => all(selector).map((it) => it.textContent.trim());
          const overflows = (it) => it.scrollWidth > it.clientWidth;
          const after = (action) => new Promise((done) => {{
            frame.onload = () => setTimeout(done);
            action();
          }});
          const run = async () => {{ {script} }};
          document.title = JSON.stringify(await run().catch(String));
        }}</script>"#
    );
    folder.write("probe.html", html);
    let dom = in_a_browser(folder, "probe.html");
    let title = dom.split_once("<title>").and_then(|(_, rest)| rest.split_once("</title>"));
    serde_json::from_str(title.expect(&dom).0).unwrap()
}

#[test]
#[ignore = "needs Chromium"]
fn shows_every_part_and_keeps_text_as_text() {
    let challenge = format!(
        "title: \"{TRAP}\"\ndescription: \"`{TRAP}`\"\ntags: \"{TRAP}\"\nsource: javascript:run()\n\
         function: count\nparams: {{n: int}}\nreturns: int\n\
         constraints: 1 <= n <= 16\ncases: [{{input: 1, expected: 1}}]"
    );
    let right = format!(
        "// {TRAP}\n// approach: <u><img src=x>\nfn count(n: usize) -> usize {{ std::hint::black_box(vec![1; n]).len() }}"
    );
    let folder = Folder::with(&challenge)
        .solution("right.rs", &right)
        .solution("<u>.py", &format!("def count(n): print(\"{TRAP}\")"));
    let compared = folder.kata(&["compare", "c", "--time", "10min", "--format", "html"]);
    folder.write("page.html", compared.exits(1).stdout);
    folder.kata(&["site", "out", "--timed", "0"]).exits(0);

    let [page, index] = ["page.html", "out/index.html"].map(|it| in_a_browser(&folder, it));
    assert_eq!(page.matches("<figure>").count(), 1, "{page}");
    assert!(page.contains("<h3>&lt;u&gt;&lt;img") && index.contains("&lt;u&gt;&lt;img"), "{page}");
    assert!(page.contains("<polyline") && page.contains(r#"class="mark wrong""#));
    assert!(page.contains("<h1>&lt;script&gt;") && page.contains("solutions/c/&lt;u&gt;.py"));
    assert_eq!(page.matches("href=").count(), page.matches("href=\"#").count());
    let attribute = regex::Regex::new(r#"(title|label|data-\w+|value|id|href)="[^"]*""#).unwrap();
    for dom in [page, index] {
        // An attribute may hold any text.
        let dom = attribute.replace_all(&dom, "");
        for element in ["<script>", "<img", "<u>", "<link", "<title>run"] {
            assert!(!dom.contains(element), "{element} in\n{dom}");
        }
    }
}

/// Three approaches that are timed and a wrong solution, with long names and lines.
fn meeting() -> Folder {
    let (long, words) = ("long".repeat(40), "word ".repeat(8));
    let challenge = format!(
        "title: {long}\ndescription: {long}\nfunction: total\nparams: {{v: list<int>}}
returns: int\nconstraints: |\n  1 <= v.length <= 40\n  0 <= v[i] <= 999
cases: [{{input: {:?}, expected: 4780}}]",
        Vec::from_iter(100..140)
    );
    let solution = |approach: &str, answer: &str| {
        format!("# approach: {approach}\n# Time: O(n)\ndef total(v): return {answer}  # {long}\n")
    };
    let folder = Folder::with(&challenge)
        .solution("ann.py", &solution("built in", "sum(v)"))
        .solution("bob.py", &solution(&words, "sum(sorted(v))"))
        .solution(&format!("{}.py", &long[..60]), &solution(&long[..40], "sum(x for x in v)"))
        .solution("wrong.py", &solution("built in", "sum(v[1:])"))
        .solution(&format!("{long}.kt"), "");
    folder.kata(&["site", "out", "--time", "10min"]).exits(0);
    folder
}

const LAYOUT: &str = r##"
    const box = (it) => it.getBoundingClientRect();
    const touch = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const labels = all(".plot text").map(box);
    const tops = [".headline", "figure", ".card", ".side", "table", "#statement"]
      .map((selector) => box(all(selector)[0]).top);
    const colours = (selector, property) => all(selector).map((it) => page.getComputedStyle(it)[property]);
    const [left, right] = all(".side").map(box);
    const rows = all("tbody tr");
    return {
      overflowing: all("html, pre:not(.source)").filter(overflows).length,
      is_in_order: tops.every((top, at) => at == 0 || top > tops[at - 1]),
      lines: new Set(colours(".line circle", "fill")).size,
      lines_match_cards: `${colours(".line circle", "fill").reverse()}` == colours(".card", "borderTopColor"),
      labels_are_legible: labels.length > 3 && labels.every((it) => it.height >= 12 && it.left >= 0),
      labels_touch: labels.some((a) => labels.some((b) => a != b && touch(a, b))),
      has_an_empty_column: all("thead th").some((_, at) => rows.every((row) => !row.cells[at].textContent)),
      table_scrolls: overflows(all(".scrolls")[0]),
      sides_are_stacked: right.top >= left.bottom,
    };"##;

#[test]
#[ignore = "needs Chromium"]
fn the_answer_comes_first_and_fits_a_phone_and_a_laptop() {
    let folder = meeting();
    for (width, is_phone) in [(360, true), (1280, false)] {
        let expected = json!({
            "overflowing": 0,
            "is_in_order": true,
            "lines": 3,
            "lines_match_cards": true,
            "labels_are_legible": true,
            "labels_touch": false,
            "has_an_empty_column": false,
            "table_scrolls": is_phone,
            "sides_are_stacked": is_phone,
        });
        assert_eq!(probe(&folder, "out/challenge-c.html", width, LAYOUT), expected, "{width} px");
        let script = "return overflows(page.document.documentElement)";
        assert_eq!(probe(&folder, "out/index.html", width, script), false, "{width} px");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn any_two_sources_are_read_side_by_side() {
    let [product, sum] = [
        "# approach: product\ndef double(n): return n * 2",
        "# approach: sum\ndef double(n): return n + n",
    ];
    let longer = "# approach: product\ndef double(n):\n    twice = 2 * n\n    return twice";
    let folder = Folder::with(DOUBLE)
        .solution("ann.py", longer)
        .solution("bob.py", product)
        .solution("지민.py", sum);
    folder.kata(&["site", "out", "--timed", "0"]).exits(0);
    let script = r#"
        const first = texts(".side .source");
        const select = all("select")[1];
        select.value = "of-ann.py";
        select.dispatchEvent(new Event("change"));
        return [first, texts(".side .source"), all("[open] .entry").map((it) => it.id)];"#;
    assert_eq!(
        probe(&folder, "out/challenge-c.html#of-지민.py", 1280, script),
        json!([[product, sum], [product, longer], ["of-지민.py"]])
    );
    assert_eq!(folder.read("out/challenge-c.html").matches("twice =").count(), 1);
}

/// More members and challenges than a phone can show at once.
fn crowd() -> Folder {
    let folder = Folder::with(&format!("tags: [a, b]\n{DOUBLE}"));
    let others = (0..40).map(|n| format!("m{n}"));
    for member in ["Ann", "Annika", "Joanna"].map(String::from).into_iter().chain(others) {
        folder.write(&format!("solutions/c/{member}.kt"), "");
    }
    (0..30).for_each(|n| folder.write(&format!("challenges/c{n}.yaml"), DOUBLE));
    folder.kata(&["site", "out", "--timed", "0"]).exits(0);
    folder
}

#[test]
#[ignore = "needs Chromium"]
fn a_member_is_found_by_a_whole_name_and_links_keep_the_filter() {
    let script = r##"
        const shown = () => texts("tbody tr:not([hidden]) th");
        const seen = [shown()];
        for (const typed of ["an", "ann, jo"]) {
          all("#find")[0].value = typed;
          all("#find")[0].dispatchEvent(new Event("input"));
          seen.push(shown());
        }
        all("[href$='#challenges']")[0].click();
        await after(() => page.location.reload());
        seen.push(shown());
        await after(() => all("tbody a")[0].click());
        await after(() => all("#home")[0].click());
        return [...seen, shown(), overflows(page.document.documentElement)];"##;
    let both = ["Ann", "Joanna"];
    assert_eq!(
        probe(&crowd(), "out/index.html#member=ANN", 360, script),
        json!([["Ann"], ["Ann", "Annika"], both, both, both, false])
    );
}

#[test]
#[ignore = "needs Chromium"]
fn back_returns_to_the_place_in_the_table() {
    let script = r#"
        const box = () => all(".scrolls")[0];
        box().scrollTo(200, 300);
        await after(() => all("tbody a")[20].click());
        await after(() => page.history.back());
        return [box().scrollLeft, box().scrollTop];"#;
    assert_eq!(probe(&crowd(), "out/index.html", 360, script), json!([200, 300]));
}
