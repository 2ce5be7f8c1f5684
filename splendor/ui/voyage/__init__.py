"""The parts of the voyage's chart."""
