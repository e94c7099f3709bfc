//! The result of `kata list`.

use serde::{Deserialize, Serialize};

use super::{Ignored, SetupProblem, Version};
use crate::base::Name;

#[derive(Serialize, Deserialize)]
pub struct List {
    pub version: Version,
    pub challenges: Vec<Listed>,
    pub problems: Vec<SetupProblem>,
    pub ignored: Vec<Ignored>,
}

#[derive(Serialize, Deserialize)]
pub struct Listed {
    pub name: Name,
    pub title: Option<String>,
    pub file: String,
    pub cases: usize,
    pub solutions: Vec<ListedSolution>,
    pub tags: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct ListedSolution {
    pub name: Name,
    pub file: String,
    pub language: String,
    pub description: Option<String>,
    pub known_wrong: bool,
}
