"""The portraits. Each animal is drawn about the origin, in a circle of radius 100; profiles face left unless said."""
