"""The judge: word data, verdicts and the solver."""
