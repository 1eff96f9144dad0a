"""Turns the reader's ONNX networks into lists of TensorFlow.js calls, for `worker/networks.js`.

ONNX has an image's channels first, and TensorFlow.js has them last. So a value stays an image,
with its channels last, until an operator needs ONNX's order.
"""

from __future__ import annotations

import json
from collections import Counter
from typing import Any

import numpy as np

from phone.building.onnx_graph import Graph, Node, read_graph
from phone.building.sources import ROOT, BuildError, Files
from vision.geometry import Array

_Tensor = dict[str, str]
"""Stands for a tensor among a call's arguments."""


def network_files() -> Files:
    files: Files = {}
    for path in sorted((ROOT / "vision" / "weights").glob("*.onnx")):
        files |= {f"{path.stem}/{name}": it for name, it in converted(read_graph(path)).items()}
    return files


def converted(graph: Graph) -> Files:
    """`plan.json`, and a file of little-endian floats for each of its weights."""
    converter = _Converter(graph)
    for node in graph.nodes:
        converter.add(node)
    output = converter.in_onnx_order(graph.output)["tensor"]
    weights = {
        name: {"shape": it.shape, "isHalf": it.dtype == np.float16}
        for name, it in converter.weights.items()
    }
    plan = {"input": graph.input, "weights": weights, "calls": converter.calls, "output": output}
    files = {name: it.tobytes() for name, it in converter.weights.items()}
    return {**files, "plan.json": json.dumps(plan).encode()}


class _Converter:
    def __init__(self, graph: Graph) -> None:
        self.calls: list[tuple[str, str, list[Any]]] = []
        """Each has the name of its result, the function, and the arguments."""
        self.weights: dict[str, Array] = {}
        self._constants = dict(graph.constants)
        self._images = {graph.input}
        self._uses = Counter(name for node in graph.nodes for name in node.inputs)

    def add(self, node: Node) -> None:
        if all(name in self._constants for name in node.inputs) or node.operator == "Shape":
            self._constants[node.output] = self._constant(node)
        elif not self._joins_convolution(node):
            function, *arguments = self._call(node)
            self.calls.append((node.output, function, arguments))

    def in_onnx_order(self, name: str) -> _Tensor:
        if name in self._constants:
            return self._weight(self._constants[name])
        if name in self._images:
            self.calls.append((f"{name} in order", "transpose", [{"tensor": name}, [0, 3, 1, 2]]))
            return {"tensor": f"{name} in order"}
        return {"tensor": name}

    def _constant(self, node: Node) -> Array:
        values = [self._constants.get(name, np.zeros(4, int)) for name in node.inputs]
        match node.operator:
            case "Constant":
                return np.asarray(node.attributes["value"])
            case "Cast" | "Identity" | "Shape":  # To Reshape, a side of 0 is one that it keeps.
                return values[0]
            case "Slice":
                return values[0][values[1].item() : values[2].item()]
            case "Concat":
                return np.concatenate(values, node.attributes["axis"])
        raise _unknown(node)

    def _joins_convolution(self, node: Node) -> bool:
        """A convolution can apply its Relu at no cost."""
        if node.operator != "Relu" or not self.calls:
            return False
        result, function, arguments = self.calls[-1]
        if (function, [result], self._uses[result]) != ("convolve", node.inputs, 1):
            return False
        self.calls[-1] = (node.output, function, [{**arguments[0], "activation": "relu"}])
        self._images.add(node.output)
        return True

    def _call(self, node: Node) -> list[Any]:
        """The function, and then its arguments."""
        known = [self._constants.get(name, np.empty(0)) for name in node.inputs]
        first, ordered = node.inputs[0], self.in_onnx_order
        match node.operator, node.attributes:
            case "Conv", {"group": 1, "strides": strides, "dilations": dilations, "pads": pads}:
                options = {
                    "x": self._on_images(node, first)[0],
                    "filter": self._weight(known[1].transpose(2, 3, 1, 0)),
                    "bias": self._weight(known[2] if known[2:] else np.zeros(len(known[1]))),
                    "pad": [[0, 0], pads[0::2], pads[1::2], [0, 0]],
                }
                return ["convolve", {**options, "strides": strides, "dilations": dilations}]
            case "Resize", {"mode": "nearest", "coordinate_transformation_mode": "asymmetric"}:
                return ["enlarge", *self._on_images(node, first), known[2][2:].tolist()]
            case "Add" | "Sub" | "Mul" | "Relu", _ if first in self._images:
                return [node.operator.lower(), *self._on_images(node, *node.inputs)]
            case "Add" | "Sub" | "Mul" | "Relu", _:
                return [node.operator.lower(), *map(ordered, node.inputs)]
            case "MatMul", _:
                return ["matMul", *map(ordered, node.inputs)]
            case "Gemm", {"alpha": 1, "beta": 1, "transB": 1}:
                return ["dense", ordered(first), self._weight(known[1].T), self._weight(known[2])]
            case "BatchNormalization", {"epsilon": epsilon} if first not in self._images:
                x, scale, offset, mean, variance = map(ordered, node.inputs)
                return ["batchNorm", x, mean, variance, offset, scale, epsilon]
            case "Flatten", {"axis": 1}:
                return ["reshape", ordered(first), [0, -1]]
            case "Reshape", _ if known[1].size:
                return ["reshape", ordered(first), known[1].tolist()]
            case "Slice", _ if [it.tolist() for it in known[3:]] == [[1], [1]]:
                return ["columns", ordered(first), known[1].item(), known[2].item()]
            case "Concat", {"axis": axis}:
                return ["concat", [*map(ordered, node.inputs)], axis]
        raise _unknown(node)

    def _on_images(self, node: Node, *names: str) -> list[_Tensor]:
        """The arguments of an operator whose result is an image too."""
        if not all(name in self._images or name in self._constants for name in names):
            raise _unknown(node)
        self._images.add(node.output)
        return [
            {"tensor": name}
            if name in self._images
            else self._weight(np.array(self._constants[name], ndmin=4).transpose(0, 2, 3, 1))
            for name in names
        ]

    def _weight(self, values: Array) -> _Tensor:
        name = f"weight-{len(self.weights)}"
        self.weights[name] = values if values.dtype == np.float16 else values.astype("<f4")
        return {"tensor": name}


def _unknown(node: Node) -> BuildError:
    return BuildError(f"{__name__} cannot convert this {node.operator}, which gives {node.output}.")
