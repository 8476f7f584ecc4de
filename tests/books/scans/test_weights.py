import numpy as np
from PIL import Image

from propgen.books.scans import runtime
from propgen.books.scans.engine import Engine
from propgen.books.scans.weights import clear_subnormals
from tests.support.commands import ocr_or_skip
from tests.support.paper_book import PaperBook

ocr_or_skip()


def field(number, data):
    size = len(data)
    return bytes([8 * number + 2, size % 128 + 128, size // 128]) + data


def model_with(floats, integers):
    tensors = (b"\x10\x01" + field(9, floats.tobytes()), b"\x10\x06" + field(9, integers.tobytes()))
    return b"\x08\x07" + field(7, b"".join(field(5, tensor) for tensor in tensors))


def test_only_subnormal_floats_are_cleared():
    floats = np.float32([0.5, 1e-40, -2e-38, -1e-44] * 20)
    integers = np.int32([1, 2, 3])  # whose bytes are those of subnormal floats
    cleared = np.float32([0.5, 0, -2e-38, 0] * 20)
    assert clear_subnormals(model_with(floats, integers)) == model_with(cleared, integers)


def test_the_finder_maps_a_page_just_as_it_did(monkeypatch):
    published = runtime.find_model(runtime.FINDER).read_bytes()
    assert len(published) == len(cleared := runtime.read_model(runtime.FINDER))
    assert np.sum(np.frombuffer(published, np.uint8) != np.frombuffer(cleared, np.uint8)) > 100_000

    page = Image.fromarray(PaperBook(seed=1, height=480).picture(25, 1))
    ours = Engine().map_text(page, 320)
    monkeypatch.setattr(runtime, "clear_subnormals", bytes)
    assert ours.max() > 0.5
    assert abs(ours - Engine().map_text(page, 320)).max() < 1e-6
