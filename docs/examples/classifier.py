"""Trains a classifier of three interleaved spirals, with eager tensors and an ordinary loop."""

import numpy as np

import cotan
from cotan import nn


def spirals(rng, count):
    labels, radii = rng.integers(3, size=count), rng.uniform(0.1, 1, count)
    angles = 2 * np.pi * labels / 3 + 4 * radii + rng.normal(0, 0.15, count)
    return np.stack([radii * np.cos(angles), radii * np.sin(angles)], 1), labels


def logits(layers, x):
    for weight, bias in layers[:-1]:
        x = nn.relu(x @ weight + bias)
    weight, bias = layers[-1]
    return x @ weight + bias


def main():
    rng = np.random.default_rng(0)
    layers = [
        [cotan.tensor(data, requires_grad=True) for data in (rng.normal(0, (2 / n) ** 0.5, (n, m)), np.zeros(m))]
        for n, m in ((2, 32), (32, 32), (32, 3))
    ]
    steps = 600
    for step in range(steps):
        # Neither the growing batch nor the falling rate compiles anything new.
        points, labels = spirals(rng, 32 + step // 10)
        loss = -nn.log_softmax(logits(layers, points))[np.arange(len(labels)), labels].mean()
        loss.backward()
        with cotan.no_grad():
            for layer in layers:
                for parameter in layer:
                    parameter -= 0.5 * (1 - step / steps) * parameter.grad
                    parameter.grad = None
        if step % 100 == 0:
            print(f"step {step:3}: loss {loss.item():.3f}")
    points, labels = spirals(rng, 1000)
    accuracy = np.mean(logits(layers, points).argmax(1).numpy() == labels)
    print(f"accuracy on new points: {accuracy:.1%}")
    return accuracy


if __name__ == "__main__":
    main()
