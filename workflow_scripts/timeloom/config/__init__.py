"""The settings and their presets."""
