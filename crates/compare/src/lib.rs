//! Sets the solutions of a challenge side by side: where they disagree, which is faster, and the
//! pages that show it.

pub mod approach;
pub mod compare;
pub mod report;
pub mod site;
pub mod site_record;
pub mod stress;
