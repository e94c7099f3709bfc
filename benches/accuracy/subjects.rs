//! Functions whose growth is known. Those marked memory-bound outgrow the caches on the way.

pub struct Subject {
    pub name: &'static str,
    pub class: &'static str,
    /// The largest n that the constraints allow.
    pub most: usize,
    /// Defines `f`, of a number `n` or a list `v`.
    pub code: &'static str,
}

macro_rules! subjects {
    ($($name:ident, $class:literal, $most:literal: { $($code:tt)* })*) => {
        pub const SUBJECTS: &[Subject] = &[$(
            Subject { name: stringify!($name), class: $class, most: $most, code: stringify!($($code)*) }
        ),*];
    };
}

subjects! {
    closed_form, "O(1)", 1_000_000_000: { fn f(n: u64) -> u64 { n * (n + 1) / 2 } }
    middle_item, "O(1)", 100_000: { fn f(v: &[u64]) -> u64 { v[v.len() / 2] } }
    bisection, "O(log n)", 1_000_000_000: {
        fn f(n: u64) -> u64 {
            let (mut low, mut high) = (0, n + 1);
            while high - low > 1 {
                let middle = (low + high) / 2;
                if middle * middle <= n { low = middle } else { high = middle }
            }
            low
        }
    }
    fast_power, "O(log n)", 1_000_000_000: {
        fn f(mut n: u64) -> u64 {
            let (mut base, mut power) = (3, 1);
            while n > 0 {
                if n % 2 == 1 { power = power * base % 1_000_000_007 }
                (base, n) = (base * base % 1_000_000_007, n / 2);
            }
            power
        }
    }
    binary_search, "O(log n)", 100_000: { fn f(v: &[u64]) -> usize { v.partition_point(|&x| x < 500_000_000) } }
    divisors, "O(sqrt n)", 1_000_000_000: {
        fn f(n: u64) -> u64 { (1..).take_while(|d| d * d <= n).filter(|d| n % d == 0).count() as u64 }
    }
    sum, "O(n)", 1_000_000: { fn f(v: &[u64]) -> u64 { v.iter().sum() } }
    rising_runs, "O(n)", 1_000_000: {
        fn f(v: Vec<u64>) -> usize { v.chunk_by(|a, b| a < b).map(|run| run.len()).max().unwrap_or(0) }
    }
    digits, "O(n)", 100_000: { fn f(v: &[u64]) -> usize { v.iter().map(|x| x.to_string()).collect::<String>().len() } }
    // Memory-bound.
    hash_set, "O(n)", 1_000_000: { fn f(v: &[u64]) -> usize { v.iter().collect::<HashSet<_>>().len() } }
    // Memory-bound.
    scatter, "O(n)", 30_000_000: {
        fn f(n: u64) -> u64 {
            let (mut table, mut state) = (vec![0_u64; n as usize], 1_u64);
            for step in 0..n {
                state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
                table[(((state >> 32) * n) >> 32) as usize] += step;
            }
            table[0]
        }
    }
    // Memory-bound.
    fill, "O(n)", 30_000_000: { fn f(n: u64) -> u64 { std::hint::black_box((0..n).collect::<Vec<_>>())[0] } }
    sort, "O(n log n)", 1_000_000: { fn f(v: &mut [u64]) -> u64 { v.sort_unstable(); v[0] } }
    heap, "O(n log n)", 1_000_000: { fn f(v: Vec<u64>) -> u64 { BinaryHeap::from(v).into_sorted_vec()[0] } }
    // Memory-bound.
    tree_set, "O(n log n)", 1_000_000: {
        fn f(v: &[u64]) -> usize { let mut set = BTreeSet::new(); v.iter().filter(|&&x| set.insert(x)).count() }
    }
    // Every number marks its multiples, which makes the harmonic sum. Memory-bound.
    sieve, "O(n log n)", 10_000_000: {
        fn f(n: u64) -> u64 {
            let mut divisors = vec![0_u32; n as usize + 1];
            for d in 1..=n as usize { for multiple in (d..=n as usize).step_by(d) { divisors[multiple] += 1 } }
            divisors.iter().filter(|&&count| count == 2).count() as u64
        }
    }
    // By observation: the mean length of a trajectory grows as log n.
    collatz_steps, "O(n log n)", 1_000_000: {
        fn f(n: u64) -> u64 {
            let mut steps = 0;
            for mut x in 1..=n { while x > 1 { x = if x % 2 == 0 { x / 2 } else { 3 * x + 1 }; steps += 1 } }
            steps
        }
    }
    inversions, "O(n^2)", 100_000: {
        fn f(v: &[u64]) -> usize { (0..v.len()).map(|j| v[..j].iter().filter(|&&x| x > v[j]).count()).sum() }
    }
    // Memory-bound.
    insert_at_front, "O(n^2)", 100_000: {
        fn f(v: &[u64]) -> u64 { let mut out = Vec::new(); for &x in v { out.insert(0, x) } out[0] }
    }
    // Memory-bound.
    board, "O(n^2)", 5000: {
        fn f(n: u64) -> u64 {
            let row = |r| (0..n).map(|c| ((r + c) % 2) as u32).collect::<Vec<_>>();
            std::hint::black_box((0..n).map(row).collect::<Vec<_>>()).len() as u64
        }
    }
    // Memory-bound.
    column_walk, "O(n^2)", 5000: {
        fn f(n: usize) -> u64 {
            let table = std::hint::black_box((0..(n * n) as u64).collect::<Vec<_>>());
            (0..n).map(|column| (0..n).map(|row| table[row * n + column]).sum::<u64>() % 7).sum()
        }
    }
    triples, "O(n^3)", 2000: {
        fn f(n: u64) -> u64 {
            let mut count = 0;
            for a in 1..=n { for b in a..=n { for c in b..=n { count += u64::from(a * a + b * b == c * c) } } }
            count
        }
    }
    // Memory-bound.
    matrix_square, "O(n^3)", 1000: {
        fn f(n: usize) -> u64 {
            let m = std::hint::black_box((0..(n * n) as u64).collect::<Vec<_>>());
            let cell = |at: usize| (0..n).map(|k| m[at / n * n + k] * m[k * n + at % n]).sum::<u64>();
            (0..n * n).map(cell).fold(0, |all, cell| all ^ cell)
        }
    }
    fibonacci, "O(2^n)", 60: { fn f(n: u64) -> u64 { if n < 2 { n } else { f(n - 1) + f(n - 2) } } }
    subsets, "O(2^n)", 40: {
        fn f(v: &[u64]) -> u64 {
            fn count(v: &[u64], sum: u64) -> u64 {
                match v { [] => u64::from(sum % 7 == 0), [x, rest @ ..] => count(rest, sum) + count(rest, sum + x) }
            }
            count(v, 0)
        }
    }
}
