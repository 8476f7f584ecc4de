"""The wording of the lessons. The files in templates/lessons/ show and explain every key."""
