"""One car: its profile, its safety policy, its signals, and the context that one turn leaves for the next."""
