"""Statements that meet the ties inside libraries, and BLAS calls whose arrays overlap. Each means its mathematics."""

from support.random_programs.sources.cxx import CxxPrinter

KINDS = {"power": (3, 0), "lerp": (3, 0), "overlapped": (1, 0)}
SLOW_TO_BUILD = {"gamma": (1, 0), "solved": (2, 0), "rotated": (1, 0)}
FLAGS = ["-std=c++20", "-I/usr/include/eigen3", "-lopenblas"]


class LibraryPrinter(CxxPrinter):
    def include(self, header):
        self.functions.append(f"#include <{header}>")

    def power(self, scope):
        """The base is on the positive real axis whenever its imaginary part is zero."""
        self.include("complex")
        real, imaginary, name = f"(2 + sin({self.variable(scope)}))", self.variable(scope), next(self.names)
        exponent = self.pick(["2.5", "-0.5", f"sin({self.variable(scope)})"])
        self.do(f"auto {name} = std::pow(std::complex<double>({real}, {imaginary}), {exponent});")
        length = f"exp(0.5 * {exponent} * log({real} * {real} + {imaginary} * {imaginary}))"
        angle = f"{exponent} * atan({imaginary} / {real})"
        self.absorb(scope, f"{name}.real() + 2 * {name}.imag()", f"{length} * (cos({angle}) + 2 * sin({angle}))")

    def lerp(self, scope):
        self.include("cmath")
        a, b, t = (self.variable(scope) for _ in range(3))
        self.absorb(scope, f"std::lerp({a}, {b}, {t})", f"{a} + {t} * ({b} - {a})")

    def gamma(self, scope):
        self.include("boost/math/special_functions/gamma.hpp")
        argument = f"{self.pick([2, 3])} + sin({self.variable(scope)})"
        self.absorb(scope, f"boost::math::tgamma({argument})", f"gamma({argument})")

    def solved(self, scope):
        """A symmetric system that may be diagonal, with a right side that may be zero."""
        self.include("Eigen/Dense")
        (matrix, solution), (b, c) = self.fresh(2), (self.variable(scope) for _ in range(2))
        corner, size = f"sin({self.variable(scope)})", self.pick("2X")
        method = self.pick(["llt()", "llt()", "partialPivLu()", "householderQr()"] if size == "2" else ["llt()"])
        self.do(f"Eigen::Matrix{size}d {matrix}(2, 2); {matrix} << 4, {corner}, {corner}, 3;")
        self.do(f"Eigen::Vector{size}d {solution} = {matrix}.{method}.solve(Eigen::Vector2d({b}, {c}));")
        meant = f"(3 * {b} - {corner} * {c} + 2 * (4 * {c} - {corner} * {b})) / (12 - {corner} * {corner})"
        self.absorb(scope, f"{solution}[0] + 2 * {solution}[1]", meant)

    def rotated(self, scope):
        """The rotation vector of a quaternion that may be the identity."""
        self.include("Eigen/Geometry")
        self.may_refuse = True
        name, (a, b) = next(self.names), (self.variable(scope) for _ in range(2))
        self.do(f"Eigen::AngleAxisd {name}(Eigen::Quaterniond(1, {a}, {b}, 0));")
        length = f"sqrt({a} * {a} + {b} * {b})"
        scale = f"(2 if is_zero({a} * {a} + {b} * {b}) else 2 * atan({length}) / {length})"
        self.absorb(scope, f"({name}.angle() * {name}.axis()).sum()", f"({a} + {b}) * {scale}")

    def overlapped(self, scope):
        self.may_refuse = True
        self.functions.append('extern "C" void cblas_dcopy(int, const double *, int, double *, int);')
        arguments, meant = self.pick([
            ("2, x, 0, x, 1", "x[1] = x[0]"),
            ("n, x, 1, x, 1", "pass"),
            ("2, x, 1, x + 3, 0", "x[3] = x[1]"),
            ("2, x, 2, x + 1, 2", "x[1], x[3] = x[0], x[2]"),
        ])  # fmt: skip
        self.do(f"cblas_dcopy({arguments});")
        self.mean(meant)
