"""The widgets that the screens are made of: the anywidget board, and the ipywidgets controls and forms."""
