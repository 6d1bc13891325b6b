"""FourWords: the parts that its modes share."""
