//! Makes inputs that meet a challenge's constraints.
