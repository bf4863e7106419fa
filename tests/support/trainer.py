"""Small models and episodes for the trainer's tests."""

import io
import random

import torch
from PIL import Image

from phoneyard.phone import Episode, Verdict
from phoneyard_trainer.data.rows import Experience
from phoneyard_trainer.dialects import Prompt
from phoneyard_trainer.model.model import Model
from phoneyard_trainer.model.tiny import build_tiny

CPU = torch.device("cpu")


def tiny(folder, seed=0):
    build_tiny(folder, seed)
    return Model(folder, CPU)


def screenshot(seed=0, size=(64, 128)):
    pixels = random.Random(seed).randbytes(size[0] * size[1] * 3)
    encoded = io.BytesIO()
    Image.frombytes("RGB", size, pixels).save(encoded, "png")
    return encoded.getvalue()


def prompts(count):
    """Of different lengths, so that a batch of them is padded."""
    return [Prompt((screenshot(n), "Open the contact" + " Alice" * n)) for n in range(count)]


def sampled(model, asked, advantages, temperature=1.0, max_tokens=5):
    torch.manual_seed(0)
    samples = model.sample(asked, temperature=temperature, max_tokens=max_tokens)
    return [
        Experience(prompt, sample.prompt_ids, sample.sampled_ids, sample.logprobs, advantage)
        for prompt, sample, advantage in zip(asked, samples, advantages, strict=True)
    ]


def episode(steps, *, policy="reference", success=True, goal="Do it", id="e"):
    return Episode(
        id=id,
        group=id,
        environment="mock",
        task="task",
        seed=0,
        goal=goal,
        phone="phone",
        stand_in=False,
        policy=policy,
        steps=tuple(steps),
        verdict=Verdict(scored=True, success=success),
    )
