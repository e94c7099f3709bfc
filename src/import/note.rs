//! What the user should know about an import. Lines count from 1 in the imported file.

use super::Hint;

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// An example that was left out.
    Unreadable {
        example: String,
        line: usize,
        why: String,
    },
    /// A constraint such as `n <= 105`, which may have been `n <= 10^5` before it was copied.
    Exponent {
        line: usize,
        typed: String,
        raised: String,
    },
    /// So many constraints were kept as comments only.
    Unstatable(usize),
    /// So many cases were left out because later ones replace them.
    Superseded(usize),
    /// So many examples were left out because they repeat an earlier one.
    Repeated(usize),
    /// There was no starter, so the types come from the examples, and so may the name.
    Inferred {
        guessed_function: Option<String>,
    },
    /// Some cases leave this parameter out, and now pass `null`.
    Omitted {
        function: String,
        param: String,
    },
    /// The function takes any number of arguments, which now come as one list.
    Variadic {
        param: String,
    },
    /// The answers look rounded, which this tolerance would allow for.
    Rounded {
        places: usize,
        tolerance: f64,
    },
    Hint(Hint),
}
