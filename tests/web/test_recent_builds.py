from dataclasses import dataclass

from propgen.framework.prop import Result
from propgen.web.recent_builds import RecentBuilds


@dataclass
class NumberedStep:
    number: int

    def make(self, dice):
        return Result(notes=[str(self.number)])


def test_a_step_is_reused_until_it_is_the_longest_unused_or_all_is_forgotten():
    builds = RecentBuilds()

    def make(number):
        return builds.make_step(NumberedStep(number), None)

    first, second = make(1), make(2)
    for number in range(3, 20):
        assert make(1) is first
        assert make(number).notes == [str(number)]
    assert make(2) is not second
    builds.clear()
    assert make(1) is not first
