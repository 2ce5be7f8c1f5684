"""The screens of the first launch."""
