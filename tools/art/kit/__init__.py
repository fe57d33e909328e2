"""The modelling kit. It uses Blender's axes: x is east, y is north (the front) and z is up."""
