"""Clears an ONNX model of the weights that are too small for a normal float.

A tenth of the finder's are such. They add nothing to its map, but Intel's processors take a slow
path for each, which makes it three times slower. onnxruntime's own switch for this would change
the arithmetic of the whole program, and a browser has none.
"""

from collections.abc import Iterator

import numpy as np

# An ONNX file is a protocol buffer. These number its fields, and two kinds of value.
_GRAPH, _WEIGHTS, _DATA_TYPE, _RAW_DATA = 7, 5, 2, 9
_LENGTH_FIRST, _FLOAT = 2, 1


def clear_subnormals(model: bytes) -> bytes:
    cleared = bytearray(model)
    for graph in _find_parts(memoryview(cleared), _GRAPH):
        for tensor in _find_parts(graph, _WEIGHTS):
            if (_DATA_TYPE, _FLOAT) in _read_fields(tensor):
                for data in _find_parts(tensor, _RAW_DATA):
                    weights = np.frombuffer(data, "<f4")
                    weights[abs(weights) < np.finfo(np.float32).smallest_normal] = 0
    return bytes(cleared)


def _find_parts(message: memoryview, field: int) -> list[memoryview]:
    values = (value for number, value in _read_fields(message) if number == field)
    return [value for value in values if isinstance(value, memoryview)]


def _read_fields(message: memoryview) -> Iterator[tuple[int, int | memoryview]]:
    """Yield each field's number and its value, which in these messages is an integer or bytes."""
    while message:
        key, message = _take_integer(message)
        value, message = _take_integer(message)
        field, kind = divmod(key, 8)
        if kind == _LENGTH_FIRST:
            yield field, message[:value]
            message = message[value:]
        else:
            yield field, value


def _take_integer(data: memoryview) -> tuple[int, memoryview]:
    """Split off an integer. It has seven bits to a byte, and the eighth says that more follow."""
    length = next(place for place, byte in enumerate(data, 1) if byte < 0x80)
    value = sum((byte & 0x7F) << 7 * place for place, byte in enumerate(data[:length]))
    return value, data[length:]
