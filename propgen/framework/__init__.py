"""What a prop is: its options, its result, and the one writer of its files."""
