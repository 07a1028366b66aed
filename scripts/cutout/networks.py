"""The cut-out's small networks, and the optimiser that trains them in minutes on a processor."""

from collections.abc import Callable
from itertools import pairwise

import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

from photoagent_cli.vision.coarse import TRAINED
from scripts.graphs.export import halve_weights, load_weights, trace

FOLDS = 4


class Objectness(nn.Module):
    """A perceptron for each fold, from a patch's features to the logits of its four quarters. They are averaged."""

    def __init__(self, mean: Tensor, deviation: Tensor, hidden: int = 48) -> None:
        super().__init__()
        self.register_buffer("mean", mean)
        self.register_buffer("deviation", deviation)
        self.first = nn.Linear(len(mean), FOLDS * hidden)
        self.second = nn.Parameter(torch.randn(FOLDS, hidden, 4) / hidden)

    def each_fold(self, patches: Tensor) -> Tensor:
        """From patches x features to folds x patches x 4."""
        hidden = functional.gelu(self.first((patches - self.mean) / self.deviation))
        return (
            functional.dropout(hidden, 0.2, self.training).reshape(-1, *self.second.shape[:2]).transpose(0, 1)
            @ self.second
        )

    def forward(self, grid: Tensor, fold: int | None = None) -> Tensor:
        logits = self.each_fold(grid.reshape(-1, len(self.mean)))
        quarters = (logits.mean(0) if fold is None else logits[fold]).T
        return functional.pixel_shuffle(quarters.reshape(1, 4, grid.shape[1], grid.shape[2]), 2)


def block(inputs: int, outputs: int, size: int = 3, stride: int = 1, dilation: int = 1) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, size, stride, (size - 1) // 2 * dilation, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def double(planes: Tensor) -> Tensor:
    return functional.interpolate(planes, scale_factor=2, mode="bilinear")


class Residual(nn.Module):
    """Two convolutions that add nothing at first."""

    def __init__(self, width: int, dilation: int = 1) -> None:
        super().__init__()
        self.first, self.second = block(width, width, dilation=dilation), nn.Conv2d(width, width, 3, 1, 1)
        for weight in self.second.parameters():
            nn.init.zeros_(weight)

    def forward(self, planes: Tensor) -> Tensor:
        return planes + self.second(self.first(planes))


class Fusion(nn.Module):
    """A correction to a sum of the two first planes: objectness, and U2-Net's logits."""

    def __init__(self, planes: int, width: int = 24) -> None:
        super().__init__()
        self.planes = planes
        self.cell = block(planes, width, 1)
        self.around = nn.Sequential(block(width, width, 2, stride=2), block(width, width, dilation=2))
        self.head = nn.Sequential(block(width, width, 1), nn.Conv2d(width, 1, 1))

    def forward(self, planes: Tensor) -> Tensor:
        cells = self.cell(planes)
        return 4 * planes[:, :1] + 2 * planes[:, 1:2] + self.head(cells + double(self.around(cells)))


class Refinement(nn.Module):
    """A U-Net that corrects its first plane, the outline's logits. A second output says where the subject is hidden."""

    def __init__(self, planes: int, widths: tuple[int, ...] = (8, 16, 32, 48, 64)) -> None:
        super().__init__()
        self.planes = planes
        self.pixel = block(planes, widths[0], 1)
        self.down = nn.ModuleList([nn.Sequential(block(planes, widths[1], 2, stride=2), block(widths[1], widths[1]))])
        self.down.extend(nn.Sequential(block(a, b, 2, stride=2), block(b, b)) for a, b in pairwise(widths[1:]))
        self.bottom = block(widths[-1], widths[-1], dilation=2)
        self.narrow = nn.ModuleList(nn.Conv2d(b, a, 1) for a, b in pairwise(widths))
        self.up = nn.ModuleList([nn.ReLU(), *(block(width, width) for width in widths[1:-1])])
        self.deepen = nn.ModuleList([nn.Identity(), nn.Identity(), Residual(widths[2]), Residual(widths[3], 2)])
        self.far = Residual(widths[-1])
        self.head = nn.Conv2d(widths[0], 1, 1)
        self.hidden = nn.Sequential(block(widths[2], widths[1]), nn.Conv2d(widths[1], 1, 1))

    def forward(self, planes: Tensor) -> Tensor:
        levels, below = [self.pixel(planes)], planes
        for down in self.down:
            below = down(below)
            levels.append(below)
        below = self.far(below + self.bottom(below))
        for level in reversed(range(len(self.up))):
            below = self.up[level](self.deepen[level](levels[level] + double(self.narrow[level](below))))
            if level == 2:
                hidden = functional.interpolate(2 * self.hidden(below) - 5, scale_factor=4, mode="bilinear")
        return torch.cat([4 * planes[:, :1] + 2 * self.head(below), hidden], dim=1)


def fit(network: nn.Module, loss: Callable[[], Tensor], steps: int, rate: float, decay: float = 0.02) -> None:
    """Muon for the kernels, which learns most from few steps, and Adam for the rest."""
    weights = [weight for weight in network.parameters() if weight.requires_grad]
    kernels = [weight for weight in weights if weight.ndim == 4 and len(weight) > 1]
    others = [weight for weight in weights if weight.ndim != 4 or len(weight) == 1]
    adam = torch.optim.AdamW(others, rate, weight_decay=decay)
    momenta, recent = [torch.zeros_like(kernel) for kernel in kernels], []
    network.train()
    for step in range(steps):
        adam.param_groups[0]["lr"] = now = rate * min((step + 1) / 20, 1, (1 - step / steps) / 0.7)
        network.zero_grad()
        value = loss()
        value.backward()
        nn.utils.clip_grad_norm_(weights, 0.3)
        adam.step()
        with torch.no_grad():
            for kernel, momentum in zip(kernels, momenta, strict=True):
                momentum.mul_(0.9).add_(kernel.grad)
                kernel -= now * (1.5 * _orthogonalize(kernel.grad + 0.9 * momentum) + decay * kernel)
        recent.append(value.item())
        if len(recent) == max(steps // 10, 1):
            print(f"{type(network).__name__} step {step + 1}: loss {sum(recent) / len(recent):.4f}", flush=True)
            recent.clear()
    network.eval()


def load(network: nn.Module, name: str) -> None:
    """Start from the weights that the package holds."""
    load_weights(network, TRAINED / f"{name}.onnx")


def save(network: nn.Module, name: str, shape: tuple[int, ...], free_axes: tuple[int, int] = (2, 3)) -> None:
    model = trace(network, {"planes": torch.zeros(shape)}, ["logits"], {"planes": free_axes})
    halve_weights(model)
    for node in model.graph.node:
        node.name = node.doc_string = ""
    onnx.save(model, TRAINED / f"{name}.onnx")


def _orthogonalize(update: Tensor) -> Tensor:
    """Five Newton-Schulz steps, with Muon's coefficients."""
    rows = update.flatten(1)
    rows = rows / (rows.norm() + 1e-7)
    for _ in range(5):
        gram = rows @ rows.T
        rows = 3.4445 * rows + (-4.775 * gram + 2.0315 * gram @ gram) @ rows
    return rows.reshape(update.shape)
