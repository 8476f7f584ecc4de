"""Reads the files that users type and save, however they saved them.

`text`, `tables` and `documents` (TOML) are the shared readers. Each format has one module to
call, such as `dice_sets`, `words` or `stacks`, whose steps are in `dice_*`, `word_*` or `stack_*`.
"""
