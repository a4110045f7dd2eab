//! Files: where they live, and how they are replaced without loss.
