//! Turns problems from other sites into challenges.
