"""Timings: frames, start-up, saves and the kernel."""
