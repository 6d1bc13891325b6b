"""Pictures of a Display's pieces, drawn on a canvas. Nothing here is a widget or knows a game."""
