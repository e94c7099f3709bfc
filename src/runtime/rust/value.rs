//! The one shape that inputs and answers have, in the harness and in the child alike.

/// JSON would lose NaN, infinity and large integers, and cannot tell a tree from a list.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Int(i128),
    /// The decimal digits of an integer that does not fit `Int`.
    BigInt(String),
    Float(f64),
    Text(String),
    List(Vec<Value>),
    /// Entries in the order in which they were written.
    Map(Vec<(String, Value)>),
    LinkedList(Vec<Value>),
    /// Level order, with `Null` for a missing child and none at the end.
    Tree(Vec<Value>),
    /// Describes an answer that is not data, such as a cycle. It matches nothing.
    Opaque(String),
}

impl Value {
    /// Reads decimal digits, with an optional minus, of any length.
    pub fn integer(digits: &str) -> Option<Value> {
        if let Ok(small) = digits.parse() {
            return Some(Value::Int(small));
        }
        let magnitude = digits.strip_prefix('-').unwrap_or(digits);
        let is_number = !magnitude.is_empty() && magnitude.bytes().all(|b| b.is_ascii_digit());
        is_number.then(|| Value::BigInt(digits.to_owned()))
    }

    pub fn unsigned(number: u128) -> Value {
        i128::try_from(number).map_or_else(|_| Value::BigInt(number.to_string()), Value::Int)
    }

    pub fn text(text: impl Into<String>) -> Value {
        Value::Text(text.into())
    }

    pub fn tree(mut level_order: Vec<Value>) -> Value {
        while level_order.last() == Some(&Value::Null) {
            level_order.pop();
        }
        Value::Tree(level_order)
    }

    /// The items of anything that is written between square brackets.
    pub fn items(&self) -> Option<&[Value]> {
        match self {
            Value::List(items) | Value::LinkedList(items) | Value::Tree(items) => Some(items),
            _ => None,
        }
    }
}
