"""The exact search engine. Importing its modules loads Numba."""
