"""Choosing a puzzle."""
