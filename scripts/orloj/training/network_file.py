"""Quantises a model into the engine's network file, and back. docs/formats.md gives the format."""

import struct
import zlib
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from ..errors import Refusal
from .features import KINDS, Board
from .model import HIDDEN_UNITS, MAX_PIECES, Model

MAGIC = b"ORLOJNET"
VERSION = 1
HEADER = struct.Struct("<8sI32sHH")
# What 1 comes to in each place: see engine/eval/network.hpp.
SUM_ONE = 512
HIDDEN_ONE = 1024
MAN = 100
OUTPUT_ONE = 16 * MAN
MAX_OUTPUT_WEIGHT = 16384


def body_type(width: int, stages: int) -> np.dtype[Any]:
    stage = np.dtype(
        [
            ("hidden_weights", "<i2", (HIDDEN_UNITS, width // 2)),
            ("hidden_biases", "<i4", HIDDEN_UNITS),
            ("output_weights", "<i4", HIDDEN_UNITS),
            ("output_bias", "<i4"),
            ("material", "<i2", 2),
        ]
    )
    return np.dtype(
        [
            ("stage_by_pieces", "u1", MAX_PIECES + 1),
            ("curves", "<i2", (MAX_PIECES + 1, 2)),
            ("first_biases", "<i2", width),
            ("first_weights", "<i2", (KINDS * 64, width)),
            ("stages", stage, (stages,)),
        ]
    )


def places(model: Model) -> list[tuple[str, torch.Tensor, float]]:
    """Each field of the stages, a view of the model's weights in its shape, and its scale."""
    hidden = model.hidden_weights.data.T.view(model.stages, HIDDEN_UNITS, -1)
    return [
        ("hidden_weights", hidden, HIDDEN_ONE),
        ("hidden_biases", model.hidden_biases.data.view(model.stages, -1), HIDDEN_ONE**2),
        ("output_weights", model.output_weights.data, OUTPUT_ONE),
        ("output_bias", model.direct.data[:, 2], OUTPUT_ONE * HIDDEN_ONE),
        ("material", model.direct.data[:, :2], MAN),
    ]


def encode_network(model: Model, family: str, curves: NDArray[np.float64]) -> bytes:
    body = np.zeros((), body_type(model.width, model.stages))
    body["stage_by_pieces"] = model.stage_by_pieces
    body["curves"] = curves.round()
    body["first_biases"] = (model.first_biases.data * SUM_ONE).round()
    body["first_weights"][model.board.rows()] = (model.first_weights.data * SUM_ONE).round()
    for field, weights, one in places(model):
        body["stages"][field] = (weights * one).round()
    outputs = body["stages"]["output_weights"]
    outputs.clip(-MAX_OUTPUT_WEIGHT, MAX_OUTPUT_WEIGHT, out=outputs)
    data = HEADER.pack(MAGIC, VERSION, family.encode(), model.width, model.stages) + body.tobytes()
    return data + zlib.crc32(data).to_bytes(4, "little")


def read_model(file: Path, board: Board) -> Model:
    data = file.read_bytes()
    if not data.startswith(MAGIC) or zlib.crc32(data[:-4]) != int.from_bytes(data[-4:], "little"):
        raise Refusal(f"{file} is not an Orloj network, or is damaged")
    _, version, _, width, stages = HEADER.unpack_from(data)
    if version != VERSION:
        raise Refusal(f"{file} has format version {version}, and this Orloj reads {VERSION}")
    body = np.frombuffer(data, body_type(width, stages), 1, HEADER.size)[0]
    model = Model(board, width, torch.tensor(body["stage_by_pieces"].tolist()))
    model.first_biases.data.copy_(torch.tensor(body["first_biases"] / SUM_ONE))
    model.first_weights.data.copy_(torch.tensor(body["first_weights"][board.rows()] / SUM_ONE))
    for field, weights, one in places(model):
        weights.copy_(torch.tensor(body["stages"][field] / one))
    return model
