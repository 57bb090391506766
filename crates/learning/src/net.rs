//! A net of one value: the sum of its features' rows, then two rectified layers.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16};

use crate::Feature;
use crate::vectors::{Wide, level, load};

/// The units of the first layer.
pub(crate) const WIDE: usize = 64;
/// The units of the second.
pub(crate) const NARROW: usize = 16;

/// One feature's weights, or the sum of several, which positions that share those features can reuse.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Sum(pub(crate) [f32; WIDE]);

impl Sum {
    pub const ZERO: Self = Self([0.0; WIDE]);
}

#[derive(Clone, Debug, PartialEq)]
pub struct Net {
    pub(crate) rows: Vec<Sum>,
    pub(crate) head: Box<Head>,
}

/// All that comes after the rows.
#[derive(Clone, Debug, PartialEq)]
#[repr(C, align(64))]
pub(crate) struct Head {
    pub inner: [[f32; NARROW]; WIDE],
    pub inner_bias: [f32; NARROW],
    pub out: [f32; NARROW],
    /// From the first layer straight to the value.
    pub direct: [f32; WIDE],
}

/// What each layer made of one position.
pub(crate) struct Pass {
    pub wide: [f32; WIDE],
    pub narrow: [f32; NARROW],
    pub value: f32,
}

impl Net {
    /// A sum with some features added and others taken out.
    pub fn sum(&self, from: &Sum, with: &[Feature], without: &[Feature]) -> Sum {
        let mut sum = Sum::ZERO;
        dispatch!(level(), simd => {
            let with = self.add(simd, Wide::load(simd, &from.0), with, 1.0);
            self.add(simd, with, without, -1.0).store(&mut sum.0);
        });
        sum
    }

    /// The value of the position that has a sum's features, and these too.
    pub fn value(&self, from: &Sum, with: &[Feature]) -> f32 {
        dispatch!(level(), simd => self.pass(simd, from, with).value)
    }

    #[inline(always)]
    fn add<S: Simd>(&self, simd: S, mut sum: Wide<S>, features: &[Feature], sign: f32) -> Wide<S> {
        for &feature in features {
            sum = sum.plus(Wide::load(simd, &self.rows[usize::from(feature)].0), sign);
        }
        sum
    }

    #[inline(always)]
    pub(crate) fn pass<S: Simd>(&self, simd: S, from: &Sum, with: &[Feature]) -> Pass {
        let (head, mut wide) = (&*self.head, [0.0; WIDE]);
        let units = self.add(simd, Wide::load(simd, &from.0), with, 1.0).rectified();
        units.store(&mut wide);
        // Four sums side by side, so that no addition waits for the one before.
        let (mut a, [mut b, mut c, mut d]) = (load(simd, &head.inner_bias), [f32x16::splat(simd, 0.0); 3]);
        for (units, weights) in wide.as_chunks::<4>().0.iter().zip(head.inner.as_chunks::<4>().0) {
            a += load(simd, &weights[0]) * units[0];
            b += load(simd, &weights[1]) * units[1];
            c += load(simd, &weights[2]) * units[2];
            d += load(simd, &weights[3]) * units[3];
        }
        let narrow = ((a + b) + (c + d)).max(0.0);
        let value = (narrow * load(simd, &head.out) + units.times(Wide::load(simd, &head.direct))).reduce_sum();
        Pass { wide, narrow: narrow.to_array(), value }
    }
}

/// e to a power, within 0.02%. Unlike the system's, it gives the same bits everywhere.
#[inline]
pub fn exp(power: f32) -> f32 {
    let of_two = (power * std::f32::consts::LOG2_E).clamp(-100.0, 100.0) + 127.0;
    let (exponent, rest) = (of_two as u32, of_two - (of_two as u32) as f32);
    f32::from_bits(exponent << 23) * (1.0 + rest * (0.695_976 + rest * (0.224_940 + rest * 0.079_084)))
}

#[inline]
pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + exp(-logit))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_exponential_is_close_to_the_systems() {
        for power in (-3000..3000).map(|hundredths| hundredths as f32 / 100.0) {
            assert!((exp(power) / power.exp() - 1.0).abs() < 2e-4, "{power}");
        }
    }
}
