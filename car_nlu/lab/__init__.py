"""The workbench: data, annotation, training and evaluation. Nothing that runs in the car imports it."""
