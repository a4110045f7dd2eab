//! Gathers resources from files and the server.
