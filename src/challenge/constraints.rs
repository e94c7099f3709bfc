//! Bounds on generated inputs, in the notation of problem statements.

use super::Param;
use super::keys::Record;
use crate::base::{Fault, TextFile};

#[derive(Debug, Default)]
pub struct Constraints {}

impl Constraints {
    pub(super) fn read(
        _file: &TextFile,
        _top: &Record,
        _params: &[Param],
    ) -> Result<Constraints, Fault> {
        Ok(Constraints {})
    }
}
