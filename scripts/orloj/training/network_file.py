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
# What 1 comes to in each place: see engine/eval/nnue.hpp.
ACCUMULATOR_ONE = 512
HIDDEN_ONE = 1024
MAN = 100
OUTPUT_ONE = 16 * MAN
MAX_OUTPUT_WEIGHT = 16384


def body_type(width: int, buckets: int) -> np.dtype[Any]:
    bucket = np.dtype(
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
            ("bucket_by_pieces", "u1", MAX_PIECES + 1),
            ("curves", "<i2", (MAX_PIECES + 1, 2)),
            ("first_biases", "<i2", width),
            ("first_weights", "<i2", (KINDS * 64, width)),
            ("buckets", bucket, (buckets,)),
        ]
    )


def places(model: Model) -> list[tuple[str, torch.Tensor, float]]:
    """Each field of the buckets, a view of the model's weights in its shape, and its scale."""
    hidden = model.hidden_weights.data.T.view(model.buckets, HIDDEN_UNITS, -1)
    return [
        ("hidden_weights", hidden, HIDDEN_ONE),
        ("hidden_biases", model.hidden_biases.data.view(model.buckets, -1), HIDDEN_ONE**2),
        ("output_weights", model.output_weights.data, OUTPUT_ONE),
        ("output_bias", model.direct.data[:, 2], OUTPUT_ONE * HIDDEN_ONE),
        ("material", model.direct.data[:, :2], MAN),
    ]


def encode_network(model: Model, family: str, curves: NDArray[np.float64]) -> bytes:
    body = np.zeros((), body_type(model.width, model.buckets))
    body["bucket_by_pieces"] = model.bucket_by_pieces
    body["curves"] = curves.round()
    body["first_biases"] = (model.first_biases.data * ACCUMULATOR_ONE).round()
    body["first_weights"][model.board.rows()] = (model.first_weights.data * ACCUMULATOR_ONE).round()
    for field, weights, one in places(model):
        body["buckets"][field] = (weights * one).round()
    outputs = body["buckets"]["output_weights"]
    outputs.clip(-MAX_OUTPUT_WEIGHT, MAX_OUTPUT_WEIGHT, out=outputs)
    data = HEADER.pack(MAGIC, VERSION, family.encode(), model.width, model.buckets) + body.tobytes()
    return data + zlib.crc32(data).to_bytes(4, "little")


def read_model(file: Path, board: Board) -> Model:
    data = file.read_bytes()
    if not data.startswith(MAGIC) or zlib.crc32(data[:-4]) != int.from_bytes(data[-4:], "little"):
        raise Refusal(f"{file} is not an Orloj network, or is damaged")
    _, version, _, width, buckets = HEADER.unpack_from(data)
    if version != VERSION:
        raise Refusal(f"{file} has format version {version}, and this Orloj reads {VERSION}")
    body = np.frombuffer(data, body_type(width, buckets), 1, HEADER.size)[0]
    model = Model(board, width, torch.tensor(body["bucket_by_pieces"].tolist()))
    model.first_biases.data.copy_(torch.tensor(body["first_biases"] / ACCUMULATOR_ONE))
    first_weights = body["first_weights"][board.rows()]
    model.first_weights.data.copy_(torch.tensor(first_weights / ACCUMULATOR_ONE))
    for field, weights, one in places(model):
        weights.copy_(torch.tensor(body["buckets"][field] / one))
    return model
