//! Gathers what the pages show: for each challenge its statement, its sources, their verdicts and
//! a comparison. Passes and comparisons are cached until a file that they depend on changes.

mod statement;
mod timing;
mod whole_inputs;

use std::path::Path;

use itertools::Itertools;
use kata_check::check::{Checking, Filter, Options, Selection};
use kata_check::project::history::Members;
use kata_check::project::{Listing, Project, Scope};
use kata_model::base::notation::counted;
use kata_model::base::{Name, TextFile, progress};
use kata_model::record::site::{Page, Site, Source};
use kata_model::record::{self, Version};

pub use timing::Timing;

pub struct SiteRecorder<'a> {
    project: &'a Project,
    members: Members,
    no_history_reason: Option<String>,
    timing: Timing,
}

impl<'a> SiteRecorder<'a> {
    pub fn new(project: &'a Project, timing: Timing) -> SiteRecorder<'a> {
        let members = Members::read(&project.root);
        let no_history_reason = members.as_ref().err().map(ToString::to_string);
        SiteRecorder { project, members: members.unwrap_or_default(), no_history_reason, timing }
    }

    /// If `tags` chose the listings, what belongs to no challenge is left out too.
    pub fn site(self, listings: &[&Listing], tags: &[String]) -> Site {
        let Project { root, strays, .. } = self.project;
        // All sources are read before any solution runs.
        let selections = listings.iter().map(|listing| self.select(listing)).collect_vec();
        let pages =
            listings.iter().zip(&selections).enumerate().map(|(index, (listing, selection))| {
                let label = format!("[{}/{}] {}", index + 1, listings.len(), listing.name);
                progress::update(&label);
                self.page(listing, selection, &label)
            });
        let is_homeless =
            |name: &Name| tags.is_empty() && listings.iter().all(|it| it.name != *name);
        let problems = strays.iter().filter(|(name, _)| is_homeless(name));
        Site {
            version: Version,
            title: root.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            tags: tags.to_vec(),
            pages: pages.collect(),
            problems: problems.map(|(_, problem)| problem.into()).collect(),
            no_history_reason: self.no_history_reason,
        }
    }

    pub fn lone_page(&self, listing: &Listing) -> Page {
        self.page(listing, &self.select(listing), &listing.name)
    }

    /// Lines of progress start with `label`.
    fn page(&self, listing: &Listing, selection: &Selection, label: &str) -> Page {
        let suite = selection.suites.first();
        let layout = &self.project.layout;
        let unused = selection.unused.iter().filter(|it| layout.problem_folder(&it.file).is_some());
        let files = (listing.solutions.iter().map(|it| (&it.name, &it.file)))
            .chain(unused.map(|it| (&it.name, &it.file)));
        let source = |(name, file): (&Name, &Path)| Source {
            name: name.clone(),
            file: record::path(file),
            member: self.members.of(file),
            text: TextFile::open(&self.project.root, file).map(|it| it.text).unwrap_or_default(),
            known_wrong: suite.is_some_and(|suite| suite.challenge.is_known_wrong(name)),
        };
        let sources = files.map(|(name, file)| source((name, file))).collect_vec();

        let mut checking = Checking::start(self.project, selection, Options::default());
        checking.finish();
        let mut check = checking.record();
        let announce = || {
            if self.timing.options.most_timed > 0 {
                progress::log(format_args!(
                    "{label}: comparing {}",
                    counted(sources.len(), "solution")
                ));
            }
        };
        let solved = suite.filter(|suite| !suite.solutions.is_empty());
        let compared = solved.map(|suite| self.comparison(suite, announce)).transpose();
        let comparison = compared.unwrap_or_else(|problem| {
            if check.problems.iter().all(|known| known.message != problem.message) {
                check.problems.push((&problem).into());
            }
            None
        });
        let statement = suite.map(|suite| statement::of(&suite.challenge)).unwrap_or_default();
        let whole_inputs =
            suite.map(|suite| whole_inputs::of(&suite.challenge, &check)).unwrap_or_default();
        Page { name: listing.name.clone(), statement, sources, check, whole_inputs, comparison }
    }

    fn select(&self, of: &Listing) -> Selection {
        let scope = Scope::new(self.project, [(of.name.clone(), None)]);
        Selection::new(self.project, &Filter::default().within([scope]))
    }
}
