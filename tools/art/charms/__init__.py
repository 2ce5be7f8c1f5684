"""The charms: one bold object each, drawn about the origin in a window that reaches 100 units each way."""
