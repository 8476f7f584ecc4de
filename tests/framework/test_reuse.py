from propgen.framework.prop import Result
from propgen.framework.reuse import keeping_parts_in, reused


def noted(number):
    return Result(notes=[str(number)])


def test_a_part_is_reused_only_inside_the_block_and_for_the_same_arguments():
    with keeping_parts_in({}):
        first = reused(noted, 1)
        assert reused(noted, 2).notes == ["2"]
        assert reused(noted, 1) is first
    assert reused(noted, 1) is not first


def test_the_part_unused_for_longest_makes_way():
    with keeping_parts_in({}):
        first, second = reused(noted, 1), reused(noted, 2)
        for number in range(3, 20):
            assert reused(noted, 1) is first
            reused(noted, number)
        assert reused(noted, 2) is not second
