"""Writes a network as ONNX, and takes one back for further training."""

from __future__ import annotations

from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn

_FILTER_SIZE = 0.15  # The root mean square at which training's weight decay holds a filter.
_FEWEST_TO_HALVE = 1024  # Biases take little room, so they stay exact.
_HALF = ".half"


def export(network: nn.Module, input_size: int, path: Path) -> None:
    """Write a network as ONNX: for `input_size`, or for any size if it gives maps."""
    example = torch.zeros(2, 3, input_size, input_size)
    free_axes = {2: "height", 3: "width"} if network.eval()(example).ndim == example.ndim else {}
    torch.onnx.export(
        network.to(memory_format=torch.contiguous_format),
        (example,),
        path,
        input_names=["image"],
        dynamic_axes={"image": {0: "batch", **free_axes}},
        opset_version=17,
        dynamo=False,
    )
    store_in_16_bits(path)


def store_in_16_bits(path: Path) -> None:
    """Halve the file. An engine widens the weights as it loads them, and computes in 32 bits."""
    model = onnx.load(path)
    for tensor in model.graph.initializer:
        name, values = tensor.name, onnx.numpy_helper.to_array(tensor)
        if values.dtype == np.float32 and values.size >= _FEWEST_TO_HALVE:
            tensor.CopyFrom(onnx.numpy_helper.from_array(values.astype(np.float16), name + _HALF))
            widen = onnx.helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT)
            model.graph.node.insert(0, widen)
    onnx.save(model, path)


def restore(network: nn.Module, path: Path, images: Tensor) -> None:
    """Load an ONNX file's weights into a network, for further training.

    The export folds each batch norm into its convolution; typical images part them again.
    """
    stored = {
        tensor.name.removesuffix(_HALF): torch.tensor(onnx.numpy_helper.to_array(tensor)).float()
        for tensor in onnx.load(path).graph.initializer
    }
    for name, values in network.state_dict().items():
        if name in stored:  # A layer that has gained outputs keeps its old ones.
            values[: len(stored[name])] = stored[name]
    # What the export rewrote has lost its name, but not its order.
    folded = (values for name, values in stored.items() if name.startswith("onnx::Conv"))
    transposed = (values for name, values in stored.items() if name.startswith("onnx::MatMul"))
    hooks = []
    for layer, following in pairwise(network.modules()):
        if isinstance(layer, nn.Linear) and layer.bias is None:
            layer.weight.data.copy_(next(transposed).T)
        elif isinstance(layer, nn.Conv2d) and layer.bias is None:
            filters, bias = next(folded), next(folded)
            gains = filters.square().mean((1, 2, 3)).sqrt() / _FILTER_SIZE + 1e-12
            layer.weight.data.copy_(filters / gains[:, None, None, None])
            hooks.append(following.register_forward_pre_hook(partial(_unfold, gains, bias)))
    with torch.no_grad():
        network.eval()(images)
    for hook in hooks:
        hook.remove()
    network.train()


def _unfold(gains: Tensor, bias: Tensor, norm: nn.BatchNorm2d, inputs: tuple[Tensor]) -> None:
    norm.running_var, norm.running_mean = torch.var_mean(inputs[0], (0, 2, 3))
    norm.weight.copy_(gains * (norm.running_var + norm.eps).sqrt())
    norm.bias.copy_(bias + gains * norm.running_mean)
