//! Input and time in, pictures and effects out.
