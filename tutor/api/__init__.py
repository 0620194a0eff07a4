"""The public Python calls, and the objects that they return. `tutor/__init__.py` names them."""
