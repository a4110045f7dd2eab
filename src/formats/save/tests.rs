//! Claims about save files.
