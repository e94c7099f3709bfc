//! Describes the challenges and their solutions, without building any.

use kata_check::check::{Filter, Selection};
use kata_check::project::{Project, Solution, Suite};
use kata_model::record::list::{List, Listed, ListedSolution};
use kata_model::record::{self, Version};

pub fn list(project: &Project, filter: &Filter) -> List {
    let Selection { suites, problems, unused, .. } = Selection::new(project, filter);
    List {
        version: Version,
        challenges: suites.iter().map(listed).collect(),
        problems: problems.iter().map(|(_, problem)| problem.into()).collect(),
        ignored: unused.iter().map(Into::into).collect(),
    }
}

fn listed(suite @ Suite { challenge, solutions, .. }: &Suite) -> Listed {
    let listed = |solution @ Solution { name, file, language }: &Solution| ListedSolution {
        name: name.clone(),
        file: record::path(file),
        language: language.facts().name.to_owned(),
        description: (suite.target(solution).ok())
            .and_then(|target| language.description(&target.source.text)),
        known_wrong: challenge.is_known_wrong(name),
    };
    Listed {
        name: challenge.name.clone(),
        title: challenge.title.clone(),
        file: record::path(&challenge.file),
        cases: challenge.cases.len(),
        solutions: solutions.iter().map(listed).collect(),
        tags: challenge.tags.clone(),
    }
}
