"""The textbook formulas, written plainly and worked to hundreds of digits."""

from functools import cache

import mpmath as mp
import numpy as np
from scipy import stats


def poisson(y, mu):
    return mp.exp(-mu) * mu**y / mp.factorial(y)


def negative_binomial(y, mu, shape):
    return mp.binomial(y + shape - 1, y) * (shape / (shape + mu)) ** shape * (mu / (shape + mu)) ** y


def inverse_gaussian(y, mu, sigma):
    alpha = mp.sqrt(1 / sigma**2 + 2 * mu / sigma)
    # sqrt(2 alpha / pi) exp(alpha) K(y - 1/2, alpha) is a finite sum.
    n, term, bessel = max(y - 1, 0), mp.mpf(1), 0
    for k in range(n + 1):
        bessel, term = bessel + term, term * (n + k + 1) * (n - k) / (k + 1) / (2 * alpha)
    return mp.exp(1 / sigma - alpha) * (mu / (alpha * sigma)) ** y * bessel / mp.factorial(y)


@cache
def _com_poisson_terms(mu, nu):
    """The chances of 0 to 199 whose mean is mu, by Newton's method."""
    weights, rate = [mp.factorial(k) ** -nu for k in range(200)], (mu + 0.5) ** nu * mu / (mu + 0.5)
    while True:
        terms = [rate**k * weight for k, weight in enumerate(weights)]
        total = mp.fsum(terms)
        mean, square = (mp.fdot(terms, [k**power for k in range(200)]) / total for power in (1, 2))
        if abs(mean - mu) < 1000 * mp.eps * mu:
            return [term / total for term in terms]
        rate *= mp.exp((mu - mean) / (square - mean**2))


@cache
def _weibull_coefficients(shape, count, terms=110):
    """McShane and others' alpha for this count, for each power of the rate."""
    if count == 0:
        return [mp.gamma(shape * j + 1) / mp.factorial(j) for j in range(terms)]
    first, last = _weibull_coefficients(shape, 0), _weibull_coefficients(shape, count - 1)
    return [
        mp.fdot(last[count - 1 : j], first[j - count + 1 : 0 : -1]) if j >= count else 0 for j in range(terms)
    ]


def weibull(y, rate, shape):
    alpha, first = _weibull_coefficients(shape, y), _weibull_coefficients(shape, 0)
    return mp.fsum(
        (-1) ** (j + y) * rate**j * alpha[j] / first[j] / mp.factorial(j) for j in range(y, len(alpha))
    )


# Each takes the count, the rate and the exponential of the dispersion's predictor.
PMFS = {
    "poisson": poisson,
    "nb1": lambda y, mu, sigma: negative_binomial(y, mu, 1 / sigma),
    "nb2": lambda y, mu, sigma: negative_binomial(y, mu, mu / sigma),
    "pig": inverse_gaussian,
    "zip": lambda y, mu, odds: (odds * (y == 0) + poisson(y, mu)) / (1 + odds),
    "com_poisson": lambda y, mu, nu: _com_poisson_terms(mu, nu)[y],
    "weibull": weibull,
}


def frank(u, v, t):
    return -mp.log(1 + mp.expm1(-t * u) * mp.expm1(-t * v) / mp.expm1(-t)) / t if t else u * v


def plackett(u, v, t):
    s = 1 + (t - 1) * (u + v)
    return (s - mp.sqrt(s * s - 4 * t * (t - 1) * u * v)) / (2 * t - 2) if t != 1 else u * v


def gumbel(u, v, t):
    return mp.exp(-(((-mp.log(u)) ** t + (-mp.log(v)) ** t) ** (1 / t)))


def joe(u, v, t):
    p, q = (1 - u) ** t, (1 - v) ** t
    return 1 - (p + q - p * q) ** (1 / t)


def galambos(u, v, t):
    return u * v * mp.exp(((-mp.log(u)) ** -t + (-mp.log(v)) ** -t) ** (-1 / t))


