"""Ten times the work against the usual work, and the cost of refusing what is past a limit."""

import struct
import tempfile
import zipfile
import zlib
from pathlib import Path

from pypdf import PdfWriter

from benchmarks.measure import claim, measure, measure_in_turn, propgen
from propgen import limits


def list_tenfold_commands(folder: Path) -> dict[str, tuple[list[str], list[str]]]:
    for count in (2, 20):
        (folder / f"{count}.txt").write_text("600 501 402 303 204 600\n" * count)
    return {
        "copies, 6 and 60": (
            propgen("dice", "net", "--copies", 6),
            propgen("dice", "net", "--copies", 60),
        ),
        "pupils, 30 and 300": (
            propgen("dice", "lesson", "--students", 30),
            propgen("dice", "lesson", "--students", 300),
        ),
        "cards dealt, 21 and 225": (
            propgen("deal", "sheet"),
            propgen("deal", "sheet", "--columns", 15, "--rows", 15),
        ),
        "dice, 2 and 20": (
            propgen("dice", "model", "--engine", "mesh", "--set", folder / "2.txt"),
            propgen("dice", "model", "--engine", "mesh", "--set", folder / "20.txt"),
        ),
    }


def list_commands_past_limits(folder: Path) -> dict[str, list[str]]:
    with (folder / "huge.pdf").open("wb") as huge:
        huge.write(b"%PDF-1.4")
        huge.truncate(limits.BOOK_BYTES + 1)
    (folder / "dice.txt").write_text("109 208 307 406 505 604\n" * (limits.DICE + 1))
    return {
        "file size": propgen("book", "crib", folder / "huge.pdf"),
        "unpacked EPUB": propgen("book", "crib", _write_swollen_epub(folder / "swollen.epub")),
        "image pixels": propgen("book", "crib", _write_vast_photo(folder / "photos")),
        "pages": propgen("book", "crib", _write_endless_pdf(folder / "endless.pdf")),
        "copies": propgen("dice", "net", "--copies", limits.COPIES + 1),
        "pupils": propgen("dice", "lesson", "--students", limits.PUPILS + 1),
        "dice": propgen("dice", "model", "--set", folder / "dice.txt"),
        "grid": propgen("deal", "sheet", "--columns", limits.GRID_SIDE + 1),
    }


def _write_swollen_epub(path: Path) -> Path:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as epub:
        epub.writestr("mimetype", "application/epub+zip")
        epub.writestr("META-INF/container.xml", b" " * (limits.UNPACKED_BYTES + 1))
    return path


def _write_vast_photo(folder: Path) -> Path:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    side = int(limits.IMAGE_PIXELS**0.5) + 1
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress(bytes((side + 1) * side))
    folder.mkdir()
    (folder / "25.png").write_bytes(
        b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, [header, pixels, b"IEND"]))
    )
    return folder


def _write_endless_pdf(path: Path) -> Path:
    writer = PdfWriter()
    for _ in range(limits.BOOK_PAGES + 1):
        writer.add_blank_page(100, 100)
    writer.write(path)
    return path


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        for what, (usual, larger) in list_tenfold_commands(Path(name)).items():
            small, large = measure_in_turn(
                {f"{what}: usual": usual, f"{what}: larger": larger}
            ).values()
            claim(f"{what}: time", large.seconds / small.seconds, at_most=10)
            claim(f"{what}: memory", large.megabytes / small.megabytes, at_most=10)
        usual_crib = measure(propgen("book", "crib"))
        for what, command in list_commands_past_limits(Path(name)).items():
            cost = measure(command, exit_code=1)
            claim(f"refusing {what}: seconds", cost.seconds, at_most=2)
            claim(
                f"refusing {what}: memory / a blank crib's",
                cost.megabytes / usual_crib.megabytes,
                at_most=2,
            )


if __name__ == "__main__":
    main()
