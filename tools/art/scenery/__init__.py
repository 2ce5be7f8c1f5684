"""Skies, land, buildings and creatures that several windows share."""
