//! The widest vector instructions that the processor has, chosen at run time.

use std::cell::Cell;

use fearless_simd::prelude::*;
use fearless_simd::{Level, f32x16};

use crate::net::WIDE;

thread_local! {
    static LEVEL: Cell<Level> = Cell::new(Level::new());
}

#[inline]
pub(crate) fn level() -> Level {
    LEVEL.get()
}

/// Does some work with only the instructions that every processor of this kind has, to show that the answers are the same.
pub fn portably<T>(work: impl FnOnce() -> T) -> T {
    let before = LEVEL.replace(Level::baseline());
    let result = work();
    LEVEL.set(before);
    result
}

/// The units of the first layer, in registers.
#[derive(Clone, Copy)]
pub(crate) struct Wide<S: Simd>(pub [f32x16<S>; 4]);

impl<S: Simd> Wide<S> {
    #[inline(always)]
    pub fn load(simd: S, units: &[f32; WIDE]) -> Self {
        let parts = units.as_chunks().0;
        Self([load(simd, &parts[0]), load(simd, &parts[1]), load(simd, &parts[2]), load(simd, &parts[3])])
    }

    #[inline(always)]
    pub fn store(self, units: &mut [f32; WIDE]) {
        let parts = units.as_chunks_mut().0;
        self.0[0].store_array(&mut parts[0]);
        self.0[1].store_array(&mut parts[1]);
        self.0[2].store_array(&mut parts[2]);
        self.0[3].store_array(&mut parts[3]);
    }

    #[inline(always)]
    pub fn plus(self, Self(other): Self, scale: f32) -> Self {
        let [a, b, c, d] = self.0;
        Self([a + other[0] * scale, b + other[1] * scale, c + other[2] * scale, d + other[3] * scale])
    }

    #[inline(always)]
    pub fn rectified(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([a.max(0.0), b.max(0.0), c.max(0.0), d.max(0.0)])
    }

    /// The products with another's units, added up lane by lane.
    #[inline(always)]
    pub fn times(self, Self(other): Self) -> f32x16<S> {
        let [a, b, c, d] = self.0;
        (a * other[0] + b * other[1]) + (c * other[2] + d * other[3])
    }
}

#[inline(always)]
pub(crate) fn load<S: Simd>(simd: S, units: &[f32; 16]) -> f32x16<S> {
    f32x16::load_array_ref(simd, units)
}
