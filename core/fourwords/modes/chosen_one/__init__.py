"""The Chosen One."""
