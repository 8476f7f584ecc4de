"""A TOML file that lists props, made as one build."""
