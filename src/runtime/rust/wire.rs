//! Values as one line of JSON, which Python and JavaScript parse natively.
//!
//! An object has one key, which tags what JSON cannot say: `{"int": "digits"}` beyond 2^53,
//! `{"float": "NaN"}`, `{"map": [[key, value]…]}`, `{"linked_list": […]}`, `{"tree": […]}` and
//! `{"opaque": "description"}`. There is no white space.

use std::fmt::{self, Write};

use super::Value;

const MAX_SAFE_INTEGER: u128 = (1 << 53) - 1;
const MAX_DEPTH: usize = 512;

/// The value and a newline.
pub fn line(value: &Value) -> String {
    let mut line = String::new();
    write(&mut line, value);
    line.push('\n');
    line
}

pub fn write(out: &mut String, value: &Value) {
    try_write(out, value).expect("a `String` accepts every write");
}

fn try_write(out: &mut String, value: &Value) -> fmt::Result {
    match value {
        Value::Null => out.write_str("null"),
        Value::Bool(truth) => write!(out, "{truth}"),
        Value::Int(n) if n.unsigned_abs() <= MAX_SAFE_INTEGER => write!(out, "{}", *n as i64),
        Value::Int(n) => write!(out, r#"{{"int":"{n}"}}"#),
        Value::BigInt(digits) => write!(out, r#"{{"int":"{digits}"}}"#),
        Value::Float(x) if x.is_finite() => write!(out, "{x:?}"),
        Value::Float(x) => {
            write!(out, r#"{{"float":"{}"}}"#, x.to_string().replace("inf", "Infinity"))
        }
        Value::Text(text) => write_text(out, text),
        Value::List(items) => write_list(out, items, try_write),
        Value::LinkedList(items) => {
            tagged(out, "linked_list", |out| write_list(out, items, try_write))
        }
        Value::Tree(items) => tagged(out, "tree", |out| write_list(out, items, try_write)),
        Value::Opaque(description) => tagged(out, "opaque", |out| write_text(out, description)),
        Value::Map(entries) => tagged(out, "map", |out| {
            write_list(out, entries, |out, (key, value)| {
                out.push('[');
                write_text(out, key)?;
                out.push(',');
                try_write(out, value)?;
                out.write_char(']')
            })
        }),
    }
}

fn tagged(out: &mut String, tag: &str, body: impl Fn(&mut String) -> fmt::Result) -> fmt::Result {
    write!(out, r#"{{"{tag}":"#)?;
    body(out)?;
    out.write_char('}')
}

fn write_list<T>(
    out: &mut String,
    items: &[T],
    each: fn(&mut String, &T) -> fmt::Result,
) -> fmt::Result {
    out.push('[');
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            out.push(',');
        }
        each(out, item)?;
    }
    out.write_char(']')
}

fn write_text(out: &mut String, text: &str) -> fmt::Result {
    out.push('"');
    for c in text.chars() {
        match c {
            '"' | '\\' | ..' ' => write!(out, "\\u{:04x}", u32::from(c))?,
            _ => out.push(c),
        }
    }
    out.write_char('"')
}

pub fn parse(line: &str) -> Option<Value> {
    let mut parser = Parser { text: line.trim_end(), at: 0 };
    parser.value(0).filter(|_| parser.at == parser.text.len())
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
}

impl Parser<'_> {
    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    fn eat(&mut self, byte: u8) -> Option<()> {
        (self.peek()? == byte).then(|| self.at += 1)
    }

    fn value(&mut self, depth: usize) -> Option<Value> {
        match self.peek()? {
            _ if depth > MAX_DEPTH => None,
            b'"' => self.string(),
            b'[' => self.list(depth).map(Value::List),
            b'{' => self.tagged(depth),
            _ => self.word(),
        }
    }

    fn list(&mut self, depth: usize) -> Option<Vec<Value>> {
        self.eat(b'[')?;
        let mut items = Vec::new();
        while self.eat(b']').is_none() {
            if !items.is_empty() {
                self.eat(b',')?;
            }
            items.push(self.value(depth + 1)?);
        }
        Some(items)
    }

    fn tagged(&mut self, depth: usize) -> Option<Value> {
        self.eat(b'{')?;
        let Value::Text(tag) = self.string()? else { return None };
        self.eat(b':')?;
        let body = self.value(depth + 1)?;
        self.eat(b'}')?;
        match (tag.as_str(), body) {
            ("int", Value::Text(digits)) => Value::integer(&digits),
            ("float", Value::Text(name)) => name.parse().ok().map(Value::Float),
            ("opaque", Value::Text(description)) => Some(Value::Opaque(description)),
            ("linked_list", Value::List(items)) => Some(Value::LinkedList(items)),
            ("tree", Value::List(items)) => Some(Value::tree(items)),
            ("map", Value::List(pairs)) => {
                pairs.into_iter().map(entry).collect::<Option<_>>().map(Value::Map)
            }
            _ => None,
        }
    }

    fn word(&mut self) -> Option<Value> {
        let start = self.at;
        while !matches!(self.peek(), None | Some(b',' | b']' | b'}')) {
            self.at += 1;
        }
        match &self.text[start..self.at] {
            "null" => Some(Value::Null),
            "true" => Some(Value::Bool(true)),
            "false" => Some(Value::Bool(false)),
            number => Value::integer(number).or_else(|| number.parse().ok().map(Value::Float)),
        }
    }

    fn string(&mut self) -> Option<Value> {
        self.eat(b'"')?;
        let (mut text, mut is_unicode) = (String::new(), true);
        loop {
            let start = self.at;
            while !matches!(self.peek()?, b'"' | b'\\') {
                self.at += 1;
            }
            text.push_str(&self.text[start..self.at]);
            if self.eat(b'"').is_some() {
                let broken = || Value::Opaque("text with half a surrogate pair".to_owned());
                return Some(if is_unicode { Value::Text(text) } else { broken() });
            }
            let mut units = Vec::new();
            while self.eat(b'\\').is_some() {
                units.push(self.escape()?);
            }
            match String::from_utf16(&units) {
                Ok(escaped) => text.push_str(&escaped),
                Err(_) => is_unicode = false,
            }
        }
    }

    fn escape(&mut self) -> Option<u16> {
        let letter = self.peek().filter(u8::is_ascii)?;
        self.at += 1;
        Some(match letter {
            b'u' => {
                self.at += 4;
                u16::from_str_radix(self.text.get(self.at - 4..self.at)?, 16).ok()?
            }
            b'b' => 0x8,
            b't' => 0x9,
            b'n' => 0xa,
            b'f' => 0xc,
            b'r' => 0xd,
            itself => itself.into(),
        })
    }
}

fn entry(pair: Value) -> Option<(String, Value)> {
    let Value::List(pair) = pair else { return None };
    match <[Value; 2]>::try_from(pair).ok()? {
        [Value::Text(key), value] => Some((key, value)),
        _ => None,
    }
}
