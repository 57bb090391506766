//! The whole program, through its router, its socket and its command line. One binary keeps the build quick.

mod accounts;
mod clocks;
mod command_line;
mod games;
mod guards;
mod leavers;
mod moves;
mod recovery;
mod rooms;
mod secrets;
mod settings;
mod socket;
mod support;
mod votes;
