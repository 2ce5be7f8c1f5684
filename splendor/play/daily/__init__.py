"""The daily deal and puzzle: what each date holds, first tries and streaks."""
