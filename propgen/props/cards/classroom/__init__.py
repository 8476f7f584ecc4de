"""What the dealing tricks give the lesson engine: exercises, and their figures."""
