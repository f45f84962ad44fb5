//! rustc -O --crate-type=lib --emit=llvm-ir -C panic=abort -C no-vectorize-loops -C no-vectorize-slp rosenbrock.rs

#[no_mangle]
pub unsafe extern "C" fn rosenbrock(x: *const f64, n: usize) -> f64 {
    std::slice::from_raw_parts(x, n)
        .windows(2)
        .map(|pair| 100.0 * (pair[1] - pair[0] * pair[0]).powi(2) + (1.0 - pair[0]).powi(2))
        .sum()
}
