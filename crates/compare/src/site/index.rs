//! The first page: members by challenges, and then each challenge with its approaches.

use std::collections::BTreeMap;

use anyhow::Result;
use itertools::Itertools;
use kata_check::report::problem;
use kata_model::base::Name;
use kata_model::base::notation::counted;
use kata_model::base::style::plain;
use kata_model::record::compare::Approach;
use kata_model::record::site::{Page, Site};
use serde::Serialize;

use super::solution::{Solution, State, solutions};
use super::{document, file_name, natural};

#[derive(Serialize)]
struct Index<'a> {
    title: &'a str,
    summary: String,
    no_history_reason: Option<&'a str>,
    /// A challenge is under its first tag.
    columns: Vec<Group<'a>>,
    column_count: usize,
    rows: Vec<Row<'a>>,
    /// A challenge is under each of its tags. Empty if that says no more than `columns`.
    lists: Vec<Group<'a>>,
    problems: Vec<String>,
}

#[derive(Serialize)]
struct Group<'a> {
    tag: &'a str,
    size: usize,
    challenges: Vec<&'a Column<'a>>,
}

#[derive(Serialize)]
struct Column<'a> {
    title: &'a str,
    file: String,
    /// How many members.
    solved: usize,
    unconfirmed: usize,
    disputed: usize,
    failing: usize,
    has_problem: bool,
    approaches: Vec<Taken<'a>>,
    #[serde(skip)]
    tags: Vec<&'a str>,
    /// Each member's best solution.
    #[serde(skip)]
    best: BTreeMap<&'a str, (State, &'a Name)>,
}

/// An approach to a challenge.
#[derive(Serialize)]
struct Taken<'a> {
    name: &'a str,
    count: usize,
    is_winner: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    member: &'a str,
    solved: usize,
    /// `None` where the challenge is open.
    cells: Vec<Option<Cell>>,
}

#[derive(Serialize)]
struct Cell {
    state: State,
    link: String,
}

pub fn html(site: &Site) -> Result<String> {
    let all = site.pages.iter().map(|page| Column::new(page, &site.tags)).collect_vec();
    let columns = groups(&all, 1);
    let members = all.iter().flat_map(|column| column.best.keys().copied()).unique();
    let rows = members.sorted_by_cached_key(|member| (natural(member), *member));
    let rows = rows.map(|member| Row::new(member, &columns)).collect_vec();
    let summary = [
        counted(rows.len(), "member"),
        counted(all.len(), "challenge"),
        counted(site.pages.iter().map(|page| page.sources.len()).sum(), "solution"),
    ];
    let has_more_tags = all.iter().any(|column| column.tags.len() > 1);
    let index = Index {
        title: &site.title,
        summary: summary.join(" · "),
        no_history_reason: site.no_history_reason.as_deref(),
        column_count: all.len(),
        columns,
        rows,
        lists: if has_more_tags { groups(&all, usize::MAX) } else { Vec::new() },
        problems: site.problems.iter().map(|it| plain(&problem::text(it))).collect(),
    };
    document(&site.title, "index.html", include_str!("index.js"), index)
}

/// Puts each challenge under at most `most_tags` of its tags. Those without one come last.
fn groups<'a>(all: &'a [Column], most_tags: usize) -> Vec<Group<'a>> {
    let tagged = all.iter().flat_map(|column| {
        let tags = column.tags.iter().copied().take(most_tags);
        tags.pad_using(1, |_| "").map(move |tag| (tag, column))
    });
    let groups = tagged.into_group_map().into_iter();
    let groups = groups.sorted_by_cached_key(|&(tag, _)| (tag.is_empty(), natural(tag), tag));
    groups.map(|(tag, challenges)| Group { tag, size: challenges.len(), challenges }).collect()
}

impl<'a> Column<'a> {
    /// If some tags were `asked` for, the challenge is under no other.
    fn new(page: &'a Page, asked: &[String]) -> Column<'a> {
        let entry = |it: Solution<'a>| (&*it.source.member, (it.state(), &it.source.name));
        let entries = solutions(page).into_iter().filter(|it| it.state() != State::Lesson);
        let best = BTreeMap::from_iter(entries.map(entry).into_grouping_map().min());
        let count = |wanted| best.values().filter(|(state, _)| *state == wanted).count();
        let approaches = page.comparison.iter().flat_map(|comparison| {
            comparison.approaches.iter().map(|Approach { name, solutions, .. }| Taken {
                name,
                count: solutions.len(),
                is_winner: comparison.winners.contains(name),
            })
        });
        let tags = page.statement.tags.iter().filter(|tag| asked.is_empty() || asked.contains(tag));
        Column {
            title: page.title(),
            file: file_name(&page.name),
            solved: count(State::Solved),
            unconfirmed: count(State::Unconfirmed),
            disputed: count(State::Disputed),
            failing: count(State::Failing),
            has_problem: !page.check.problems.is_empty(),
            approaches: approaches.collect(),
            tags: tags.map(String::as_str).unique().collect(),
            best,
        }
    }
}

impl<'a> Row<'a> {
    fn new(member: &'a str, columns: &[Group]) -> Row<'a> {
        let cell = |column: &&Column| {
            let &(state, solution) = column.best.get(member)?;
            Some(Cell { state, link: format!("{}#of-{solution}", column.file) })
        };
        let cells = columns.iter().flat_map(|group| &group.challenges).map(cell).collect_vec();
        let solved = cells.iter().flatten().filter(|cell| cell.state == State::Solved).count();
        Row { member, solved, cells }
    }
}
