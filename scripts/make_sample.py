#!/usr/bin/env python3
"""Draws labelled pictures of shapes, trains the bundled sample on them, and writes both to resources/sample.

It needs torch, onnx and pillow, which nothing else in the project does, and takes about a minute on two cores.
"""

import argparse
import colorsys
import math
import random
from pathlib import Path

import numpy as np
import onnx
import torch
from PIL import Image, ImageDraw
from torch import nn

SIDE = 48
CLASSES = ["circle", "ring", "triangle", "square", "star", "cross", "heart", "moon"]
SHIPPED_IMAGES = 32
# How much louder one input of the Concat is made than the other.
IMBALANCE = 32.0

Points = list[tuple[float, float]]


def polygon(corners: int, inner: float = 1.0) -> Points:
    angles = [2 * math.pi * index / corners for index in range(corners)]
    radii = [inner if index % 2 else 1.0 for index in range(corners)]
    return [(r * math.sin(a), -r * math.cos(a)) for a, r in zip(angles, radii, strict=True)]


def outlines(name: str) -> tuple[Points, Points]:
    """The shape within the unit circle, and the hole in it."""
    circle = polygon(40)
    arm = [(-0.3, -1.0), (0.3, -1.0), (0.3, -0.3)]
    turns = [2 * math.pi * index / 40 for index in range(40)]
    shapes: dict[str, tuple[Points, Points]] = {
        "circle": (circle, []),
        "ring": (circle, [(0.55 * x, 0.55 * y) for x, y in circle]),
        "triangle": (polygon(3), []),
        "square": (polygon(4), []),
        "star": (polygon(10, 0.45), []),
        "cross": ([(c * x - s * y, s * x + c * y) for c, s in [(1, 0), (0, 1), (-1, 0), (0, -1)] for x, y in arm], []),
        "heart": (
            [(math.sin(t) ** 3, (5 * math.cos(2 * t) + 2 * math.cos(3 * t) - 13 * math.cos(t)) / 16) for t in turns],
            [],
        ),
        "moon": (circle, [(0.85 * x + 0.5, 0.85 * y) for x, y in circle]),
    }
    return shapes[name]


def draw(label: int, rng: random.Random) -> Image.Image:
    def color(hue: float, lightness: float) -> tuple[int, ...]:
        return tuple(round(255 * part) for part in colorsys.hls_to_rgb(hue % 1, lightness, rng.uniform(0.5, 0.9)))

    large = 3 * SIDE
    radius = rng.uniform(0.28, 0.42) * large
    left, top = (rng.uniform(radius, large - radius) for _ in range(2))
    angle = rng.uniform(0, 2 * math.pi)
    cos, sin = radius * math.cos(angle), radius * math.sin(angle)
    mask = Image.new("L", (large, large))
    for points, fill in zip(outlines(CLASSES[label]), (255, 0), strict=True):
        if points:
            ImageDraw.Draw(mask).polygon([(left + cos * x - sin * y, top + sin * x + cos * y) for x, y in points], fill)

    hue = rng.random()
    dark, light = rng.uniform(0.1, 0.3), rng.uniform(0.6, 0.9)
    back, front = (dark, light) if rng.random() < 0.5 else (light, dark)
    size = (SIDE, SIDE)
    sky = Image.composite(
        Image.new("RGB", size, color(hue, back)),
        Image.new("RGB", size, color(hue + 0.1, back)),
        Image.linear_gradient("L").resize(size),
    )
    return Image.composite(Image.new("RGB", size, color(hue + rng.uniform(0.3, 0.7), front)), sky, mask.reduce(3))


def batch(count: int, rng: random.Random) -> tuple[torch.Tensor, torch.Tensor]:
    labels = [index % len(CLASSES) for index in range(count)]
    pixels = np.stack([np.asarray(draw(label, rng)) for label in labels])
    return torch.from_numpy(pixels).permute(0, 3, 1, 2) / 255, torch.tensor(labels)


class Unit(nn.Module):
    def __init__(self, inputs: int, outputs: int, kernel: int, stride: int = 1, groups: int = 1, relu: bool = True):
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, groups=groups, bias=False)
        self.norm = nn.BatchNorm2d(outputs)
        self.relu = nn.ReLU() if relu else nn.Identity()

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.relu(self.norm(self.conv(x)))


