from itertools import combinations

import numpy as np
import pytest

from propgen import limits
from propgen.solids.plate import Plate
from propgen.solids.printers import PRINTERS


@pytest.mark.parametrize("printer", PRINTERS)
@pytest.mark.parametrize("footprint", [(12, 12), (25, 25), (31, 27), (60, 60)])
def test_any_number_of_dice_lie_apart_and_on_the_bed(footprint, printer):
    bed, half = PRINTERS[printer].bed, np.array(footprint) / 2
    for count in range(1, limits.DICE + 1):
        plate = Plate(count, footprint, bed)
        places = np.array(plate.places)[:, :2]
        assert len(places) == count
        assert all((abs(a - b) - footprint).max() >= bed.gap for a, b in combinations(places, 2))
        assert (places - half).min() >= bed.margin
        assert plate.fits_any_bed == (places + half + bed.margin <= bed[:2]).all()


def test_twenty_dice_of_25_mm_fit_a_small_filament_printer():
    assert Plate(limits.DICE, (25, 25), PRINTERS["fdm"].bed).fits_any_bed
