//! A net's inputs: each is one cell of a table of small counts, and a position is the list of the cells that it hits.

/// The number of a cell. Number 0 stands for nothing, and has no weights.
pub type Feature = u16;

#[derive(Clone, Copy)]
pub struct Table<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Table<N> {
    pub const fn new(start: usize, sizes: [usize; N]) -> Self {
        Self { start, sizes }
    }

    pub const fn end(self) -> usize {
        let (mut cells, mut axis) = (1, 0);
        while axis < N {
            cells *= self.sizes[axis];
            axis += 1;
        }
        self.start + cells
    }

    /// A count that is too large for its axis falls in the last cell.
    #[inline(always)]
    pub fn at(self, counts: [usize; N]) -> Feature {
        let mut cell = 0_usize;
        for (count, size) in counts.into_iter().zip(self.sizes) {
            cell = cell.wrapping_mul(size).wrapping_add(count.min(size - 1));
        }
        self.start.wrapping_add(cell) as Feature
    }
}

/// Declares tables by the sizes of their axes, one after another. Also declares `FEATURES`, the number of all their
/// cells, and `LAYOUT`, a text that changes whenever they do.
#[macro_export]
macro_rules! tables {
    ($($(#[$doc:meta])* $name:ident: $sizes:expr,)+) => {
        pub const LAYOUT: &str = concat!($(stringify!($name), stringify!($sizes)),+);
        $crate::tables!(@from 1; $($(#[$doc])* $name: $sizes,)+);
    };
    (@from $start:expr; $(#[$doc:meta])* $name:ident: $sizes:expr, $($rest:tt)*) => {
        $(#[$doc])*
        const $name: $crate::Table<{ $sizes.len() }> = $crate::Table::new($start, $sizes);
        $crate::tables!(@from $name.end(); $($rest)*);
    };
    (@from $start:expr;) => {
        pub const FEATURES: usize = $start;
        const _: () = assert!(FEATURES <= 1 << 16);
    };
}

/// The feature of a table at these counts, which may be of any integer type or booleans.
#[macro_export]
macro_rules! at {
    ($table:ident: $($count:expr),+) => {
        $table.at([$($count as usize),+])
    };
}

#[cfg(test)]
mod tests {
    tables! {
        FIRST: [2, 3],
        SECOND: [4],
    }

    #[test]
    fn tables_follow_each_other_and_large_counts_fall_in_the_last_cell() {
        assert_eq!([at!(FIRST: 0, 0), at!(FIRST: true, 2), at!(FIRST: 9, 9), at!(SECOND: 0)], [1, 6, 6, 7]);
        assert_eq!((FEATURES, LAYOUT), (11, "FIRST[2, 3]SECOND[4]"));
    }
}
