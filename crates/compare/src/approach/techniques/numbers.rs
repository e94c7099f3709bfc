//! What a program does with single numbers.

use kata_model::challenge::Technique;

use crate::approach::program::Program;
use crate::approach::syntax::{Kind, Node};

pub fn become_text(program: &Program) -> bool {
    let conversions =
        "str string tostring valueof bin tobinarystring format sprintf itoa formatint";
    program.takes_only_numbers && program.uses(Kind::Call, conversions)
}

pub fn bits(program: &Program) -> Option<Technique> {
    if program.walk().any(takes_the_lowest_bit) {
        return Some(Technique::LowestBit);
    }
    let works_on_bits = program.uses(Kind::Operation, "& | ^ << >> >>>")
        || program.uses(Kind::Assign, "&= |= ^= <<= >>= >>>=")
        || program.uses(Kind::Name, "xor");
    works_on_bits.then_some(Technique::Bits)
}

/// `n & (n - 1)` or `n & -n`: a number's bits are combined with others that come from it.
fn takes_the_lowest_bit(node: &Node) -> bool {
    let [number, other, ..] = &node.parts[..] else { return false };
    let is_an_and = node.is(Kind::Operation, "&") || node.is(Kind::Assign, "&=");
    is_an_and && number.kind == Kind::Name && other.has(number)
}

/// Whether a loop divides by a variable, and not merely to halve a number or drop a digit.
pub fn are_divided(program: &Program) -> bool {
    let is_a_division =
        |it: &&Node| it.is(Kind::Operation, "/ //") || it.is(Kind::Assign, "/= //=");
    let mut divisions = program.loops().flat_map(|each| each.body().walk()).filter(is_a_division);
    divisions.any(|it| it.parts.get(1).is_some_and(Node::has_a_name))
}
