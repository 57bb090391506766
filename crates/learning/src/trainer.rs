//! Gradient descent on a net, one position at a time.

use arrayvec::ArrayVec;
use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use parlor_search::BotRng;
use rand::RngExt;

use crate::net::{Head, NARROW, Pass, WIDE};
use crate::policy::MOST_MOVES;
use crate::vectors::{Wide, level, load};
use crate::{Feature, Net, Sum};

/// The range of a row's first weights.
const FIRST_WEIGHTS: f32 = 0.04;
/// The head is changed by every position, and so by less.
const HEAD_RATE: f32 = 0.25;
/// A row that has been met this seldom learns twice as fast, and one never met three times.
const SELDOM: f32 = 3000.0;

#[derive(Clone)]
pub struct Trainer {
    net: Net,
    /// How often each feature has been met. Until the first time its row is zero, and takes no room in a file.
    met: Vec<u32>,
    rng: BotRng,
}

impl Trainer {
    pub fn new(features: usize, mut rng: BotRng) -> Self {
        let mut weight = |range: f32| rng.random_range(-range..range);
        let head = Head {
            inner: std::array::from_fn(|_| std::array::from_fn(|_| weight(0.25))),
            inner_bias: [0.05; NARROW],
            out: std::array::from_fn(|unit| if unit % 2 == 0 { 0.3 } else { -0.3 }),
            direct: std::array::from_fn(|_| weight(0.15)),
        };
        Self { net: Net { rows: vec![Sum::ZERO; features], head: Box::new(head) }, met: vec![0; features], rng }
    }

    pub fn net(&self) -> &Net {
        &self.net
    }

    /// Learns from some positions that share features. `errors` is given their values, and replaces each by the slope
    /// of the loss there.
    pub fn learn(&mut self, shared: &[Feature], own: &[&[Feature]], rate: f32, errors: &mut dyn FnMut(&mut [f32])) {
        let base = self.net.sum(&Sum::ZERO, shared, &[]);
        dispatch!(level(), simd => {
            let mut passes = ArrayVec::<Pass, MOST_MOVES>::new();
            for own in own {
                passes.push(self.net.pass(simd, &base, own));
            }
            let mut slopes: ArrayVec<f32, MOST_MOVES> = passes.iter().map(|pass| pass.value).collect();
            errors(&mut slopes);
            let mut all = Wide::load(simd, &Sum::ZERO.0);
            for ((pass, slope), own) in passes.iter().zip(slopes).zip(own) {
                let step = self.descend(simd, pass, -rate * slope);
                self.shift(simd, own, step);
                all = all.plus(step, 1.0);
            }
            self.shift(simd, shared, all);
        });
    }

    /// Moves the head so as to change the value in proportion to `step`, and returns the same for the rows.
    #[inline(always)]
    fn descend<S: Simd>(&mut self, simd: S, pass: &Pass, step: f32) -> Wide<S> {
        let head = &mut *self.net.head;
        let (out, mut wide) = (load(simd, &head.out), [0.0; WIDE]);
        let narrow = load(simd, &pass.narrow);
        let slopes = narrow.simd_gt(0.0).select(out * step, narrow);
        for (unit, slope) in wide.iter_mut().enumerate() {
            let weights = load(simd, &head.inner[unit]);
            *slope = f32::from(pass.wide[unit] > 0.0) * (step * head.direct[unit] + (weights * slopes).reduce_sum());
            (weights + slopes * (HEAD_RATE * pass.wide[unit])).store_array(&mut head.inner[unit]);
        }
        (load(simd, &head.inner_bias) + slopes * HEAD_RATE).store_array(&mut head.inner_bias);
        (out + narrow * (HEAD_RATE * step)).store_array(&mut head.out);
        Wide::load(simd, &head.direct).plus(Wide::load(simd, &pass.wide), HEAD_RATE * step).store(&mut head.direct);
        Wide::load(simd, &wide)
    }

    #[inline(always)]
    fn shift<S: Simd>(&mut self, simd: S, features: &[Feature], step: Wide<S>) {
        for &feature in features {
            let feature = usize::from(feature);
            if feature == 0 {
                continue;
            } else if self.met[feature] == 0 {
                self.begin_row(feature);
            }
            self.met[feature] = self.met[feature].saturating_add(1);
            let (row, haste) = (&mut self.net.rows[feature].0, 2.0 * SELDOM / (SELDOM + self.met[feature] as f32));
            Wide::load(simd, row).plus(step, 1.0 + haste).store(row);
        }
    }

    #[cold]
    fn begin_row(&mut self, feature: usize) {
        self.net.rows[feature].0.fill_with(|| self.rng.random_range(-FIRST_WEIGHTS..FIRST_WEIGHTS));
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::portably;

    const EXCLUSIVE_OR: [([Feature; 2], f32); 4] = [([1, 3], 0.0), ([1, 4], 1.0), ([2, 3], 1.0), ([2, 4], 0.0)];

    pub fn taught() -> Net {
        let mut trainer = Trainer::new(6, BotRng::seed_from_u64(1));
        for ([shared, own], target) in EXCLUSIVE_OR.into_iter().cycle().take(4000) {
            trainer.learn(&[shared, 0], &[&[own]], 0.05, &mut |values| values[0] -= target);
        }
        trainer.net
    }

    #[test]
    fn a_net_learns_what_no_sum_of_weights_can() {
        let net = taught();
        for (features, target) in EXCLUSIVE_OR {
            assert!((net.value(&Sum::ZERO, &features) - target).abs() < 0.02);
        }
        assert_eq!([net.rows[0], net.rows[5]], [Sum::ZERO; 2]);
    }

    #[test]
    fn training_gives_the_same_bits_on_the_portable_path() {
        assert_eq!(taught(), portably(taught));
    }
}
