"""Synthesises the effects and the music."""
