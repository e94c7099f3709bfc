//! Each language's parser. They are here, and not with the languages, so that checking does not
//! build them.

use kata_run::languages::Language;

pub fn of(language: Language) -> tree_sitter::Language {
    let grammar = match language.facts().name {
        "cpp" => tree_sitter_cpp::LANGUAGE,
        "go" => tree_sitter_go::LANGUAGE,
        "java" => tree_sitter_java::LANGUAGE,
        // Its grammar includes JavaScript's.
        "javascript" | "typescript" => tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
        "python" => tree_sitter_python::LANGUAGE,
        "rust" => tree_sitter_rust::LANGUAGE,
        other => unreachable!("a test reads a solution in each language, and so in {other}"),
    };
    grammar.into()
}
