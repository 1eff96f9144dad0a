"""Reads the graph of an ONNX file. Only training installs the `onnx` package, so Node parses it."""

from __future__ import annotations

import json
from base64 import b64decode
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from phone.building.sources import run
from vision.geometry import Array

_READER = Path(__file__).with_name("read_onnx.mjs")
_TYPES = {1: "<f4", 7: "<i8", 10: "<f2"}
"""By ONNX's own numbers."""


@dataclass(frozen=True)
class Node:
    operator: str
    inputs: list[str]
    output: str
    attributes: dict[str, Any]


@dataclass(frozen=True)
class Graph:
    """With one input and one output."""

    input: str
    nodes: list[Node]
    constants: dict[str, Array]
    output: str


def read_graph(path: Path) -> Graph:
    graph = json.loads(run(f"read {path.name}", ["node", _READER, path]))
    nodes = [
        Node(it["opType"], it["input"], it["output"][0], dict(map(_attribute, it["attribute"])))
        for it in graph["node"]
    ]
    constants = {it["name"]: _array(it) for it in graph["initializer"]}
    return Graph(graph["input"][0]["name"], nodes, constants, graph["output"][0]["name"])


def _attribute(attribute: dict[str, Any]) -> tuple[str, Any]:
    name = attribute["name"]
    match attribute["type"]:
        case "TENSOR":
            return name, _array(attribute["t"])
        case "STRING":
            return name, b64decode(attribute["s"]).decode()
        case kind:
            return name, attribute[{"INT": "i", "INTS": "ints", "FLOAT": "f"}[kind]]


def _array(tensor: dict[str, Any]) -> Array:
    values = np.frombuffer(b64decode(tensor["rawData"]), _TYPES[tensor["dataType"]])
    return values.reshape(tensor["dims"])
