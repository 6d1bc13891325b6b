"""What the presenters of all FourWords modes share."""
