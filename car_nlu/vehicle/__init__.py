"""One car: its profile, its safety policy and its signals."""
