"""The parts from which pictures are composed: sky, land, water, plants, buildings, ships and figures."""
