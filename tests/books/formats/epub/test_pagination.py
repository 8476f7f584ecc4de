"""Page lists and page markers, of which either may be wrong."""

import pytest

from tests.support.epubs import (
    MARKER,
    assert_pages_are_right,
    document,
    pack,
    page_list,
    pages,
    third_words,
)

ALL = range(1, 9)
ANCHOR = '<a id="p{}"/>'
LINKS = [(n, f"a.xhtml#p{n}") for n in ALL]


def listed(folder, body, links=LINKS):
    return pack(folder, {"a.xhtml": document(body), "nav.xhtml": page_list(links)})


@pytest.mark.parametrize("label", ["\n  <span>{}</span>\n", "Page&#160;{}", "<b>[</b>{}]"])
def test_a_label_is_read_however_it_is_set(label, tmp_path):
    links = [(label.format(n), f"./a.xhtml#%70{n}") for n in ALL]
    assert_pages_are_right(listed(tmp_path, pages(ALL, ANCHOR), links))


def test_a_number_shown_where_the_list_leads_is_no_word(tmp_path):
    assert_pages_are_right(listed(tmp_path, pages(ALL, '<small id="p{0}">[{0}]</small> ')))


def test_an_ncx_need_not_be_well_formed(tmp_path):
    targets = "".join(
        f'<pageTarget><navLabel><text>p.&nbsp;{n}</text></navLabel><content src="{link}"/>'
        "</pageTarget>"
        for n, link in LINKS
    )
    ncx = f"<ncx><docTitle>Fish & Chips&hellip;</docTitle><pageList>{targets}</pageList></ncx>"
    assert_pages_are_right(
        pack(tmp_path, {"a.xhtml": document(pages(ALL, ANCHOR)), "toc.ncx": ncx})
    )


@pytest.mark.parametrize(
    "path", ["/6/2!/4/{even}", "/6/2[a.xhtml]!/4/{even}/1:0", "/6/2!/4,/{even}/1:0,/{even}/1:3"]
)
def test_a_cfi_may_lead_to_a_paragraph(path, tmp_path):
    links = [(n, f"book.opf#epubcfi({path.format(even=2 * n)})") for n in ALL]
    assert_pages_are_right(listed(tmp_path, pages(ALL, ""), links))


def test_a_cfi_counts_characters_in_utf_16(tmp_path):
    texts = [f"𝐨ne tw&amp;o w{n} four " for n in ALL]  # 18 units each
    links = [(n, f"book.opf#epubcfi(/6/2!/4/2%5Bp%5D/3:{18 * (n - 1)})") for n in ALL]
    assert_pages_are_right(listed(tmp_path, f'<p id="p">Title<br/>{"".join(texts)}</p>', links))


@pytest.mark.parametrize(
    "mark",
    [
        '<a epub:type="noteref" id="r{0}" href="#f">{1}</a>',
        '<sup><a id="r{0}">{1}</a></sup>',
        '<a id="r{0}" href="notes.xhtml#f">{1}</a>',
        '<a id="r{0}"/><sup>{1}</sup>',
    ],
)
@pytest.mark.parametrize("start", [MARKER, ANCHOR])
def test_footnote_marks_in_a_page_list_begin_no_page(mark, start, tmp_path):
    numbers = range(20, 28)
    body = "".join(pages([n], start).replace("two", "two" + mark.format(n, n % 3)) for n in numbers)
    links = [link for n in numbers for link in ((n, f"a.xhtml#p{n}"), (n % 3, f"a.xhtml#r{n}"))]
    assert_pages_are_right(listed(tmp_path, body, links), numbers)


def test_markers_win_over_a_list_whose_ids_do_not_restart_as_the_chapters_do(tmp_path):
    second = "".join(
        pages([n], f'<i role="doc-pagebreak" id="p{n - 2}" title="{n}"/>') for n in ALL[2:]
    )
    links = [(n, f"{'a' if n < 3 else 'b'}.xhtml#p{n}") for n in ALL]
    files = {"a.xhtml": document(pages([1, 2])), "b.xhtml": document(second)}
    assert_pages_are_right(pack(tmp_path, files | {"nav.xhtml": page_list(links)}))


@pytest.mark.parametrize("attribute", ['title="{}"', ""])
def test_a_list_wins_over_markers_that_restart(attribute, tmp_path):
    start = f'<span epub:type="pagebreak" id="page{{0}}" {attribute.replace("{}", "{0}")}/>'
    files = {
        f"{part}.xhtml": document("".join(pages([4 * part + n], start.format(n)) for n in ALL[:4]))
        for part in (0, 1)
    }
    links = [(n, f"{(n - 1) // 4}.xhtml#page{(n - 1) % 4 + 1}") for n in ALL]
    assert_pages_are_right(pack(tmp_path, files | {"nav.xhtml": page_list(links)}))


def test_a_list_wins_over_ids_that_count_the_front_matter(tmp_path):
    body = "".join(pages([n - 2], f'<a id="page{n}"/>') for n in range(1, 11))
    assert_pages_are_right(listed(tmp_path, body, [(n, f"a.xhtml#page{n + 2}") for n in ALL]))


def test_markers_win_over_a_list_that_leads_only_to_the_chapter(tmp_path):
    assert_pages_are_right(listed(tmp_path, pages(ALL), [(n, "a.xhtml") for n in ALL]))


def test_each_source_fills_the_others_gaps(tmp_path):
    body = pages(ALL).replace(MARKER.format(3), ANCHOR.format(3))
    assert_pages_are_right(listed(tmp_path, body, LINKS[:5] + LINKS[6:]))


def test_sound_sources_that_disagree_are_warned_of(tmp_path):
    body = pages(ALL).replace("w4", '<a id="late"/>w4')
    path = listed(tmp_path, body, [(n, "a.xhtml#late" if n == 4 else link) for n, link in LINKS])
    [third, (word, warning)] = third_words(path, [3, 4])
    assert (third, word, "two places where page 4 begins" in warning) == (("w3",), "w4", True)


def test_page_numbers_in_a_table_of_contents_begin_no_page(tmp_path):
    contents = "".join(f'<p>A b c d <span class="pageno">{n}</span></p>' for n in (3, 7, 5))
    assert_pages_are_right(pack(tmp_path, {"a.xhtml": document(contents + pages(ALL))}))


def test_a_second_volume_is_warned_of_on_each_page(tmp_path):
    path = pack(tmp_path, {"a.xhtml": document(pages(ALL) + pages(ALL).replace(" w", " x"))})
    [(word, warning)] = third_words(path, [4])
    assert (word, "two pages 4" in warning) == ("w4", True)


@pytest.mark.parametrize("order", ["abc", "acb", "bac"])
def test_pages_outside_the_flow_of_reading_are_found(order, tmp_path):
    parts = {"a": ALL[:3], "b": ALL[3:5], "c": ALL[5:]}
    files = {f"{name}.xhtml": document(pages(parts[name])) for name in order}
    assert_pages_are_right(pack(tmp_path, files, aside=["b.xhtml"]))


def test_unpaged_notes_outside_the_flow_are_not_counted(tmp_path):
    files = {"a.xhtml": MARKER.format(1) + "one", "notes.xhtml": "a note", "c.xhtml": "two w1"}
    [(word, warning)] = third_words(pack(tmp_path, files, aside=["notes.xhtml"]), [1])
    assert (word, "'note'" in warning) == ("w1", True)
