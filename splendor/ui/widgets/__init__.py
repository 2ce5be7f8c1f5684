"""Buttons, fields and frames. Each is drawn afresh every frame from the state that its scene gives it."""
