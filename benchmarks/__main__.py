"""`make bench`: every figure that docs/benchmarks.md gives."""

from importlib import import_module

NAMES = (
    "dice_model",
    "book_accuracy",
    "book_layouts",
    "book_entries",
    "book_crib",
    "photo_accuracy",
    "photo_crib",
    "book_fit",
    "typesetting",
    "web_preview",
    "scaling",
    "site",
)

for name in NAMES:
    benchmark = import_module(f"benchmarks.{name}")
    print(f"\n{benchmark.__doc__.splitlines()[0]}")
    benchmark.main()
