"""The HTML that the screens are made of: buttons, icons, form fields and the tutor's answers."""
