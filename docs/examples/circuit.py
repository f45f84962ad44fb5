"""Finds the operating point of a diode bridge by Newton's method, with the Jacobian from `jacfwd`."""

import numpy as np

import cotan

GROUND, SOURCE, INPUT, PLUS, MINUS = range(5)
RESISTORS = [(SOURCE, INPUT, 100.0), (PLUS, MINUS, 1000.0)]  # From, to, ohms.
DIODES = [(INPUT, PLUS), (GROUND, PLUS), (MINUS, INPUT), (MINUS, GROUND)]  # Anode, cathode.
SATURATION_AMPERES, THERMAL_VOLTS = 1e-9, 0.0453


def leaving_currents(unknown_volts, source_volts):
    """The net current out of each node whose voltage is unknown. Kirchhoff's law says that it is zero."""
    volts = np.concatenate([[0.0, source_volts], unknown_volts])
    branches = [(a, b, (volts[a] - volts[b]) / ohms) for a, b, ohms in RESISTORS]
    branches += [(a, b, SATURATION_AMPERES * np.expm1((volts[a] - volts[b]) / THERMAL_VOLTS)) for a, b in DIODES]
    currents = np.zeros_like(volts)
    for a, b, amperes in branches:
        currents[a] += amperes
        currents[b] -= amperes
    return currents[INPUT:]


@cotan.jit
def newton_step(volts, source_volts):
    jacobian = cotan.jacfwd(leaving_currents)(volts, source_volts)
    change = np.linalg.solve(jacobian, -leaving_currents(volts, source_volts))
    # A diode's current is exponential, so a full step from far away would overflow.
    return volts + change * np.minimum(1, 0.2 / np.abs(change).max())


def main(source_volts=5.0):
    volts = np.zeros(3)
    for count in range(1, 101):
        previous, volts = volts, newton_step(volts, source_volts)
        if np.abs(volts - previous).max() < 1e-12:
            print(f"{count} steps: the load sees {volts[1] - volts[2]:.4f} V of {source_volts} V")
            return volts
    raise RuntimeError("Newton's method did not converge")


if __name__ == "__main__":
    main()