CDFS = {
    "frank": frank,
    "fgm": lambda u, v, e: u * v * (1 + mp.tanh(e) * (1 - u) * (1 - v)),
    "amh": lambda u, v, e: u * v / (1 - mp.tanh(e) * (1 - u) * (1 - v)),
    "plackett": lambda u, v, e: plackett(u, v, mp.exp(e)),
    "clayton": lambda u, v, e: (u ** -mp.exp(e) + v ** -mp.exp(e) - 1) ** -mp.exp(-e),
    "gumbel": lambda u, v, e: gumbel(u, v, 1 + mp.exp(e)),
    "joe": lambda u, v, e: joe(u, v, 1 + mp.exp(e)),
    "galambos": lambda u, v, e: galambos(u, v, mp.exp(e)),
    "hougaard": lambda u, v, e: gumbel(u, v, 1 / mp.sigmoid(e)),
}


def rotated_cdf(name, rotation, u, v, eta):
    if u == 0 or v == 0:
        return 0
    cdf = CDFS[name]
    if rotation == 90:
        return v - cdf(1 - u, v, eta)
    if rotation == 180:
        return u + v - 1 + cdf(1 - u, 1 - v, eta)
    return u - cdf(u, 1 - v, eta) if rotation == 270 else cdf(u, v, eta)


def steps(margins, score, eta):
    """Each side's distribution function just below its count and at it."""
    dispersions = iter(eta[2:])
    for margin, count, log_mu in zip(margins, score, eta, strict=False):
        parameters = [mp.exp(log_mu)] + ([] if margin == "poisson" else [mp.exp(next(dispersions))])
        chances = [PMFS[margin](y, *parameters) for y in range(count + 1)]
        yield mp.fsum(chances[:-1]), mp.fsum(chances)


def copula_log_pmf(name, rotation, margins, score, eta):
    eta = [mp.mpf(value) for value in eta]
    (u0, u1), (v0, v1) = steps(margins, score, eta)
    corners = [rotated_cdf(name, rotation, u, v, eta[-1]) for u in (u0, u1) for v in (v0, v1)]
    return mp.log(corners[0] - corners[1] - corners[2] + corners[3])


def elliptical_log_pmf(nu, score, eta):
    """For Poisson margins, from the integral of the density over the cell. `nu` is None for the Gaussian."""
    bell = stats.norm() if nu is None else stats.t(nu)
    with mp.workdps(120):
        ends = [
            [bell.ppf(float(p)) if p < 0.5 else -bell.ppf(float(1 - p)) for p in step]
            for step in steps(("poisson", "poisson"), score, eta)
        ]
    (x, x_weights), (y, y_weights) = (_nodes(*span, reach=4 if nu is None else 100) for span in ends)
    rho, x = np.tanh(eta[2]), x[:, None]
    radius = (x * x - 2 * rho * x * y + y * y) / (1 - rho**2)
    density = np.exp(-radius / 2) if nu is None else (1 + radius / nu) ** (-(nu + 2) / 2)
    return np.log(x_weights @ density @ y_weights / (2 * np.pi * np.sqrt(1 - rho**2)))


def _nodes(low, high, reach):
    """Gauss-Legendre nodes and weights on many panels, which are even in asinh x."""
    edges = np.linspace(max(np.arcsinh(low), -reach), np.arcsinh(high), 12 if np.isfinite(low) else 300)
    nodes, weights = np.polynomial.legendre.leggauss(10)
    s = edges[:-1, None] + np.outer(np.diff(edges), nodes + 1) / 2
    return np.sinh(s).ravel(), (np.cosh(s) * np.outer(np.diff(edges), weights) / 2).ravel()


def with_derivatives(function, eta):
    """The value, gradient and Hessian, from differences too small to show in double precision."""
    step, count = mp.mpf(10) ** -20, len(eta)

    def at(*moves):
        return function([mp.mpf(e) + step * sum(s for j, s in moves if j == i) for i, e in enumerate(eta)])

    value, up, down = at(), [at((i, 1)) for i in range(count)], [at((i, -1)) for i in range(count)]
    hessian = np.diag([float((up[i] - 2 * value + down[i]) / step**2) for i in range(count)])
    for i, j in zip(*np.triu_indices(count, 1), strict=True):
        hessian[i, j] = hessian[j, i] = (at((i, 1), (j, 1)) - up[i] - up[j] + value) / step**2
    return (
        float(value),
        np.array([float((a - b) / (2 * step)) for a, b in zip(up, down, strict=True)]),
        hessian,
    )
