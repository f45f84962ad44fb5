"""Trains a small transformer, written in plain NumPy, to predict the next character of a text."""

import numpy as np

import cotan
from cotan import nn

TEXT = "the derivative of a sum is the sum of the derivatives, and the adjoint of a copy is a sum. "
ALPHABET, TOKENS = np.unique(list(TEXT), return_inverse=True)
WIDTH, HEADS, LAYERS, LENGTH, BATCH = 32, 4, 2, 16, 16

ANGLES = np.outer(np.arange(LENGTH), 0.25 ** np.arange(WIDTH // HEADS // 2)).astype(np.float32)


def initial_parameters(rng):
    def matrix(rows, columns):
        return rng.normal(0, rows**-0.5, (rows, columns)).astype(np.float32)

    parameters = {"embed": matrix(len(ALPHABET), WIDTH), "unembed": matrix(WIDTH, len(ALPHABET))}
    # The layers' weights are stacked, so that one compiled block serves them all.
    shapes = {"qkv": (WIDTH, 3 * WIDTH), "mix": (WIDTH, WIDTH), "up": (WIDTH, 2 * WIDTH), "down": (2 * WIDTH, WIDTH)}
    parameters |= {name: np.stack([matrix(*shape) for _ in range(LAYERS)]) for name, shape in shapes.items()}
    return parameters | {"gains": np.ones((LAYERS, 2, WIDTH), np.float32)}


def block(x, weights):
    qkv, mix, up, down, gains = weights
    heads = (nn.rms_norm(x, gains[0]) @ qkv).reshape(BATCH, LENGTH, 3, HEADS, -1)
    q, k, v = heads.transpose(2, 0, 3, 1, 4)
    q, k = (nn.rope(one, np.cos(ANGLES), np.sin(ANGLES)) for one in (q, k))
    x = x + nn.attention(q, k, v, causal=True).swapaxes(1, 2).reshape(x.shape) @ mix
    return x + nn.gelu(nn.rms_norm(x, gains[1]) @ up) @ down, None


def loss(parameters, tokens):
    layers = [parameters[name] for name in ("qkv", "mix", "up", "down", "gains")]
    x, _ = cotan.scan(block, parameters["embed"][tokens[:, :-1]], layers)
    log_probabilities = nn.log_softmax(nn.rms_norm(x) @ parameters["unembed"])
    return -np.take_along_axis(log_probabilities, tokens[:, 1:, None], -1).mean()


@cotan.jit
def step(parameters, tokens, rate):
    value, gradients = cotan.value_and_grad(loss)(parameters, tokens)
    return value, {name: parameters[name] - rate * gradients[name] for name in parameters}


def main():
    rng = np.random.default_rng(0)
    parameters, losses = initial_parameters(rng), []
    for count in range(200):
        windows = rng.integers(len(TOKENS), size=(BATCH, 1)) + np.arange(LENGTH + 1)
        value, parameters = step(parameters, TOKENS[windows % len(TOKENS)], 0.3)
        losses.append(value)
        if count % 40 == 0:
            print(f"step {count:3}: loss {value:.3f}")
    return losses


if __name__ == "__main__":
    main()
