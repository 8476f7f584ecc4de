"""How much work propgen takes on. Each limit is far above real use, and is checked first."""

MEGABYTE = 1_000_000

BOOK_BYTES = 500 * MEGABYTE  # a PDF, an EPUB or one photo
TEXT_BYTES = 20 * MEGABYTE  # a book as plain text
TYPED_FILE_BYTES = 2 * MEGABYTE  # a dice set, word list, stack, convention, routine or recipe
FONT_BYTES = 50 * MEGABYTE
UPLOAD_BYTES = 500 * MEGABYTE  # all the files of one web form
UNPACKED_BYTES = 100 * MEGABYTE  # the text inside an EPUB or a spreadsheet
IMAGE_PIXELS = 120_000_000
BOOK_PAGES = 10_000
COUNTED_WORDS = 2_000  # on one page, by `book words`
TYPESET_WORDS = 1_000_000
TABLE_ROWS = 10_000
COPIES = 200
DECK_CARDS = 1_500
NOTE_CHARACTERS = 500  # on a stack's or a pairing's crib
ROUTINES = 100
ROUTINE_CHARACTERS = 10_000
PUPILS = 500
DICE = 20
GRID_SIDE = 50
DRILL_HANDS = 500
RECIPE_PROPS = 100
