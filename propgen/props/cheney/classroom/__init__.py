"""What the five-card trick gives the lesson engine: hands to study, and their figures."""
