//! The commands that run the union's server, or talk to it.

mod access;
pub mod admin;
mod fleet;
pub mod invite;
pub mod publish;
pub mod pull;
pub mod serve;
