"""The named ideas: what each makes of a turn, the turn that tempts a learner, and what tells two turns apart."""
