"""A NumPy copy of the rules, which plays many games at once. Differential tests hold it to the referee."""
