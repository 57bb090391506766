//! Small nets for bots: sparse features, evaluation on vector instructions, model files, and training by self-play.
//!
//! All arithmetic is plain addition, multiplication and division in a fixed order, so that a net gives the same bits on
//! any processor and a seed reproduces its model.

mod features;
mod learner;
mod model;
mod net;
pub mod policy;
mod trainer;
mod vectors;

pub use features::{Feature, Table};
pub use learner::{Course, Learner, Verdict};
pub use model::{Fault, Kind, LARGEST_FILE, Model};
pub use net::{Net, Sum, exp, sigmoid};
pub use trainer::Trainer;
pub use vectors::portably;
