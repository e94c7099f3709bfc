//! A value on one line. The notation is valid YAML, so what is shown can be pasted into a case.

use std::fmt::{self, Display, Write};

use super::Value;

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Null => f.write_str("null"),
            Value::Bool(truth) => write!(f, "{truth}"),
            Value::Int(number) => write!(f, "{number}"),
            Value::BigInt(digits) => f.write_str(digits),
            Value::Float(number) if number.is_nan() => f.write_str(".NaN"),
            Value::Float(f64::INFINITY) => f.write_str(".inf"),
            Value::Float(f64::NEG_INFINITY) => f.write_str("-.inf"),
            Value::Float(number) => write!(f, "{number:?}"),
            Value::Text(text) => Quoted(text).fmt(f),
            Value::List(items) | Value::LinkedList(items) | Value::Tree(items) => {
                f.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    write!(f, "{}{item}", if index == 0 { "" } else { ", " })?;
                }
                f.write_char(']')
            }
            Value::Map(entries) => {
                f.write_char('{')?;
                for (index, (key, value)) in entries.iter().enumerate() {
                    write!(f, "{}{}: {value}", if index == 0 { "" } else { ", " }, Quoted(key))?;
                }
                f.write_char('}')
            }
            Value::Opaque(description) => write!(f, "<{description}>"),
        }
    }
}

/// Text in double quotes, with everything that cannot be seen escaped.
pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_char('"')?;
        for c in self.0.chars() {
            match c {
                '"' | '\\' | '\n' | '\r' | '\t' => write!(f, "{}", c.escape_default())?,
                _ if c == '\'' || c.escape_debug().len() == 1 => f.write_char(c)?,
                ..='\u{ffff}' => write!(f, "\\u{:04x}", u32::from(c))?,
                _ => write!(f, "\\U{:08x}", u32::from(c))?,
            }
        }
        f.write_char('"')
    }
}

/// At most `width` characters of `shown`, then `…`. It stops there, so a huge value costs nothing.
pub fn clipped(shown: impl Display, width: usize) -> String {
    struct Clip {
        text: String,
        room: usize,
    }
    impl Write for Clip {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            for c in piece.chars() {
                self.room = self.room.checked_sub(1).ok_or(fmt::Error)?;
                self.text.push(c);
            }
            Ok(())
        }
    }
    let mut clip = Clip { text: String::new(), room: width };
    if write!(clip, "{shown}").is_err() {
        clip.text.push('…');
    }
    clip.text
}

/// `1 case`, `2 cases`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
