"""The corpus's sources, installed as car_nlu.cads."""
