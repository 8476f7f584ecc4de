"""The engine of every lesson. A family subclasses `Lesson`, and `make_lesson` prints it."""
