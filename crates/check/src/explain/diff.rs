//! Two answers, one above the other, around the place where they first differ.
//!
//! Only a window of each is ever laid out, so a diff of huge answers is short and quick.

mod row;

use std::time::{Duration, Instant};

use itertools::{EitherOrBoth, Itertools};
use kata_model::base::notation::{Quoted, clipped};
use kata_model::base::style::{self, BAD, FAINT, GOOD, paint};
use kata_model::challenge::{Order, Rules};
use kata_model::shapes::Value;
use similar::{Algorithm, DiffOp, DiffTag};

use crate::judge::{self, Difference, Mismatch, Step};
use row::{Row, Sameness};

/// Rows before the first difference, and rows in all, that are compared.
const LEAD: usize = 3;
const WINDOW: usize = 40;
const MAX_LINES: usize = 30;

/// The part of `value` that `path` leads to.
pub fn follow<'v>(value: &'v Value, path: &[Step]) -> &'v Value {
    path.iter().fold(value, |value, step| {
        let inner = match (value, step) {
            (Value::Map(entries), Step::Key(wanted)) => {
                entries.iter().find(|(key, _)| key == wanted).map(|entry| &entry.1)
            }
            (_, Step::Index(index)) => value.items().and_then(|items| items.get(*index)),
            _ => None,
        };
        inner.unwrap_or(value)
    })
}

/// A path as it is shown, such as `[1]["key"]`.
pub fn steps(path: &[Step]) -> String {
    let step = |step: &Step| match step {
        Step::Index(index) => format!("[{index}]"),
        Step::Key(key) => format!("[{}]", clipped(Quoted(key), 30)),
    };
    path.iter().map(step).collect()
}

/// The diff, or nothing where the first differing position says it all.
pub fn diff(expected: &Value, got: &Value, difference: &Difference, rules: &Rules) -> String {
    let mut path = difference.path.clone();
    match difference.mismatch {
        Mismatch::Length { first } => path.push(Step::Index(first)),
        // No item has a place of its own, so none is set against another.
        Mismatch::Items { .. } => {
            let [ours, theirs] = [expected, got].map(|it| style::short(follow(it, &path)));
            let [ours, theirs] =
                [paint(BAD, format!("- {ours}")), paint(GOOD, format!("+ {theirs}"))];
            return format!("\n{}\n{ours}\n{theirs}", legend());
        }
        Mismatch::Value | Mismatch::Keys { .. } => {}
    }
    // Nodes that have a drawing are shown by themselves; anything else shows its last two levels, as rows of cells.
    let is_drawn = |depth| matches!(follow(expected, &path[..depth]), Value::Nodes(shape, _) if !shape.is_sequence());
    let depth =
        (0..path.len()).find(|&depth| is_drawn(depth)).unwrap_or(path.len().saturating_sub(2));
    let (outer, inner) = path.split_at(depth);
    let (expected, got) = (follow(expected, outer), follow(got, outer));
    let focus = match inner.first() {
        Some(Step::Index(index)) => *index,
        _ => 0,
    };
    let is_same = |a: &Value, b: &Value| judge::matches(a, b, Order::Exact, rules.tolerance);
    let Some(([ours, theirs], is_cut)) = layout(expected, got, focus, &is_same) else {
        return String::new();
    };

    let within = if outer.is_empty() { String::new() } else { format!("  in {}", steps(outer)) };
    let mut body = compare(&ours, &theirs, &is_same);
    if is_cut || body.len() > MAX_LINES {
        body.truncate(MAX_LINES);
        body.push(paint(FAINT, "  … (shown around the first difference)"));
    }
    format!("\n{}{within}\n{}", legend(), body.join("\n"))
}

fn legend() -> String {
    format!("{}  {}", paint(BAD, "- expected"), paint(GOOD, "+ got"))
}

