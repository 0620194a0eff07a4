"""Rules and solvers. They know games, and nothing of notebooks, languages or people.

Nothing here is public: programs use the names in `tutor.__all__`.
"""
