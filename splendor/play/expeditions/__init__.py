"""Expeditions: runs of short games on a seeded chart, in which charms are won and kept."""
