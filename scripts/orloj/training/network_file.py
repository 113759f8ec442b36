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
from .model import L1_UNITS, L2_UNITS, MAX_PIECES, Model

MAGIC = b"ORLOJNET"
VERSION = 2
HEADER = struct.Struct("<8sI32sHH")
# What 1 comes to in each place: see engine/eval/nnue.hpp.
ACCUMULATOR_ONE = 512
HIDDEN_ONE = 1024
MAN = 100
OUTPUT_ONE = 16 * MAN
MAX_OUTPUT_WEIGHTS = {"l1_output_weights": 16384, "l2_output_weights": 4096}


def body_type(width: int, buckets: int, version: int = VERSION) -> np.dtype[Any]:
    layers = [("l1", width // 2, L1_UNITS)] + [("l2", L1_UNITS, L2_UNITS)] * (version > 1)
    fields: list[tuple[Any, ...]] = []
    for name, inputs, units in layers:
        fields += [
            (f"{name}_weights", "<i2", (units, inputs)),
            (f"{name}_biases", "<i4", units),
            (f"{name}_output_weights", "<i4", units),
        ]
    bucket = np.dtype([*fields, ("output_bias", "<i4"), ("material", "<i2", 2)])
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
    found: list[tuple[str, torch.Tensor, float]] = [
        ("output_bias", model.direct.data[:, 2], OUTPUT_ONE * HIDDEN_ONE),
        ("material", model.direct.data[:, :2], MAN),
    ]
    for name, layer in ("l1", model.l1), ("l2", model.l2):
        weights = layer.weights.data.T.view(model.buckets, layer.units, -1)
        found += [
            (f"{name}_weights", weights, HIDDEN_ONE),
            (f"{name}_biases", layer.biases.data.view(model.buckets, -1), HIDDEN_ONE**2),
            (f"{name}_output_weights", layer.output_weights.data, OUTPUT_ONE),
        ]
    return found


def encode_network(model: Model, family: str, curves: NDArray[np.float64]) -> bytes:
    body = np.zeros((), body_type(model.width, model.buckets))
    body["bucket_by_pieces"] = model.bucket_by_pieces
    body["curves"] = curves.round()
    body["first_biases"] = (model.first_biases.data * ACCUMULATOR_ONE).round()
    body["first_weights"][model.board.rows()] = (model.first_weights.data * ACCUMULATOR_ONE).round()
    for field, weights, one in places(model):
        body["buckets"][field] = (weights * one).round()
    for field, most in MAX_OUTPUT_WEIGHTS.items():
        body["buckets"][field] = body["buckets"][field].clip(-most, most)
    data = HEADER.pack(MAGIC, VERSION, family.encode(), model.width, model.buckets) + body.tobytes()
    return data + zlib.crc32(data).to_bytes(4, "little")


def read_model(file: Path, board: Board) -> Model:
    data = file.read_bytes()
    if not data.startswith(MAGIC) or zlib.crc32(data[:-4]) != int.from_bytes(data[-4:], "little"):
        raise Refusal(f"{file} is not an Orloj network, or is damaged")
    _, version, _, width, buckets = HEADER.unpack_from(data)
    if not 1 <= version <= VERSION:
        raise Refusal(f"{file} has format version {version}, and this Orloj reads 1 to {VERSION}")
    body = np.frombuffer(data, body_type(width, buckets, version), 1, HEADER.size)[0]
    model = Model(board, width, torch.tensor(body["bucket_by_pieces"].tolist()))
    model.first_biases.data.copy_(torch.tensor(body["first_biases"] / ACCUMULATOR_ONE))
    first_weights = body["first_weights"][board.rows()]
    model.first_weights.data.copy_(torch.tensor(first_weights / ACCUMULATOR_ONE))
    # Version 1 has no second hidden layer, so a random one begins with no say in the score.
    model.l2.output_weights.data.zero_()
    for field, weights, one in places(model):
        if field in body["buckets"].dtype.names:
            weights.copy_(torch.tensor(body["buckets"][field] / one))
    return model
