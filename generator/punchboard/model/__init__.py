"""Frozen values that every stage shares. Nothing here reads a file or imports a stage."""
