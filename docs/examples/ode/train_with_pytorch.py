"""Trains a PyTorch model through a C simulation: from the weather, it learns the rates that explain the populations."""

from pathlib import Path

import torch

import cotan
from cotan.interop import torch_function

STEPS, DT = 20, 0.1


def main():
    simulate = cotan.load(Path(__file__).with_name("predators.c"))["simulate"].with_outputs({3: (STEPS, 2)})
    populations = torch_function(cotan.vmap(lambda rates: simulate(rates, STEPS, DT)))

    torch.manual_seed(0)
    weather = torch.randn(32, 2, dtype=torch.float64)
    observed = populations(torch.exp(0.2 * weather @ torch.randn(2, 4, dtype=torch.float64)))

    model = torch.nn.Sequential(torch.nn.Linear(2, 16), torch.nn.Tanh(), torch.nn.Linear(16, 4)).double()
    optimizer, losses = torch.optim.Adam(model.parameters(), 0.01), []
    for step in range(150):
        loss = torch.nn.functional.mse_loss(populations(model(weather).exp()), observed)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        losses.append(loss.item())
        if step % 30 == 0:
            print(f"step {step:3}: loss {loss:.5f}")
    return losses


if __name__ == "__main__":
    main()
