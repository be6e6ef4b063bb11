"""What a car can be told to do: the entries of `domains/`, their words, and the commands that they make."""
