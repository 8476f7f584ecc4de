"""The practice screens. Python sets every question and its answers, and the page only asks them."""
