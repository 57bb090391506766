//! Eras of Empire: a war game of territories and dice for two to eight players, on the maps of nine eras.

pub mod wire;
