"""The pages of a visit to a table: lobby, play and results, and the dialogs over them."""
