//! Who may do what, and what stands between a request and its handler.

pub mod access;
pub mod lines;
mod markup;
mod requests;
pub mod scene;