/// The rows of both sides, and whether any were left out.
fn layout<'v>(
    expected: &'v Value,
    got: &'v Value,
    focus: usize,
    is_same: Sameness,
) -> Option<([Vec<Row<'v>>; 2], bool)> {
    let window = |sides: [Vec<Row<'v>>; 2], focus: usize| {
        let is_short = sides.iter().all(|rows| rows.len() <= MAX_LINES / 3);
        let skipped = if is_short { 0 } else { focus.saturating_sub(LEAD) };
        let is_cut = skipped > 0 || sides.iter().any(|rows| rows.len() > WINDOW);
        (sides.map(|rows| rows.into_iter().skip(skipped).take(WINDOW).collect()), is_cut)
    };
    if let (Value::Nodes(shape, ours), Value::Nodes(_, theirs)) = (expected, got)
        && let (Some(ours), Some(theirs)) = (shape.draw(ours, focus), shape.draw(theirs, focus))
    {
        let is_cut = ours.is_cut || theirs.is_cut;
        return Some((
            [ours, theirs].map(|it| it.lines.into_iter().map(Row::Drawn).collect()),
            is_cut,
        ));
    }
    let sides = match (expected, got) {
        (Value::List(ours), Value::List(theirs))
        | (Value::Nodes(_, ours), Value::Nodes(_, theirs))
            if ours.iter().chain(theirs).any(is_wide) =>
        {
            let rows = |items: &'v [Value]| {
                items.iter().enumerate().map(|(index, item)| Row::Item(index, item)).collect()
            };
            return Some(window([rows(ours), rows(theirs)], focus));
        }
        (Value::List(_), Value::List(_)) | (Value::Nodes(..), Value::Nodes(..)) => {
            [expected, got].map(|list| vec![Row::Whole(list)])
        }
        (Value::Map(ours), Value::Map(theirs)) => [ours, theirs].map(|entries| {
            let sorted = entries.iter().sorted_by_key(|(key, _)| key);
            sorted.map(|(key, value)| Row::Entry(key, value)).collect()
        }),
        (Value::Text(ours), Value::Text(theirs)) if ours.len().max(theirs.len()) > 8 => {
            [ours, theirs].map(|text| text.split_inclusive('\n').map(Row::Line).collect())
        }
        _ => return None,
    };
    let alike = sides[0].iter().zip(&sides[1]).take_while(|(a, b)| a.is_like(b, is_same)).count();
    Some(window(sides, alike))
}

/// Whether an item of a list deserves a row of its own.
fn is_wide(item: &Value) -> bool {
    matches!(item, Value::Map(_))
        || item.items().is_some()
        || matches!(item, Value::Text(text) if text.len() > 8)
}

fn compare(ours: &[Row], theirs: &[Row], is_same: Sameness) -> Vec<String> {
    // Floats match within a tolerance, so rows are diffed by the first row that each is like.
    let all = || ours.iter().chain(theirs);
    let class = |row| all().position(|other| other.is_like(row, is_same));
    let is_aligned =
        ours.len() == theirs.len() && !matches!(ours.first(), Some(Row::Drawn(_) | Row::Entry(..)));
    let operations = if is_aligned {
        // With equal lengths, a row is compared with the one in its place.
        let is_like = |at: usize| ours[at].is_like(&theirs[at], is_same);
        let tag = |at| if is_like(at) { DiffTag::Equal } else { DiffTag::Replace };
        (0..ours.len()).map(|at| (tag(at), at..at + 1, at..at + 1)).collect_vec()
    } else {
        let deadline = Some(Instant::now() + Duration::from_millis(200));
        let [old, new] = [ours, theirs].map(|rows| rows.iter().map(class).collect_vec());
        let found = similar::capture_diff_slices_deadline(Algorithm::Myers, &old, &new, deadline);
        found.iter().map(DiffOp::as_tag_tuple).collect()
    };
    let label_width = all().map(|row| style::width(&row.label())).max().unwrap_or(0);
    let removed = |text| paint(BAD, format_args!("- {text}"));
    let added = |text| paint(GOOD, format_args!("+ {text}"));
    let mut lines = Vec::new();
    for (tag, old, new) in operations {
        let (old, new) = (&ours[old], &theirs[new]);
        if tag == DiffTag::Equal {
            lines.extend(old.iter().map(|row| format!("  {}", row.alone(label_width))));
            continue;
        }
        for pair in old.iter().zip_longest(new) {
            match pair {
                EitherOrBoth::Left(row) => lines.push(removed(row.alone(label_width))),
                EitherOrBoth::Right(row) => lines.push(added(row.alone(label_width))),
                EitherOrBoth::Both(a, b) => {
                    let [a, b, marks] = a.against(b, label_width, is_same);
                    lines.extend([removed(a), added(b)]);
                    lines.extend((!marks.is_empty()).then(|| format!("  {marks}")));
                }
            }
        }
    }
    lines
}
