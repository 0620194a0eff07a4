"""The value network and its input features."""
