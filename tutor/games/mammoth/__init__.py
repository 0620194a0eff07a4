"""The mammoth lab on the screen. `spec.SPEC` lists its parts."""