class Residual(nn.Module):
    def __init__(self, width: int):
        super().__init__()
        self.first = Unit(width, width, 3)
        self.second = Unit(width, width, 3, relu=False)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return torch.relu(x + self.second(self.first(x)))


class Separable(nn.Module):
    def __init__(self, inputs: int, outputs: int):
        super().__init__()
        self.expand = Unit(inputs, 2 * inputs, 1)
        self.depthwise = Unit(2 * inputs, 2 * inputs, 3, stride=2, groups=2 * inputs)
        self.project = Unit(2 * inputs, outputs, 1, relu=False)
        # NPUs have no kernel for it.
        self.celu = nn.CELU()

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.celu(self.project(self.depthwise(self.expand(x))))


class Branches(nn.Module):
    def __init__(self, width: int, outputs: int):
        super().__init__()
        self.narrow = Unit(width, 8, 1)
        self.wide = Unit(width, 24, 3)
        self.merge = Unit(32, outputs, 1)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.merge(torch.cat([self.narrow(x), self.wide(x)], 1))

    @torch.no_grad()
    def unbalance(self) -> None:
        """Leaves the float result as it is, but makes one scale for the Concat too coarse for the wide branch."""
        self.narrow.norm.weight *= IMBALANCE
        self.narrow.norm.bias *= IMBALANCE
        self.merge.conv.weight[:, :8] /= IMBALANCE


class Head(nn.Module):
    def __init__(self, width: int):
        super().__init__()
        self.pool = nn.AdaptiveAvgPool2d(1)
        self.classify = nn.Linear(width, len(CLASSES))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.classify(self.pool(x).flatten(1))


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = Unit(3, 16, 3, stride=2)
        self.pool = nn.MaxPool2d(2)
        self.residual = Residual(16)
        self.separable = Separable(16, 32)
        self.branches = Branches(32, 48)
        self.head = Head(48)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.head(self.branches(self.separable(self.residual(self.pool(self.stem(x))))))


def train(network: Network, rng: random.Random, steps: int = 1500) -> None:
    images, labels = batch(6000, rng)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.02, total_steps=steps)
    for _ in range(steps):
        chosen = torch.randint(len(labels), (48,))
        optimizer.zero_grad()
        nn.functional.cross_entropy(network(images[chosen]), labels[chosen], label_smoothing=0.02).backward()
        optimizer.step()
        schedule.step()
    network.eval()


def export(network: Network, path: Path) -> None:
    example = (torch.zeros(1, 3, SIDE, SIDE),)
    torch.onnx.export(
        network, example, path, input_names=["image"], output_names=["logits"], opset_version=13, dynamo=False
    )
    model = onnx.load(path)
    # The exporter numbers the weights that it folds BatchNormalization into.
    weights = {weight.name: weight for weight in model.graph.initializer}
    for node in model.graph.node:
        if node.op_type == "Conv":
            for index, role in ((1, "weight"), (2, "bias")):
                name = ".".join([*node.name.split("/")[1:-1], role])
                weights[node.input[index]].name = name
                node.input[index] = name
    model.doc_string = "Tells eight shapes apart. Input: RGB, 0 to 1. Classes: " + ", ".join(CLASSES) + "."
    onnx.checker.check_model(model, full_check=True)
    onnx.save(model, path)


def write_images(folder: Path, rng: random.Random) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    lines = ["file,label"]
    for index in range(SHIPPED_IMAGES):
        label = index % len(CLASSES)
        name = f"{index:02}_{CLASSES[label]}.png"
        draw(label, rng).save(folder / name, optimize=True)
        lines.append(f"{name},{label}")
    (folder / "labels.csv").write_text("\n".join(lines) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=Path(__file__).parents[1] / "resources" / "sample")
    output = parser.parse_args().output
    torch.manual_seed(0)
    rng = random.Random(0)
    write_images(output / "images", rng)
    network = Network()
    train(network, rng)
    network.branches.unbalance()
    images, labels = batch(1000, rng)
    with torch.no_grad():
        print(f"Top-1 on {len(labels)} new pictures: {(network(images).argmax(1) == labels).float().mean():.1%}")
    export(network, output / "shapes.onnx")


if __name__ == "__main__":
    main()
