"""The compositions on the card faces. The picture shows below y = 56, and the costs cover x < 54."""
