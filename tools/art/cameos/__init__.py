"""Portraits carved as cameos: outlines are inflated into a height map, which is then lit."""
