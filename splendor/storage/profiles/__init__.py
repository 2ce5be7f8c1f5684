"""What is kept for each person: their profile, results, rating and progress in each way to play."""
