"""The screens of expeditions: the harbour, a run’s chart, the choice of a charm, and the collection."""
