"""The network that estimates who wins a simulated battle, and its inputs. `benchmarks.chests_train` trains it."""
