from itertools import combinations

import numpy as np
import pytest

from propgen import limits
from propgen.solids.plate import GAP, Plate


@pytest.mark.parametrize("size", [12, 20, 25, 60])
def test_any_number_of_dice_lie_apart_and_on_the_bed(size):
    for count in range(1, limits.DICE + 1):
        plate = Plate(count, size)
        places = np.array(plate.places)[:, :2]
        assert len(places) == count
        assert all(abs(a - b).max() >= size + GAP for a, b in combinations(places, 2))
        assert places.min() > size / 2
        assert plate.fits_any_bed == (places.max() + size / 2 <= 170)
        assert plate.fits_any_bed or size > 25
