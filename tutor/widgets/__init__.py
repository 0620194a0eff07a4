"""The anywidget board, and the ipywidgets panels around it."""
