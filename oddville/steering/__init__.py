"""Bias testbeds, the index, control methods and calibration."""
