//! Seeded damage to right input, for every parser that is our own. Each is refused or understood; none panics.
//!
//! A seed fixes all of a run, and a failure names the input. `PARLOR_FUZZ_SEEDS=FROM..TO` sets the long runs' seeds.

mod files;
mod games;
mod mutation;
mod requests;

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

fn long_seeds() -> Range<u64> {
    let Ok(seeds) = std::env::var("PARLOR_FUZZ_SEEDS") else { return 1..21 };
    let (from, to) = seeds.split_once("..").expect("the seeds are FROM..TO");
    from.parse().unwrap()..to.parse().unwrap()
}

/// Names the input if the work panics.
fn on<T>(input: impl AsRef<[u8]>, work: impl FnOnce() -> T) -> T {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| panic!("on {}", String::from_utf8_lossy(input.as_ref())))
}

/// For each `async fn(seed)`, a quick test and a long one.
macro_rules! properties {
    ($($name:ident),*) => {$(
        mod $name {
            #[tokio::test]
            async fn quick() {
                super::$name(0).await;
            }

            #[tokio::test]
            #[ignore = "twenty times as long as the quick run"]
            async fn long() {
                for seed in crate::fuzz::long_seeds() {
                    eprintln!("seed {seed}");
                    super::$name(seed).await;
                }
            }
        }
    )*};
}
use properties;
