//! The whole program, through its router, its socket and its command line. One binary keeps the build quick.

mod accounts;
mod bots;
mod chat;
mod clocks;
mod command_line;
mod engines;
mod competition;
mod friends;
mod games;
mod guards;
mod leavers;
mod maps;
mod moderation;
mod moves;
mod notifications;
mod operations;
mod recovery;
mod replays;
mod rooms;
mod secrets;
mod settings;
mod shop;
mod socket;
mod solo;
mod support;
mod votes;
