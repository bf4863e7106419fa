"""Lays a view out as a scene, and paints a scene as pixels. It knows no SQL and keeps no state."""
