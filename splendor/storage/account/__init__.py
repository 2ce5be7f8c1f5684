"""The account of every game that was begun, helped or ended. Ratings, stars, streaks and statistics follow from it."""
