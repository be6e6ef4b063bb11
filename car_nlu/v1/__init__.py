"""Stubs generated from proto/car_nlu/v1/nlu.proto by tools/generate_stubs.sh."""
