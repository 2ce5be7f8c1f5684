"""The study table without its drawing: the tree being explored, its live analysis, and playing on from it."""
