//! Tests of notations.
