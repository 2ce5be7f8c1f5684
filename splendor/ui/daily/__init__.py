"""The parts of the daily scene."""
