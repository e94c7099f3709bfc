//! What can be told about a Rust type from its spelling.

use super::outline::{Function, Outline};

#[derive(Debug, PartialEq)]
pub enum Shape {
    Number,
    Bool,
    /// `char` or `String`.
    Text,
    Str,
    Unit,
    Ref(Box<Shape>),
    RefMut(Box<Shape>),
    Slice(Box<Shape>),
    Array(Box<Shape>),
    Vec(Box<Shape>),
    HashSet(Box<Shape>),
    /// Any other collection that is written as a list.
    Sequence(Box<Shape>),
    Tuple(Vec<Shape>),
    Map(Box<Shape>),
    Option(Box<Shape>),
    Result(Box<Shape>),
    /// A type parameter or `impl Trait`, for the caller to choose.
    Generic,
    /// Left to serde and the compiler.
    Unknown,
}

const NUMBERS: [&str; 14] = [
    "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "u128", "usize", "f32",
    "f64",
];

impl Shape {
    pub fn of(ty: &syn::Type, function: &Function, outline: &Outline) -> Shape {
        // Each alias is followed at most this deep, in case it is recursive.
        Reader { function, outline, aliases_left: 4 }.read(ty)
    }

    /// The items' shape, for anything that holds one kind of them in a row.
    pub fn item(&self) -> Option<&Shape> {
        use Shape::{Array, HashSet, Sequence, Slice, Vec};
        match self {
            Slice(item) | Array(item) | Vec(item) | HashSet(item) | Sequence(item) => Some(item),
            _ => None,
        }
    }

    pub fn is_generic(&self) -> bool {
        match self {
            Shape::Ref(inner) | Shape::RefMut(inner) | Shape::Option(inner) | Shape::Map(inner) => {
                inner.is_generic()
            }
            other => *other == Shape::Generic || other.item().is_some_and(Shape::is_generic),
        }
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    function: &'a Function,
    outline: &'a Outline,
    aliases_left: usize,
}

impl Reader<'_> {
    fn read(self, ty: &syn::Type) -> Shape {
        let boxed = |ty| Box::new(self.read(ty));
        match ty {
            syn::Type::Reference(to) if to.mutability.is_some() => Shape::RefMut(boxed(&to.elem)),
            syn::Type::Reference(to) => Shape::Ref(boxed(&to.elem)),
            syn::Type::Slice(slice) => Shape::Slice(boxed(&slice.elem)),
            syn::Type::Array(array) => Shape::Array(boxed(&array.elem)),
            syn::Type::Tuple(tuple) if tuple.elems.is_empty() => Shape::Unit,
            syn::Type::Tuple(tuple) => {
                Shape::Tuple(tuple.elems.iter().map(|ty| self.read(ty)).collect())
            }
            syn::Type::ImplTrait(_) => Shape::Generic,
            syn::Type::Path(ty) => {
                ty.path.segments.last().map_or(Shape::Unknown, |last| self.named(last))
            }
            _ => Shape::Unknown,
        }
    }

    fn named(self, segment: &syn::PathSegment) -> Shape {
        let name = segment.ident.to_string();
        let argument = |index| {
            let syn::PathArguments::AngleBracketed(list) = &segment.arguments else {
                return Shape::Unknown;
            };
            match list.args.iter().nth(index) {
                Some(syn::GenericArgument::Type(ty)) => self.read(ty),
                _ => Shape::Unknown,
            }
        };
        let alias = self
            .outline
            .aliases
            .iter()
            .find(|alias| alias.ident == name && alias.generics.params.is_empty());
        if let (Some(alias), Some(aliases_left)) = (alias, self.aliases_left.checked_sub(1)) {
            return Reader { aliases_left, ..self }.read(&alias.ty);
        }
        match name.as_str() {
            _ if self.function.generics.contains(&name) => Shape::Generic,
            number if NUMBERS.contains(&number) => Shape::Number,
            "bool" => Shape::Bool,
            "char" | "String" => Shape::Text,
            "str" => Shape::Str,
            "Vec" => Shape::Vec(argument(0).into()),
            "HashSet" => Shape::HashSet(argument(0).into()),
            "VecDeque" | "LinkedList" | "BTreeSet" | "BinaryHeap" => {
                Shape::Sequence(argument(0).into())
            }
            "HashMap" | "BTreeMap" => Shape::Map(argument(1).into()),
            "Option" => Shape::Option(argument(0).into()),
            "Result" => Shape::Result(argument(0).into()),
            _ => Shape::Unknown,
        }
    }
}
