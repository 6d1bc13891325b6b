"""A file for each way to play FourWords."""
