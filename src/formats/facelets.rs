//! Facelet strings.
