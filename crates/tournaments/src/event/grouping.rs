//! Ways of dividing numbered things into groups.

/// A search for groups without a repeat gives up after this many steps.
const STEP_LIMIT: u32 = 20_000;

/// How often each two have been together.
pub struct Meetings(Vec<Vec<u64>>);

impl Meetings {
    pub fn among(count: usize) -> Self {
        Self(vec![vec![0; count]; count])
    }

    pub fn of(&self, a: usize, b: usize) -> u64 {
        self.0[a][b]
    }

    pub fn note(&mut self, group: &[usize]) {
        for (a, b) in pairs(group) {
            self.0[a][b] += 1;
            self.0[b][a] += 1;
        }
    }

    pub fn strangers(&self) -> Option<(usize, usize)> {
        pairs(&Vec::from_iter(0..self.0.len())).find(|&(a, b)| self.of(a, b) == 0)
    }
}

pub fn pairs(group: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    group.iter().enumerate().flat_map(move |(index, &a)| group[index + 1..].iter().map(move |&b| (a, b)))
}

/// Rounds in which each two of `count` are paired exactly once. Of an odd number, each is alone once.
pub fn circle(count: usize) -> Vec<Vec<Vec<usize>>> {
    let ring = count - 1 + count % 2;
    let round = |turn: usize| {
        let others = (1..=ring / 2).map(|step| vec![(turn + step) % ring, (turn + ring - step) % ring]);
        [if ring < count { vec![turn, ring] } else { vec![turn] }].into_iter().chain(others).collect()
    };
    (0..ring).map(round).collect()
}

/// As few groups as will hold them, in order, their sizes as even as can be.
pub fn chunks(order: &[usize], size: usize) -> Vec<Vec<usize>> {
    let (count, mut rest) = (order.len().div_ceil(size), order);
    let take = |left: usize| {
        let group;
        (group, rest) = rest.split_at(rest.len().div_ceil(left));
        group.to_vec()
    };
    (1..=count).rev().map(take).collect()
}

/// Groups of the same sizes as [`chunks`] in which nobody has met, each led by the earliest who is left and filled with
/// the earliest who will do.
pub fn among_strangers(order: &[usize], size: usize, met: &Meetings) -> Option<Vec<Vec<usize>>> {
    let sizes: Vec<_> = chunks(order, size).iter().map(Vec::len).collect();
    let mut search = Search { met, sizes, groups: Vec::new(), steps: 0 };
    search.fill(Vec::new(), order, 0).then_some(search.groups)
}

struct Search<'a> {
    met: &'a Meetings,
    sizes: Vec<usize>,
    groups: Vec<Vec<usize>>,
    steps: u32,
}

impl Search<'_> {
    /// Completes a group from `free[from..]`, and then all later groups.
    fn fill(&mut self, group: Vec<usize>, free: &[usize], from: usize) -> bool {
        let Some(&size) = self.sizes.get(self.groups.len()) else { return true };
        if group.len() == size {
            self.groups.push(group);
            return self.fill(Vec::new(), free, 0) || self.groups.pop().is_none();
        }
        for index in from..if group.is_empty() { 1 } else { free.len() } {
            self.steps += 1;
            if self.steps > STEP_LIMIT {
                return false;
            }
            if group.iter().all(|&member| self.met.of(member, free[index]) == 0) {
                let rest = [&free[..index], &free[index + 1..]].concat();
                if self.fill([&group[..], &[free[index]]].concat(), &rest, index) {
                    return true;
                }
            }
        }
        false
    }
}

/// Swaps members between groups for as long as that lowers the sum of `cost` over the pairs within groups, which it returns.
pub fn improve(groups: &mut [Vec<usize>], cost: impl Fn(usize, usize) -> u64) -> u64 {
    let places: Vec<_> =
        groups.iter().enumerate().flat_map(|(group, members)| (0..members.len()).map(move |at| (group, at))).collect();
    let cost_in = |group: &[usize], at: usize, member: usize| -> u64 {
        group.iter().enumerate().filter(|&(other, _)| other != at).map(|(_, &other)| cost(member, other)).sum()
    };
    let mut improved = true;
    while std::mem::take(&mut improved) {
        for (index, &(one, i)) in places.iter().enumerate() {
            for &(two, j) in places[index + 1..].iter().filter(|place| place.0 != one) {
                let (a, b) = (groups[one][i], groups[two][j]);
                let swapped = cost_in(&groups[one], i, b) + cost_in(&groups[two], j, a);
                if swapped < cost_in(&groups[one], i, a) + cost_in(&groups[two], j, b) {
                    (groups[one][i], groups[two][j], improved) = (b, a, true);
                }
            }
        }
    }
    groups.iter().flat_map(|group| pairs(group)).map(|(a, b)| cost(a, b)).sum()
}
