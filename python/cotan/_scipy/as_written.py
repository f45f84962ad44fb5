"""The functions of SciPy that are short Python over functions with derivatives, and so are captured like a user's.

None of them iterates to a tolerance, where the derivative of the steps need not be that of the answer.
"""

_NAMES = {
    "linalg": """
    companion convolution_matrix coshm diagsvd khatri_rao matmul_toeplitz null_space orth
    orthogonal_procrustes sinhm solve_circulant subspace_angles tanhm tanm expm_frechet
    """,
    "special": "h1vp h2vp ivp jvp kvp perm yvp",
    "stats": "gmean hmean kurtosis moment sem skew variation",
    "signal": "butter cont2discrete freqz periodogram welch windows.gaussian",
    "fft": "fftfreq rfftfreq",
    "interpolate": "PchipInterpolator Akima1DInterpolator CubicHermiteSpline",
    "spatial": "distance_matrix minkowski_distance transform.Rotation",
    "spatial.distance": "chebyshev cityblock correlation cosine euclidean mahalanobis minkowski sqeuclidean",
    "integrate": "cumulative_simpson fixed_quad romb",
    "optimize": "rosen rosen_der",
}
NAMES = {module: names.split() for module, names in _NAMES.items()}
