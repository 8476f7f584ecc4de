"""The local web page. Its forms come from the props' own option models."""
