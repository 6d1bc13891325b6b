"""A module for each subcommand, with its `configure` and its `run`."""
