"""The voyage’s chart, islands and story."""
