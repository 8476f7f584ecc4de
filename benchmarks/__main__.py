"""`make bench`: every figure that docs/benchmarks.md gives."""

from benchmarks import book_accuracy, book_crib, book_fit, dice_model, scaling, web_preview

for benchmark in (dice_model, book_accuracy, book_crib, book_fit, web_preview, scaling):
    print(f"\n{benchmark.__doc__.splitlines()[0]}")
    benchmark.main()
