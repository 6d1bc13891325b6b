"""The forgiving readers of what people type, shared by flags, commands, forms and settings."""
