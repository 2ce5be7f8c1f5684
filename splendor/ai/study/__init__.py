"""Analysis for the study table and `skerryglass analyse`: the best lines, and what each draw is worth."""
